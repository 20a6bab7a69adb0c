//! A board of up to 4x4 in 64 bits.

use super::compact::Grid;
use crate::layout::{BIG, Features, Layout};
use std::sync::OnceLock;
use twenty48_rules::{Board, Size, Tile, slide_line};

const TOP: u8 = 15;

/// Four rows of four exponents of four bits, the first in the lowest bits. A smaller board lies in
/// the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed(pub u64);

/// Every line of one length, slid toward its start and toward its end.
type Lines = [[u16; 2]; 1 << 16];

/// The rules for boards of up to 4x4.
#[derive(Clone, Copy)]
pub struct PackedGrid {
    rows: &'static Lines,
    columns: &'static Lines,
    /// The lowest bit of each cell of the board.
    cells: u64,
}

impl PackedGrid {
    /// Whether boards of this size can be packed.
    pub fn fits(size: Size) -> bool {
        size.rows() <= 4 && size.columns() <= 4
    }
}

impl Grid for PackedGrid {
    type Board = Packed;

    #[inline]
    fn new(size: Size) -> Self {
        let row = 0x1111 >> (16 - 4 * size.columns());
        let cells = (0..size.rows()).map(|number| row << (16 * number)).sum();
        Self { rows: lines(size.columns()), columns: lines(size.rows()), cells }
    }

    /// Tiles past 32768 are halved into the gaps among the big tiles, which changes no move's
    /// outcome. `None` if there are too few gaps.
    #[inline]
    fn pack(&self, board: &Board) -> Option<Packed> {
        let mut cells = [0; 16];
        for (cells, row) in cells.chunks_mut(4).zip(board.rows()) {
            cells.iter_mut().zip(row).for_each(|(cell, tile)| *cell = tile.exponent());
        }
        while let Some(top) = cells.into_iter().max().filter(|&top| top > TOP) {
            let gap = (BIG..top).rev().find(|exponent| !cells.contains(exponent))?;
            cells = cells.map(|exponent| exponent - u8::from(exponent > gap));
        }
        Some(Packed(cells.iter().rev().fold(0, |bits, &exponent| bits << 4 | u64::from(exponent))))
    }

    /// Two tiles of 32768 merge into one of 32768.
    #[inline]
    fn slides(&self, board: Packed) -> [Packed; 4] {
        let [up, down] = board.transposed().sideways(self.columns).map(Packed::transposed);
        let [left, right] = board.sideways(self.rows);
        [up, down, left, right]
    }

    #[inline]
    fn empty(&self, board: Packed) -> u64 {
        let pairs = board.0 | board.0 >> 1;
        !(pairs | pairs >> 2) & self.cells
    }

    #[inline]
    fn with_tile(board: Packed, bit: u32, tile: Tile) -> Packed {
        Packed(board.0 | u64::from(tile.exponent()) << bit)
    }

    #[inline]
    fn exponents(board: Packed) -> impl Iterator<Item = u8> {
        board.cells().into_iter()
    }

    #[inline]
    fn key(board: &Packed) -> u64 {
        board.0
    }

    #[inline]
    fn read(layout: &Layout, board: Packed, features: &mut Features) {
        layout.read_packed(board.0, features);
    }
}

impl Packed {
    /// The exponents in reading order.
    #[inline]
    pub fn cells(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell)) as u8 & 15)
    }

    /// The board mirrored in its main diagonal.
    #[inline]
    pub fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }

    #[inline]
    fn sideways(self, lines: &Lines) -> [Self; 2] {
        let mut slid = [0; 2];
        for shift in [0, 16, 32, 48] {
            let [left, right] = lines[usize::from((self.0 >> shift) as u16)];
            slid[0] |= u64::from(left) << shift;
            slid[1] |= u64::from(right) << shift;
        }
        slid.map(Self)
    }
}

/// The table for lines of `length` cells, made from the rules on first use.
fn lines(length: usize) -> &'static Lines {
    static TABLES: [OnceLock<Box<Lines>>; 5] = [const { OnceLock::new() }; 5];
    TABLES[length].get_or_init(|| {
        let orders = [&[0, 4, 8, 12][..length], &[12, 8, 4, 0][4 - length..]];
        let lines = (0..=u16::MAX).map(|line| orders.map(|shifts| slide(line, shifts)));
        lines.collect::<Box<[_]>>().try_into().expect("an entry a line")
    })
}

/// Slides a line toward the cell at the first of `shifts`.
fn slide(line: u16, shifts: &[u16]) -> u16 {
    let mut tiles = [Tile::EMPTY; 4];
    for (tile, shift) in tiles.iter_mut().zip(shifts) {
        *tile = Tile::from_exponent((line >> shift) as u8 & 15).expect("four bits");
    }
    slide_line(&mut tiles, |_, _| {});
    tiles.iter().zip(shifts).map(|(tile, shift)| u16::from(tile.exponent().min(TOP)) << shift).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed(text: &str) -> Option<Packed> {
        PackedGrid::new(Size::CLASSIC).pack(&text.parse().unwrap())
    }

    #[test]
    fn tiles_past_32768_keep_their_order_and_their_pairs() {
        assert_eq!(
            packed("131072 65536 65536 512/2 4 8 256/0 0 0 0/0 0 0 0"),
            packed("32768 16384 16384 512/2 4 8 256/0 0 0 0/0 0 0 0"),
        );
        assert_eq!(packed("65536 32768 16384 8192/512 1024 2048 4096/0 0 0 0/0 0 0 2"), None);
    }
}
