//! The exact value of perfect play on boards of up to nine cells.
//!
//! A slide keeps the sum of the tiles and a spawn adds 2 or 4, so positions fall into layers by
//! their sum. One pass forward lists each layer's afterstates (boards after a slide, before the
//! spawn) up to symmetry, and one pass backward gives each its value.

mod grid;
mod key_set;
mod passes;
mod shard;
mod simd;

pub use passes::Progress;

use passes::{Layer, layer_of};
use shard::Game;
use std::collections::{BTreeMap, TryReserveError};
use twenty48_ai::solution::SolutionWriter;
use twenty48_ai::symmetry::{landscape, transposed};
use twenty48_rules::{Board, Direction, Fours, Size, Spawn, Tile};

const MAX_CELLS: usize = twenty48_ai::Solution::MAX_CELLS;
/// A game on nine cells that starts below this tile sum stays below it, so its tiles fit a key.
const MAX_SUM: u64 = 1 << 16;
/// About this share of the time goes to the forward pass.
const LISTING_SHARE: f64 = 0.4;

/// What perfect play is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The highest mean score.
    Score,
    /// The best chance of making this tile.
    Reach(Tile),
}

/// Where the games to solve start.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// At every opening on this size.
    Opening(Size),
    /// At this board, with a move to make.
    Board(&'a Board),
}

/// Which boards a [`Solution`] can answer for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Start,
    /// Every board that play can reach. On 3x3 that takes over 600 MB.
    All,
}

/// Why a game was not solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error(
        "a {0} board has {cells} cells, and only boards of up to {MAX_CELLS} can be solved: 3x3 has \
         49 million positions, and each further cell multiplies them by about ten",
        cells = .0.cells()
    )]
    Cells(Size),
    #[error("the tiles add up to {0}, and only a sum below {MAX_SUM} can be solved")]
    Sum(u64),
    #[error("there is not enough memory to solve this board")]
    Memory,
}

impl From<TryReserveError> for SolveError {
    fn from(_: TryReserveError) -> Self {
        Self::Memory
    }
}

/// The values of perfect play, as 64-bit floats.
pub struct Solution {
    game: Game,
    size: Size,
    objective: Objective,
    /// The layers that were kept, by their index.
    layers: BTreeMap<usize, Layer>,
    positions: u64,
    value: f64,
}

impl Start<'_> {
    fn size(self) -> Size {
        match self {
            Self::Opening(size) => size,
            Self::Board(board) => board.size(),
        }
    }

    /// Each starting board, with its chance.
    fn boards(self, fours: Fours) -> Result<Vec<(Board, f64)>, SolveError> {
        match self {
            _ if self.size().cells() > MAX_CELLS => Err(SolveError::Cells(self.size())),
            Self::Board(board) if board.sum() >= MAX_SUM => Err(SolveError::Sum(board.sum())),
            Self::Board(board) => Ok(vec![(*board, 1.0)]),
            Self::Opening(size) => Ok(openings(size, fours)),
        }
    }
}

pub fn solve(
    start: Start,
    fours: Fours,
    objective: Objective,
    keep: Keep,
    mut progress: impl FnMut(Progress),
) -> Result<Solution, SolveError> {
    let (size, starts) = (start.size(), start.boards(fours)?);
    let goal = if let Objective::Reach(goal) = objective { Some(goal) } else { None };
    let (game, layers) = (Game::new(size, fours, goal), BTreeMap::new());
    let mut solution = Solution { game, size, objective, layers, positions: 0, value: 0.0 };
    match (start, goal) {
        (Start::Board(board), Some(goal)) if board.top() >= goal => solution.value = 1.0,
        // Making 2^k from a 4 takes k - 1 cells at once: 4, 4, 8 and so on.
        (Start::Opening(_), Some(goal)) if usize::from(goal.exponent()) > size.cells() + 1 => {}
        _ => solution.solve_from(&starts, keep, &mut progress)?,
    }
    Ok(solution)
}

/// Solves a game for the coach, as the bytes of a `twenty48_ai::Solution`. `progress` is told the
/// share that is done, at most once a percent.
pub fn tabulate(
    start: Start,
    fours: Fours,
    mut progress: impl FnMut(f64),
) -> Result<Vec<u8>, SolveError> {
    let size = landscape(start.size());
    let turned = |(board, _)| if start.size() == size { board } else { transposed(&board) };
    let starts = Vec::from_iter(start.boards(fours)?.into_iter().map(turned));
    // Nine cells have 49 million positions, and each cell fewer leaves about a tenth.
    let positions = 0.05 * 10_f64.powi(size.cells() as i32);
    let mut reported = 0.0;
    let mut report = |done| {
        let share = match done {
            Progress::Listing(found) => LISTING_SHARE * (found as f64 / positions).min(1.0),
            Progress::Valuing(share) => LISTING_SHARE + (1.0 - LISTING_SHARE) * share,
        };
        if share >= reported + 0.01 {
            reported = share;
            progress(share);
        }
    };
    let game = Game::new(size, fours, None);
    let listing = passes::list(&game, &starts, &mut report)?;
    let mut writer = SolutionWriter::new(size, fours, listing.layers());
    passes::evaluate(&game, listing, &mut report, |index, layer| {
        writer.add(index, layer.iter().flat_map(|shard| shard.keys.iter().zip(&shard.values)))
    })?;
    Ok(writer.finish())
}

impl Solution {
    fn solve_from(
        &mut self,
        starts: &[(Board, f64)],
        keep: Keep,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), SolveError> {
        let boards = Vec::from_iter(starts.iter().map(|&(board, _)| board));
        let last_start = boards.iter().map(layer_of).max();
        let listing = passes::list(&self.game, &boards, progress)?;
        self.positions = listing.positions;
        passes::evaluate(&self.game, listing, progress, |index, layer| {
            if keep == Keep::All || Some(index) <= last_start {
                self.layers.insert(index, layer.clone());
            }
            Ok(())
        })?;
        let best = |board: &Board| {
            board.legal().filter_map(|way| self.move_value(board, way)).fold(0.0, f64::max)
        };
        self.value = starts.iter().map(|(board, chance)| chance * best(board)).sum();
        Ok(())
    }

    /// The mean score, or the chance of the goal, from the start.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// How many positions play can reach short of the goal, up to symmetry.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The points still to come, or the chance of the goal, with this move and perfect play after
    /// it. `None` if the move is illegal, or the board was not reached or not kept.
    pub fn move_value(&self, board: &Board, direction: Direction) -> Option<f64> {
        let layer = self.layers.get(&layer_of(board)).filter(|_| board.size() == self.size)?;
        let [points, chance] = self.game.move_values(board, layer)[direction as usize]?;
        Some(if self.objective == Objective::Score { points } else { chance })
    }
}

/// Every opening board, with its chance.
fn openings(size: Size, fours: Fours) -> Vec<(Board, f64)> {
    let four = f64::from(fours.percent()) / 100.0;
    let deal = |boards: Vec<(Board, f64)>, empty: usize| {
        let mut dealt = Vec::new();
        for (tile, odds) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
            for cell in (0..size.cells()).filter(|_| odds > 0.0) {
                dealt.extend(boards.iter().filter_map(|(board, chance)| {
                    let board = board.with_spawn(Spawn::new(cell, tile)?)?;
                    Some((board, chance * odds / empty as f64))
                }));
            }
        }
        dealt
    };
    [size.cells(), size.cells() - 1].into_iter().fold(vec![(Board::empty(size), 1.0)], deal)
}
