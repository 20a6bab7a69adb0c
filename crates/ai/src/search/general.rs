//! Any board and any odds, judged by a few features of its rows and columns.

use super::tree::{Estimate, Model, Move, Moves};
use twenty48_rules::{Board, Direction, Tile};

/// On a roomier board, spawns are tried on evenly spaced cells.
const MAX_SPAWN_CELLS: usize = 16;

/// A board's safety before its lines are read, and what each feature of a line adds. An evolution
/// strategy chose them, for the best scores on 3x3, 4x4 and 5x5 together.
const BASE: f64 = 0.85;
const EMPTY: f64 = 0.05;
const PAIR: f64 = 0.095;
const DISORDER: f64 = -1.25;
const BULK: f64 = -0.205;

pub(super) struct General {
    weight: u64,
    /// What surviving the search is worth.
    points: f64,
    /// The weight of each exponent, relative to the largest tile at the start of the search.
    heft: [f64; 32],
}

/// A rating for a board that is in no danger, which outweighs the merges of a few moves.
pub(super) fn worth_of_surviving(board: &Board) -> f64 {
    ((board.sum() + 256) * board.size().cells() as u64) as f64
}

impl General {
    pub fn new(board: &Board) -> Self {
        let top = f64::from(board.top().exponent().max(4));
        let heft = std::array::from_fn(|exponent| {
            let share = exponent as f64 / top;
            // The power 2.25, in steps that round alike everywhere.
            share * share * share.sqrt().sqrt() * top / 8.0
        });
        let cells = board.size().cells() as u64;
        Self { weight: cells.div_ceil(16), points: worth_of_surviving(board), heft }
    }

    fn line(&self, tiles: impl Iterator<Item = Tile>) -> f64 {
        let (mut rises, mut falls, mut safety) = (0.0, 0.0, 0.0);
        let (mut last, mut open) = (None, Tile::EMPTY);
        for tile in tiles {
            let heft = self.heft[usize::from(tile.exponent() & 31)];
            let step = heft - last.replace(heft).unwrap_or(heft);
            rises += if step > 0.0 { step } else { 0.0 };
            falls -= if step < 0.0 { step } else { 0.0 };
            safety += BULK * heft;
            if tile.is_empty() {
                safety += EMPTY;
            } else if tile == open {
                safety += PAIR;
                open = Tile::EMPTY;
            } else {
                open = tile;
            }
        }
        safety + DISORDER * if rises < falls { rises } else { falls }
    }
}

impl Model for General {
    type Board = Board;

    fn weight(&self) -> u64 {
        self.weight
    }

    fn key(board: &Board) -> u64 {
        crate::grid::hash(board.cells())
    }

    fn moves(&self, board: &Board) -> Moves<Board> {
        Direction::ALL
            .map(|way| board.slide(way).map(|(after, gained)| Move::new(after, gained as f64)))
    }

    fn spawns(&self, after: Board, tile: Tile) -> (u32, impl Iterator<Item = Board> + use<>) {
        let empty = after.empty_cells().count();
        let stride = empty.div_ceil(MAX_SPAWN_CELLS);
        let cells = (0..after.size().cells()).filter(move |&cell| after.cells()[cell].is_empty());
        let boards = cells.step_by(stride).map(move |cell| {
            let mut board = after;
            board.cells_mut()[cell] = tile;
            board
        });
        (empty.div_ceil(stride) as u32, boards)
    }

    fn static_eval(&self, _: usize, after: &Board) -> Estimate {
        let (cells, columns) = (after.cells(), after.size().columns());
        let across = after.rows().map(|row| self.line(row.iter().copied()));
        let down =
            (0..columns).map(|first| self.line(cells[first..].iter().step_by(columns).copied()));
        let safety = BASE + across.chain(down).sum::<f64>();
        // An S-curve that flattens slowly, so that very safe boards still differ.
        let risk = 0.5 - 0.5 * safety / (1.0 + safety * safety).sqrt();
        Estimate::guess(self.points * (1.0 - risk), risk as f32)
    }

    fn reduction(_: Estimate, _: Estimate) -> i32 {
        0
    }
}
