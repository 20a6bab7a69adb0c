//! Questions for the coach, cut short enough that a thread or a web worker is never busy for long.

use crate::aim::Aim;
use crate::coach::Coach;
use crate::hint::Hint;
use crate::judgement::Judgement;
use crate::solutions::Notice;
use crate::target::Target;
use serde::{Deserialize, Serialize};
use twenty48_ai::{Budget, general_advice};
use twenty48_rules::{Board, Direction, Fours, Game, Seed, Spawn, Tile};

/// What the AI spends on a move when it plays at speed.
const QUICKLY: Budget = Budget::Nodes(5_000);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub ticket: Ticket,
    pub fours: Fours,
    pub job: Job,
}

/// Which screen asked, and which of its questions this is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ticket {
    pub screen: u32,
    pub number: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Hint {
        board: Box<Board>,
        target: Target,
    },
    /// The strongest move, for autoplay.
    Play {
        board: Box<Board>,
        quickly: bool,
    },
    Judge {
        board: Box<Board>,
        target: Target,
        moves: Vec<(Direction, Spawn)>,
    },
    /// Plays for a stretch as autoplay does, stopping at the goal or the end.
    PlayOn {
        board: Box<Board>,
        seed: Seed,
        goal: Tile,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub ticket: Ticket,
    pub reply: Reply,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// There is no aim if no move is legal.
    Hint(Box<Hint>, Option<Aim>),
    Move(Option<Direction>),
    Judgements(Vec<Judgement>),
    Played(Box<Board>),
    /// The board is being solved first, and this share of that is done. The reply is still to come.
    Solving(f32),
    /// There is not enough memory to solve the board. The reply is still to come, and is not exact.
    NoMemory,
}

impl Job {
    /// How many moves the AI plays on for in one question.
    pub const STRETCH: usize = 50;
    /// How many moves one question of a review covers.
    pub const MOVES: usize = 16;

    /// Part number `part` of the review of `game`.
    pub fn judge(game: &Game, target: Target, part: usize) -> Self {
        let first = part * Self::MOVES;
        let moves = game.steps(first).take(Self::MOVES).map(|step| (step.direction, step.spawn));
        Self::Judge { board: Box::new(game.position(first).board), target, moves: moves.collect() }
    }

    /// Judges one move whose new tile is not known, so its luck means nothing. `None` if the move is
    /// illegal.
    pub fn judge_move(board: &Board, direction: Direction, target: Target) -> Option<Self> {
        let spawn = Spawn::new(board.slide(direction)?.0.empty_cells().next()?, Tile::TWO)?;
        Some(Self::Judge { board: Box::new(*board), target, moves: vec![(direction, spawn)] })
    }
}

impl Question {
    /// The board that it is about, or the first of them.
    pub fn board(&self) -> &Board {
        let (Job::Hint { board, .. }
        | Job::Play { board, .. }
        | Job::Judge { board, .. }
        | Job::PlayOn { board, .. }) = &self.job;
        board
    }

    /// If it asks for a hint or a move, the general evaluator's. This links far less code than a
    /// [`Coach`], so a page can give it before it has fetched one.
    pub fn rough_answer(&self) -> Option<Answer> {
        let (board, fours) = (self.board(), self.fours);
        let advice = || general_advice(board, fours, QUICKLY);
        let reply = match self.job {
            Job::Hint { .. } => {
                let hint = Hint::from_advice(&advice(), board, fours);
                Reply::Hint(hint.into(), hint.best.map(|_| Aim::LooksBetter))
            }
            Job::Play { .. } => Reply::Move(advice().best()),
            Job::Judge { .. } | Job::PlayOn { .. } => return None,
        };
        Some(Answer { ticket: self.ticket, reply })
    }
}

impl Coach {
    /// A file that should be [loaded](Self::load) before `question` is answered. It may need several.
    pub fn missing_for(&self, question: &Question) -> Option<String> {
        let (board, fours) = (question.board(), question.fours);
        match &question.job {
            Job::Hint { target, .. } => self.missing(board, fours, Some(*target)),
            Job::Judge { target, moves, .. } => {
                boards(board, moves).find_map(|board| self.missing(&board, fours, Some(*target)))
            }
            Job::Play { .. } | Job::PlayOn { .. } => self.missing(board, fours, None),
        }
    }

    /// `interim` is given a [`Reply::Solving`] now and then, while a small board is solved.
    pub fn answer(&mut self, question: &Question, interim: &mut dyn FnMut(Answer)) -> Answer {
        let (ticket, fours) = (question.ticket, question.fours);
        self.prepare(question.board(), fours, &mut |notice| match notice {
            Notice::Solving(share) => {
                interim(Answer { ticket, reply: Reply::Solving(share as f32) })
            }
            Notice::NoMemory => interim(Answer { ticket, reply: Reply::NoMemory }),
            // A cache that cannot be written only means that the next run solves the board again.
            Notice::NotSaved(_) => {}
        });
        let reply = match &question.job {
            Job::Hint { board, target } => {
                hint_reply(self.hint(board, fours, *target), board, fours)
            }
            Job::Play { board, quickly } => {
                Reply::Move(self.strongest(board, fours, quickly.then_some(QUICKLY)).best())
            }
            Job::Judge { board, target, moves } => {
                let steps = boards(board, moves).zip(moves);
                let judged = steps.map_while(|(board, &(played, spawn))| {
                    self.judge(&board, played, spawn, fours, *target)
                });
                Reply::Judgements(judged.collect())
            }
            Job::PlayOn { board, seed, goal } => {
                let mut board = **board;
                for number in 0..Job::STRETCH as u32 {
                    let best = self.strongest(&board, fours, Some(QUICKLY)).best();
                    let next = best
                        .and_then(|best| board.slide(best))
                        .and_then(|(slid, _)| slid.with_spawn(seed.spawn(number, &slid, fours)?));
                    let Some(next) = next.filter(|_| board.top() < *goal) else { break };
                    board = next;
                }
                Reply::Played(Box::new(board))
            }
        };
        Answer { ticket, reply }
    }
}

fn hint_reply(hint: Hint, board: &Board, fours: Fours) -> Reply {
    Reply::Hint(Box::new(hint), hint.aim(board, fours))
}

/// The board before each of `moves`.
fn boards(first: &Board, moves: &[(Direction, Spawn)]) -> impl Iterator<Item = Board> {
    moves.iter().scan(*first, |board, &(played, spawn)| {
        let next = board.slide(played)?.0.with_spawn(spawn)?;
        Some(std::mem::replace(board, next))
    })
}
