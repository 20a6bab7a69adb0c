//! The player's own mistakes, set as puzzles. Nothing here touches a game.

use super::anywhere::{self, BACK};
use super::backlog::Backlog;
use super::{Halt, Response, Screen, Transition, play};
use crate::action::{Action, DrillCommand as Command, Selection};
use crate::binding::Binding;
use crate::context::Context;
use crate::report;
use crate::sound::Cue;
use crate::view::{Block, Figure, Panel, Tone, View};
use crate::{Controls, Language, Now};
use std::collections::VecDeque;
use twenty48_coach::Judgement;
use twenty48_coach::question::{Job, Reply};
use twenty48_games::storage::GameId;
use twenty48_games::{SECONDS_A_DAY, study};
use twenty48_rules::{Board, Direction, Refusal};

/// The number of the question about an answer. The backlog's questions count from 0.
const ANSWER: u32 = u32::MAX;
/// A position that was got wrong comes back after this many others.
const AGAIN_AFTER: usize = 3;

bindings! {
    NEXT: Action::Drill(Command::Next), [Enter, Char(' ')], next_position, icon MORE;
    SKIP: Action::Drill(Command::Skip), [Char('p')], skip, icon MORE;
    ANALYSE: Action::Drill(Command::Analyse), [Char('e')], analyse, icon LENS;
}

pub struct Drill {
    /// The first is on the board.
    queue: VecDeque<Puzzle>,
    /// The games and moves of all that have been queued.
    seen: Vec<(GameId, usize)>,
    state: State,
    right: usize,
    wrong: usize,
    backlog: Backlog,
}

struct Puzzle {
    drill: study::Drill,
    board: Board,
    /// Whether the player just got this position wrong, so that a right answer now does not show
    /// lasting learning.
    is_repeat: bool,
}

enum State {
    Asking,
    Judging {
        answer: Direction,
    },
    /// The answer was right, and the move that was played in the game is being judged.
    Explaining {
        answer: Direction,
    },
    /// The judgement is of the wrong answer, or after a right one, of the move in the game.
    Answered {
        answer: Direction,
        is_right: bool,
        judged: Box<Judgement>,
    },
}

pub fn open(context: &mut Context, selection: Selection) -> Response<Drill> {
    context.library.refresh_studies()?;
    let (studies, history) = (context.library.studies(), context.library.history());
    let (drills, backlog) = match selection {
        Selection::Due => {
            (studies.due(history, context.now.unix_seconds()), studies.recent_backlog(history))
        }
        Selection::Habit(habit, size) => (studies.examples(history, size, habit), Vec::new()),
        Selection::Game(id) => {
            let drills = history.find(id).map(|game| studies.drills_of(id, game).collect());
            (drills.unwrap_or_default(), Vec::new())
        }
    };
    if drills.is_empty() && selection != Selection::Due {
        return Err(Halt::Refused(context.language().no_clear_mistake()));
    }
    let (queue, seen, right, wrong) = Default::default();
    let backlog = Backlog::new(backlog);
    let mut drill = Drill { queue, seen, state: State::Asking, right, wrong, backlog };
    drill.enqueue(drills, context);
    Ok(drill)
}

impl Screen for Drill {
    /// With no position to show, it is a page.
    fn page(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        if !self.queue.is_empty() {
            return None;
        }
        let mut blocks = Vec::from_iter(self.backlog.progress(language));
        if self.right + self.wrong > 0 {
            blocks.push(Block::Figures(self.tally(context).into()));
        }
        if !self.backlog.is_working() {
            let next = context.library.studies().next_due(context.now.unix_seconds());
            blocks.push(Block::text(language.nothing_due(), Tone::Plain));
            let more = next.map(|next| comes_back(next, context));
            blocks
                .push(Block::text(more.as_deref().unwrap_or(language.about_drills()), Tone::Faint));
        }
        Some(Panel::new(language.drill_mistakes(), blocks))
    }

    fn board(&self, context: &Context, _: Now) -> Option<View> {
        let (language, puzzle) = (context.language(), self.queue.front()?);
        let left = Figure::new(language.to_go(), self.queue.len());
        // Back keeps its own end of the row, so a late second tap on Next cannot reach it.
        let is_answered = matches!(self.state, State::Answered { .. });
        let own: &[Binding] = if is_answered { &[BACK, ANALYSE, NEXT] } else { &[BACK, SKIP] };
        let buttons = own.iter().copied();
        let mut view = View {
            subtitle: format!("{} · {}", language.drill(), puzzle.board.size()),
            meters: self.tally(context).into_iter().chain([left]).collect(),
            side: Some(Panel::new(language.drill(), self.blocks(puzzle, context))),
            side_serial: (self.right + self.wrong) as u32,
            buttons: context.buttons(buttons.chain(anywhere::quit_button(context))),
            ..context.position_view(puzzle.board, puzzle.drill.target)
        };
        view.board.takes_moves = !is_answered;
        view.buttons.iter_mut().for_each(|button| button.primary = button.action == NEXT.action);
        if let State::Answered { judged, .. } = &self.state {
            view.board.played = Some((judged.played, report::tone(judged.verdict)));
            view.board.advised = Some(judged.best);
            view.board.marked = judged.marks.before.clone();
        }
        Some(view)
    }

    fn has_own_board(&self, _: &Context) -> bool {
        true
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.queue.is_empty() { Vec::new() } else { [BINDINGS, &play::SLIDES].concat() }
    }

    fn swipe(&self, direction: Direction) -> Option<Action> {
        Some(Action::Move(direction))
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        match (action, &self.state, self.queue.front()) {
            (Action::Move(way), State::Asking, Some(puzzle)) if !puzzle.board.can_slide(way) => {
                play::refuse(Refusal::Blocked(way), Some(way), context);
            }
            (Action::Move(answer), State::Asking, Some(puzzle)) => {
                puzzle.ask_about(answer, context);
                self.state = State::Judging { answer };
            }
            (Action::Drill(Command::Next), State::Answered { .. }, _) => self.next(context),
            (Action::Drill(Command::Skip), State::Asking, Some(_)) => {
                self.queue.rotate_left(1);
                context.announce(context.language().find_a_move());
            }
            (Action::Drill(Command::Analyse), State::Answered { .. }, Some(puzzle)) => {
                return Ok(Transition::Analyse(
                    Box::new(puzzle.board),
                    puzzle.drill.fours,
                    puzzle.drill.target,
                ));
            }
            _ => return Ok(Transition::Pass),
        }
        Ok(Transition::Stay)
    }

    fn advance(&mut self, context: &mut Context) {
        self.backlog.advance(context);
    }

    fn receive(&mut self, number: u32, reply: Reply, context: &mut Context) {
        match reply {
            Reply::Judgements(mut judged) if number == ANSWER => {
                if let Some(judged) = judged.pop() {
                    self.judged(Box::new(judged), context);
                }
            }
            reply => {
                if self.backlog.receive(number, reply, context) {
                    let (library, now) = (&context.library, context.now.unix_seconds());
                    self.enqueue(library.studies().due(library.history(), now), context);
                }
            }
        }
    }

    /// Whether a reply is awaited. The backlog counts only when no position is ready, so that
    /// line-by-line play, which waits for the AI, is not held up by it.
    fn is_thinking(&self) -> bool {
        let is_judging = matches!(self.state, State::Judging { .. } | State::Explaining { .. });
        is_judging || self.queue.is_empty() && self.backlog.is_working()
    }

    fn stop_thinking(&mut self) {
        self.backlog.stop();
        if self.is_thinking() {
            self.state = State::Asking;
        }
    }
}

impl Drill {
    fn enqueue(&mut self, drills: Vec<study::Drill>, context: &mut Context) {
        let was_empty = self.queue.is_empty();
        for drill in drills {
            let key = (drill.game, drill.mistake.index);
            if let (Ok(board), false) = (drill.mistake.board.parse(), self.seen.contains(&key)) {
                self.seen.push(key);
                self.queue.push_back(Puzzle { drill, board, is_repeat: false });
            }
        }
        if was_empty && !self.queue.is_empty() {
            context.feedback.stop_animation();
            context.announce(context.language().find_a_move());
        }
    }

    fn judged(&mut self, judged: Box<Judgement>, context: &mut Context) {
        let (Some(puzzle), is_error) = (self.queue.front(), judged.verdict.is_error()) else {
            return;
        };
        let (answer, is_right) = match self.state {
            State::Judging { answer } if !is_error => {
                puzzle.ask_about(puzzle.drill.mistake.played, context);
                return self.state = State::Explaining { answer };
            }
            State::Judging { answer } => (answer, false),
            State::Explaining { answer } => (answer, true),
            State::Asking | State::Answered { .. } => return,
        };
        if !puzzle.is_repeat || !is_right {
            context.library.drill_answered(&puzzle.drill, is_right, context.local_midnight());
        }
        *if is_right { &mut self.right } else { &mut self.wrong } += 1;
        context.sound(if is_right { Cue::Merge(9) } else { Cue::Refused });
        let language = context.language();
        context.announce(if is_right { language.drill_right() } else { language.drill_wrong() });
        // Line-by-line play reads out the whole panel, which says the same.
        if context.is_live() {
            if is_right {
                context.announce(in_the_game(answer, &judged, language));
            }
            report::reason(&judged, language).into_iter().for_each(|it| context.announce(it));
        }
        self.state = State::Answered { answer, is_right, judged };
    }

    fn next(&mut self, context: &mut Context) {
        let was_wrong = matches!(self.state, State::Answered { is_right: false, .. });
        if let Some(puzzle) = self.queue.pop_front().filter(|_| was_wrong) {
            self.queue
                .insert(AGAIN_AFTER.min(self.queue.len()), Puzzle { is_repeat: true, ..puzzle });
        }
        self.state = State::Asking;
        let language = context.language();
        context.announce(if self.queue.is_empty() {
            language.drill_mistakes()
        } else {
            language.find_a_move()
        });
    }

    fn tally(&self, context: &Context) -> [Figure; 2] {
        let language = context.language();
        [
            Figure::new(language.got_right(), self.right),
            Figure::new(language.got_wrong(), self.wrong),
        ]
    }

    fn blocks(&self, puzzle: &Puzzle, context: &Context) -> Vec<Block> {
        let language = context.language();
        let State::Answered { answer, is_right, judged } = &self.state else {
            let how = match (&self.state, context.abilities.controls) {
                (State::Asking, Controls::Touch) => Some(language.answer_by_swipe()),
                (State::Asking, Controls::Keys) => Some(language.answer_by_key()),
                (State::Asking, Controls::Lines) => None,
                _ => Some(language.thinking()),
            };
            let how = context.solving_progress().or(how.map(|it| Block::text(it, Tone::Faint)));
            return [Block::Heading(language.find_a_move().into())]
                .into_iter()
                .chain(how)
                .collect();
        };
        let (title, comparison) = match is_right {
            true => (
                language.drill_right(),
                Block::text(in_the_game(*answer, judged, language), Tone::Good),
            ),
            false => (
                language.drill_wrong(),
                Block::text(report::comparison(judged, language), Tone::Caution),
            ),
        };
        let mut blocks = vec![Block::Heading(title.into()), comparison];
        blocks.extend(report::account(judged, &puzzle.board, language));
        blocks
    }
}

impl Puzzle {
    fn ask_about(&self, direction: Direction, context: &mut Context) {
        let job = Job::judge_move(&self.board, direction, self.drill.target);
        job.into_iter().for_each(|job| context.ask(ANSWER, self.drill.fours, job));
    }
}

/// Sets a right answer beside the game's move, which is the one that the reason speaks of.
fn in_the_game(answer: Direction, judged: &Judgement, language: Language) -> String {
    language.in_the_game(language.direction(answer), language.direction(judged.played))
}

/// Says how long it is until `due`, which is in seconds since 1970.
fn comes_back(due: i64, context: &Context) -> String {
    let minutes = due.abs_diff(context.now.unix_seconds()).div_ceil(60);
    match (due - context.local_midnight()) / SECONDS_A_DAY {
        days @ 1.. if minutes > 60 => context.language().back_in_days(days.unsigned_abs()),
        _ => context.language().back_in_minutes(minutes),
    }
}
