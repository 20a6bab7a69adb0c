//! 32-bit numbers, one a lane: counts, and the draws of [`Seed::draw`].

use super::vector::{Stored, Vector, load_all};
use twenty48_rules::Seed;

/// A word a lane. Lane `4 * i + j` is word `i` of vector `j`, so that a lane's word lies over its
/// byte in a mask.
#[derive(Clone, Default)]
pub struct Words([Stored; 4]);

impl Words {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> u32 {
        u32::from_le_bytes(self.0[lane % 4].0.as_chunks().0[lane / 4])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, word: u32) {
        self.0[lane % 4].0.as_chunks_mut().0[lane / 4] = word.to_le_bytes();
    }

    /// Adds 1 in the lanes of `mask`.
    #[inline(always)]
    pub fn count<V: Vector>(&mut self, mask: V) {
        for (words, bits) in self.0.iter_mut().zip(as_bits(mask)) {
            V::load(words).plus32(bits).store(words);
        }
    }

    /// Sets the lanes of `mask` to 0.
    #[inline(always)]
    pub fn clear<V: Vector>(&mut self, mask: V) {
        for (words, bits) in self.0.iter_mut().zip(as_bits(mask)) {
            V::load(words).unless(bits.exceeds32(V::splat(0))).store(words);
        }
    }

    /// A mask of the lanes that hold `limit` or more, for a limit from 1 and words under 2^31.
    #[inline(always)]
    pub fn at_least<V: Vector>(&self, limit: u32) -> V {
        let mut mask = V::splat(0);
        for (j, words) in self.0.iter().enumerate() {
            let reached = V::load(words).exceeds32(V::splat32(limit - 1));
            mask = mask | (reached & V::splat32(0xff << (8 * j)));
        }
        mask
    }
}

/// A mask as words of 0 or 1, in the order of [`Words`].
#[inline(always)]
fn as_bits<V: Vector>(mask: V) -> [V; 4] {
    let one = V::splat32(1);
    [
        mask & one,
        mask.shift_right32::<8>() & one,
        mask.shift_right32::<16>() & one,
        mask.shift_right32::<24>() & one,
    ]
}

/// The high and the low halves of a draw a lane, as [`Vector::pick`] takes them.
pub struct Halves<V> {
    pub high: [V; 2],
    pub low: [V; 2],
}

/// A seed a lane, ready to draw from.
#[derive(Clone, Default)]
pub struct Seeds {
    /// The seed's low half, plus [`Self::STRIDE`] for each draw that has been skipped.
    counters: Words,
    /// The seed's high half.
    keys: Words,
}

impl Seeds {
    const STRIDE: u32 = 0x9e37_79b9;

    /// Gives a lane its seed, and skips its first `skipped` draws.
    #[inline(always)]
    pub fn set(&mut self, lane: usize, seed: Seed, skipped: u32) {
        self.counters
            .set(lane, (seed.bits() as u32).wrapping_add(skipped.wrapping_mul(Self::STRIDE)));
        self.keys.set(lane, (seed.bits() >> 32) as u32);
    }

    /// A lane's seed, given how many draws it has skipped or made.
    pub fn get(&self, lane: usize, skipped: u32) -> Seed {
        let low = self.counters.get(lane).wrapping_sub(skipped.wrapping_mul(Self::STRIDE));
        Seed::from_bits(u64::from(self.keys.get(lane)) << 32 | u64::from(low))
    }

    /// The next draw in every lane.
    #[inline(always)]
    pub fn next<V: Vector>(&mut self) -> Halves<V> {
        let counters = load_all::<V, 4>(&self.counters.0);
        for (counter, stored) in counters.iter().zip(&mut self.counters.0) {
            counter.plus32(V::splat32(Self::STRIDE)).store(stored);
        }
        self.hash(counters)
    }

    /// The draw that each lane would reach by skipping this many more.
    #[inline(always)]
    pub fn after<V: Vector>(&self, skipped: &Words) -> Halves<V> {
        let mut counters = load_all::<V, 4>(&self.counters.0);
        for (counter, skipped) in counters.iter_mut().zip(&skipped.0) {
            *counter = counter.plus32(V::load(skipped).times32(V::splat32(Self::STRIDE)));
        }
        self.hash(counters)
    }

    #[inline(always)]
    fn hash<V: Vector>(&self, mut draws: [V; 4]) -> Halves<V> {
        for x in &mut draws {
            *x = (*x ^ x.shift_right32::<17>()).times32(V::splat32(0xed5a_d4bb));
        }
        for (x, key) in draws.iter_mut().zip(&self.keys.0) {
            *x = (*x ^ x.shift_right32::<11>()).plus32(V::load(key));
            *x = x.times32(V::splat32(0xac4c_1b51));
        }
        for x in &mut draws {
            *x = (*x ^ x.shift_right32::<15>()).times32(V::splat32(0x3184_8bab));
        }
        for x in &mut draws {
            *x = *x ^ x.shift_right32::<14>();
        }
        let [a, b, c, d] = draws;
        Halves {
            high: [a.high_halves(c), b.high_halves(d)],
            low: [a.low_halves(c), b.low_halves(d)],
        }
    }
}
