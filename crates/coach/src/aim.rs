//! A hint's reason, in a line.

use crate::hint::Hint;
use crate::prospects::NEGLIGIBLE;
use crate::reason::{self, Reason};
use serde::{Deserialize, Serialize};
use twenty48_rules::{Board, Fours, Tile};

/// What a hint's move does, that the worst of the other moves does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// It makes the target, this tile.
    Wins(Tile),
    /// No other move is legal.
    OnlyMove,
    /// Every move is about as good.
    AnyMove,
    /// The game is less likely to end in the next few tiles.
    Survives,
    /// This tile, the largest, stays in its corner or is safer there.
    KeepsCorner(Tile),
    /// This tile, the largest, goes into a corner.
    TakesCorner(Tile),
    /// This large tile stays on its edge.
    KeepsEdge(Tile),
    /// It merges two tiles into this one.
    Merges(Tile),
    /// It brings two of this tile together, ready to merge.
    LinesUp(Tile),
    /// These two tiles stay side by side.
    KeepsTogether(Tile, Tile),
    /// It shuts no small tile in among large ones.
    TrapsNothing,
    /// It leaves more room, or more to merge.
    MakesRoom,
    /// Nothing on the board shows it, but it works out better.
    LooksBetter,
}

impl Hint {
    /// Why [`Self::best`] is the move to make on `board`. `None` if no move is legal.
    pub fn aim(&self, board: &Board, fours: Fours) -> Option<Aim> {
        let (best, ranking) = (self.best?, self.prospects.ranking());
        let top = board.slide(best)?.0.top();
        if top > board.top() && self.prospects.measure.tile() == Some(top) {
            return Some(Aim::Wins(top));
        }
        if ranking.len() == 1 {
            return Some(Aim::OnlyMove);
        }
        let worse = ranking.iter().rev().filter(|it| self.prospects.cost(it.0) >= Some(NEGLIGIBLE));
        let mut aims = worse.filter_map(|&(way, value)| {
            let share_lost = 1.0 - value / self.prospects.best();
            Some(Aim::against(reason::find(board, way, best, fours, share_lost)?.0))
        });
        Some(match aims.next() {
            None => Aim::AnyMove,
            Some(Aim::LooksBetter) => aims.next().unwrap_or(Aim::LooksBetter),
            Some(aim) => aim,
        })
    }
}

impl Aim {
    fn against(fault: Reason) -> Self {
        use Reason::*;
        match fault {
            RiskedEnding { .. } | RiskedJam { .. } => Self::Survives,
            LeftCorner { tile } | RiskedCorner { tile, .. } | RiskedShift { tile, .. } => {
                Self::KeepsCorner(tile)
            }
            MissedCorner { tile } => Self::TakesCorner(tile),
            LeftEdge { tile } => Self::KeepsEdge(tile),
            MissedMerge { tile } => Self::Merges(tile),
            MissedPair { tile } => Self::LinesUp(tile),
            Separated { tile, other } | BrokeChain { tile, other } => {
                Self::KeepsTogether(tile, other)
            }
            Trapped { .. } | Wedged { .. } | LeftHole { .. } => Self::TrapsNothing,
            Crowded { .. } | FewerPairs { .. } | RiskedNoMerge { .. } => Self::MakesRoom,
            Outlook => Self::LooksBetter,
        }
    }
}
