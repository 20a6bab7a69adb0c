//! The exact value of perfect play on boards of up to nine cells.
//!
//! A slide keeps the sum of the tiles and a spawn adds 2 or 4, so positions fall into layers by
//! their sum. One pass forward lists each layer's afterstates (boards after a slide, before the
//! spawn) up to symmetry, and one pass backward gives each its value.

mod grid;

use grid::{Grid, MAX_CELLS};
use rustc_hash::{FxHashMap, FxHashSet};
use twenty48_rules::{Board, Direction, Fours, Size, Spawn, Tile};

/// What perfect play is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The highest mean score.
    Score,
    /// The best chance of making this tile.
    Reach(Tile),
}

/// The board has too many positions to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a {0} board has {cells} cells, and only boards of up to {MAX_CELLS} can be solved: 3x3 has 49 \
     million positions, and each further cell multiplies them by about ten",
    cells = .0.cells()
)]
pub struct TooLarge(Size);

/// How far a solution has come.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// The forward pass has found this many positions.
    Listing(u64),
    /// The backward pass has done this share of its work.
    Valuing(f64),
}

/// The value of every afterstate that play can reach.
pub struct Solution {
    size: Size,
    grid: Grid,
    objective: Objective,
    /// The chances of a 2 and of a 4.
    odds: [f64; 2],
    /// By half the tile sum.
    layers: Vec<Layer>,
    positions: u64,
    value: f64,
}

#[derive(Default)]
struct Layer {
    /// Sorted.
    afterstates: Vec<u64>,
    values: Vec<f64>,
}

/// One layer's values by key: afterstates' from the start, and positions' as they are asked for.
#[derive(Default)]
struct Known {
    afterstates: FxHashMap<u64, f64>,
    positions: FxHashMap<u64, f64>,
}

/// Solves the game from its two opening tiles.
pub fn solve(
    size: Size,
    fours: Fours,
    objective: Objective,
    mut progress: impl FnMut(Progress),
) -> Result<Solution, TooLarge> {
    if size.cells() > MAX_CELLS {
        return Err(TooLarge(size));
    }
    let four = f64::from(fours.percent()) / 100.0;
    let (grid, odds) = (Grid::new(size), [1.0 - four, four]);
    let mut solution =
        Solution { size, grid, objective, odds, layers: Vec::new(), positions: 0, value: 0.0 };
    // Making 2^k from a 4 takes k - 1 cells at once: 4, 4, 8 and so on.
    if matches!(objective, Objective::Reach(goal) if usize::from(goal.exponent()) > size.cells() + 1)
    {
        return Ok(solution);
    }
    solution.list(&mut progress);
    solution.evaluate(&mut progress);
    let best = |board: &Board| {
        board.legal().filter_map(|way| solution.move_value(board, way)).fold(0.0, f64::max)
    };
    solution.value = solution.openings().iter().map(|(board, chance)| chance * best(board)).sum();
    Ok(solution)
}

impl Solution {
    /// The mean score, or the chance of the goal, from the start.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// How many positions play can reach short of the goal, up to symmetry.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// The points still to come, or the chance of the goal, with this move and perfect play after
    /// it. `None` if the move is illegal or no game reaches the position.
    pub fn move_value(&self, board: &Board, direction: Direction) -> Option<f64> {
        let (after, gained) = board.slide(direction).filter(|_| board.size() == self.size)?;
        let (key, layer) = (self.grid.key(&after)?, self.layers.get(after.sum() as usize / 2)?);
        if self.is_won(key) {
            return Some(1.0);
        }
        Some(
            self.reward(gained as u32)
                + layer.values[layer.afterstates.binary_search(&key).ok()?],
        )
    }

    fn is_won(&self, key: u64) -> bool {
        matches!(self.objective, Objective::Reach(goal) if self.grid.top(key) >= goal.exponent())
    }

    fn reward(&self, gained: u32) -> f64 {
        if self.objective == Objective::Score { gained.into() } else { 0.0 }
    }

    /// Every opening board, with its chance.
    fn openings(&self) -> Vec<(Board, f64)> {
        let deal = |boards: Vec<(Board, f64)>, empty: usize| {
            let mut dealt = Vec::new();
            for (tile, odds) in [Tile::TWO, Tile::FOUR].into_iter().zip(self.odds) {
                for cell in (0..self.size.cells()).filter(|_| odds > 0.0) {
                    dealt.extend(boards.iter().filter_map(|(board, chance)| {
                        let board = board.with_spawn(Spawn::new(cell, tile)?)?;
                        Some((board, chance * odds / empty as f64))
                    }));
                }
            }
            dealt
        };
        let cells = self.size.cells();
        [cells, cells - 1].into_iter().fold(vec![(Board::empty(self.size), 1.0)], deal)
    }

    fn list(&mut self, progress: &mut impl FnMut(Progress)) {
        // The positions of this layer and the next two. Openings sum to 4, 6 or 8.
        let mut ahead: [FxHashSet<u64>; 3] = Default::default();
        for (board, _) in self.openings() {
            ahead[board.sum() as usize / 2 - 2].extend(self.grid.key(&board));
        }
        self.layers.resize_with(2, Layer::default);
        let mut found = FxHashSet::default();
        while ahead.iter().any(|positions| !positions.is_empty()) {
            self.positions += ahead[0].len() as u64;
            for position in ahead[0].drain() {
                self.grid.slides(position, |after, _| _ = found.insert(after));
            }
            let mut afterstates: Vec<u64> = found.drain().collect();
            afterstates.retain(|&after| !self.is_won(after));
            afterstates.sort_unstable();
            for &after in &afterstates {
                self.grid.spawns(after, |keys| {
                    for tile in (0..2).filter(|&tile| self.odds[tile] > 0.0) {
                        ahead[tile + 1].insert(keys[tile]);
                    }
                });
            }
            self.layers.push(Layer { afterstates, values: Vec::new() });
            ahead.rotate_left(1);
            progress(Progress::Listing(self.positions));
        }
    }

    fn evaluate(&mut self, progress: &mut impl FnMut(Progress)) {
        let total: usize = self.layers.iter().map(|layer| layer.afterstates.len()).sum();
        let mut done = 0;
        // The layers that a 2 and a 4 lead to.
        let mut above: [Known; 2] = Default::default();
        for index in (0..self.layers.len()).rev() {
            let afterstates = &self.layers[index].afterstates;
            let values: Vec<f64> =
                afterstates.iter().map(|&after| self.mean_over_spawns(after, &mut above)).collect();
            above.swap(0, 1);
            above[0].positions.clear();
            above[0].afterstates.clear();
            above[0].afterstates.extend(afterstates.iter().copied().zip(values.iter().copied()));
            done += values.len();
            self.layers[index].values = values;
            progress(Progress::Valuing(done as f64 / total as f64));
        }
    }

    fn mean_over_spawns(&self, after: u64, above: &mut [Known; 2]) -> f64 {
        let (mut sum, mut cells) = (0.0, 0.0);
        self.grid.spawns(after, |keys| {
            for tile in (0..2).filter(|&tile| self.odds[tile] > 0.0) {
                let Known { afterstates, positions } = &mut above[tile];
                let best = || self.best_move(keys[tile], afterstates);
                sum += self.odds[tile] * *positions.entry(keys[tile]).or_insert_with(best);
            }
            cells += 1.0;
        });
        sum / cells
    }

    fn best_move(&self, position: u64, afterstates: &FxHashMap<u64, f64>) -> f64 {
        let mut best = 0.0f64;
        self.grid.slides(position, |after, gained| {
            // The forward pass left out only the afterstates that hold the goal.
            best =
                best.max(afterstates.get(&after).map_or(1.0, |value| self.reward(gained) + value));
        });
        best
    }
}
