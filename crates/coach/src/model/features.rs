//! Which of a model's weights a board selects.

use twenty48_ai::grid::{Grid, Packed, PackedGrid};

/// The four rows, the four columns and the nine 2x2 squares.
const TUPLES: usize = 17;
/// The tuples have weights of their own for a largest tile of half the target, a quarter, and less.
const STAGES: usize = 3;
/// One more weight is for the tile sum, in this many steps up to twice the target.
const SUMS: usize = 256;
const PER_STAGE: usize = SUMS + (TUPLES << 16);

/// How many weights a model has.
pub const WEIGHTS: usize = STAGES * PER_STAGE;

/// The numbers of the weights that one board selects. The first is for its tile sum.
pub type Features = [u32; 1 + TUPLES];

/// `after` is an afterstate with no tile as large as the target, whose exponent is `target`.
#[inline]
pub fn features(after: Packed, target: u8) -> Features {
    let stage = usize::from(target - 1 - PackedGrid::top(after)).min(STAGES - 1);
    let sum = (PackedGrid::sum(after) as usize * SUMS) >> (target + 1);
    let (rows, columns) = (after.0, after.transposed().0);
    let mut numbers = [(stage * PER_STAGE + sum.min(SUMS - 1)) as u32; 1 + TUPLES];
    for (tuple, number) in numbers[1..].iter_mut().enumerate() {
        let cells = match tuple {
            0..4 => rows >> (16 * tuple),
            4..8 => columns >> (16 * (tuple - 4)),
            _ => {
                let square = rows >> (16 * ((tuple - 8) / 3) + 4 * ((tuple - 8) % 3));
                square & 0xff | square >> 8 & 0xff00
            }
        };
        *number = (stage * PER_STAGE + SUMS + (tuple << 16)) as u32 + u32::from(cells as u16);
    }
    numbers
}

/// Whether the weight with this number is for a tile sum, and not for a tuple.
pub fn is_for_a_tile_sum(number: usize) -> bool {
    number % PER_STAGE < SUMS
}
