//! Hints and autoplay: what the coach is doing with the board, and the panel that shows it.

use crate::context::Context;
use crate::report;
use crate::screens::anywhere::{FASTER, SLOWER};
use crate::view::{Block, Panel, Tone};
use twenty48_coach::question::{Job, Reply};
use twenty48_coach::{Aim, Hint};
use twenty48_rules::{Direction, Size};

#[derive(Default)]
pub struct Coach {
    state: State,
    /// The number of the last question. A reply to any other is stale.
    asked: u32,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    ThinkingOfHint,
    Hinting(Hint, Aim),
    ChoosingMove {
        due: u64,
    },
    WaitingToMove {
        direction: Direction,
        due: u64,
    },
}

impl Coach {
    pub fn is_playing(&self) -> bool {
        matches!(self.state, State::ChoosingMove { .. } | State::WaitingToMove { .. })
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.state, State::ThinkingOfHint | State::ChoosingMove { .. })
    }

    /// The move that a hint is showing.
    pub fn advised(&self) -> Option<Direction> {
        let State::Hinting(hint, _) = &self.state else { return None };
        hint.best
    }

    /// Why that is the move to make.
    pub fn aim(&self) -> Option<Aim> {
        if let State::Hinting(_, aim) = self.state { Some(aim) } else { None }
    }

    /// Autoplay's next move, and when it is due.
    pub fn next_move(&self) -> Option<(Direction, u64)> {
        let State::WaitingToMove { direction, due } = self.state else { return None };
        Some((direction, due))
    }

    pub fn stop(&mut self) {
        self.state = State::Idle;
    }

    pub fn think_of_hint(&mut self, context: &mut Context) {
        if !matches!(self.state, State::ThinkingOfHint) {
            let (board, target) = (Box::new(*context.game().board()), context.game_target());
            self.ask(State::ThinkingOfHint, Job::Hint { board, target }, context);
        }
    }

    pub fn choose_move(&mut self, due: u64, context: &mut Context) {
        let quickly = context.preferences.settings().is_hurried();
        let board = Box::new(*context.game().board());
        self.ask(State::ChoosingMove { due }, Job::Play { board, quickly }, context);
    }

    fn ask(&mut self, state: State, job: Job, context: &mut Context) {
        (self.state, self.asked) = (state, self.asked.wrapping_add(1));
        context.ask(self.asked, context.game().rules().fours(), job);
    }

    /// Says whether the reply was awaited.
    pub fn receive(&mut self, number: u32, reply: Reply) -> bool {
        if number != self.asked || !self.is_thinking() {
            return false;
        }
        self.state = match (&self.state, reply) {
            (&State::ChoosingMove { due }, Reply::Move(Some(direction))) => {
                State::WaitingToMove { direction, due }
            }
            (_, Reply::Hint(hint, Some(aim))) => State::Hinting(*hint, aim),
            _ => State::Idle,
        };
        true
    }

    pub fn panel(&self, context: &Context) -> Option<Panel> {
        let language = context.language();
        Some(match &self.state {
            State::Idle => return None,
            State::ThinkingOfHint => {
                let thinking = || Block::text(language.thinking(), Tone::Faint);
                Panel::new(
                    language.hint(),
                    vec![context.solving_progress().unwrap_or_else(thinking)],
                )
            }
            State::Hinting(hint, aim) => {
                let mut blocks = report::hint_blocks(hint, Some(*aim), language);
                let board = context.game().board();
                if !hint.prospects.are_even() {
                    blocks.extend(report::bars(hint, language));
                } else if board.size() == Size::CLASSIC {
                    let tile = context.game_target().on(board).tile();
                    blocks.push(Block::text(language.hint_target(tile), Tone::Faint));
                }
                Panel::new(language.hint(), blocks)
            }
            State::ChoosingMove { .. } | State::WaitingToMove { .. } => {
                let pace = || Block::text(context.pace_in_words(), Tone::Plain);
                let blocks = vec![
                    context.solving_progress().unwrap_or_else(pace),
                    Block::Buttons(context.buttons([SLOWER, FASTER])),
                    Block::text(language.autoplay_help(), Tone::Faint),
                ];
                Panel::new(language.autoplay(), blocks)
            }
        })
    }
}
