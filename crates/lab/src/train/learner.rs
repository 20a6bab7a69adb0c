//! Temporal-difference learning of the risk of dying.

use super::{Recipe, Weights, game::SelfPlay, weights::Rates};
use fastrand::Rng;
use twenty48_ai::internals::{Features, Packed, risk};

/// How many games a thread plays in turn.
const GAMES: usize = 2;
/// A game learns after this many moves, while their weights are still in the cache.
const STRETCH: usize = 64;

/// One thread's games.
pub(super) struct Learner {
    recipe: Recipe,
    rates: Rates,
    random: Rng,
    games: Vec<Run>,
}

#[derive(Default)]
struct Run {
    game: SelfPlay,
    /// The board after each move.
    path: Vec<Packed>,
    /// How much of the path has been learnt from.
    learnt: usize,
    lives: u32,
}

impl Learner {
    pub fn new(weights: &Weights, recipe: Recipe, mut random: Rng) -> Self {
        let mut games: Vec<_> = (0..GAMES).map(|_| Run::default()).collect();
        games.iter_mut().for_each(|run| run.game.open(weights, &mut random));
        Self { recipe, rates: Rates::new(recipe.patience, recipe.floor), random, games }
    }

    /// Plays and learns from `moves` more moves.
    pub fn play(&mut self, weights: &Weights, moves: u64) {
        for turn in 0..moves as usize {
            let index = turn % GAMES;
            let Some((slid, safety)) = self.games[index].game.choose(weights) else {
                self.learn(weights, index, 1.0);
                self.revive(weights, index);
                continue;
            };
            if self.games[index].path.len() - self.games[index].learnt == STRETCH {
                self.learn(weights, index, self.recipe.discount() * risk(safety));
            }
            let run = &mut self.games[index];
            run.path.push(slid);
            run.game.go_on(slid, weights, &mut self.random);
        }
    }

    /// Learns from a game's newest moves, last first. `target` is the risk after the last.
    fn learn(&mut self, weights: &Weights, index: usize, mut target: f32) {
        let Recipe { rate, lambda, calm, limit, .. } = self.recipe;
        let run = &mut self.games[index];
        let mut features = Features::default();
        for &slid in run.path[run.learnt..].iter().rev() {
            weights.layout.read(slid, &mut features);
            let expected = risk(weights.safety(&features));
            // In standard deviations, so that safe boards learn nearly as fast as risky ones.
            let error = (expected - target) / (expected * (1.0 - expected) + calm * calm).sqrt();
            weights.learn(
                &features,
                (2.0 * rate * error).clamp(-limit, limit),
                &self.rates,
                self.random.f32(),
            );
            target = self.recipe.discount() * (lambda * target + (1.0 - lambda) * expected);
        }
        run.learnt = run.path.len();
    }

    /// Takes a dead game back a little, so that time goes to the boards that are hard, or starts
    /// a new one.
    fn revive(&mut self, weights: &Weights, index: usize) {
        let run = &mut self.games[index];
        let back = 10 + self.random.usize(..=self.recipe.rewind.min(run.path.len() / 2));
        if run.lives > 0 && back < run.path.len() {
            run.lives -= 1;
            run.path.truncate(run.path.len() - back);
            run.game.go_on(run.path[run.path.len() - 1], weights, &mut self.random);
        } else {
            run.lives = self.recipe.lives;
            run.path.clear();
            run.game.open(weights, &mut self.random);
        }
        run.learnt = run.path.len();
    }
}
