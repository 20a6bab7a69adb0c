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

/// How the risks of one evaluator read as prospects.
pub(super) struct Scale {
    fours: Fours,
    /// The odds of dying, by the evaluator, at which a fair player has an even chance.
    even_odds: f64,
}

impl Scale {
    pub fn new(_: &mut Search, board: &Board, fours: Fours) -> Self {
        let even_odds = if Search::uses_network(board.size(), fours) {
            2.4
        } else {
            (board.size().cells().pow(2) as f64).powi(2).max(4000.0) / 800.0
        };
        Self { fours, even_odds }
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
        let safe = (1.0 - risk) * self.even_odds;
        safe / (safe + risk)
    }
}
