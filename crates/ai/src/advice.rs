//! What a search is given, and what it answers.

use twenty48_rules::{Direction, Tile};

/// Where advice comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Source {
    /// The solver: this is what perfect play does.
    Exact,
    /// The endgame table: perfect play for as long as the five largest tiles stay in place.
    Table,
    /// A search over a network that was trained for the board's size and spawn odds.
    Trained,
    /// A search over the general evaluator, which is only a rough guide.
    #[default]
    General,
}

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
    /// [`Ai`](crate::Ai) spends far fewer where little is at stake. A board counts once for every 16
    /// cells. For the same time, this plays better than a depth.
    Nodes(u64),
}

impl Budget {
    /// Strong advice with no wait that a person would notice. [`Search::hint`](crate::Search::hint)
    /// spends this much, or less where boards are slow to search.
    pub const HINT: Self = Self::Nodes(200_000);
}

/// What a move is worth. All the moves of one board have values of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// The points to expect from this move to the end of the game. A solution's are exact, and a
    /// network's are an estimate.
    Points(f64),
    /// A number that only ranks the moves of one board. The general evaluator gives these, unless
    /// it saw every line to its end. So does 5x5, where good games are too long to measure.
    Rating(f64),
}

impl Value {
    /// The number, of whichever kind. More is better.
    pub fn amount(self) -> f64 {
        let (Self::Points(amount) | Self::Rating(amount)) = self;
        amount
    }
}

/// What a search thinks of each legal move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Advice {
    pub(crate) moves: [Option<Appraisal>; 4],
    pub(crate) nodes: u64,
    pub(crate) source: Source,
    pub(crate) is_points: bool,
    pub(crate) chances: Option<Chances>,
}

/// Each legal move's chance of going on to make one tile. Unless a move makes the tile itself, its
/// chance is never more than that of surviving the next spawn.
///
/// From a solution, it is the chance with perfect play for that tile. Otherwise it is an estimate
/// of the AI's own. From the endgame table it is exact over the last 1024 before the tile, for play
/// that holds the five largest tiles in place.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chances {
    pub(crate) tile: Tile,
    pub(crate) values: [Option<f64>; 4],
}

impl Chances {
    /// `values` has the chance after each of `Direction::ALL` that is legal.
    pub fn new(tile: Tile, values: [Option<f64>; 4]) -> Self {
        Self { tile, values }
    }

    /// The tile to make.
    pub fn tile(&self) -> Tile {
        self.tile
    }

    /// The chance after this move, from 0 to 1. `None` if it is illegal.
    pub fn after(&self, direction: Direction) -> Option<f64> {
        self.values[direction as usize]
    }
}

/// The search's result for one legal move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appraisal {
    pub value: f64,
    pub risk: f32,
}

impl Advice {
    /// The move with the highest value, the first of up, down, left and right in a tie. `None`
    /// if no move is legal.
    #[inline]
    pub fn best(&self) -> Option<Direction> {
        let amount = |way| Some((way, self.value(way)?.amount()));
        let amounts = Direction::ALL.into_iter().filter_map(amount);
        amounts.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(way, _)| way)
    }

    /// What this move is worth. `None` if it is illegal.
    #[inline]
    pub fn value(&self, direction: Direction) -> Option<Value> {
        let amount = self.moves[direction as usize]?.value;
        Some(if self.is_points { Value::Points(amount) } else { Value::Rating(amount) })
    }

    /// How likely the game is to end soon after this move, from 0 to 1: a death counts for less the
    /// further off it is. The general evaluator's is a rough guess, except that it is exactly 1 when
    /// every line searched ends the game. `None` if the move is illegal, and from a solution, which
    /// holds no risks.
    pub fn risk(&self, direction: Direction) -> Option<f64> {
        let found = self.moves[direction as usize].filter(|_| self.source != Source::Exact)?;
        Some(f64::from(found.risk).min(1.0))
    }

    /// How many boards the search looked at, counted as [`Budget::Nodes`] counts them.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Where the advice comes from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Whether the values are [`Value::Points`], or would be if a move were legal.
    pub fn is_points(&self) -> bool {
        self.is_points
    }

    /// The chances of the next big tile: twice the largest, and with a network at least 512. `None`
    /// from the general evaluator, past the tiles that the network was measured for, and when no
    /// move is legal.
    pub fn chances(&self) -> Option<Chances> {
        self.chances.filter(|_| self.best().is_some())
    }

    /// Reorders the advice: `Direction::ALL[i]` takes the result of `directions[i]`.
    pub(crate) fn reordered(self, directions: [Direction; 4]) -> Self {
        let chances =
            self.chances.map(|it| Chances { values: directions.map(|way| it.after(way)), ..it });
        Self { moves: directions.map(|way| self.moves[way as usize]), chances, ..self }
    }
}
