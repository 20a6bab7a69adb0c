//! A board with a side of five, at a byte a cell.

use super::compact::{Grid, hash};
use crate::layout::{Features, Layout};
use twenty48_rules::{Board, Size, Tile, slide_line};

const MAX_SIDE: usize = 5;

/// The rules for boards of up to 5x5, whose tiles are in reading order.
#[derive(Clone, Copy)]
pub struct WideGrid(Size);

impl Grid for WideGrid {
    type Board = [Tile; MAX_SIDE * MAX_SIDE];

    fn new(size: Size) -> Self {
        Self(size)
    }

    fn pack(&self, board: &Board) -> Option<Self::Board> {
        Some(std::array::from_fn(|cell| board.cells().get(cell).copied().unwrap_or_default()))
    }

    #[inline]
    fn slides(&self, board: Self::Board) -> [Self::Board; 4] {
        let (rows, columns) = (self.0.rows(), self.0.columns());
        let [mut up, mut down, mut left, mut right] = [board; 4];
        for column in 0..columns {
            slide(&mut up, rows, |place| place * columns + column);
            slide(&mut down, rows, |place| (rows - 1 - place) * columns + column);
        }
        for row in 0..rows {
            slide(&mut left, columns, |place| row * columns + place);
            slide(&mut right, columns, |place| row * columns + columns - 1 - place);
        }
        [up, down, left, right]
    }

    #[inline]
    fn empty(&self, board: Self::Board) -> u64 {
        let tiles = board[..self.0.cells()].iter().rev();
        tiles.fold(0, |bits, tile| bits << 1 | u64::from(tile.is_empty()))
    }

    #[inline]
    fn with_tile(mut board: Self::Board, bit: u32, tile: Tile) -> Self::Board {
        board[bit as usize] = tile;
        board
    }

    #[inline]
    fn exponents(board: Self::Board) -> impl Iterator<Item = u8> {
        board.into_iter().map(Tile::exponent)
    }

    #[inline]
    fn key(board: &Self::Board) -> u64 {
        hash(board)
    }

    #[inline]
    fn read(layout: &Layout, board: Self::Board, features: &mut Features) {
        layout.read_exponents(&board.map(Tile::exponent), features);
    }
}

/// Slides the line whose places are at `cell(0)`, `cell(1)` and so on, toward the first.
#[inline]
fn slide(board: &mut [Tile], length: usize, cell: impl Fn(usize) -> usize) {
    let mut line = [Tile::EMPTY; MAX_SIDE];
    (0..length).for_each(|place| line[place] = board[cell(place)]);
    slide_line(&mut line, |_, _| {});
    (0..length).for_each(|place| board[cell(place)] = line[place]);
}
