//! Questions for the AI, cut short enough that a thread or a web worker is never busy for long.

use serde::{Deserialize, Serialize};
use std::sync::Arc;
use twenty48_ai::review::{Judgement, judge};
use twenty48_ai::{Budget, Network, Search};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Size, Spawn};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    ticket: Ticket,
    fours: Fours,
    size: Size,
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
    Advise { board: Box<Board>, quickly: bool },
    Judge { board: Box<Board>, moves: Vec<(Direction, Spawn)> },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) ticket: Ticket,
    pub(crate) reply: Reply,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    /// The legal moves, the best first.
    Ranking(Vec<Rating>),
    Judgements(Vec<Judgement>),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub direction: Direction,
    /// The share of the best move's points to come that this move gives up.
    pub loss: f64,
}

/// Answers questions. Keep one for each thread.
pub struct Thinker {
    search: Search,
}

impl Job {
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
        Self { ticket, fours: rules.fours(), size: rules.size(), job }
    }

    /// Whether the answer is better with the network, which is then worth loading.
    pub fn wants_network(&self) -> bool {
        Search::uses_network(self.size, self.fours)
    }
}

impl Thinker {
    pub fn new(network: Option<Arc<Network>>) -> Self {
        Self { search: Search::new(network) }
    }

    pub fn answer(&mut self, question: &Question) -> Answer {
        let reply = match &question.job {
            Job::Advise { board, quickly } => {
                let budget = if *quickly { Budget::Nodes(5_000) } else { Budget::HINT };
                let advice = self.search.advise(board, question.fours, budget);
                let best = advice.best().and_then(|way| advice.value(way)).unwrap_or(0.0);
                let rating = |direction| {
                    let loss = (best - advice.value(direction)?) / best.max(1.0);
                    Some(Rating { direction, loss: loss.min(1.0) })
                };
                let mut ranking: Vec<_> = Direction::ALL.into_iter().filter_map(rating).collect();
                ranking.sort_by(|a, b| a.loss.total_cmp(&b.loss));
                Reply::Ranking(ranking)
            }
            Job::Judge { board, moves } => {
                let judged = moves.iter().scan(**board, |board, &(played, spawn)| {
                    let judgement = judge(&mut self.search, board, played, spawn, question.fours)?;
                    *board = board.slide(played)?.0.with_spawn(spawn)?;
                    Some(judgement)
                });
                Reply::Judgements(judged.collect())
            }
        };
        Answer { ticket: question.ticket, reply }
    }
}
