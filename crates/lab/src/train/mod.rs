//! Makes the AI's weights by self-play. `docs/ai.md` has the method and the recipe.

mod checkpoint;
mod game;
mod learner;
mod trial;
mod tuples;
mod weights;

pub use checkpoint::replace_file;
pub use trial::Trial;
pub use tuples::Tuples;
pub use weights::Weights;

use learner::Learner;
use std::num::NonZeroUsize;
use twenty48_ai::internals::encode;

/// Games in progress, a set for each thread.
pub struct Trainer(Vec<Learner>);

impl Trainer {
    /// Starts new games. `rate`, up to 1, scales every update. The same seed and threads give the
    /// same weights.
    pub fn new(weights: &Weights, rate: f32, threads: NonZeroUsize, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed ^ weights.moves);
        Self((0..threads.get()).map(|_| Learner::new(weights, rate, random.fork())).collect())
    }

    /// Learns from `moves` more moves, shared among the threads, and then merges their weights.
    pub fn train(&mut self, weights: &mut Weights, moves: u64) {
        let threads = self.0.len() as u64;
        std::thread::scope(|scope| {
            for (learner, thread) in self.0.iter_mut().zip(0..) {
                scope.spawn(move || learner.play((moves + thread) / threads));
            }
        });
        weights.merge(&mut self.0.iter_mut().map(|it| &mut it.weights).collect::<Vec<_>>());
        weights.moves += moves;
    }
}

impl Weights {
    /// The weights file, which is shorter for a larger `step`. `trial` says what survival is
    /// worth in points.
    pub fn export(&self, step: u16, trial: &Trial) -> Vec<u8> {
        encode(&self.layout, self.rounded(step), &trial.points())
    }
}
