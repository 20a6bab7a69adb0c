//! The compact boards that networks read, for the search and the trainer.

mod packed;
mod wide;

pub(crate) use packed::BIG;
pub use packed::{Packed, PackedGrid};
pub use wide::WideGrid;

use crate::network::{Features, Layout};
use twenty48_rules::{Board, Direction, Size, Tile};

/// The rules for one size, on a compact form of board.
pub trait Grid: Copy + Send + 'static {
    /// The compact board. Its default is empty.
    type Board: Copy + Default + Eq + Send;

    /// The rules for `size`, which must fit this form.
    fn new(size: Size) -> Self;
    /// `board` in the compact form, if its tiles fit.
    fn pack(&self, board: &Board) -> Option<Self::Board>;
    /// The board after each of `Direction::ALL`; the same board where the move is illegal.
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];
    /// One bit for each empty cell.
    fn empty(&self, board: Self::Board) -> u64;
    /// `board` with `tile` in the empty cell that bit number `bit` stands for.
    fn with_tile(board: Self::Board, bit: u32, tile: Tile) -> Self::Board;
    /// The exponent of every tile, and some zeros.
    fn exponents(board: Self::Board) -> impl Iterator<Item = u8>;
    /// A key for the transposition table.
    fn key(board: &Self::Board) -> u64;
    /// Fills `features` with the weights that `board` selects.
    fn read(layout: &Layout, board: Self::Board, features: &mut Features);

    /// The sum of the tiles.
    fn sum(board: Self::Board) -> u64 {
        Self::exponents(board).map(|exponent| (1 << exponent) & !1).sum()
    }

    /// The exponent of the largest tile.
    fn top(board: Self::Board) -> u8 {
        Self::exponents(board).fold(0, u8::max)
    }
}

/// `size` with no more rows than columns. One network or solution serves both ways round.
pub fn landscape(size: Size) -> Size {
    Size::new(size.rows().min(size.columns()), size.rows().max(size.columns()))
        .expect("the sides are those of a size")
}

/// `board` mirrored in its main diagonal.
pub fn transposed(board: &Board) -> Board {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let mut mirrored = Board::empty(Size::new(columns, rows).expect("the sides are a board's"));
    for (cell, &tile) in board.cells().iter().enumerate() {
        mirrored.cells_mut()[cell % columns * rows + cell / columns] = tile;
    }
    mirrored
}

/// What each of `Direction::ALL` becomes on a transposed board.
pub(crate) const TRANSPOSED: [Direction; 4] =
    [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// Where one of the eight reflections and rotations takes a cell, as its row and column. An oblong
/// has only four, and repeats them.
pub fn image(size: Size, symmetry: usize, cell: usize) -> (usize, usize) {
    let (rows, columns) = (size.rows(), size.columns());
    let (row, column) = (cell / columns, cell % columns);
    let row = if symmetry & 2 == 0 { row } else { rows - 1 - row };
    let column = if symmetry & 1 == 0 { column } else { columns - 1 - column };
    if symmetry & 4 != 0 && rows == columns { (column, row) } else { (row, column) }
}

/// What `direction` becomes under the same symmetry as in [`image`].
pub(crate) fn image_of_direction(size: Size, symmetry: usize, direction: Direction) -> Direction {
    let mirrored = match direction {
        Direction::Up if symmetry & 2 != 0 => Direction::Down,
        Direction::Down if symmetry & 2 != 0 => Direction::Up,
        Direction::Left if symmetry & 1 != 0 => Direction::Right,
        Direction::Right if symmetry & 1 != 0 => Direction::Left,
        _ => direction,
    };
    let is_transposed = symmetry & 4 != 0 && size.rows() == size.columns();
    if is_transposed { TRANSPOSED[mirrored as usize] } else { mirrored }
}

/// A hash of any number of tiles.
pub(crate) fn hash(tiles: &[Tile]) -> u64 {
    tiles.chunks(12).fold(0, |key, tiles| {
        let bits = tiles.iter().fold(0, |bits, tile| bits << 5 | u64::from(tile.exponent()));
        let mixed = (key ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(29)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_against_the_rules<G: Grid>(size: &str) {
        let (size, mut random) = (size.parse::<Size>().unwrap(), fastrand::Rng::with_seed(1));
        let grid = G::new(size);
        for round in (0..13).cycle().take(10_000) {
            let cells: Vec<_> = (0..size.cells()).map(|_| random.u8(0..=2 + round)).collect();
            let board = Board::from_exponents(size, &cells).unwrap();
            let start = grid.pack(&board).unwrap();
            let slid = Direction::ALL.map(|way| board.slide(way).map_or(board, |(after, _)| after));
            assert!(grid.slides(start) == slid.map(|after| grid.pack(&after).unwrap()), "{board}");
            assert_eq!(grid.empty(start).count_ones() as usize, board.empty_cells().count());
            assert_eq!((G::sum(start), G::top(start)), (board.sum(), board.top().exponent()));
        }
    }

    #[test]
    fn compact_boards_slide_as_the_rules_say() {
        ["4x4", "3x4", "3x3", "2x4"].into_iter().for_each(check_against_the_rules::<PackedGrid>);
        ["5x5", "3x5"].into_iter().for_each(check_against_the_rules::<WideGrid>);
    }
}
