//! One move of random play on a vector of 4x4 games: a vector a cell, and a byte a game.
//!
//! Everything here is inlined into the caller that enables the vector instructions. Closures are
//! avoided, since one that is not inlined would be compiled without them.

use super::vector::{Stored, Vector};
use twenty48_rules::Seed;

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

/// Games in flight.
#[derive(Default)]
pub struct Games {
    /// Exponents, by cell and then by lane.
    pub cells: [Stored; 16],
    /// How many steps each game has sat out since it ended.
    pub idle: Stored,
    pub spawns: Draws,
    pub choices: Draws,
    /// Masks that turn each board so that the move in hand is "left".
    transposed: Stored,
    reversed: Stored,
    /// The boards after the slide, still transposed.
    slid: [Stored; 16],
    /// How many cells the slide left empty.
    empty: Stored,
}

/// [`Seed::draw`] for one number after another. Lane `4 * i + j` is word `i` of vector `j`.
#[derive(Default)]
pub struct Draws {
    counters: [Stored; 4],
    keys: [Stored; 4],
    /// The halves of the latest draws, for the even lanes and for the odd ones.
    high: [Stored; 2],
    low: [Stored; 2],
}

impl Draws {
    const STRIDE: u32 = 0x9e37_79b9;

    /// Makes `number` the next draw of this lane.
    #[inline(always)]
    pub fn start(&mut self, lane: usize, seed: Seed, number: u32) {
        let counter = (seed.bits() as u32).wrapping_add(number.wrapping_mul(Self::STRIDE));
        let key = (seed.bits() >> 32) as u32;
        self.counters[lane % 4].0.as_chunks_mut().0[lane / 4] = counter.to_le_bytes();
        self.keys[lane % 4].0.as_chunks_mut().0[lane / 4] = key.to_le_bytes();
    }

    #[inline(always)]
    fn advance<V: Vector>(&mut self) {
        let mut draws = load_all::<V, 4>(&self.counters);
        for (x, counter) in draws.iter_mut().zip(&mut self.counters) {
            x.plus32(V::splat32(Self::STRIDE)).store(counter);
            *x = (*x ^ x.shift_right32::<17>()).times32(V::splat32(0xed5a_d4bb));
        }
        for (x, key) in draws.iter_mut().zip(&self.keys) {
            *x = (*x ^ x.shift_right32::<11>()).plus32(V::load(key));
            *x = x.times32(V::splat32(0xac4c_1b51));
        }
        for x in &mut draws {
            *x = (*x ^ x.shift_right32::<15>()).times32(V::splat32(0x3184_8bab));
        }
        for x in &mut draws {
            *x = *x ^ x.shift_right32::<14>();
        }
        for parity in 0..2 {
            draws[parity].high_halves(draws[parity + 2]).store(&mut self.high[parity]);
            draws[parity].low_halves(draws[parity + 2]).store(&mut self.low[parity]);
        }
    }

    #[inline(always)]
    fn high<V: Vector>(&self) -> [V; 2] {
        load_all(&self.high)
    }

    #[inline(always)]
    fn low<V: Vector>(&self) -> [V; 2] {
        load_all(&self.low)
    }
}

/// Moves and spawns in every game that is not over.
///
/// One move is a long chain of dependent instructions. So each phase runs over several vectors
/// of games before the next begins, and the processor overlaps them.
#[inline(always)]
pub fn step<V: Vector>(all: &mut [Games], percent_fours: V) {
    for games in &mut *all {
        games.choices.advance::<V>();
        games.spawns.advance::<V>();
    }
    for games in &mut *all {
        games.choose::<V>();
    }
    for games in &mut *all {
        games.slide::<V>();
    }
    for games in &mut *all {
        games.rank::<V>();
    }
    for games in &mut *all {
        games.spawn(percent_fours);
    }
}

impl Games {
    /// Picks a move, and notes how to turn the board so that the move is "left".
    #[inline(always)]
    fn choose<V: Vector>(&mut self) {
        // A mask is -1, so subtracting masks counts them.
        let [up, down, left, right] = legal::<V>(&self.cells);
        let upright = V::splat(0).minus(up).minus(down);
        let count = upright.minus(left).minus(right);
        let chosen = count.pick(self.choices.high());
        let through = chosen.plus(V::splat(1));
        upright.exceeds(chosen).store(&mut self.transposed);
        ((down & through.equals(upright)) | (right & through.equals(count)))
            .store(&mut self.reversed);
        V::load(&self.idle).minus(count.is_zero()).store(&mut self.idle);
    }

    #[inline(always)]
    fn slide<V: Vector>(&mut self) {
        let (transposed, reversed) = (V::load(&self.transposed), V::load(&self.reversed));
        for y in 0..4 {
            let mut row = [V::splat(0); 4];
            for (x, cell) in row.iter_mut().enumerate() {
                *cell = transposed_where(transposed, &self.cells, y, x);
            }
            reverse_where(reversed, &mut row);
            slide_left(&mut row);
            reverse_where(reversed, &mut row);
            for (x, cell) in row.iter().enumerate() {
                cell.store(&mut self.slid[4 * y + x]);
            }
        }
    }

    /// Turns the boards back, and ranks their empty cells from 1 in reading order.
    #[inline(always)]
    fn rank<V: Vector>(&mut self) {
        let (transposed, mut empty) = (V::load(&self.transposed), V::splat(0));
        for y in 0..4 {
            for x in 0..4 {
                let cell = transposed_where(transposed, &self.slid, y, x);
                empty = empty.minus(cell.is_zero());
                // An empty cell holds its rank, negated, until the spawn.
                cell.minus(empty & cell.is_zero()).store(&mut self.cells[4 * y + x]);
            }
        }
        empty.store(&mut self.empty);
    }

    #[inline(always)]
    fn spawn<V: Vector>(&mut self, percent_fours: V) {
        let chosen = V::load(&self.empty).pick(self.spawns.high()) ^ V::splat(0xff);
        let is_four = percent_fours.exceeds(V::splat(100).pick(self.spawns.low()));
        let tile = V::splat(1).minus(is_four);
        for stored in &mut self.cells {
            let cell = V::load(stored);
            cell.larger(tile & cell.equals(chosen)).store(stored);
        }
    }
}

/// One cell of the boards, of which those in `mask` are transposed.
#[inline(always)]
fn transposed_where<V: Vector>(mask: V, cells: &[Stored; 16], y: usize, x: usize) -> V {
    mask.select(V::load(&cells[4 * x + y]), V::load(&cells[4 * y + x]))
}

#[inline(always)]
fn load_all<V: Vector, const N: usize>(stored: &[Stored; N]) -> [V; N] {
    let mut vectors = [V::splat(0); N];
    for (vector, stored) in vectors.iter_mut().zip(stored) {
        *vector = V::load(stored);
    }
    vectors
}

/// Masks for up, down, left and right.
#[inline(always)]
fn legal<V: Vector>(cells: &[Stored; 16]) -> [V; 4] {
    let none = V::splat(0);
    let (mut rows_merge, mut columns_merge) = (none, none);
    let (mut gap_above, mut gap_below, mut gaps_beside) = (none, none, none);
    let (mut row_above, mut empty_above) = ([none; 4], none);
    for y in 0..4 {
        let (mut row, mut empty) = ([none; 4], none);
        for x in 0..4 {
            let cell = V::load(&cells[4 * y + x]);
            empty = empty.plus(empty).minus(cell.is_zero());
            // Every other empty cell reads 0xff, so that only tiles equal their neighbours.
            row[x] = if (x + y) % 2 == 0 { cell } else { cell | cell.is_zero() };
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

#[inline(always)]
fn slide_left<V: Vector>(row: &mut [V; 4]) {
    for place in (0..3).rev() {
        remove_where(row[place].is_zero(), row, place);
    }
    for place in 0..3 {
        let pair = row[place].equals(row[place + 1]);
        row[place] = row[place].minus(pair.unless(row[place].is_zero()));
        remove_where(pair, row, place + 1);
    }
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
