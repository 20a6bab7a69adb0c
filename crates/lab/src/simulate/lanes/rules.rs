//! The rules on a vector of 4x4 boards: a vector a cell, and a byte a board.
//!
//! A move is made in three phases. [`slide_row`] slides boards that are transposed where the move
//! is up or down, [`rank`] turns them back and numbers their empty cells, and [`spawn`] fills one.
//!
//! `CAPPED` says that a board may hold [`Tile::MAX`], which does not merge. No dealt game gets there.

use super::vector::{Stored, Vector};
use super::words::Halves;
use twenty48_rules::{Fours, Seed, Tile};

/// Exponents, by cell and then by lane.
pub type Cells = [Stored; 16];

/// For a row's empty cells as four bits, the leftmost highest: whether a tile has a gap on its
/// left (bit 0), and whether one has a gap on its right (bit 1).
const GAPS: [u8; 16] = {
    let mut gaps = [0; 16];
    let mut empty = 0;
    while empty < 16 {
        let (left, right) = (empty >> 1 & !empty != 0, !empty >> 1 & empty & 7 != 0);
        gaps[empty] = left as u8 | (right as u8) << 1;
        empty += 1;
    }
    gaps
};

/// [`Seed::opening`], straight into a lane.
#[inline(always)]
pub fn deal(cells: &mut Cells, lane: usize, seed: Seed, fours: Fours) {
    for cell in &mut *cells {
        cell.0[lane] = 0;
    }
    let (first, first_tile) = new_tile(seed.draw(0), 16, fours);
    let (second, second_tile) = new_tile(seed.draw(1), 15, fours);
    cells[usize::from(first)].0[lane] = first_tile;
    cells[usize::from(second + u8::from(second >= first))].0[lane] = second_tile;
}

/// [`Seed::spawn`]: which of the `empty` cells a draw picks, and the exponent that it puts there.
#[inline(always)]
fn new_tile(draw: u32, empty: u32, fours: Fours) -> (u8, u8) {
    let is_four = ((draw & 0xffff) * 100) >> 16 < u32::from(fours.percent());
    ((((draw >> 16) * empty) >> 16) as u8, 1 + u8::from(is_four))
}

/// Masks for up, down, left and right.
#[inline(always)]
pub fn legal<V: Vector, const CAPPED: bool>(cells: &Cells) -> [V; 4] {
    let none = V::splat(0);
    let (mut rows_merge, mut columns_merge) = (none, none);
    let (mut gap_above, mut gap_below, mut gaps_beside) = (none, none, none);
    let (mut row_above, mut empty_above) = ([none; 4], none);
    for y in 0..4 {
        let (mut row, mut empty) = ([none; 4], none);
        for x in 0..4 {
            let cell = V::load(&cells[4 * y + x]);
            empty = empty.plus(empty).minus(cell.is_zero());
            // On alternate cells, what cannot merge reads 0xff and so equals no neighbour.
            let unmergeable = cell.is_zero() | is_at_cap::<V, CAPPED>(cell);
            row[x] = if (x + y) % 2 == 0 { cell } else { cell | unmergeable };
            if x > 0 {
                rows_merge = rows_merge | row[x].equals(row[x - 1]);
            }
            if y > 0 {
                columns_merge = columns_merge | row[x].equals(row_above[x]);
            }
        }
        gaps_beside = gaps_beside | empty.look_up(&GAPS);
        if y > 0 {
            gap_above = gap_above | empty_above.unless(empty);
            gap_below = gap_below | empty.unless(empty_above);
        }
        (row_above, empty_above) = (row, empty);
    }
    [
        columns_merge | gap_above.exceeds(none),
        columns_merge | gap_below.exceeds(none),
        rows_merge | (gaps_beside & V::splat(1)).exceeds(none),
        rows_merge | gaps_beside.exceeds(V::splat(1)),
    ]
}

/// Row `y` of the boards, or column `y` of those in the mask `transposed`.
#[inline(always)]
pub fn row<V: Vector>(cells: &Cells, y: usize, transposed: V) -> [V; 4] {
    let mut row = [V::splat(0); 4];
    for (x, cell) in row.iter_mut().enumerate() {
        *cell = transposed.select(V::load(&cells[4 * x + y]), V::load(&cells[4 * y + x]));
    }
    row
}

/// Slides a row left, or right in the mask `reversed`. A row has up to two merges: this returns
/// the exponent of each pair that merged, or 0.
#[inline(always)]
pub fn slide_row<V: Vector, const CAPPED: bool>(row: &mut [V; 4], reversed: V) -> [V; 2] {
    reverse_where(reversed, row);
    for place in (0..3).rev() {
        remove_where(row[place].is_zero(), row, place);
    }
    let mut pairs = [V::splat(0); 2];
    for place in 0..3 {
        let cell = row[place];
        let pair = cell.equals(row[place + 1]).unless(is_at_cap::<V, CAPPED>(cell));
        // A merge at place 0 leaves too few tiles for one at place 2.
        pairs[place % 2] = pairs[place % 2] | (pair & cell);
        // A mask is -1, so subtracting it adds 1.
        row[place] = cell.minus(pair.unless(cell.is_zero()));
        remove_where(pair, row, place + 1);
    }
    reverse_where(reversed, row);
    pairs
}

/// Turns the `slid` boards back into `cells`, and returns their counts of empty cells. Until
/// [`spawn`], an empty cell holds its rank among them in reading order, from 1, negated.
#[inline(always)]
pub fn rank<V: Vector>(slid: &Cells, transposed: V, cells: &mut Cells) -> V {
    let mut empty = V::splat(0);
    for y in 0..4 {
        for (x, cell) in row(slid, y, transposed).into_iter().enumerate() {
            empty = empty.minus(cell.is_zero());
            cell.minus(empty & cell.is_zero()).store(&mut cells[4 * y + x]);
        }
    }
    empty
}

/// Adds the tile that each draw gives, in the mask `moved`, and clears the ranks everywhere.
#[inline(always)]
pub fn spawn<V: Vector>(cells: &mut Cells, empty: V, draws: Halves<V>, percent_fours: V, moved: V) {
    let negated_rank = empty.pick(draws.high) ^ V::splat(0xff);
    let is_four = percent_fours.exceeds(V::splat(100).pick(draws.low));
    let tile = V::splat(1).minus(is_four) & moved;
    for stored in cells {
        let cell = V::load(stored);
        cell.larger(tile & cell.equals(negated_rank)).store(stored);
    }
}

#[inline(always)]
fn is_at_cap<V: Vector, const CAPPED: bool>(cell: V) -> V {
    if CAPPED { cell.equals(V::splat(Tile::MAX.exponent())) } else { V::splat(0) }
}

#[inline(always)]
fn remove_where<V: Vector>(mask: V, row: &mut [V; 4], place: usize) {
    for x in 0..3 {
        if x >= place {
            row[x] = mask.select(row[x + 1], row[x]);
        }
    }
    row[3] = row[3].unless(mask);
}

#[inline(always)]
fn reverse_where<V: Vector>(mask: V, row: &mut [V; 4]) {
    swap_where(mask, row, 0, 3);
    swap_where(mask, row, 1, 2);
}

#[inline(always)]
fn swap_where<V: Vector>(mask: V, cells: &mut [V], a: usize, b: usize) {
    (cells[a], cells[b]) = (mask.select(cells[b], cells[a]), mask.select(cells[a], cells[b]));
}
