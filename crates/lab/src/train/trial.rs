//! Games without learning, which measure the weights and turn risk into points.

use super::{Weights, game::SelfPlay};
use fastrand::Rng;
use twenty48_ai::internals::{POINTS_SPACING, risk};

/// A tile sum is given its points only if this share of the games got there.
const ENOUGH: f64 = 0.02;

/// What some games at depth 1 came to.
#[derive(Debug, Default)]
pub struct Trial {
    /// Each game's score.
    pub scores: Vec<u32>,
    /// How many games ended with each exponent on top.
    pub tops: [u32; 16],
    /// How many moves they took in all.
    pub moves: u64,
    marks: Vec<Mark>,
}

/// Totals over the games that reached a multiple of `POINTS_SPACING`.
#[derive(Clone, Debug, Default)]
struct Mark {
    games: f64,
    survival: f64,
    points: f64,
}

impl Trial {
    /// Plays `games` games.
    pub fn play(weights: &Weights, games: u32, seed: u64) -> Self {
        let mut trial = Self::default();
        let mut random = Rng::with_seed(seed);
        let mut game = SelfPlay::default();
        for _ in 0..games {
            game.open(weights, &mut random);
            let (mut passed, mut score, mut last) = (Vec::new(), 0, Default::default());
            while let Some((slid, safety)) = game.choose(weights) {
                (score, last) = (game.score(slid), slid);
                if u64::from(slid.sum()) >= passed.len() as u64 * POINTS_SPACING {
                    passed.push((score, 1.0 - risk(safety)));
                }
                trial.moves += 1;
                game.go_on(slid, weights, &mut random);
            }
            trial.marks.resize(trial.marks.len().max(passed.len()), Mark::default());
            for (mark, (score_then, survival)) in trial.marks.iter_mut().zip(passed) {
                mark.games += 1.0;
                mark.survival += f64::from(survival);
                mark.points += f64::from(score.saturating_sub(score_then));
            }
            trial.scores.push(score);
            trial.tops[usize::from(last.cells().into_iter().max().unwrap_or(0))] += 1;
        }
        trial
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        self.scores.iter().copied().map(f64::from).sum::<f64>() / self.scores.len() as f64
    }

    /// For each multiple of `POINTS_SPACING`, the points that came for each unit of survival.
    pub(super) fn points(&self) -> Vec<u32> {
        let known =
            self.marks.iter().take_while(|mark| mark.games >= ENOUGH * self.scores.len() as f64);
        known.map(|mark| ((mark.points / mark.survival) as u32).max(1)).collect()
    }
}
