//! What a search is given, and what it answers.

use crate::{Source, scale::Scale};
use twenty48_rules::{Direction, Tile};

/// How much work a search may do. Neither kind reads a clock, so results repeat everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Budget {
    /// Looks this many moves ahead along every line; 1 (or 0) is the evaluator alone. Each step
    /// costs about ten times the last. Past 16 empty cells, spawns are tried on 16 or fewer.
    Depth(u8),
    /// Looks at about this many boards at most, going deepest along the likely lines. An
    /// [`Ai`](crate::Ai) spends far fewer where little is at stake. A board counts once for every 16 cells. For the same
    /// time, this plays better than a depth.
    Nodes(u64),
}

impl Budget {
    /// Strong advice with no wait that a person would notice. [`Search::hint`](crate::Search::hint)
    /// spends this much, or less where boards are slow to search.
    pub const HINT: Self = Self::Nodes(200_000);
}

/// What a search thinks of each legal move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Advice {
    pub(crate) moves: [Option<Rating>; 4],
    pub(crate) nodes: u64,
    pub(crate) source: Source,
    pub(crate) is_points: bool,
    pub(crate) chances: Option<Chances>,
    pub(crate) scale: Scale,
}

/// Each legal move's chance of going on to make the next big tile.
///
/// From a solution, it is the chance with perfect play for that tile. From a network, it is that of
/// a player to whom the tile is a challenge: one who makes it about six times in ten from the
/// tile before. From an endgame table, it is the chance of making a second 512 beside the
/// first while the largest tiles stay in place; for a move that shifts them it is an estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chances {
    pub(crate) tile: Tile,
    pub(crate) values: [Option<f64>; 4],
}

impl Chances {
    /// The tile to make: twice the largest, or more early in a game, or an endgame table's goal.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// The chance after this move, from 0 to 1. `None` if it is illegal.
    pub fn after(&self, direction: Direction) -> Option<f64> {
        self.values[direction as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rating {
    pub value: f64,
    pub risk: f32,
}

impl Advice {
    /// The move with the highest value, the first of up, down, left and right in a tie. `None`
    /// if no move is legal.
    #[inline]
    pub fn best(&self) -> Option<Direction> {
        let values = Direction::ALL.into_iter().filter_map(|way| Some((way, self.value(way)?)));
        values.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(way, _)| way)
    }

    /// The points to expect from this move to the end of the game. `None` if it is illegal.
    ///
    /// A solution's is exact, and a network's is an estimate. Unless [`Self::is_points`], it is only
    /// a rating, which serves to compare the moves of one board.
    #[inline]
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.moves[direction as usize].map(|rating| rating.value)
    }

    /// How likely the game is to end soon after this move, from 0 to 1. `None` if it is illegal.
    ///
    /// The network's risk is a chance under its own play, in which a death counts for less the
    /// further off it is. The general evaluator's is a rough guess, except that it is exactly 1
    /// when every line searched ends the game. A solution's is the share of the points to come that
    /// are missing, against the best board with the same tile sum.
    pub fn risk(&self, direction: Direction) -> Option<f64> {
        self.moves[direction as usize].map(|rating| f64::from(rating.risk).min(1.0))
    }

    /// How many boards the search looked at, counted as [`Budget::Nodes`] counts them.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Where the advice comes from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Whether the values are points. They are not on 5x5, where good games are too long to
    /// measure, nor from the general evaluator, unless its search saw every line to its end.
    pub fn is_points(&self) -> bool {
        self.is_points
    }

    /// The chances of the next big tile. `None` from the general evaluator, past the last tile that
    /// the network was measured for, and when no move is legal.
    pub fn chances(&self) -> Option<Chances> {
        self.chances.filter(|_| self.best().is_some())
    }

    /// The prospects of the best move on `scale`, or 0 if the game is over.
    pub(crate) fn best_prospects(&self, scale: Scale) -> f64 {
        self.moves.iter().flatten().map(|&rating| scale.prospects(rating)).fold(0.0, f64::max)
    }

    /// The same advice, where each of `Direction::ALL` gets what was said of `directions`.
    pub(crate) fn reordered(self, directions: [Direction; 4]) -> Self {
        let chances =
            self.chances.map(|it| Chances { values: directions.map(|way| it.after(way)), ..it });
        Self { moves: directions.map(|way| self.moves[way as usize]), chances, ..self }
    }
}
