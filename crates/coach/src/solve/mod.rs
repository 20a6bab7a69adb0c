//! The exact value of perfect play on boards of up to nine cells.
//!
//! A slide keeps the sum of the tiles and a spawn adds 2 or 4, so positions fall into layers by
//! their sum. One pass forward lists each layer's positions and afterstates (boards after a slide,
//! before the spawn) up to symmetry, and one pass backward gives each its value.

mod grid;

use grid::Grid;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use twenty48_ai::solution::{SolutionWriter, next_goal};
use twenty48_ai::symmetry::{landscape, transposed};
use twenty48_rules::{Board, Direction, Fours, Size, Spawn, Tile};

const MAX_CELLS: usize = twenty48_ai::Solution::MAX_CELLS;
/// A game on nine cells that starts below this tile sum never makes a tile that overflows a key.
const MAX_SUM: u64 = 1 << 16;
/// Fewer boards than this are not worth a thread.
const LEAST_SHARE: usize = 4096;

/// What perfect play is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The highest mean score.
    Score,
    /// The best chance of making this tile.
    Reach(Tile),
}

/// Why a game cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    #[error(
        "a {0} board has {cells} cells, and only boards of up to {MAX_CELLS} can be solved: 3x3 has \
         49 million positions, and each further cell multiplies them by about ten",
        cells = .0.cells()
    )]
    Cells(Size),
    #[error("the tiles add up to {0}, and only a sum below {MAX_SUM} can be solved")]
    Sum(u64),
}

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

/// Keys are sorted.
#[derive(Default)]
struct Layer {
    /// Kept only until the backward pass has used them.
    positions: Vec<u64>,
    afterstates: Vec<u64>,
    values: Vec<f64>,
}

/// The objective's value, and the best chance of making the next tile.
type Value = [f64; 2];

/// The values of some boards of one layer.
#[derive(Default)]
struct Values {
    /// A key's first cell follows from the others and the layer's sum. Without it the map is half
    /// the size, and stays in the processor's cache.
    places: FxHashMap<u32, u32>,
    values: Vec<Value>,
}

impl Values {
    fn index(&mut self, keys: &[u64]) {
        self.places.clear();
        self.places.shrink_to(keys.len());
        self.places.extend(keys.iter().map(|key| (key >> 4) as u32).zip(0..));
    }

    #[inline]
    fn get(&self, key: u64) -> Option<Value> {
        self.places.get(&((key >> 4) as u32)).map(|&place| self.values[place as usize])
    }
}

/// Solves the game from its two opening tiles.
pub fn solve(
    size: Size,
    fours: Fours,
    objective: Objective,
    mut progress: impl FnMut(Progress),
) -> Result<Solution, TooLarge> {
    if size.cells() > MAX_CELLS {
        return Err(TooLarge::Cells(size));
    }
    let mut solution = Solution::unsolved(size, fours, objective);
    // Making 2^k from a 4 takes k - 1 cells at once: 4, 4, 8 and so on.
    if matches!(objective, Objective::Reach(goal) if usize::from(goal.exponent()) > size.cells() + 1)
    {
        return Ok(solution);
    }
    solution.solve_from(&solution.openings(), &mut progress);
    Ok(solution)
}

/// Solves the game from `board`, with a move to make.
pub fn solve_board(
    board: &Board,
    fours: Fours,
    objective: Objective,
    mut progress: impl FnMut(Progress),
) -> Result<Solution, TooLarge> {
    if board.size().cells() > MAX_CELLS {
        return Err(TooLarge::Cells(board.size()));
    }
    if board.sum() >= MAX_SUM {
        return Err(TooLarge::Sum(board.sum()));
    }
    let mut solution = Solution::unsolved(board.size(), fours, objective);
    match objective {
        Objective::Reach(goal) if board.top() >= goal => solution.value = 1.0,
        _ => solution.solve_from(&[(*board, 1.0)], &mut progress),
    }
    Ok(solution)
}

/// Where a solution for the coach starts.
#[derive(Clone, Copy, Debug)]
pub enum Start<'a> {
    /// At every opening on this size.
    Opening(Size),
    /// At a board that no game from an opening reaches.
    Board(&'a Board),
}

/// Solves a game for the coach, as the bytes of a `twenty48_ai::Solution`. `progress` is told the
/// share that is done, at most once a percent. `None` if the board has too many cells, or its tiles add up to
/// 65536 or more.
pub fn tabulate(start: Start, fours: Fours, mut progress: impl FnMut(f64)) -> Option<Vec<u8>> {
    let (size, board) = match start {
        Start::Opening(size) => (landscape(size), None),
        Start::Board(board) if board.size() == landscape(board.size()) => {
            (board.size(), Some(*board))
        }
        Start::Board(board) => (landscape(board.size()), Some(transposed(board))),
    };
    if size.cells() > MAX_CELLS || board.is_some_and(|board| board.sum() >= MAX_SUM) {
        return None;
    }
    // Nine cells have 49 million positions, and each cell fewer leaves about a tenth.
    let positions = 0.05 * 10_f64.powi(size.cells() as i32);
    let mut told = 0.0;
    let mut report = |done| {
        let share = match done {
            Progress::Listing(found) => (found as f64 / positions).min(1.0) / 2.0,
            Progress::Valuing(share) => 0.5 + share / 2.0,
        };
        if share >= told + 0.01 {
            told = share;
            progress(share);
        }
    };
    let mut solution = Solution::unsolved(size, fours, Objective::Score);
    let openings = solution.openings().into_iter().map(|(board, _)| board);
    solution.list(board.map_or_else(|| openings.collect(), |board| vec![board]), &mut report);
    let mut writer = SolutionWriter::new(size, fours, solution.layers.len());
    solution.evaluate(&mut report, |index, layer, values, ceiling| {
        writer.add(index, ceiling, &std::mem::take(&mut layer.afterstates), values);
    });
    Some(writer.finish())
}

impl Solution {
    fn unsolved(size: Size, fours: Fours, objective: Objective) -> Self {
        let four = f64::from(fours.percent()) / 100.0;
        let (grid, odds) = (Grid::new(size), [1.0 - four, four]);
        Self { size, grid, objective, odds, layers: Vec::new(), positions: 0, value: 0.0 }
    }

    /// `starts` are boards with their chances.
    fn solve_from(&mut self, starts: &[(Board, f64)], progress: &mut impl FnMut(Progress)) {
        self.list(starts.iter().map(|&(board, _)| board), progress);
        self.evaluate(progress, |_, layer, values, _| {
            layer.values = values.iter().map(|value| value[0]).collect();
        });
        let best = |board: &Board| {
            board.legal().filter_map(|way| self.move_value(board, way)).fold(0.0, f64::max)
        };
        self.value = starts.iter().map(|(board, chance)| chance * best(board)).sum();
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

    /// Lists all that play can reach from `starts`, whose tile sums differ by at most 4.
    fn list(
        &mut self,
        starts: impl IntoIterator<Item = Board>,
        progress: &mut impl FnMut(Progress),
    ) {
        let layer_and_key = |board: Board| (board.sum() as usize / 2, self.grid.key(&board));
        let starts: Vec<_> = starts.into_iter().map(layer_and_key).collect();
        let first = starts.iter().map(|&(layer, _)| layer).min().unwrap_or(0);
        // The positions of this layer and the next two.
        let mut ahead: [Vec<u64>; 3] = Default::default();
        starts.into_iter().for_each(|(layer, key)| ahead[layer - first].extend(key));
        self.layers.resize_with(first, Layer::default);
        while ahead.iter().any(|positions| !positions.is_empty()) {
            let positions = distinct(std::mem::take(&mut ahead[0]));
            let slid = in_shares(&positions, |share| self.slid(share));
            let afterstates = distinct(slid.concat());
            for [twos, fours] in in_shares(&afterstates, |share| self.spawned(share)) {
                ahead[1].extend(twos);
                ahead[2].extend(fours);
            }
            ahead.rotate_left(1);
            self.positions += positions.len() as u64;
            self.layers.push(Layer { positions, afterstates, values: Vec::new() });
            progress(Progress::Listing(self.positions));
        }
    }

    /// The afterstates of `positions`, but for those that hold the goal.
    fn slid(&self, positions: &[u64]) -> Vec<u64> {
        let mut found = Vec::with_capacity(4 * positions.len());
        for &position in positions {
            self.grid.slides(position, |after, _| found.push(after));
        }
        found.sort_unstable();
        found.dedup();
        found.retain(|&after| !self.is_won(after));
        found
    }

    /// The positions that a 2 makes of `afterstates`, and those that a 4 makes.
    fn spawned(&self, afterstates: &[u64]) -> [Vec<u64>; 2] {
        let mut found = [Vec::new(), Vec::new()];
        for &after in afterstates {
            self.grid
                .spawns(after, |keys| self.tiles().for_each(|tile| found[tile].push(keys[tile])));
        }
        found.map(|mut keys| {
            keys.sort_unstable();
            keys.dedup();
            keys
        })
    }

    /// The new tiles that can come: 0 for a 2, and 1 for a 4.
    fn tiles(&self) -> impl Iterator<Item = usize> {
        (0..2).filter(|&tile| self.odds[tile] > 0.0)
    }

    /// Hands `keep` each layer with its index, its afterstates' values, and its best position's.
    fn evaluate(
        &mut self,
        progress: &mut impl FnMut(Progress),
        mut keep: impl FnMut(usize, &mut Layer, &[Value], f64),
    ) {
        let mut done = 0;
        // The positions that a 2 and a 4 lead to.
        let mut above: [Values; 2] = Default::default();
        let (mut afterstates, mut best) = (Values::default(), Values::default());
        for index in (0..self.layers.len()).rev() {
            let positions = std::mem::take(&mut self.layers[index].positions);
            let keys = &self.layers[index].afterstates;
            rayon::join(|| afterstates.index(keys), || best.index(&positions));
            afterstates.values = in_shares(keys, |share| self.spawn_means(share, &above)).concat();
            best.values =
                in_shares(&positions, |share| self.best_moves(share, &afterstates)).concat();
            let ceiling = best.values.iter().map(|value| value[0]).fold(0.0, f64::max);
            keep(index, &mut self.layers[index], &afterstates.values, ceiling);
            above.swap(0, 1);
            std::mem::swap(&mut above[0], &mut best);
            done += positions.len();
            progress(Progress::Valuing(done as f64 / self.positions as f64));
        }
    }

    /// Keys are listed first and looked up afterwards, so that many cache misses overlap.
    fn spawn_means(&self, afterstates: &[u64], above: &[Values; 2]) -> Vec<Value> {
        let mut spawns = Vec::with_capacity(3 * afterstates.len());
        let mut cells = vec![0u8; afterstates.len()];
        for (index, &after) in afterstates.iter().enumerate() {
            self.grid.spawns(after, |keys| {
                spawns.push((index, keys));
                cells[index] += 1;
            });
        }
        let mut means = vec![[0.0; 2]; afterstates.len()];
        for tile in self.tiles() {
            for &(index, keys) in &spawns {
                let chance = self.odds[tile] / f64::from(cells[index]);
                let value = above[tile].get(keys[tile]).expect("the forward pass listed it");
                means[index] = [0, 1].map(|n| means[index][n] + chance * value[n]);
            }
        }
        means
    }

    fn best_moves(&self, positions: &[u64], afterstates: &Values) -> Vec<Value> {
        let mut slides = Vec::with_capacity(4 * positions.len());
        let mut best = vec![[0.0f64; 2]; positions.len()];
        for (&position, index) in positions.iter().zip(0u32..) {
            let goal = next_goal(self.grid.top(position));
            self.grid.slides(position, |after, gained| {
                if gained >> goal > 0 && self.grid.top(after) >= goal {
                    best[index as usize][1] = 1.0;
                }
                slides.push((index, gained, after));
            });
        }
        for (index, gained, after) in slides {
            // The forward pass left out only the afterstates that hold the goal.
            let [value, chance] = afterstates.get(after).unwrap_or([1.0; 2]);
            let (best, found) = (&mut best[index as usize], [self.reward(gained) + value, chance]);
            *best = [0, 1].map(|n| if found[n] > best[n] { found[n] } else { best[n] });
        }
        best
    }
}

/// Sorted runs of keys as one run, without repeats.
fn distinct(mut keys: Vec<u64>) -> Vec<u64> {
    // The stable sort merges sorted runs, such as threads hand in, in one pass.
    keys.sort();
    keys.dedup();
    keys.shrink_to_fit();
    keys
}

/// Gives each thread a share of `keys`, and returns their results in order.
fn in_shares<T: Send>(keys: &[u64], work: impl Fn(&[u64]) -> T + Send + Sync) -> Vec<T> {
    let share = keys.len().div_ceil(rayon::current_num_threads()).max(LEAST_SHARE);
    keys.par_chunks(share).map(work).collect()
}
