//! Arithmetic on all sixteen cells of a packed board at once. A set of cells has the lowest bit of each.

use crate::grid::Packed;

pub const ALL: u64 = 0x1111_1111_1111_1111;
const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// The cells whose exponent is `exponent`.
#[inline]
pub fn equal_to(board: u64, exponent: u8) -> u64 {
    let differences = board ^ (ALL * u64::from(exponent));
    let pairs = differences | differences >> 1;
    !(pairs | pairs >> 2) & ALL
}

/// The cells whose exponent is `exponent` or more.
#[inline]
pub fn at_least(board: u64, exponent: u8) -> u64 {
    // A cell is alone in its byte, where it carries into the upper half if it is large enough.
    let carries = |cells: u64| {
        ((cells & LOW_NIBBLES) + (ALL & LOW_NIBBLES) * u64::from(16 - exponent))
            & ALL
            & !LOW_NIBBLES
    };
    carries(board) >> 4 | carries(board >> 4)
}

/// A set of cells in 16 bits.
#[inline]
pub fn to_bits(cells: u64) -> u64 {
    let pairs = (cells | cells >> 3) & 0x0303_0303_0303_0303;
    let rows = (pairs | pairs >> 6) & 0x000f_000f_000f_000f;
    rows.wrapping_mul(0x0001_0010_0100_1000) >> 48
}

/// One of the eight reflections and rotations of `board`. Bit 0 of `symmetry` swaps left and right,
/// and bit 1 top and bottom. With bit 2 the board is transposed first.
#[inline]
pub fn image(mut board: u64, symmetry: u8) -> u64 {
    let swap = |bits: u64, mask: u64, distance| (bits & mask) << distance | bits >> distance & mask;
    if symmetry & 4 != 0 {
        board = Packed(board).transposed().0;
    }
    if symmetry & 1 != 0 {
        board = swap(swap(board, LOW_NIBBLES, 4), 0x00ff_00ff_00ff_00ff, 8);
    }
    if symmetry & 2 != 0 {
        board = swap(board.rotate_left(32), 0x0000_ffff_0000_ffff, 16);
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_gives_what_a_loop_over_the_cells_gives() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let (board, exponent, symmetry) = (random.u64(..), random.u8(1..16), random.u8(..8));
            let cells = Packed(board).cells();
            let bits = |test: &dyn Fn(u8) -> bool| {
                (0..16).filter(|&cell| test(cells[cell])).map(|cell| 1 << cell).sum::<u64>()
            };
            assert_eq!(to_bits(equal_to(board, exponent)), bits(&|it| it == exponent));
            assert_eq!(to_bits(at_least(board, exponent)), bits(&|it| it >= exponent));
            let moved = std::array::from_fn(|cell| {
                let cell = cell ^ (3 * usize::from(symmetry & 1)) ^ (6 * usize::from(symmetry & 2));
                cells[if symmetry & 4 == 0 { cell } else { cell % 4 * 4 + cell / 4 }]
            });
            assert_eq!(Packed(image(board, symmetry)).cells(), moved);
        }
    }
}
