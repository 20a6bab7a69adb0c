//! What a search is given, and what it answers.

use twenty48_rules::Direction;

/// How much work a search may do. Neither kind reads a clock, so results repeat everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Budget {
    /// Looks this many moves ahead along every line; 1 (or 0) is the evaluator alone. Each step
    /// costs about ten times the last. Past 16 empty cells, spawns are tried on 16 or fewer.
    Depth(u8),
    /// Looks at about this many boards at most, going deepest along the likely lines, and stops
    /// early when the choice is clear. A board counts once for every 16 cells. For the same
    /// time, this plays better than a depth.
    Nodes(u64),
}

impl Budget {
    /// Strong advice with no wait that a person would notice.
    pub const HINT: Self = Self::Nodes(200_000);
}

/// What a search thinks of each legal move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Advice {
    pub(crate) moves: [Option<Rating>; 4],
    pub(crate) nodes: u64,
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
    /// It is exact when the search sees every line to its end, as a deep one does on a tiny
    /// board. Otherwise the network's is an estimate, and the general evaluator's serves only to
    /// compare the moves of one board.
    #[inline]
    pub fn value(&self, direction: Direction) -> Option<f64> {
        self.moves[direction as usize].map(|rating| rating.value)
    }

    /// How likely the game is to end soon after this move, from 0 to 1. `None` if it is illegal.
    ///
    /// The network's risk is a chance under its own play, in which a death counts for less the
    /// further off it is. The general evaluator's is a rough guess, except that it is exactly 1
    /// when every line searched ends the game.
    pub fn risk(&self, direction: Direction) -> Option<f64> {
        self.moves[direction as usize].map(|rating| f64::from(rating.risk).min(1.0))
    }

    /// How many boards the search looked at, counted as [`Budget::Nodes`] counts them.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
