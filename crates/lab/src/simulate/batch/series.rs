use serde::{Deserialize, Serialize};
use twenty48_rules::Seed;

/// The seeds of the games that one slot plays, one after another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Series {
    seed: Seed,
    /// The number of the next game of `simulate`, or `None` for the game of the seed itself.
    next: Option<u64>,
    stride: u64,
}

impl Series {
    /// The games of `simulate` from number `first` on, `stride` apart.
    pub fn numbered(seed: Seed, first: u64, stride: u64) -> Self {
        Self { seed, next: Some(first), stride }
    }

    /// The game of `twenty48 --seed`, and then the games of `simulate` in order.
    pub fn starting_with(seed: Seed) -> Self {
        Self { seed, next: None, stride: 1 }
    }

    pub(super) fn next_seed(&mut self) -> Seed {
        let seed = self.next.map_or(self.seed, |number| self.seed.nth(number));
        self.next = Some(self.next.map_or(0, |number| number.wrapping_add(self.stride)));
        seed
    }
}
