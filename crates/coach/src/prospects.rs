//! Prospects: the one measure from which hints, verdicts, the review's graph and luck are computed.

use serde::{Deserialize, Serialize};
use twenty48_rules::{Direction, Tile};

/// On a solved board, a move's cost is a share of the points to come, or of this many if those are
/// fewer.
const FEWEST_POINTS: f64 = 20.0;
/// A move that costs less than this is as good as the best.
pub(crate) const NEGLIGIBLE: f64 = 0.02;

/// What prospects measure. Each runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The chance of making this tile, for a person who makes it about half the time.
    PlayerChance(Tile),
    /// The AI's own chance of making this tile.
    AiChance(Tile),
    /// An endgame table's chance of making this tile beside its equal.
    TableChance(Tile),
    /// The score that perfect play ends with, as a share of the most that the board can score.
    Score {
        /// The points that the tiles on the board stand for.
        scored: u64,
        /// The most that the board can score.
        most: u64,
    },
    /// A rough guide. It is never more than the chance of surviving the next tile.
    Rough,
}

impl Measure {
    /// The tile that the prospects are the chance of, if they are one.
    pub fn tile(self) -> Option<Tile> {
        match self {
            Self::PlayerChance(tile) | Self::AiChance(tile) | Self::TableChance(tile) => Some(tile),
            Self::Score { .. } | Self::Rough => None,
        }
    }

    /// Whether prospects in the two measures can be compared.
    pub fn is_like(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Score { .. }, Self::Score { .. }))
    }

    /// The prospects of a game that is over.
    pub(crate) fn floor(self) -> f64 {
        match self {
            Self::Score { scored, most } => scored as f64 / most as f64,
            _ => 0.0,
        }
    }
}

/// How a game stands after each legal move on one board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prospects {
    /// What the numbers are.
    pub measure: Measure,
    /// After each of `Direction::ALL`.
    pub(crate) values: [Option<f64>; 4],
}

impl Prospects {
    /// The prospects after a move, from 0 to 1. `None` if it is illegal.
    pub fn after(&self, direction: Direction) -> Option<f64> {
        self.values[direction as usize]
    }

    /// The prospects after the best move.
    pub fn best(&self) -> f64 {
        self.values.into_iter().flatten().fold(self.measure.floor(), f64::max)
    }

    /// What a move gives up against the best, from 0 to 1: the prospects that it loses, or on a
    /// solved board its share of the points to come. Verdicts go by this. `None` if it is illegal.
    pub fn cost(&self, direction: Direction) -> Option<f64> {
        let loss = self.best() - self.after(direction)?;
        Some(match self.measure {
            Measure::Score { most, .. } => {
                loss / (self.best() - self.measure.floor()).max(FEWEST_POINTS / most as f64)
            }
            _ => loss,
        })
    }

    /// Whether every legal move is about as good as the best.
    pub fn are_even(&self) -> bool {
        Direction::ALL.into_iter().filter_map(|way| self.cost(way)).all(|cost| cost < NEGLIGIBLE)
    }

    /// The legal moves, the best first.
    pub fn ranking(&self) -> Vec<(Direction, f64)> {
        let mut legal: Vec<_> =
            Direction::ALL.into_iter().filter_map(|way| Some((way, self.after(way)?))).collect();
        legal.sort_by(|a, b| b.1.total_cmp(&a.1));
        legal
    }
}
