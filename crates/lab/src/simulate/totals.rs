//! What is kept of the games: exact sums, which add up in any order.

use super::stages::Stages;
use serde::{Deserialize, Serialize};
use twenty48_rules::Tile;

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    pub score: u64,
    pub moves: u32,
    /// The exponent of the largest tile.
    pub top: u8,
    /// The move limit ended it.
    pub cut_short: bool,
}

/// The sums over a run of games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub score: Spread,
    pub moves: Spread,
    /// How many games ended with each largest tile, by exponent.
    pub tops: [u64; 32],
    /// How many games the move limit ended.
    pub cut_short: u64,
    /// Empty unless the run counts stages.
    pub stages: Stages,
}

/// The sums of one quantity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spread {
    pub sum: u64,
    /// Written as a string, since it passes 2^53.
    #[serde(with = "digits")]
    pub sum_of_squares: u128,
    pub min: u64,
    pub max: u64,
}

impl Totals {
    #[inline]
    pub fn add(&mut self, outcome: Outcome) {
        self.games += 1;
        self.score.add(outcome.score);
        self.moves.add(outcome.moves.into());
        self.tops[usize::from(outcome.top) % 32] += 1;
        self.cut_short += u64::from(outcome.cut_short);
    }

    /// Adds another run's games. Sums saturate, since `other` may come from a file.
    pub fn merge(&mut self, other: &Self) {
        self.games = self.games.saturating_add(other.games);
        self.score.merge(other.score);
        self.moves.merge(other.moves);
        for (count, other) in self.tops.iter_mut().zip(other.tops) {
            *count = count.saturating_add(other);
        }
        self.cut_short = self.cut_short.saturating_add(other.cut_short);
        self.stages.merge(&other.stages);
    }

    /// The share of games that made `tile`, or a larger one.
    pub fn reached(&self, tile: Tile) -> f64 {
        let games: u64 = self.tops[tile.exponent().into()..].iter().sum();
        games as f64 / self.games as f64
    }

    /// Each tile that was some game's largest, with the count of those games.
    pub fn largest_tiles(&self) -> impl DoubleEndedIterator<Item = (Tile, u64)> {
        let counts = self.tops.iter().enumerate().filter(|&(_, &games)| games > 0);
        counts.filter_map(|(exponent, &games)| Some((Tile::from_exponent(exponent as u8)?, games)))
    }
}

impl Default for Spread {
    fn default() -> Self {
        Self { sum: 0, sum_of_squares: 0, min: u64::MAX, max: 0 }
    }
}

impl Spread {
    #[inline]
    fn add(&mut self, value: u64) {
        self.sum += value;
        self.sum_of_squares += u128::from(value) * u128::from(value);
        self.min = self.min.min(value);
        self.max = self.max.max(value);
    }

    fn merge(&mut self, other: Self) {
        self.sum = self.sum.saturating_add(other.sum);
        self.sum_of_squares = self.sum_of_squares.saturating_add(other.sum_of_squares);
        self.min = self.min.min(other.min);
        self.max = self.max.max(other.max);
    }

    pub fn mean(&self, games: u64) -> f64 {
        self.sum as f64 / games as f64
    }

    /// The sample standard deviation, which one game does not have.
    pub fn deviation(&self, games: u64) -> Option<f64> {
        (games > 1).then(|| {
            // Whole parts are subtracted as integers, where nothing cancels away.
            let (square, n) = (u128::from(self.sum).pow(2), u128::from(games));
            let whole = self.sum_of_squares.saturating_sub(square / n) as f64;
            let squared_deviations = whole - (square % n) as f64 / games as f64;
            (squared_deviations.max(0.0) / (games - 1) as f64).sqrt()
        })
    }

    /// Half the width of the mean's 95% confidence interval.
    pub fn margin(&self, games: u64) -> Option<f64> {
        Some(self.deviation(games)? * student_t(games - 1) / (games as f64).sqrt())
    }
}

/// The 97.5% point of Student's t, to 0.1%: a table, then the Cornish-Fisher series.
fn student_t(freedom: u64) -> f64 {
    let n = freedom as f64;
    match freedom {
        1..=4 => [12.706, 4.303, 3.182, 2.776][freedom as usize - 1],
        _ => 1.959_964 + (2.372_27 + (2.822_5 + 2.555_8 / n) / n) / n,
    }
}

mod digits {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(number: &u128, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u128, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
