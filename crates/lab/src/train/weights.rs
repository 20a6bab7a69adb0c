//! The weights while they learn.

use super::Tuples;
use twenty48_ai::Network;
use twenty48_ai::grid::Grid;
use twenty48_ai::layout::{Features, Layout};
use twenty48_ai::network::{STEPS_PER_UNIT, in_huge_pages, prefetch};
use twenty48_rules::{Fours, Size};

/// Weights are fixed-point numbers, in which this stands for log odds of 1.
const UNIT: f32 = (1 << 26) as f32;
/// An entry's low bits hold its level, and the rest its weight.
const LEVEL_BITS: u32 = 6;
const LEVELS: usize = 1 << LEVEL_BITS;
/// The level of an entry that has been pruned. It stays zero.
const PRUNED: i32 = LEVELS as i32 - 1;
/// An entry rises this many levels each time its visits double.
const LEVELS_PER_DOUBLING: f32 = 3.0;
/// An entry's learning rate starts to fall after about this many visits.
const FULL_RATE_VISITS: f32 = 4.0;
/// The share of the full learning rate that every entry keeps.
const LEAST_RATE: f32 = 0.005;

/// The visits that a weight from a file is taken to have had, if a census never reads it.
const RARE_VISITS: f32 = 8.0;

/// A network in training. An entry holds a weight and, in the same 32 bits, a
/// *level* that counts its visits logarithmically. Training waits on memory, so an update that
/// touches only the line that play has just fetched is nearly free.
pub struct Weights {
    pub(super) layout: Layout,
    pub(super) fours: Fours,
    pub(super) entries: Vec<i32>,
    /// How many moves they have learnt from.
    pub(super) moves: u64,
    /// An estimate of the moves that they had learnt from before they were read from a weights file.
    pub(super) inherited: u64,
}

/// For each level, the share of an error that an entry takes.
pub(super) struct Rates([f32; LEVELS]);

impl Rates {
    /// Rates that fall with the square root of visits past `FULL_RATE_VISITS`, down to `LEAST_RATE`.
    pub fn new() -> Self {
        Self(std::array::from_fn(|level| match level as i32 {
            PRUNED => 0.0,
            level => LEAST_RATE + (1.0 + visits(level) / FULL_RATE_VISITS).sqrt().recip(),
        }))
    }
}

/// The visits that it takes, on average, to reach `level`.
fn visits(level: i32) -> f32 {
    let growth = |levels: f32| (levels / LEVELS_PER_DOUBLING).exp2() - 1.0;
    growth(level as f32) / growth(1.0)
}

impl Weights {
    /// All zeros: every board starts at even odds.
    pub fn new(Tuples(layout): Tuples, fours: Fours) -> Self {
        Self { entries: in_huge_pages(layout.weights(), 0), layout, fours, moves: 0, inherited: 0 }
    }

    /// The weights of a finished network, with no visits yet.
    pub(super) fn unvisited(network: &Network) -> Self {
        let (layout, fours) = network.parts();
        let mut weights = Self::new(Tuples(layout.clone()), fours);
        for (number, entry) in weights.entries.iter_mut().enumerate() {
            *entry = i32::from(network.weight(number)) * (UNIT / STEPS_PER_UNIT) as i32;
        }
        weights
    }

    /// Multiplies by `factor` the visits of every weight that is not zero.
    pub(super) fn scale_visits(&mut self, factor: f32) {
        let scaled: [i32; LEVELS] = std::array::from_fn(|level| {
            let wanted = (factor * visits(level as i32)).max(RARE_VISITS);
            (0..PRUNED).find(|&level| visits(level) >= wanted).unwrap_or(PRUNED - 1)
        });
        for entry in self.entries.iter_mut().filter(|entry| **entry >> LEVEL_BITS != 0) {
            *entry = *entry & !PRUNED | scaled[*entry as usize % LEVELS];
        }
    }

    /// A copy, for one thread to learn on.
    pub(super) fn copy(&self) -> Self {
        let mut entries = in_huge_pages(self.entries.len(), 0);
        entries.copy_from_slice(&self.entries);
        Self { layout: self.layout.clone(), entries, ..*self }
    }

    /// The size of board that they are for, with no more rows than columns.
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// The spawn odds that they are for.
    pub fn fours(&self) -> Fours {
        self.fours
    }

    /// How many moves the weights have learnt from.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The memory that they take, as does each thread's copy.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.entries[..])
    }

    /// Whether the weights are for these tuples.
    pub fn has(&self, tuples: &Tuples) -> bool {
        self.layout.tuples().eq(tuples.0.tuples())
    }

    /// Fills `features` for `board` and starts to fetch their weights.
    #[inline]
    pub(super) fn locate<G: Grid>(&self, board: G::Board, features: &mut Features) {
        G::read(&self.layout, board, features);
        for &mut number in self.layout.sparse(features) {
            prefetch(&self.entries, number as usize);
        }
    }

    /// The log odds of surviving. The levels are summed too, and add less than 0.0002.
    #[inline]
    pub(super) fn safety(&self, features: &Features) -> f32 {
        let (entries, mut sum) = (&self.entries[..], 0_i32);
        self.layout.each(features, |number| sum = sum.wrapping_add(entries[number]));
        sum as f32 / UNIT
    }

    /// Moves the safety of `features` by up to `change`. `random` decides which levels rise.
    #[inline]
    pub(super) fn learn(&mut self, features: &Features, change: f32, rates: &Rates, random: f32) {
        // Adding this constant leaves the rounded number in the low bits. Unlike a cast, the
        // addition vectorises.
        const ROUNDER: f32 = (3 << 22) as f32;
        let share = change * (UNIT / LEVELS as f32) / (8 * self.layout.tuples().len() + 1) as f32;
        let rising = ((1.0 - LEVELS_PER_DOUBLING * random.log2()) as i32).min(PRUNED - 1);
        // Most errors are too small for a whole step, and they lean one way: round them at random.
        let scaled = random * 4096.0;
        let dither = scaled - (scaled as i32) as f32 - 0.5;
        let mut steps = [0; LEVELS];
        for (level, (step, rate)) in steps.iter_mut().zip(&rates.0).enumerate() {
            let whole =
                (share * rate + dither + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
            *step = whole << LEVEL_BITS | i32::from((level as i32) < rising);
        }
        let entries = &mut self.entries[..];
        self.layout.each(features, |number| {
            let entry = &mut entries[number];
            *entry = entry.wrapping_add(steps[*entry as usize % LEVELS]);
        });
    }

    /// Takes in what each of `copies` has learnt, and makes them all the same again.
    pub(super) fn merge(&mut self, copies: &mut [&mut Self]) {
        const AT_ONCE: usize = 256;
        for (chunk, entries) in self.entries.chunks_mut(AT_ONCE).enumerate() {
            let range = chunk * AT_ONCE..chunk * AT_ONCE + entries.len();
            if copies.iter().all(|copy| copy.entries[range.clone()] == *entries) {
                continue;
            }
            // For each entry, how many copies changed it, their sum, and their highest level.
            let (mut counts, mut sums, mut levels) = ([0; AT_ONCE], [0; AT_ONCE], [0; AT_ONCE]);
            for copy in copies.iter() {
                for (at, (&new, &old)) in
                    copy.entries[range.clone()].iter().zip(&*entries).enumerate()
                {
                    counts[at] += i32::from(new != old);
                    sums[at] += (new >> LEVEL_BITS) - (old >> LEVEL_BITS);
                    levels[at] = levels[at].max(new & PRUNED);
                }
            }
            for (at, entry) in entries.iter_mut().enumerate() {
                let change = (sums[at] as f32 / counts[at].max(1) as f32) as i32;
                *entry = ((*entry >> LEVEL_BITS) + change) << LEVEL_BITS | levels[at];
            }
            copies.iter_mut().for_each(|copy| copy.entries[range.clone()].copy_from_slice(entries));
        }
    }

    /// Each weight in steps, rounded to a power of two. Rounding does harm each time that a weight
    /// is read, so the unit shrinks with the root of its visits. It is `step` for a weight that is
    /// read once in `ONCE_IN` moves.
    pub(super) fn rounded(&self, step: u16) -> impl Fn(usize) -> i16 {
        const ONCE_IN: f32 = 1e6;
        let units: [f32; LEVELS] = std::array::from_fn(|level| {
            let often =
                ONCE_IN * visits(level as i32) / (self.inherited + self.moves).max(1) as f32;
            (f32::from(step) / often.sqrt()).clamp(1.0, 4096.0).log2().round().exp2()
        });
        move |number| {
            let entry = self.entries[number];
            let unit = units[entry as usize % LEVELS];
            (((entry & !PRUNED) as f32 * (STEPS_PER_UNIT / UNIT) / unit).round() * unit) as i16
        }
    }

    /// Zeroes for good all but the `keep` 6-tuple weights that matter most: those with the
    /// greatest square times visits.
    pub fn prune(&mut self, keep: usize) {
        let visits: [f32; LEVELS] = std::array::from_fn(|level| visits(level as i32));
        let worth =
            |entry: i32| ((entry >> LEVEL_BITS) as f32).powi(2) * visits[entry as usize % LEVELS];
        let sparse = &mut self.entries[self.layout.dense_weights()..];
        let mut worths: Vec<f32> =
            sparse.iter().map(|&entry| worth(entry)).filter(|&w| w > 0.0).collect();
        let best_dropped = match worths.len() > keep {
            true => *worths.select_nth_unstable_by(keep, |a, b| b.total_cmp(a)).1,
            false => 0.0,
        };
        for entry in sparse {
            if worth(*entry) <= best_dropped {
                *entry = PRUNED;
            }
        }
    }

    /// How many 6-tuple weights are not zero.
    pub fn in_use(&self) -> usize {
        let sparse = &self.entries[self.layout.dense_weights()..];
        sparse.iter().filter(|&&entry| entry >> LEVEL_BITS != 0).count()
    }
}
