//! What every compact form of board can do.

use crate::layout::{Features, Layout};
use twenty48_rules::{Board, Size, Tile};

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

/// A hash of any number of tiles.
pub(crate) fn hash(tiles: &[Tile]) -> u64 {
    tiles.chunks(12).fold(0, |key, tiles| {
        let bits = tiles.iter().fold(0, |bits, tile| bits << 5 | u64::from(tile.exponent()));
        let mixed = (key ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(29)
    })
}
