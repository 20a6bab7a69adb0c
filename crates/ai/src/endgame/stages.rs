//! A *stage* is the play from one new 512 to the next. It is as hard as its number of big tiles.

use crate::layout::BIG;
use twenty48_rules::{Board, Tile};

/// What the big tiles gain in a stage.
pub const STAGE: u64 = 1 << BIG;

/// The share of games in which the AI passes a stage, by its number of big tiles. These are from
/// `simulate --stages`: see `docs/figures.md`.
const PASSES: [f64; 8] = [1.0, 1.0, 1.0, 0.9997, 0.995, 0.981, 0.82, 0.035];

/// How many stages lie behind `board`: the sum of its big tiles, in 512s.
pub fn stage(board: &Board) -> u64 {
    board.cells().iter().map(|tile| tile.value() / STAGE).sum()
}

/// How often the AI passes a stage. `None` if it is harder than those that were measured.
pub(crate) fn chance_of_passing(stage: u64) -> Option<f64> {
    PASSES.get(stage.count_ones() as usize).copied()
}

/// How often the AI gets from the start of stage `first` to `goal`.
pub(crate) fn chance_of_lasting(first: u64, goal: Tile) -> Option<f64> {
    (first..goal.value() / STAGE).map(chance_of_passing).product()
}
