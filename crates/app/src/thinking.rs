//! Questions for the AI, cut short enough that a thread or a web worker is never busy for long.

use serde::{Deserialize, Serialize};
use twenty48_ai::internals::{general_hint, greatest_first};
use twenty48_ai::review::{Judgement, judge};
use twenty48_ai::{Advice, Budget, Chances, Knowledge, Search, Source};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed, Spawn, Tile};

/// What the coach spends on a move when it plays at speed.
const QUICKLY: Budget = Budget::Nodes(5_000);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    ticket: Ticket,
    fours: Fours,
    job: Job,
}

/// Which screen asked, and which of its questions this is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub screen: u32,
    pub number: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Job {
    Advise {
        board: Box<Board>,
        quickly: bool,
    },
    Judge {
        board: Box<Board>,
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
    pub(crate) ticket: Ticket,
    pub(crate) reply: Reply,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Hint(Hint),
    Judgements(Vec<Judgement>),
    Played(Box<Board>),
    /// The board is being solved first, and this share of that is done. The reply is still to come.
    Solving(f32),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hint {
    /// The legal moves, the best first.
    pub ranking: Vec<Rating>,
    pub source: Source,
    /// Whether the losses are shares of points, and not of a rating.
    pub is_points: bool,
    pub chances: Option<Chances>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub direction: Direction,
    pub value: f64,
    /// The share of the best move's value that this move gives up.
    pub loss: f64,
}

/// Answers questions. Keep one for each thread.
pub struct Thinker {
    search: Search,
}

impl From<Advice> for Hint {
    fn from(advice: Advice) -> Self {
        let best = advice.best().and_then(|way| advice.value(way)).unwrap_or(0.0);
        let rating = |direction| {
            let value = advice.value(direction)?;
            let loss = (best - value) / best.max(f64::MIN_POSITIVE);
            Some(Rating { direction, value, loss: loss.min(1.0) })
        };
        let mut ranking: Vec<_> = Direction::ALL.into_iter().filter_map(rating).collect();
        greatest_first(&mut ranking, |rating| -rating.loss);
        Self {
            ranking,
            source: advice.source(),
            is_points: advice.is_points(),
            chances: advice.chances(),
        }
    }
}

impl Hint {
    pub fn best(&self) -> Option<Direction> {
        self.ranking.first().map(|best| best.direction)
    }
}

impl Job {
    /// How many moves the coach plays on for in one question.
    pub const STRETCH: usize = 50;
    /// How many moves one question of a review covers.
    pub const MOVES: usize = 16;

    pub fn advise(game: &Game, quickly: bool) -> Self {
        Self::Advise { board: Box::new(*game.board()), quickly }
    }

    /// Part number `part` of the review of `game`.
    pub fn judge(game: &Game, part: usize) -> Self {
        let first = part * Self::MOVES;
        let moves = game.steps(first).take(Self::MOVES).map(|step| (step.direction, step.spawn));
        Self::Judge { board: Box::new(game.position(first).board), moves: moves.collect() }
    }
}

impl Question {
    pub(crate) fn new(ticket: Ticket, rules: Rules, job: Job) -> Self {
        Self { ticket, fours: rules.fours(), job }
    }

    /// The board that it is about, or the first of them.
    pub fn board(&self) -> &Board {
        let (Job::Advise { board, .. } | Job::Judge { board, .. } | Job::PlayOn { board, .. }) =
            &self.job;
        board
    }

    pub fn fours(&self) -> Fours {
        self.fours
    }

    /// If it asks for a hint, the general evaluator's. This links far less code than a [`Thinker`].
    pub fn rough_hint(&self) -> Option<Answer> {
        let Job::Advise { board, .. } = &self.job else { return None };
        Some(Answer {
            ticket: self.ticket,
            reply: Reply::Hint(general_hint(board, self.fours).into()),
        })
    }

    /// Says that `share` of the solving that the question waits for is done.
    pub fn solving(&self, share: f64) -> Answer {
        Answer { ticket: self.ticket, reply: Reply::Solving(share as f32) }
    }
}

impl Default for Thinker {
    fn default() -> Self {
        Self { search: Search::new(None) }
    }
}

impl Thinker {
    /// `knowledge` gives the best that the front end has for a board, and may take long to do so.
    pub fn answer(
        &mut self,
        question: &Question,
        mut knowledge: impl FnMut(&Board) -> Knowledge,
    ) -> Answer {
        let reply = match &question.job {
            Job::Advise { board, quickly } => {
                self.search.set_knowledge(knowledge(board));
                let advice = match quickly {
                    true => self.search.advise(board, question.fours, QUICKLY),
                    false => self.search.hint(board, question.fours),
                };
                Reply::Hint(advice.into())
            }
            Job::Judge { board, moves } => {
                let judged = moves.iter().scan(**board, |board, &(played, spawn)| {
                    self.search.set_knowledge(knowledge(board));
                    let judgement = judge(&mut self.search, board, played, spawn, question.fours)?;
                    *board = board.slide(played)?.0.with_spawn(spawn)?;
                    Some(judgement)
                });
                Reply::Judgements(judged.collect())
            }
            Job::PlayOn { board, seed, goal } => {
                self.search.set_knowledge(knowledge(board));
                let mut board = **board;
                for number in 0..Job::STRETCH as u32 {
                    let best = self.search.advise(&board, question.fours, QUICKLY).best();
                    let next = best.and_then(|best| board.slide(best)).and_then(|(slid, _)| {
                        slid.with_spawn(seed.spawn(number, &slid, question.fours)?)
                    });
                    let Some(next) = next.filter(|_| board.top() < *goal) else { break };
                    board = next;
                }
                Reply::Played(Box::new(board))
            }
        };
        Answer { ticket: question.ticket, reply }
    }
}
