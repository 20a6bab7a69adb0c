//! How many games pass each [stage](twenty48_ai::endgame::stage).

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use twenty48_ai::endgame::stage;
use twenty48_rules::Board;

/// The games that were decided in one stage, or in several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries {
    pub passed: u64,
    pub lost: u64,
}

impl Tries {
    fn add(&mut self, other: Self) {
        self.passed = self.passed.saturating_add(other.passed);
        self.lost = self.lost.saturating_add(other.lost);
    }

    pub fn games(self) -> u64 {
        self.passed.saturating_add(self.lost)
    }
}

/// The tries at each stage, by its number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stages(pub BTreeMap<u64, Tries>);

impl Stages {
    /// Counts a game from `first` to `last`. If it was stopped, its last stage is undecided.
    pub fn add(&mut self, first: &Board, last: &Board) {
        for stage in stage(first)..stage(last) {
            self.0.entry(stage).or_default().passed += 1;
        }
        if last.is_stuck() {
            self.0.entry(stage(last)).or_default().lost += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&stage, &tries)| self.0.entry(stage).or_default().add(tries));
    }

    /// The tries at all the stages that have each number of big tiles.
    pub fn by_big_tiles(&self) -> BTreeMap<u32, Tries> {
        let mut kinds = BTreeMap::<u32, Tries>::new();
        self.0
            .iter()
            .for_each(|(stage, &tries)| kinds.entry(stage.count_ones()).or_default().add(tries));
        kinds
    }
}
