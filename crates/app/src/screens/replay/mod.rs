//! Stepping through a game, and having it reviewed.

mod bindings;
mod panels;
mod review;
mod summary;

pub use bindings::*;
pub use review::Work;

use super::anywhere::{self, BACK};
use super::play::is_race_under_way;
use super::{Halt, Response, Screen, Transition, analysis, opening};
use crate::action::{Action, Page, ReplayCommand as Command, ReplayOf, Selection};
use crate::binding::{Binding, digits};
use crate::clock::duration;
use crate::context::Context;
use crate::report::{self, Report};
use crate::sound::Cue;
use crate::view::{Button, Figure, Graph, MotionKind, Panel, Scene, Tone, View};
use crate::{Language, Now};
use review::Reviewing;
use twenty48_coach::question::Reply;
use twenty48_coach::{Review, Target};
use twenty48_games::library::Standing;
use twenty48_games::storage::GameId;
use twenty48_rules::{Direction, Game};

/// At full speed a replay still shows each move for one frame.
const FRAME_MILLIS: u32 = 16;

pub struct Replay {
    /// `None` for a file that is not in the store.
    id: Option<GameId>,
    game: Game,
    standing: Standing,
    showing: Showing,
    /// How many moves have been made on the board shown.
    at: usize,
    /// While it plays by itself, when the next move is due.
    due: Option<u64>,
    /// The score at even steps through the game.
    scores: Vec<u64>,
    target: Target,
    review: Reviewing,
    has_drills: bool,
    moments_chosen: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Board,
    /// The review's first page.
    Summary,
    /// The board, as it was reached from that page. Back returns there.
    BoardFromSummary,
}

pub fn open(context: &mut Context, subject: ReplayOf) -> Response<Replay> {
    open_game(context, subject, None)
}

/// Opens the review of a game at the move with this index.
pub fn open_at(context: &mut Context, id: GameId, index: usize) -> Response<Replay> {
    open_game(context, ReplayOf { game: Some(id), review: true }, Some(index))
}

fn open_game(context: &mut Context, subject: ReplayOf, at: Option<usize>) -> Response<Replay> {
    let language = context.language();
    let ledger = context.library.fetch(subject.game)?;
    if ledger.game().moves() == 0 {
        return Err(Halt::Refused(language.no_moves()));
    }
    let (id, game, standing) = (ledger.id(), ledger.game().clone(), ledger.standing());
    let target = ledger.summary().review_target();
    let stored =
        if subject.review { context.library.stored_review(id, &game, target)? } else { None };
    let mut replay = Replay { target, ..Replay::new(Some(id), game, standing, context)? };
    if subject.review {
        replay.start_review(stored, at, context);
    }
    Ok(replay)
}

impl Screen for Replay {
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        match &self.review {
            _ if self.showing != Showing::Summary => None,
            Reviewing::NotAsked => None,
            Reviewing::Working(work) => Some(panels::progress(work.share_done(), context)),
            Reviewing::Done(report) => {
                let blocks = summary::blocks(report, &self.game, self.has_drills, language);
                Some(Panel::new(language.review(), blocks))
            }
        }
    }

    fn page_buttons(&self, context: &Context) -> Vec<Button> {
        Vec::from_iter(self.report().map(|report| summary::button(report, context.language())))
    }

    fn has_inner_screen(&self) -> bool {
        self.showing == Showing::BoardFromSummary
    }

    fn close_inner_screen(&mut self) {
        (self.showing, self.due) = (Showing::Summary, None);
    }

    fn has_own_board(&self, _: &Context) -> bool {
        true
    }

    fn board(&self, context: &Context, _: Now) -> Option<View> {
        let (language, game) = (context.language(), &self.game);
        let position = game.position(self.at);
        let last = self.at.checked_sub(1).and_then(|last| game.steps(last).next());
        // A review speaks of the move that is about to be made, and a replay counts those made.
        let (moves_label, shown) = match self.review {
            Reviewing::NotAsked => (language.moves(), self.at),
            _ => (language.move_label(), game.moves().min(self.at + 1)),
        };
        let mut view = View {
            meters: vec![
                Figure::new(language.score(), language.number(position.score)),
                Figure::new(language.final_score(), language.number(game.score())),
                Figure::new(
                    moves_label,
                    [shown, game.moves()].map(|moves| language.number(moves)).join("/"),
                ),
                Figure::new(language.time(), duration(last.map_or(0, |step| step.millis.into()))),
            ],
            side: Some(match &self.review {
                Reviewing::NotAsked => panels::replay(game, self.at, &self.scores, context),
                Reviewing::Working(work) => panels::progress(work.share_done(), context),
                Reviewing::Done(report) => panels::review(report, game, self.at, language),
            }),
            side_serial: self.moments_chosen,
            buttons: context.buttons(self.buttons(context)),
            ..context.game_view(game, self.standing, position.board, Scene::Studying)
        };
        let judged = self.report().and_then(|report| report.own_move(self.at));
        let is_error = judged.is_some_and(|it| it.verdict.is_error());
        view.buttons.iter_mut().for_each(|it| it.primary = is_error && it.action == BRANCH.action);
        let tone = judged.map_or(Tone::Plain, |judged| report::tone(judged.verdict));
        view.board.played = game.steps(self.at).next().map(|step| (step.direction, tone));
        view.board.advised = judged.filter(|it| it.verdict.is_error()).map(|it| it.best);
        view.board.marked = judged.map_or_else(Vec::new, |it| it.marks.before.clone());
        Some(view)
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.showing == Showing::Summary {
            return vec![PREVIOUS, NEXT, DRILL];
        }
        let tenths = digits(START, |tenths| Action::Seek(f32::from(tenths) / 10.0));
        BINDINGS.iter().copied().chain(tenths).collect()
    }

    /// A swipe up or down is someone scrolling.
    fn swipe(&self, direction: Direction) -> Option<Action> {
        match direction {
            Direction::Left => Some(PREVIOUS.action),
            Direction::Right => Some(NEXT.action),
            Direction::Up | Direction::Down => None,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        match action {
            Action::Replay(Command::Step(by)) => self.step(by, context),
            Action::UNDO => self.step(-1, context),
            Action::REDO => self.step(1, context),
            Action::Replay(Command::Leap(by)) => self.leap(by, context),
            Action::Replay(Command::Goto(moves)) => self.show_moment(moves, context),
            Action::Replay(Command::PlayThrough) => self.toggle_play_through(context),
            Action::Replay(Command::Review) => self.review(context)?,
            Action::Replay(Command::Analyse) => return self.analyse(context),
            Action::Replay(Command::Drill) => {
                let id = self.id.ok_or(Halt::Refused(context.language().import_to_drill()))?;
                if !self.has_drills {
                    return Err(Halt::Refused(context.language().no_clear_mistake()));
                }
                return Ok(Transition::Open(Page::Drill(Selection::Game(id))));
            }
            Action::Replay(Command::Branch) => return self.branch(context),
            Action::Seek(share) => {
                self.jump((share * self.game.moves() as f32).round() as usize, context);
            }
            Action::Pace(by) => context.change_pace(by, self.report().is_none()),
            _ => return Ok(Transition::Pass),
        }
        Ok(Transition::Stay)
    }

    fn next_wake(&self, _: &Context, _: Now) -> Option<u64> {
        self.due
    }

    fn wake(&mut self, context: &mut Context) {
        let (now, settings) = (context.now.millis, context.preferences.settings());
        if self.due.is_some_and(|due| due <= now) {
            let wait = settings.millis_a_move().max(FRAME_MILLIS);
            self.due = (self.at + 1 < self.game.moves()).then_some(now + u64::from(wait));
            self.show_position(self.at + 1, !settings.is_hurried(), context);
        }
    }

    fn hide(&mut self, _: &mut Context) {
        self.due = None;
    }

    fn receive(&mut self, number: u32, reply: Reply, context: &mut Context) {
        let Reviewing::Working(work) = &mut self.review else { return };
        let Some(review) = work.receive(number, reply, &self.game, context) else { return };
        self.id.into_iter().for_each(|id| context.library.keep_review(id, &self.game, &review));
        self.show_review(review, context);
    }

    fn is_thinking(&self) -> bool {
        matches!(self.review, Reviewing::Working(_))
    }

    fn stop_thinking(&mut self) {
        if self.is_thinking() {
            (self.review, self.showing) = (Reviewing::NotAsked, Showing::Board);
        }
    }
}

impl Replay {
    pub fn new(
        id: Option<GameId>,
        game: Game,
        standing: Standing,
        context: &mut Context,
    ) -> Response<Self> {
        let language = context.language();
        if is_race_under_way(&game) && !standing.is_imported {
            return Err(Halt::Refused(language.finish_race_first()));
        }
        context.feedback.stop_animation();
        context.announce(language.move_of(0, game.moves()));
        let gaps = game.moves().clamp(1, Graph::MAX_POINTS - 1);
        let scores = (0..=gaps).map(|gap| game.position(game.moves() * gap / gaps).score).collect();
        let review = Reviewing::NotAsked;
        Ok(Self {
            id,
            target: Target::first_missed(&game),
            game,
            standing,
            showing: Showing::Board,
            has_drills: false,
            at: 0,
            due: None,
            scores,
            review,
            moments_chosen: 0,
        })
    }

    fn report(&self) -> Option<&Report> {
        if let Reviewing::Done(report) = &self.review { Some(report) } else { None }
    }

    /// A review has the same buttons from its start, so that none moves when it is done.
    fn buttons(&self, context: &Context) -> impl Iterator<Item = Binding> {
        let own = match self.review {
            Reviewing::NotAsked if self.due.is_some() => [REVIEW, PLAY.labelled(Language::pause)],
            Reviewing::NotAsked => [REVIEW, PLAY],
            _ => [NEXT_MOMENT.with_keys(LEAP_ON.keys), BRANCH.labelled(Language::try_again)],
        };
        let last = [ANALYSE].into_iter().chain(anywhere::quit_button(context));
        [BACK, PREVIOUS, NEXT].into_iter().chain(own).chain(last)
    }

    fn step(&mut self, by: i32, context: &mut Context) {
        self.jump(self.at.saturating_add_signed(by as isize), context);
    }

    /// Errors come in the order of play, going round at the ends.
    fn leap(&mut self, by: i8, context: &mut Context) {
        let Some(review) = self.report().map(Report::review) else {
            return self.step(10 * i32::from(by), context);
        };
        let error = match by {
            ..0 => review.errors().rfind(|&index| index < self.at).or(review.errors().next_back()),
            _ => review.errors().find(|&index| index > self.at).or(review.errors().next()),
        };
        if let Some(index) = error {
            self.show_moment(index, context);
        }
    }

    fn show_moment(&mut self, moves: usize, context: &mut Context) {
        self.moments_chosen = self.moments_chosen.wrapping_add(1);
        self.jump(moves, context);
    }

    fn jump(&mut self, to: usize, context: &mut Context) {
        self.due = None;
        if self.showing == Showing::Summary {
            self.showing = Showing::BoardFromSummary;
        }
        self.show_position(to, true, context);
    }

    fn show_position(&mut self, to: usize, is_heard: bool, context: &mut Context) {
        let to = to.min(self.game.moves());
        let from = std::mem::replace(&mut self.at, to);
        context.feedback.stop_animation();
        if let Some(step) = self.game.steps(from.min(to)).next().filter(|_| from.abs_diff(to) == 1)
        {
            let (board, direction) = (&step.before.board, step.direction);
            let motion = match to > from {
                true => MotionKind::of_move(board, direction, Some(step.spawn.cell())),
                false => MotionKind::of_undo(board, direction),
            };
            context.animate(motion, self.due.is_some());
            if is_heard && to > from {
                context.sound(Cue::of_move(board, direction));
            }
        }
        if is_heard {
            self.announce_position(context);
        }
    }

    fn announce_position(&self, context: &mut Context) {
        let (language, at, moves) = (context.language(), self.at, self.game.moves());
        let Some(report) = self.report().filter(|_| at < moves) else {
            return context.announce(language.move_of(at, moves));
        };
        let (heading, comparison) = (report.heading(at, language), report.comparison(at, language));
        context.announce(format!("{heading}. {comparison}"));
        let (own, size) = (report.own_move(at), self.game.rules().size());
        let reason = own.and_then(|judged| report::reason(judged, language));
        let line = own.and_then(|judged| report::line(judged, size, language));
        for sentence in [reason, report.about_fall(at, language), line].into_iter().flatten() {
            context.announce(sentence);
        }
    }

    fn toggle_play_through(&mut self, context: &mut Context) {
        if self.due.take().is_none() {
            if self.at == self.game.moves() {
                self.at = 0;
            }
            self.due = Some(context.now.millis);
            self.wake(context);
        }
    }

    fn review(&mut self, context: &mut Context) -> Response<()> {
        if self.game.moves() == 0 {
            return Err(Halt::Refused(context.language().no_moves()));
        }
        if let Reviewing::NotAsked = self.review {
            let stored = self
                .id
                .map(|id| context.library.stored_review(id, &self.game, self.target))
                .transpose()?;
            self.start_review(stored.flatten(), None, context);
        }
        self.close_inner_screen();
        Ok(())
    }

    /// With no index to open `at`, it opens on the summary.
    fn start_review(&mut self, stored: Option<Review>, at: Option<usize>, context: &mut Context) {
        (self.at, self.due) = (at.unwrap_or(usize::MAX).min(self.game.moves()), None);
        self.showing = if at.is_some() { Showing::Board } else { Showing::Summary };
        context.feedback.stop_animation();
        context.feedback.begin_announcement();
        if let Some(review) = stored {
            return self.show_review(review, context);
        }
        self.review = Reviewing::Working(Work::start(&self.game, self.target, 0, context));
        context.announce(context.language().reviewing());
    }

    fn show_review(&mut self, review: Review, context: &mut Context) {
        let report = Report::new(review);
        // A step from the summary starts at the move that mattered most.
        let worst = report.moments().first().copied();
        self.at = worst.filter(|_| self.showing == Showing::Summary).unwrap_or(self.at);
        let is_drilled = |index: usize| report.moves()[index].is_worth_drilling();
        self.has_drills = self.id.is_some() && report.review().errors().any(is_drilled);
        context.feedback.stop_animation();
        let story = report.story(&self.game, context.language());
        self.review = Reviewing::Done(Box::new(report));
        match self.showing {
            Showing::Summary => context.announce(story),
            _ => self.announce_position(context),
        }
    }

    fn analyse(&self, context: &mut Context) -> Response {
        if self.id.is_some() {
            analysis::mark_analysed(self.id, context)?;
        }
        Ok(Transition::Analyse(
            Box::new(self.game.position(self.at).board),
            self.game.rules().fours(),
            self.target,
        ))
    }

    fn branch(&self, context: &mut Context) -> Response {
        let (language, game) = (context.language(), self.game.branch(self.at));
        if game.is_over() {
            return Err(Halt::Refused(language.step_back_first()));
        }
        let mut transition = opening::start(game, self.standing.is_imported, context);
        if let Transition::Play(Some(retry)) = &mut transition {
            retry.set_target(self.target);
        }
        context.notify(language.branched(self.at + 1), Tone::Good);
        Ok(transition)
    }
}
