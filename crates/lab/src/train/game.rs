//! One game of self-play, a move at a time.

use super::Weights;
use fastrand::Rng;
use twenty48_ai::internals::{Features, Packed, Slides};

/// A game between two moves. Its options are located one step before they are weighed, so that
/// a thread can work on another game while their weights arrive.
#[derive(Default)]
pub(super) struct SelfPlay {
    options: [(Packed, Features); 4],
    legal: usize,
    /// How many 4s have spawned.
    fours: u32,
}

impl SelfPlay {
    /// Starts over from two tiles.
    pub fn open(&mut self, weights: &Weights, random: &mut Rng) {
        self.fours = 0;
        let first = self.spawn(Packed(0), random);
        self.go_on(first, weights, random);
    }

    /// Spawns a tile on `slid` and prepares the next move.
    #[inline]
    pub fn go_on(&mut self, slid: Packed, weights: &Weights, random: &mut Rng) {
        let board = self.spawn(slid, random);
        let mut legal = [board; 4];
        self.legal = 0;
        for option in Slides::get().of(board) {
            legal[self.legal] = option;
            self.legal += usize::from(option != board);
        }
        for (option, &slid) in self.options.iter_mut().zip(&legal[..self.legal]) {
            option.0 = slid;
            weights.locate(slid, &mut option.1);
        }
    }

    /// The board after the safest move, and its safety. `None` if the game is over.
    #[inline]
    pub fn choose(&self, weights: &Weights) -> Option<(Packed, f32)> {
        let options = self.options[..self.legal].iter();
        options
            .map(|(slid, features)| (*slid, weights.safety(features)))
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// The score on reaching `slid`: what its tiles took to make, less the 4s that were given.
    pub fn score(&self, slid: Packed) -> u32 {
        let made = slid.cells().into_iter().map(|e| u32::from(e.saturating_sub(1)) << e);
        made.sum::<u32>().saturating_sub(4 * self.fours)
    }

    #[inline]
    fn spawn(&mut self, slid: Packed, random: &mut Rng) -> Packed {
        let mut empty = slid.empty();
        let draw = random.u64(..);
        for _ in 0..((draw >> 32) * u64::from(empty.count_ones())) >> 32 {
            empty &= empty - 1;
        }
        let four = u32::from((draw as u32) < u32::MAX / 10);
        self.fours += four;
        Packed(slid.0 | 1 << (empty.trailing_zeros() + four))
    }
}
