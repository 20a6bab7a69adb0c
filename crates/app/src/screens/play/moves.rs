//! What changes the game: a move by the player or the coach, an undo, a hint, a pause.

use super::refusal::refuse;
use super::watcher::is_watching;
use super::{Play, banner};
use crate::context::Context;
use crate::report;
use crate::screens::Screen;
use crate::sound::Cue;
use crate::view::{MotionKind, Tone};
use twenty48_rules::{Direction, Event, Help, Refusal, Turn};

/// The win stays on the screen at least this long, however fast the next moves come.
const WIN_MILLIS: u64 = 2000;

impl Play {
    pub(super) fn player_moves(&mut self, direction: Direction, context: &mut Context) {
        if self.unpause(context) {
            return;
        }
        if self.coach.is_playing() {
            self.coach.stop();
            context.notify(context.language().took_over(), Tone::Faint);
        }
        let is_blocked = !self.watcher.has_move() && !context.game().board().can_slide(direction);
        if is_blocked || !is_watching(context) {
            return self.make_move(Some(direction), true, context);
        }
        // The hint goes at once, or a second Enter would play it again.
        self.coach.stop();
        // Even the coach's silence tells the player something.
        if context.library.mark_present_assisted() {
            context.notify(context.language().watched_is_assisted(), Tone::Faint);
        }
        self.watcher.offer(direction, context);
    }

    pub(super) fn make_watched_moves(&mut self, context: &mut Context) {
        while let Some(direction) = self.watcher.next_move(context) {
            self.make_move(Some(direction), true, context);
        }
    }

    /// A warning names the better move, so it counts as a hint.
    pub(super) fn note_warning(&mut self, context: &mut Context) {
        self.coach.stop();
        keep_target(context);
        // A game whose log is full can make no next move.
        _ = self.log(Event::Help(Help::Hint), context);
        context.sound(Cue::Refused);
        self.announce_banner(context);
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        if !self.unpause(context) {
            self.coach.stop();
            self.make_move(None, true, context);
        }
    }

    /// Makes a move. With no direction, it redoes the move that was taken back.
    fn make_move(&mut self, direction: Option<Direction>, is_heard: bool, context: &mut Context) {
        let (before, now) = (*context.game().board(), context.now);
        let way = direction.or(context.game().undone());
        if way.is_some_and(|way| before.can_slide(way)) && !context.game().is_over() {
            keep_target(context);
            let event = self.mover.event_before(context.game(), self.coach.is_playing());
            if let Some(Err(refusal)) = event.map(|event| self.log(event, context)) {
                return refuse(refusal, None, context);
            }
        }
        let (turn, direction) = match (context.library.play(direction, self.reading(context)), way)
        {
            (Ok(turn), Some(way)) => (turn, way),
            (played, _) => return played.err().into_iter().for_each(|it| refuse(it, way, context)),
        };
        self.stopwatch.start(context);
        let is_paced = self.coach.is_playing();
        context.animate(MotionKind::of_move(&before, direction, Some(turn.spawn.cell())), is_paced);
        context.show_gain(turn.gained, is_paced);
        if is_heard {
            announce_move(direction, turn, context);
        }
        if !is_paced {
            self.coach.stop();
        }
        if self.chosen_on.replace(now.day()) != Some(now.day())
            && let Some(line) = banner::earlier_day(context, now)
        {
            context.notify(line, Tone::Caution);
        }

        let is_over = context.game().is_over();
        if turn.first_win {
            self.won_at = Some(now.millis);
            let board = *context.game().board();
            context.celebrate(&board);
        } else if is_over {
            context.sound(Cue::Over);
        } else if is_heard {
            context.sound(Cue::of_move(&before, direction));
        }
        let is_replaced = is_over && !turn.first_win;
        let may_go = |since: &mut u64| is_paced || is_replaced || now.millis >= *since + WIN_MILLIS;
        if self.won_at.take_if(may_go).is_some() && !is_over {
            context
                .notify(context.language().playing_on(context.game().rules().goal()), Tone::Good);
        }
        if is_over {
            self.hide(context);
        }
        if is_over || turn.first_win {
            self.announce_banner(context);
        }
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        if self.unpause(context) {
            return;
        }
        self.coach.stop();
        let (language, ledger) = (context.language(), context.library.present());
        let game = ledger.game();
        let last = game.steps(game.moves().saturating_sub(1)).next();
        // An undo must not take away a result that was reached with no help.
        let has_result = game.is_over() && !game.is_assisted() && !ledger.is_imported();
        let undone = if has_result {
            context.library.undo_in_copy()
        } else {
            self.log(Event::Undo, context)
        };
        if let Err(refusal) = undone {
            return refuse(refusal, None, context);
        }
        if has_result {
            context.notify(language.result_kept(), Tone::Faint);
        }
        self.stopwatch.start(context);
        self.won_at = None;
        context.feedback.stop_animation();
        if let Some(step) = last {
            context.animate(MotionKind::of_undo(&step.before.board, step.direction), false);
        }
        context.sound(Cue::Slide);
        context.announce(language.undone(context.game().score()));
    }

    pub(super) fn ask_for_hint(&mut self, context: &mut Context) {
        self.unpause(context);
        if context.game().is_over() {
            return refuse(Refusal::Over, None, context);
        }
        self.coach.think_of_hint(context);
    }

    /// A hint marks the game only once it is shown.
    pub(super) fn note_hint(&mut self, context: &mut Context) {
        let Some((direction, aim)) = self.coach.advised().zip(self.coach.aim()) else { return };
        keep_target(context);
        if let Err(refusal) = self.log(Event::Help(Help::Hint), context) {
            self.coach.stop();
            return refuse(refusal, None, context);
        }
        self.chosen_on = Some(context.now.day());
        context.announce(context.language().best_move(direction));
        context.announce(report::aim(aim, context.language()));
    }

    pub(super) fn toggle_autoplay(&mut self, context: &mut Context) {
        let language = context.language();
        if self.coach.is_playing() {
            self.coach.stop();
            return context.announce(language.autoplay_stopped());
        }
        self.unpause(context);
        let started = match context.game().is_over() {
            true => Err(Refusal::Over),
            false => self.log(Event::Help(Help::Autoplay), context),
        };
        if let Err(refusal) = started {
            return refuse(refusal, None, context);
        }
        self.won_at = None;
        context.announce(language.autoplay_help());
        self.coach.choose_move(context.now.millis, context);
    }

    pub(super) fn autoplay_if_due(&mut self, context: &mut Context) {
        let now = context.now.millis;
        let Some((direction, _)) = self.coach.next_move().filter(|&(_, due)| due <= now) else {
            return;
        };
        let (moves, settings) = (context.game().moves(), context.preferences.settings());
        self.make_move(Some(direction), !settings.is_hurried() || !context.is_live(), context);
        if context.game().is_over() || context.game().moves() == moves {
            return self.coach.stop();
        }
        self.coach.choose_move(now + u64::from(settings.millis_a_move()), context);
    }

    pub(super) fn toggle_pause(&mut self, context: &mut Context) {
        if context.game().is_over() {
            refuse(Refusal::Over, None, context);
        } else if self.is_paused || self.is_board_hidden(context) {
            if !self.unpause(context) {
                context.announce(context.language().resumed());
            }
            if context.game().moves() > 0 {
                self.stopwatch.start(context);
            }
        } else {
            self.hide(context);
            self.is_paused = true;
            self.announce_banner(context);
        }
    }

    /// Returns true if the player could not see the tiles, in which case the key that brought
    /// them back should do no more.
    fn unpause(&mut self, context: &mut Context) -> bool {
        let was_hidden = self.is_board_hidden(context);
        self.is_paused = false;
        if was_hidden {
            self.stopwatch.start(context);
            context.announce(context.language().resumed());
        }
        was_hidden
    }

    fn reading(&self, context: &Context) -> u32 {
        self.stopwatch.read(context.library.present(), context.now)
    }

    fn log(&self, event: Event, context: &mut Context) -> Result<(), Refusal> {
        context.library.log(event, self.reading(context))
    }
}

/// The game keeps the target that it was played with, so that its review uses the same.
fn keep_target(context: &mut Context) {
    let target = context.game_target();
    context.library.set_target(target);
}

fn announce_move(direction: Direction, turn: Turn, context: &mut Context) {
    let (language, game) = (context.language(), context.game());
    let (way, tile) = (language.direction(direction), turn.spawn.tile());
    let columns = game.rules().size().columns();
    let (row, column) = (turn.spawn.cell() / columns + 1, turn.spawn.cell() % columns + 1);
    context.announce(match turn.gained {
        0 => language.moved(way, tile, row, column),
        gained => language.merged(way, gained, game.score(), tile, row, column),
    });
}
