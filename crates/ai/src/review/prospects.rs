//! Turns the search's risks into prospects.

use crate::{Advice, Budget, Search};
use twenty48_rules::{Board, Direction, Fours};

/// The search goes no deeper if that looks like taking more nodes than this.
const MOST_NODES: u64 = 12_000;
/// Every game ends, so a search that saw to the end of a small one would find no move safe.
const MAX_DEPTH: u8 = 6;

/// A legal move and the prospects after it.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub direction: Direction,
    pub prospects: f64,
    value: f64,
}

impl Choice {
    /// When the end is certain, the move that scores more is still the better.
    pub fn beats(self, other: Self) -> bool {
        (self.prospects, self.value) > (other.prospects, other.value)
    }
}

/// A logistic curve from an evaluator's log odds of surviving to a fair player's chance.
#[derive(Clone, Copy)]
struct Curve {
    /// The log odds at which the player has an even chance.
    middle: f64,
    slope: f64,
}

const TRAINED: Curve = Curve { middle: 1.4, slope: 0.85 };

/// The general evaluator's curves, by the board's cells. Sizes between them are interpolated, and
/// the last is extrapolated: no game of a person's length fills such a board.
const GENERAL: [(f64, Curve); 7] = [
    (4.0, Curve { middle: 0.3, slope: 1.3 }),
    (9.0, Curve { middle: -0.8, slope: 1.3 }),
    (16.0, Curve { middle: -3.5, slope: 1.0 }),
    (25.0, Curve { middle: -5.75, slope: 3.0 }),
    (36.0, Curve { middle: -6.65, slope: 5.0 }),
    (64.0, Curve { middle: -8.1, slope: 5.0 }),
    (256.0, Curve { middle: -11.6, slope: 5.0 }),
];

impl Curve {
    fn general(cells: f64) -> Self {
        let above = GENERAL.partition_point(|&(known, _)| known < cells).max(1);
        let [(fewer, low), (more, high)] = [GENERAL[above - 1], GENERAL[above]];
        let between = |low: f64, high: f64| low + (high - low) * (cells - fewer) / (more - fewer);
        Self { middle: between(low.middle, high.middle), slope: between(low.slope, high.slope) }
    }
}

/// How the risks on one board read as prospects.
pub(super) struct Scale {
    fours: Fours,
    curve: Curve,
}

impl Scale {
    pub fn new(search: &Search, board: &Board, fours: Fours) -> Self {
        let curve = match search.is_trained_for(board, fours) {
            true => TRAINED,
            false => Curve::general(board.size().cells() as f64),
        };
        Self { fours, curve }
    }

    /// Each legal move, all searched to one depth: as deep as a millisecond or so allows.
    pub fn options(&self, search: &mut Search, board: &Board) -> Vec<Choice> {
        let mut advice = search.advise(board, self.fours, Budget::Depth(1));
        for depth in 2..=MAX_DEPTH {
            let before = advice.nodes().max(1);
            advice = search.advise(board, self.fours, Budget::Depth(depth));
            if advice.nodes().pow(2) / before > MOST_NODES {
                break;
            }
        }
        self.choices(&advice).collect()
    }

    /// The prospects of a board that is one of `boards` to be compared.
    pub fn glance(&self, search: &mut Search, board: &Board, boards: usize) -> f64 {
        let advice =
            search.advise(board, self.fours, Budget::Depth(if boards <= 8 { 2 } else { 1 }));
        self.choices(&advice).map(|choice| choice.prospects).fold(0.0, f64::max)
    }

    fn choices(&self, advice: &Advice) -> impl Iterator<Item = Choice> {
        Direction::ALL.into_iter().filter_map(|direction| {
            let prospects = self.prospects(advice.risk(direction)?);
            Some(Choice { direction, prospects, value: advice.value(direction)? })
        })
    }

    fn prospects(&self, risk: f64) -> f64 {
        let Curve { middle, slope } = self.curve;
        let safety = ((1.0 - risk) / risk).ln();
        1.0 / (1.0 + (slope * (middle - safety)).exp())
    }
}
