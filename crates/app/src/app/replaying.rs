//! Stepping through a game, and having it reviewed.

use super::App;
use super::play::cue_of;
use crate::Effect;
use crate::replay::{Replay, Reviewing, Work};
use crate::thinking::Answer;
use crate::view::{MotionKind, Tone};
use twenty48_rules::Game;

/// At full speed a replay still shows each move for one frame.
const FRAME_MILLIS: u32 = 16;

impl App {
    pub(super) fn open_replay(&mut self, game: Game, imported: bool) {
        self.stand_still();
        self.pages.clear();
        self.feedback.be_still();
        self.announce(self.language().move_of(0, game.moves()));
        self.replay = Some(Replay::new(game, imported));
    }

    pub(super) fn close_replay(&mut self) {
        if self.replay.take().is_some() {
            self.feedback.be_still();
        }
    }

    /// `target` is given the moves shown and the moves in all.
    pub(super) fn jump(&mut self, target: impl FnOnce(usize, usize) -> usize) {
        let Some(replay) = &mut self.replay else { return };
        replay.due = None;
        let to = target(replay.at, replay.game.moves());
        self.show_position(to, true);
    }

    pub(super) fn jump_to_moment(&mut self, by: i8) {
        if let Some(moment) = self.replay.as_ref().and_then(|r| r.neighbouring_moment(by)) {
            self.show_moment(moment);
        }
    }

    pub(super) fn show_moment(&mut self, moves: usize) {
        self.feedback.moments_chosen = self.feedback.moments_chosen.wrapping_add(1);
        self.jump(|_, _| moves);
    }

    fn show_position(&mut self, to: usize, is_heard: bool) {
        let Some(replay) = &mut self.replay else { return };
        let to = to.min(replay.game.moves());
        let from = std::mem::replace(&mut replay.at, to);
        let step = replay.game.steps(from.min(to)).next().filter(|_| from.abs_diff(to) == 1);
        self.feedback.be_still();
        if let Some(step) = step {
            let (board, direction) = (&step.before.board, step.direction);
            self.animate(match to > from {
                true => MotionKind::of_move(board, direction, step.spawn.cell()),
                false => MotionKind::of_undo(board, direction),
            });
            if is_heard && to > from {
                self.sound(cue_of(board, direction));
            }
        }
        if is_heard {
            self.announce_position();
        }
    }

    fn announce_position(&mut self) {
        let (Some(replay), language) = (&self.replay, self.language()) else { return };
        let (at, moves) = (replay.at, replay.game.moves());
        let sentence = match replay.report().filter(|_| at < moves) {
            Some(report) => {
                let (heading, reason) = (report.heading(at, language), report.reason(at, language));
                format!(
                    "{heading}. {} {}",
                    report.comparison(at, language),
                    reason.unwrap_or_default()
                )
            }
            None => language.move_of(at, moves),
        };
        self.announce(sentence.trim_end());
    }

    pub(super) fn toggle_play_through(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        if replay.due.take().is_none() {
            if replay.at == replay.game.moves() {
                replay.at = 0;
            }
            replay.due = Some(self.now.millis);
            self.replay_if_due();
        }
    }

    pub(super) fn replay_if_due(&mut self) {
        let Some(replay) = &mut self.replay else { return };
        if replay.due.is_some_and(|due| due <= self.now.millis) {
            let wait = self.preferences.settings.millis_a_move().max(FRAME_MILLIS);
            let next = replay.at + 1;
            replay.due = (next < replay.game.moves()).then_some(self.now.millis + u64::from(wait));
            self.show_position(next, !self.is_hurried());
        }
    }

    pub(super) fn branch(&mut self) {
        let Some(replay) = &self.replay else { return };
        let (game, imported, at) = (replay.game.branch(replay.at), replay.imported, replay.at);
        if game.is_over() {
            return self.notify(self.language().step_back_first(), Tone::Caution);
        }
        self.start(game, imported);
        self.return_to_board();
        self.notify(self.language().branched(at + 1), Tone::Good);
    }

    pub(super) fn review(&mut self) {
        if self.replay.as_ref().is_some_and(|replay| replay.game.moves() == 0) {
            return self.notify(self.language().no_moves(), Tone::Caution);
        }
        let Some(replay @ Replay { review: Reviewing::NotAsked, .. }) = &mut self.replay else {
            return;
        };
        replay.review = Reviewing::Working(Work::new(&replay.game, &mut self.next_question));
        (replay.at, replay.due) = (replay.game.moves(), None);
        self.feedback.be_still();
        self.feedback.begin_remark();
        self.announce(self.language().reviewing());
        self.advance_review(None);
    }

    pub(super) fn judged(&mut self, answer: Answer) {
        self.advance_review(Some(answer));
    }

    fn advance_review(&mut self, answer: Option<Answer>) {
        let language = self.language();
        let Some(replay) = &mut self.replay else { return };
        let Reviewing::Working(work) = &mut replay.review else { return };
        answer.into_iter().for_each(|answer| work.take(answer));
        let questions = std::iter::from_fn(|| work.next_question(&replay.game));
        self.effects.extend(questions.map(Effect::Think));
        let Some(report) = work.finish() else { return };

        // Open at the move that mattered most, unless the player has gone elsewhere meanwhile.
        let worst = report.moments().first().copied();
        replay.at = worst.filter(|_| replay.at == replay.game.moves()).unwrap_or(replay.at);
        let done = language.reviewed(report.review().accuracy().round() as u32);
        replay.review = Reviewing::Done(report);
        self.feedback.be_still();
        self.announce(done);
        self.announce_position();
    }

    pub(super) fn cancel_review(&mut self) {
        if let Some(replay @ Replay { review: Reviewing::Working(_), .. }) = &mut self.replay {
            replay.review = Reviewing::NotAsked;
        }
    }
}
