//! A review in brief: all that drills and progress need, so that thousands load at once.

use super::JUDGE;
use crate::stats::Summary;
use serde::{Deserialize, Serialize};
use twenty48_ai::Source;
use twenty48_ai::internals::greatest_first;
use twenty48_ai::review::{Judgement, Reason, Review};
use twenty48_rules::{Direction, Game};

/// The most mistakes of one game that are drilled.
const MOST_MISTAKES: usize = 5;
/// A drilled move lost at least this much. A network's errors begin at 0.04, where it may be wrong.
const CLEAR_LOSS: f64 = 0.08;
/// The losses at which a network cannot say for sure whether a move is right or wrong.
const DOUBTFUL_LOSSES: std::ops::Range<f64> = 0.03..0.05;

/// It is stored as JSON. A change of shape needs a new [`JUDGE`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Digest {
    judge: u32,
    moves: usize,
    score: u64,
    pub accuracy: f64,
    pub luck: f64,
    pub habits: Vec<HabitCost>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

/// Errors that one change in a player's ways would mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    LeavingTheCorner,
    MissingMerges,
    TrappingTiles,
    BreakingTheOrder,
    RiskingTheEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HabitCost {
    pub kind: Habit,
    pub count: usize,
    /// The prospects that those errors lost, in all.
    pub loss: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves had been made.
    pub index: usize,
    /// As text, which is read only when it is drilled.
    pub board: String,
    pub played: Direction,
    pub best: Direction,
    pub habit: Option<Habit>,
}

impl Digest {
    pub(super) fn new(game: &Game, review: &Review) -> Self {
        let judged = review.moves();
        let errors = judged.iter().filter_map(|it| {
            Some(HabitCost { kind: Habit::of(it.reason?)?, count: 1, loss: it.loss })
        });
        let mut sure: Vec<usize> =
            (0..judged.len()).filter(|&at| is_worth_drilling(&judged[at])).collect();
        greatest_first(&mut sure, |&at| judged[at].loss);
        let mistake = |index: usize| {
            let Judgement { played, best, reason, .. } = judged[index];
            let board = game.position(index).board.to_string();
            Mistake { index, board, played, best, habit: reason.and_then(Habit::of) }
        };
        Self {
            judge: JUDGE,
            moves: game.moves(),
            score: game.score(),
            accuracy: review.accuracy(),
            luck: review.luck(),
            habits: HabitCost::totals(errors),
            mistakes: sure.into_iter().take(MOST_MISTAKES).map(mistake).collect(),
        }
    }

    pub(super) fn is_of(&self, game: &Summary) -> bool {
        (self.judge, self.moves, self.score) == (JUDGE, game.moves, game.score)
    }
}

/// Whether the judge is sure that the move was wrong, and of which other moves would be right.
pub fn is_worth_drilling(error: &Judgement) -> bool {
    let values = Direction::ALL.into_iter().filter_map(|way| error.prospects_after(way));
    let mut losses = values.map(|value| error.prospects - value);
    match error.source {
        _ if !error.verdict.is_error() => false,
        Source::Exact => true,
        Source::General => false,
        _ => error.loss >= CLEAR_LOSS && !losses.any(|loss| DOUBTFUL_LOSSES.contains(&loss)),
    }
}

impl Habit {
    pub const ALL: [Self; 5] = [
        Self::LeavingTheCorner,
        Self::MissingMerges,
        Self::TrappingTiles,
        Self::BreakingTheOrder,
        Self::RiskingTheEnd,
    ];

    fn of(reason: Reason) -> Option<Self> {
        use Reason::*;
        Some(match reason {
            LeftCorner { .. }
            | RiskedCorner { .. }
            | MissedCorner { .. }
            | RiskedShift { .. }
            | LeftEdge { .. } => Self::LeavingTheCorner,
            MissedMerge { .. }
            | MissedPair { .. }
            | FewerPairs { .. }
            | RiskedNoMerge { .. }
            | Crowded { .. } => Self::MissingMerges,
            Trapped { .. } | Wedged { .. } | LeftHole { .. } => Self::TrappingTiles,
            Separated { .. } | BrokeChain { .. } => Self::BreakingTheOrder,
            RiskedEnding { .. } | RiskedJam { .. } => Self::RiskingTheEnd,
            _ => return None,
        })
    }
}

impl HabitCost {
    /// One for each habit that occurs.
    pub(super) fn totals(costs: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut totals = Habit::ALL.map(|kind| Self { kind, count: 0, loss: 0.0 });
        for Self { kind, count, loss } in costs {
            totals[kind as usize].count += count;
            totals[kind as usize].loss += loss;
        }
        totals.into_iter().filter(|total| total.count > 0).collect()
    }
}
