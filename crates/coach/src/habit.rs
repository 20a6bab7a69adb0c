//! The kinds of loss that one change in a player's ways would mend.

use crate::reason::Reason;
use serde::{Deserialize, Serialize};

/// Losses that one change in a player's ways would mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    /// Moving the largest tile out of its corner, or risking that.
    LeavingTheCorner,
    /// Passing over merges, and so crowding the board.
    MissingMerges,
    /// Shutting small tiles in among large ones.
    TrappingTiles,
    /// Parting large tiles that belong side by side.
    BreakingTheOrder,
    /// Risking the end of the game when a safer move was there.
    RiskingTheEnd,
    /// Using the direction that the player otherwise avoids, when there was a choice.
    WrongDirection,
    /// Using all four directions alike, so that the large tiles have no home.
    NoCorner,
}

/// What a habit cost, in one game or in several.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HabitCost {
    /// The habit.
    pub kind: Habit,
    /// How many moves showed it, small losses too.
    pub count: usize,
    /// What those moves cost, in all.
    pub loss: f64,
}

impl Habit {
    /// Every habit.
    pub const ALL: [Self; 7] = [
        Self::LeavingTheCorner,
        Self::MissingMerges,
        Self::TrappingTiles,
        Self::BreakingTheOrder,
        Self::RiskingTheEnd,
        Self::WrongDirection,
        Self::NoCorner,
    ];

    pub(crate) fn of(reason: Reason) -> Option<Self> {
        use Reason::*;
        Some(match reason {
            LeftCorner { .. } | RiskedCorner { .. } | MissedCorner { .. } | RiskedShift { .. } => {
                Self::LeavingTheCorner
            }
            MissedMerge { .. }
            | MissedPair { .. }
            | FewerPairs { .. }
            | RiskedNoMerge { .. }
            | Crowded { .. } => Self::MissingMerges,
            Trapped { .. } | Wedged { .. } | LeftHole { .. } => Self::TrappingTiles,
            Separated { .. } | BrokeChain { .. } | LeftEdge { .. } => Self::BreakingTheOrder,
            RiskedEnding { .. } | RiskedJam { .. } => Self::RiskingTheEnd,
            Outlook => return None,
        })
    }
}

impl HabitCost {
    /// One for each habit that occurs.
    pub(crate) fn totals(costs: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut totals = Habit::ALL.map(|kind| Self { kind, count: 0, loss: 0.0 });
        for Self { kind, count, loss } in costs {
            totals[kind as usize].count += count;
            totals[kind as usize].loss += loss;
        }
        totals.into_iter().filter(|total| total.count > 0).collect()
    }
}
