//! The 4x4 board in 64 bits, as the network reads it.

use std::sync::LazyLock;
use twenty48_rules::{Board, Size, Tile, slide_line};

/// The exponent from which tiles count as big: the network knows them only by their order.
pub(crate) const BIG: u8 = 9;

const TOP: u8 = 15;
const LOW_BITS: u64 = 0x1111_1111_1111_1111;

/// Sixteen exponents of four bits in reading order, the first in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed(pub u64);

/// Every row slid left and slid right.
pub struct Slides(Box<[[u16; 2]; 1 << 16]>);

impl Packed {
    /// Packs a 4x4 board. Tiles past 32768 are halved into the gaps among the big tiles, which
    /// changes no move's outcome. `None` for another size, or if there are too few gaps.
    pub fn new(board: &Board) -> Option<Self> {
        if board.size() != Size::CLASSIC {
            return None;
        }
        let mut cells: [u8; 16] = std::array::from_fn(|cell| board.cells()[cell].exponent());
        while let Some(top) = cells.into_iter().max().filter(|&top| top > TOP) {
            let gap = (BIG..top).rev().find(|exponent| !cells.contains(exponent))?;
            cells = cells.map(|exponent| exponent - u8::from(exponent > gap));
        }
        Some(Self(cells.iter().rev().fold(0, |bits, &exponent| bits << 4 | u64::from(exponent))))
    }

    /// The exponents in reading order.
    #[inline]
    pub fn cells(self) -> [u8; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell)) as u8 & 15)
    }

    /// The sum of the tiles.
    pub fn sum(self) -> u32 {
        self.cells().into_iter().map(|exponent| (1 << exponent) & !1).sum()
    }

    /// The lowest bit of each empty cell.
    #[inline]
    pub fn empty(self) -> u64 {
        let pairs = self.0 | self.0 >> 1;
        !(pairs | pairs >> 2) & LOW_BITS
    }

    #[inline]
    fn transposed(self) -> Self {
        let swap = |bits: u64, mask: u64, distance: u32| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        };
        Self(swap(swap(self.0, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24))
    }
}

impl Slides {
    /// The tables, made from the rules on first use.
    pub fn get() -> &'static Self {
        static SLIDES: LazyLock<Slides> = LazyLock::new(|| {
            let rows =
                (0..=u16::MAX).map(|row| [[0, 4, 8, 12], [12, 8, 4, 0]].map(|s| slide(row, s)));
            Slides(rows.collect::<Box<[_]>>().try_into().expect("an entry a row"))
        });
        &SLIDES
    }

    /// The board after each of `Direction::ALL`; the same board where the move is illegal.
    /// Two tiles of 32768 merge into one of 32768.
    #[inline]
    pub fn of(&self, board: Packed) -> [Packed; 4] {
        let [up, down] = self.sideways(board.transposed()).map(Packed::transposed);
        let [left, right] = self.sideways(board);
        [up, down, left, right]
    }

    #[inline]
    fn sideways(&self, board: Packed) -> [Packed; 2] {
        let mut slid = [0; 2];
        for shift in [0, 16, 32, 48] {
            let [left, right] = self.0[usize::from((board.0 >> shift) as u16)];
            slid[0] |= u64::from(left) << shift;
            slid[1] |= u64::from(right) << shift;
        }
        slid.map(Packed)
    }
}

/// Slides a row toward the cell at the first of `shifts`.
fn slide(row: u16, shifts: [u16; 4]) -> u16 {
    let tile = |shift: u16| Tile::from_exponent((row >> shift) as u8 & 15).expect("four bits");
    let mut line = shifts.map(tile);
    slide_line(&mut line, |_, _| {});
    line.iter().zip(shifts).map(|(tile, shift)| u16::from(tile.exponent().min(TOP)) << shift).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use twenty48_rules::Direction;

    fn packed(text: &str) -> Option<Packed> {
        Packed::new(&text.parse().unwrap())
    }

    #[test]
    fn packed_slides_agree_with_the_rules() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..20_000 {
            let cells: [u8; 16] = std::array::from_fn(|_| random.u8(0..=2 + (round % 13) as u8));
            let board = Board::from_exponents(Size::CLASSIC, &cells).unwrap();
            let start = Packed::new(&board).unwrap();
            let slid = Direction::ALL.map(|way| board.slide(way).map_or(board, |(after, _)| after));
            assert_eq!(Slides::get().of(start), slid.map(|after| Packed::new(&after).unwrap()));
            assert_eq!(start.empty().count_ones() as usize, board.empty_cells().count());
            assert_eq!(u64::from(start.sum()), board.sum());
        }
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
