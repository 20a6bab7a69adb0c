//! The weights while they learn, shared by all threads without locks.

use super::Tuples;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use twenty48_ai::internals::{Features, Layout, Packed, prefetch};

/// An entry's worth of one unit of log odds.
const UNIT: f32 = (1 << 26) as f32;
/// An entry's low bits hold its level, and the rest its weight.
const LEVEL_BITS: u32 = 6;
const LEVELS: usize = 1 << LEVEL_BITS;
/// The level of an entry that has been pruned. It stays zero.
const PRUNED: i32 = LEVELS as i32 - 1;
/// An entry rises this many levels each time its visits double.
const LEVELS_PER_DOUBLING: f32 = 3.0;

/// A network in training. An entry holds a weight and, in the same 32 bits, a
/// *level* that counts its visits logarithmically. Training waits on memory, so an update that
/// touches only the line that play has just fetched is nearly free.
pub struct Weights {
    pub(super) layout: Layout,
    pub(super) entries: Vec<AtomicI32>,
    /// How many moves they have learnt from.
    pub(super) moves: u64,
}

/// For each level, the share of an error that an entry takes.
pub(super) struct Rates([f32; LEVELS]);

impl Rates {
    /// Rates that fall with the square root of visits past `patience`, down to `floor`.
    pub fn new(patience: f32, floor: f32) -> Self {
        Self(std::array::from_fn(|level| match level as i32 {
            PRUNED => 0.0,
            level => floor + (1.0 + visits(level) / patience).sqrt().recip(),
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
    pub fn new(Tuples(layout): Tuples) -> Self {
        let mut entries = Vec::with_capacity(layout.weights());
        ask_for_huge_pages(entries.spare_capacity_mut());
        entries.resize_with(layout.weights(), AtomicI32::default);
        Self { layout, entries, moves: 0 }
    }

    /// How many moves the weights have learnt from.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Whether these are the network's tuples.
    pub fn has(&self, tuples: &Tuples) -> bool {
        self.layout.tuples().eq(tuples.0.tuples())
    }

    /// Fills `features` for `board` and starts to fetch their weights.
    #[inline]
    pub(super) fn locate(&self, board: Packed, features: &mut Features) {
        self.layout.read(board, features);
        for numbers in self.layout.parts(features).2 {
            numbers.iter().for_each(|&number| prefetch(&self.entries, number as usize));
        }
    }

    /// The log odds of surviving. The levels are summed too, and add less than 0.0002.
    #[inline]
    pub(super) fn safety(&self, features: &Features) -> f32 {
        let mut sum = 0_i32;
        self.each(features, |entry| sum = sum.wrapping_add(entry.load(Relaxed)));
        sum as f32 / UNIT
    }

    /// Moves the safety of `features` by up to `change`. `random` decides which levels rise.
    #[inline]
    pub(super) fn learn(&self, features: &Features, change: f32, rates: &Rates, random: f32) {
        // Adding this rounds to a whole number in the low bits, which vectorises as a cast does not.
        const ROUNDER: f32 = (3 << 22) as f32;
        let share = change * (UNIT / LEVELS as f32) / (8 * self.layout.tuples().len() + 1) as f32;
        let rising = ((1.0 - LEVELS_PER_DOUBLING * random.log2()) as i32).min(PRUNED - 1);
        let mut steps = [0; LEVELS];
        for (level, (step, rate)) in steps.iter_mut().zip(&rates.0).enumerate() {
            let whole = (share * rate + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
            *step = whole << LEVEL_BITS | i32::from((level as i32) < rising);
        }
        self.each(features, |entry| {
            let old = entry.load(Relaxed);
            entry.store(old.wrapping_add(steps[old as usize % LEVELS]), Relaxed);
        });
    }

    #[inline]
    fn each(&self, features: &Features, mut visit: impl FnMut(&AtomicI32)) {
        let entries = &self.entries[..];
        let (stage, short, long) = self.layout.parts(features);
        visit(&entries[stage as usize]);
        for tuples in [short, long] {
            for numbers in tuples {
                numbers.iter().for_each(|&number| visit(&entries[number as usize]));
            }
        }
    }

    /// Weight `number`, in log odds.
    pub(super) fn weight(&self, number: usize) -> f32 {
        (self.entries[number].load(Relaxed) & !PRUNED) as f32 / UNIT
    }

    /// Zeroes for good all but the `keep` 6-tuple weights that matter most: those with the
    /// greatest square times visits.
    pub fn prune(&mut self, keep: usize) {
        let visits: [f32; LEVELS] = std::array::from_fn(|level| visits(level as i32));
        let worth =
            |entry: i32| ((entry >> LEVEL_BITS) as f32).powi(2) * visits[entry as usize % LEVELS];
        let sparse = &mut self.entries[self.layout.dense_weights()..];
        let mut worths: Vec<f32> =
            sparse.iter_mut().map(|entry| worth(*entry.get_mut())).filter(|&w| w > 0.0).collect();
        let best_dropped = match worths.len() > keep {
            true => *worths.select_nth_unstable_by(keep, |a, b| b.total_cmp(a)).1,
            false => 0.0,
        };
        for entry in sparse.iter_mut().map(AtomicI32::get_mut) {
            if worth(*entry) <= best_dropped {
                *entry = PRUNED;
            }
        }
    }

    /// How many 6-tuple weights are not zero.
    pub fn in_use(&self) -> usize {
        let sparse = &self.entries[self.layout.dense_weights()..];
        sparse.iter().filter(|entry| entry.load(Relaxed) >> LEVEL_BITS != 0).count()
    }
}

#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    if let Some(length) = size_of_val(memory).checked_sub(skipped) {
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_memory: &mut [T]) {}
