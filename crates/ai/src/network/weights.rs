//! A network in memory, and the sum of its weights for a board.

use super::memory::prefetch;
use crate::grid::Grid;
use crate::layout::{Features, Layout};
use crate::symmetry::landscape;
use std::fmt;
use twenty48_rules::{Fours, Size, Tile};

/// Sparse weights are looked up in groups of this many.
pub(super) const GROUP: usize = 32;
/// Weights are counted in this fraction of a unit of log odds.
pub const STEPS_PER_UNIT: f32 = 2048.0;
/// The tile sums at which the points still to come are known lie this far apart.
pub const POINTS_SPACING: u64 = 512;

/// Trained weights that judge boards of one size, under one chance of a 4. Hand one to
/// [`Knowledge`](crate::Knowledge) or to [`Search::new`](crate::Search::new).
pub struct Network {
    pub(super) layout: Layout,
    /// The dense weights by number, a zero, and then the sparse weights that are not zero.
    pub(super) weights: Vec<i16>,
    pub(super) directory: Vec<Group>,
    pub(super) fours: Fours,
    /// For each multiple of `POINTS_SPACING` of the tile sum, the points to come at no risk.
    pub(super) points: Vec<u32>,
}

/// Which of a group's weights are not zero, and where those start.
#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub present: u32,
    pub start: u32,
}

impl Network {
    /// Whether it was trained for such games. A network for 3x4 serves 4x3 too.
    pub fn is_for(&self, size: Size, fours: Fours) -> bool {
        (self.layout.size(), self.fours) == (landscape(size), fours)
    }

    /// The network's layout and spawn odds. This is for the trainer, and is not part of the API.
    #[doc(hidden)]
    pub fn parts(&self) -> (&Layout, Fours) {
        (&self.layout, self.fours)
    }

    /// For the trainer, and no part of the API: the weight that `Layout` gives this number.
    #[doc(hidden)]
    #[inline]
    pub fn weight(&self, number: usize) -> i16 {
        let mut place = [number as u32];
        if number >= self.layout.dense_weights() {
            self.look_up(&mut place);
        }
        self.weights[place[0] as usize]
    }

    /// Starts to fetch what [`Self::safety`] will read, and leaves in `features` where it is.
    #[inline]
    #[allow(unsafe_code)]
    pub(crate) fn locate<G: Grid>(&self, board: G::Board, features: &mut Features) {
        G::read(&self.layout, board, features);
        let numbers = self.layout.sparse(features);
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt") {
            #[target_feature(enable = "popcnt")]
            fn look_up(network: &Network, numbers: &mut [u32]) {
                network.look_up(numbers);
            }
            // SAFETY: the processor has that instruction.
            return unsafe { look_up(self, numbers) };
        }
        self.look_up(numbers);
    }

    /// Turns the numbers of sparse weights into their places in `weights`.
    #[inline(always)]
    fn look_up(&self, numbers: &mut [u32]) {
        let zero = self.layout.dense_weights() as u32;
        // Prefetching in a separate loop lets many more cache misses overlap.
        numbers.iter().for_each(|&number| prefetch(&self.directory, number as usize / GROUP));
        for number in numbers {
            let Group { present, start } = self.directory[*number as usize / GROUP];
            let bit = 1 << (*number as usize % GROUP);
            let place = start + (present & (bit - 1)).count_ones();
            *number = std::hint::select_unpredictable(present & bit != 0, place, zero);
            prefetch(&self.weights, *number as usize);
        }
    }

    /// The log odds of surviving from a board that has been located.
    #[inline]
    pub(crate) fn safety(&self, features: &Features) -> f32 {
        let mut sum = 0;
        self.layout.each(features, |number| sum += i32::from(self.weights[number]));
        sum as f32 / STEPS_PER_UNIT
    }

    /// The points still to come from a board with this tile sum and no risk. `None` on a size
    /// whose games are too long to measure.
    pub(crate) fn points(&self, sum: u64) -> Option<f64> {
        let points = &self.points;
        let last = points.len().checked_sub(1)? as u64;
        let at = |place: u64| f64::from(points[place.min(last) as usize]);
        let (place, past) = (sum / POINTS_SPACING, sum % POINTS_SPACING);
        Some(at(place) + (at(place + 1) - at(place)) * past as f64 / POINTS_SPACING as f64)
    }

    /// How often the network lasts from a safe board with this tile sum until it has made `goal`.
    /// `None` if too few of its measured games got that far.
    ///
    /// The points to come are those of the next stage, and all after it, times the chance of passing
    /// that stage. So the measured points give each stage's chance.
    pub(crate) fn chance_of_lasting(&self, sum: u64, goal: Tile) -> Option<f64> {
        // A network has no points if its games were too long to measure, so it is assumed to
        // survive.
        if self.points.is_empty() {
            return Some(1.0);
        }
        let (first, last) = (sum / POINTS_SPACING, goal.value() / POINTS_SPACING);
        let mut chance = 1.0;
        for stage in first..=last {
            let &[now, next] = self.points.get(stage as usize..)?.first_chunk()?;
            let passes = f64::from(now) / (self.points_in_stage(stage) + f64::from(next));
            let left = ((stage + 1) * POINTS_SPACING - sum).min(POINTS_SPACING);
            chance *= 1.0 - (1.0 - passes) * left as f64 / POINTS_SPACING as f64;
        }
        Some(chance.min(1.0))
    }

    /// What a game scores while its tile sum grows by `POINTS_SPACING`: the merges that make one more
    /// 512, and those that the last 512 sets off.
    fn points_in_stage(&self, stage: u64) -> f64 {
        let share = f64::from(self.fours.percent()) / 100.0;
        let fours = share * POINTS_SPACING as f64 / (2.0 + 2.0 * share);
        let carried = if stage == 0 { 0 } else { (2 << stage.trailing_zeros()) - 2 };
        ((8 + carried) * POINTS_SPACING) as f64 - 4.0 * fours
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tuples: Vec<_> = self.layout.tuples().collect();
        f.debug_struct("Network")
            .field("size", &self.layout.size())
            .field("tuples", &tuples)
            .finish_non_exhaustive()
    }
}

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
