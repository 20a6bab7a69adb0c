//! How one tuple and the stage are read from a board.

use crate::symmetry::image;
use twenty48_rules::Size;

/// The most tuples a network can have.
pub const MAX_TUPLES: usize = 16;

/// The exponent from which tiles count as big: the network knows them only by their order.
pub(crate) const BIG: u8 = 9;

#[derive(Clone, Debug)]
pub(super) struct Tuple {
    pub cells: Vec<u8>,
    pub start: u32,
    /// For the even and the odd cells of the tuple, the board cell that each symmetry reads,
    /// laid out as the control of a byte shuffle.
    pub picks: [[u8; 32]; 2],
    /// An index trades these bits with those `distance` higher, which brings the low two bits
    /// of every cell together. Boards of similar tiles then share cache lines and pages.
    pub traded: u32,
    pub distance: u32,
}

/// The numbers of the weights that one board selects.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Features {
    pub(super) tuples: [[u32; 8]; MAX_TUPLES],
    pub(super) stage: u32,
}

impl Tuple {
    pub fn new(size: Size, cells: &[u8], start: u32) -> Self {
        // A packed board has four cells a row, however narrow it is.
        let stride = if size.columns() <= 4 { 4 } else { size.columns() };
        // A shuffle turns a control byte with its top bit set into zero.
        let mut picks = [[0x80; 32]; 2];
        for symmetry in 0..8 {
            for (place, &cell) in cells.iter().enumerate() {
                let (row, column) = image(size, symmetry, cell.into());
                picks[place % 2][4 * symmetry + place / 2] = (stride * row + column) as u8;
            }
        }
        let half = 2 * cells.len() as u32;
        Self {
            cells: cells.to_vec(),
            start,
            picks,
            traded: 0xccc & ((1 << half) - 1),
            distance: half - 2,
        }
    }
}

#[inline]
pub(super) fn stage(sum: u32, big: u32) -> u32 {
    big.count_ones().min(7) << 11 | (sum / 32).min(2047)
}

/// What an exponent is read as, beside the set `big` of big tiles. Those become 512, 1024, ... in
/// order, so what is learnt beside an 8192 and a 2048 also holds beside a 32768 and a 512.
pub(super) const fn rank(big: u32, exponent: u8) -> u8 {
    let Some(bit) = exponent.checked_sub(BIG) else { return exponent };
    let rank = BIG + (big & ((1 << bit) - 1)).count_ones() as u8;
    if rank < 15 { rank } else { 15 }
}

/// `rank`, for each set of big tiles that a packed board can hold.
#[cfg(target_arch = "x86_64")]
pub(super) static RANKS: [[u8; 16]; 128] = {
    let mut ranks = [[0; 16]; 128];
    let mut entry = 0;
    while entry < 128 * 16 {
        ranks[entry / 16][entry % 16] = rank(entry as u32 / 16, (entry % 16) as u8);
        entry += 1;
    }
    ranks
};
