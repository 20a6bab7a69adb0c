//! Games without learning, which measure the weights and turn risk into points.

use super::{Weights, game::SelfPlay};
use fastrand::Rng;
use twenty48_ai::grid::{Grid, PackedGrid, WideGrid};
use twenty48_ai::network::{POINTS_SPACING, risk};

/// A tile sum is given its points only if this share of the games got there.
const ENOUGH: f64 = 0.02;

/// The results of some games played at depth 1.
#[derive(Debug, Default)]
pub struct Trial {
    scores: Vec<u64>,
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
    /// Plays `games` whole games.
    pub fn play(weights: &Weights, games: u32, seed: u64) -> Self {
        match PackedGrid::fits(weights.size()) {
            true => Self::play_on::<PackedGrid>(weights, games, seed),
            false => Self::play_on::<WideGrid>(weights, games, seed),
        }
    }

    fn play_on<G: Grid>(weights: &Weights, games: u32, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut trial = Self::default();
        let mut game = SelfPlay::<G>::new(weights);
        for _ in 0..games {
            game.open(weights, &mut random);
            let (mut passed, mut score) = (Vec::new(), 0);
            while let Some((afterstate, safety)) =
                game.choose(weights, weights.exploration(), &mut random)
            {
                score = game.score(afterstate);
                // With random moves, the points would not be those of the network's own play.
                if weights.exploration() == 0.0
                    && G::sum(afterstate) >= passed.len() as u64 * POINTS_SPACING
                {
                    passed.push((score, 1.0 - risk(safety)));
                }
                game.play_from(afterstate, weights, &mut random);
            }
            trial.marks.resize(trial.marks.len().max(passed.len()), Mark::default());
            for (mark, (score_then, survival)) in trial.marks.iter_mut().zip(passed) {
                mark.games += 1.0;
                mark.survival += f64::from(survival);
                mark.points += score.saturating_sub(score_then) as f64;
            }
            trial.scores.push(score);
        }
        trial
    }

    /// The mean score.
    pub fn mean(&self) -> f64 {
        self.scores.iter().sum::<u64>() as f64 / self.scores.len() as f64
    }

    /// For each multiple of `POINTS_SPACING` of the tile sum, the points to come at no risk.
    pub(super) fn points(&self) -> Vec<u32> {
        let known =
            self.marks.iter().take_while(|mark| mark.games >= ENOUGH * self.scores.len() as f64);
        known.map(|mark| ((mark.points / mark.survival) as u32).max(1)).collect()
    }
}
