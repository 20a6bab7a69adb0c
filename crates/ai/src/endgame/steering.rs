//! Which steering weights a board selects. They see only where its large tiles lie, so that they add
//! no noise to the network's judgement of the small ones.

use super::cells::{at_least, equal_to, image, to_bits};
use crate::grid::{Grid, Packed, PackedGrid};
use crate::layout::BIG;

/// Tiles below this exponent are not seen.
const LEAST_SEEN: u8 = 8;
/// Each 4-tuple as the first bits of its two pairs of cells: four rows, and six squares. Reading the
/// board transposed too gives the columns and the other squares.
const TUPLES: [(u32, u32); 10] =
    [(0, 8), (16, 24), (32, 40), (48, 56), (0, 16), (4, 20), (8, 24), (20, 36), (24, 40), (40, 56)];
/// Each tuple has a table. So have the set of big tiles, the set of seen tiles, and the tile sum.
const TABLES: usize = TUPLES.len() + 3;
/// How many weights there are.
pub const WEIGHTS: usize = TABLES << 16;
/// How many of them a board selects.
pub const FEATURES: usize = 2 * TABLES - 1;

/// The numbers of the weights that `after` selects. The last is for its tile sum.
#[inline]
pub fn features(after: Packed) -> [usize; FEATURES] {
    let seen = ranked_in_corner(after.0 & (15 * at_least(after.0, LEAST_SEEN)));
    let views = [seen, Packed(seen).transposed().0];
    std::array::from_fn(|feature| {
        let (table, view) = (feature / 2, views[feature % 2]);
        let entry = match TUPLES.get(table) {
            Some((first, second)) => view >> first & 255 | (view >> second & 255) << 8,
            None if table == TUPLES.len() => to_bits(at_least(view, BIG)),
            None if table == TUPLES.len() + 1 => to_bits(at_least(view, LEAST_SEEN)),
            None => PackedGrid::sum(after) / 64,
        };
        table << 16 | entry as usize
    })
}

/// Renumbers the tiles above 512 by their order, the largest as 15, and turns the board so that the
/// largest is in the top left quarter.
#[inline]
fn ranked_in_corner(board: u64) -> u64 {
    let (mut ranked, mut rank) = (board, 15);
    for exponent in (BIG + 1..16).rev() {
        let cells = equal_to(board, exponent);
        ranked += cells * u64::from(rank - exponent);
        rank -= u8::from(cells != 0);
    }
    let cell = equal_to(ranked, 15).trailing_zeros() as u8 / 4;
    image(ranked, cell >> 1 & 1 | cell >> 2 & 2)
}
