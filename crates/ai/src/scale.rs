//! Turns what a search says of a move into its prospects, which `docs/review.md` defines.

use crate::advice::Rating;
use crate::network::Curve;
use twenty48_rules::Size;

/// How the ratings on one board read as prospects, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// Points to come, as a share of these.
    Points(f64),
    /// The chance of the next big tile, with this much of the way left.
    Chance(Curve, f32),
    /// An endgame table's chance of its goal.
    Table,
    /// A logistic curve from an evaluator's log odds of surviving to a careless player's chance.
    Survival {
        /// The log odds at which the player has an even chance.
        middle: f64,
        slope: f64,
    },
}

/// The general evaluator's `middle` and `slope`, by the board's cells. Sizes between these are
/// interpolated. The last is extrapolated: no game of a person's length fills such a board.
const GENERAL: [(f64, [f64; 2]); 7] = [
    (4.0, [0.3, 1.3]),
    (9.0, [-0.8, 1.3]),
    (16.0, [-3.5, 1.0]),
    (25.0, [-5.75, 3.0]),
    (36.0, [-6.65, 5.0]),
    (64.0, [-8.1, 5.0]),
    (256.0, [-11.6, 5.0]),
];

impl Default for Scale {
    /// For a network whose file has no curves.
    fn default() -> Self {
        Self::Survival { middle: 1.4, slope: 0.85 }
    }
}

impl Scale {
    pub fn general(size: Size) -> Self {
        let cells = size.cells() as f64;
        let above = GENERAL.partition_point(|&(known, _)| known < cells).max(1);
        let [(fewer, low), (more, high)] = [GENERAL[above - 1], GENERAL[above]];
        let [middle, slope] =
            [0, 1].map(|n| low[n] + (high[n] - low[n]) * (cells - fewer) / (more - fewer));
        Self::Survival { middle, slope }
    }

    pub fn prospects(self, Rating { value, risk }: Rating) -> f64 {
        let safety = || (f64::from((1.0 - risk).max(0.0)) / f64::from(risk)).ln();
        match self {
            Self::Points(ceiling) => value / ceiling,
            _ if risk >= 1.0 => 0.0,
            Self::Table => 1.0 - f64::from(risk),
            Self::Chance(curve, way_left) => curve.chance(safety() as f32, way_left).into(),
            Self::Survival { middle, slope } => 1.0 / (1.0 + (slope * (middle - safety())).exp()),
        }
    }
}
