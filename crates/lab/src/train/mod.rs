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

/// How the weights learn.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Scales every update.
    pub rate: f32,
    /// The visits for which a weight keeps its full rate.
    pub patience: f32,
    /// The share of its rate that a weight never loses.
    pub floor: f32,
    /// How much of a target comes from the targets after it, as in TD(lambda).
    pub lambda: f32,
    /// A death this many moves away counts 1/e as much as one now.
    pub horizon: f32,
    /// Errors are divided by at least this.
    pub calm: f32,
    /// The most that one update moves a board's log odds.
    pub limit: f32,
    /// How many times a dead game is taken back.
    pub lives: u32,
    /// By up to how many moves.
    pub rewind: usize,
}

impl Recipe {
    /// The standard recipe, with every update scaled by `rate`.
    pub fn at_rate(rate: f32) -> Self {
        Self {
            rate,
            patience: 30.0,
            floor: 0.02,
            lambda: 0.75,
            horizon: 300.0,
            calm: 0.03,
            limit: 4.0,
            lives: 8,
            rewind: 300,
        }
    }

    fn discount(&self) -> f32 {
        1.0 - self.horizon.recip()
    }
}

/// Games in progress, a set for each thread.
pub struct Trainer(Vec<Learner>);

impl Trainer {
    /// Starts new games. With one thread, the same seed gives the same weights.
    pub fn new(weights: &Weights, recipe: Recipe, threads: NonZeroUsize, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed ^ weights.moves);
        Self((0..threads.get()).map(|_| Learner::new(weights, recipe, random.fork())).collect())
    }

    /// Learns from `moves` more moves.
    pub fn train(&mut self, weights: &mut Weights, moves: u64) {
        let (threads, shared) = (self.0.len() as u64, &*weights);
        std::thread::scope(|scope| {
            for (learner, thread) in self.0.iter_mut().zip(0..) {
                scope.spawn(move || learner.play(shared, (moves + thread) / threads));
            }
        });
        weights.moves += moves;
    }
}

impl Weights {
    /// The weights file, with the 6-tuple weights rounded to `step`, in 4,096ths of a unit of
    /// log odds. `trial` says what survival is worth in points.
    pub fn export(&self, step: u16, trial: &Trial) -> Vec<u8> {
        encode(&self.layout, |number| self.weight(number), [step / 4, step], &trial.points())
    }
}
