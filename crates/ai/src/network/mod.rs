//! The n-tuple network that judges 4x4 boards.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod format;
mod layout;

#[cfg(target_arch = "x86_64")]
pub use avx2::prefetch;
pub use format::{NetworkError, encode};
pub use layout::{Features, Layout};

use std::fmt;

/// Sparse weights lie in blocks of this many, a cache line.
const BLOCK: usize = 64;
/// Steps are counted in this fraction of a unit of log odds.
pub const STEPS_PER_UNIT: f32 = 4096.0;
/// The tile sums at which the points still to come are known lie this far apart.
pub const POINTS_SPACING: u64 = 512;

/// Trained weights that judge 4x4 boards under the classic spawn odds. Hand one to
/// [`Search::new`](crate::Search::new).
pub struct Network {
    layout: Layout,
    dense_step: f32,
    sparse_step: f32,
    dense: Vec<i16>,
    /// For each block of weight numbers, its place in `blocks`. Place 0 is all zeros.
    directory: Vec<u32>,
    blocks: Vec<Block>,
    points: Vec<u32>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Block([i8; BLOCK]);

impl Network {
    /// The network built into the library, unpacked on the first call.
    #[cfg(feature = "shipped")]
    pub fn shipped() -> std::sync::Arc<Self> {
        use std::sync::{Arc, LazyLock};
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../weights/full.bin");
            Arc::new(Network::from_bytes(bytes).expect("the shipped weights are sound"))
        });
        Arc::clone(&SHIPPED)
    }

    /// Starts to fetch what [`Self::safety`] will read, and leaves in `features` where it is.
    #[inline]
    pub(crate) fn locate(&self, board: crate::packed::Packed, features: &mut Features) {
        self.layout.read(board, features);
        for number in self.layout.long_mut(features).as_flattened_mut() {
            let block = self.directory[*number as usize / BLOCK];
            prefetch(&self.blocks, block as usize);
            *number = block * BLOCK as u32 + *number % BLOCK as u32;
        }
    }

    /// The log odds of surviving from a board that has been located.
    #[inline]
    pub(crate) fn safety(&self, features: &Features) -> f32 {
        let (stage, short, long) = self.layout.parts(features);
        let dense = |&number: &u32| i32::from(self.dense[number as usize]);
        let sparse = |&at: &u32| i32::from(self.blocks[at as usize / BLOCK].0[at as usize % BLOCK]);
        let dense =
            dense(&stage) + short.iter().map(|all| all.iter().map(dense).sum::<i32>()).sum::<i32>();
        let sparse = long.iter().map(|all| all.iter().map(sparse).sum::<i32>()).sum::<i32>();
        dense as f32 * self.dense_step + sparse as f32 * self.sparse_step
    }

    /// The points still to come from a board with this tile sum and no risk.
    pub(crate) fn points(&self, sum: u64) -> f64 {
        let at =
            |place: u64| f64::from(self.points[place.min(self.points.len() as u64 - 1) as usize]);
        let (place, past) = (sum / POINTS_SPACING, sum % POINTS_SPACING);
        at(place) + (at(place + 1) - at(place)) * past as f64 / POINTS_SPACING as f64
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tuples: Vec<_> = self.layout.tuples().collect();
        f.debug_struct("Network").field("tuples", &tuples).finish_non_exhaustive()
    }
}

/// Does nothing: only x86-64 has a prefetch in stable Rust.
#[cfg(not(target_arch = "x86_64"))]
#[inline]
pub fn prefetch<T>(_items: &[T], _index: usize) {}

/// The chance of dying, `1 / (1 + e^safety)`, to four digits. It uses only arithmetic that
/// rounds alike everywhere, which `f32::exp` does not promise.
#[inline]
pub fn risk(safety: f32) -> f32 {
    // Shifted to be positive, so that the cast rounds down.
    let power = safety.clamp(-15.0, 30.0) * std::f32::consts::LOG2_E + 127.0;
    let whole = power as u32;
    let part = power - whole as f32;
    let scale = 1.0 + part * (0.695_976 + part * (0.224_94 + part * 0.079_084));
    1.0 / (1.0 + f32::from_bits(whole << 23) * scale)
}

#[cfg(test)]
mod tests {
    #[test]
    fn risk_is_the_logistic_function() {
        for step in -1400..2900 {
            let safety = step as f32 / 100.0;
            let ratio = super::risk(safety) * (1.0 + safety.exp());
            assert!((ratio - 1.0).abs() < 2e-4, "{safety}: {ratio}");
        }
    }
}
