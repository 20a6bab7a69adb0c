//! Makes the AI's weights by self-play. `docs/ai.md` has the method and the recipe.

mod checkpoint;
mod game;
mod learner;
mod trial;
mod tuples;
mod weak_player;
mod weights;

pub use checkpoint::replace_file;
pub use learner::Hyperparameters;
pub use trial::Trial;
pub use tuples::Tuples;
pub use weights::Weights;

use learner::{Learn, Learner};
use std::num::NonZeroUsize;
use twenty48_ai::Network;
use twenty48_ai::grid::{PackedGrid, WideGrid};
use twenty48_ai::network::encode;

/// A census of a finished network plays this many moves for each weight that is in use, and the
/// network is taken to have learnt from `CENSUS_SCALE` times as many.
const CENSUS_MOVES: u64 = 3;
const CENSUS_SCALE: u64 = 100;
/// The share of random moves in self-play on boards larger than 4x4.
const LARGE_BOARD_EXPLORATION: f32 = 0.2;

/// Games in progress, a set for each thread.
pub struct Trainer(Vec<Box<dyn Learn>>);

impl Trainer {
    /// Starts new games. The same seed and threads give the same weights.
    pub fn new(
        weights: &Weights,
        parameters: Hyperparameters,
        threads: NonZeroUsize,
        seed: u64,
    ) -> Self {
        let mut random = fastrand::Rng::with_seed(seed ^ weights.moves);
        let learner = |_| -> Box<dyn Learn> {
            match PackedGrid::fits(weights.size()) {
                true => Box::new(Learner::<PackedGrid>::new(weights, parameters, random.fork())),
                false => Box::new(Learner::<WideGrid>::new(weights, parameters, random.fork())),
            }
        };
        Self((0..threads.get()).map(learner).collect())
    }

    /// Learns at `rate` from now on.
    pub fn set_rate(&mut self, rate: f32) {
        self.0.iter_mut().for_each(|learner| learner.set_rate(rate));
    }

    /// Learns from `moves` more moves, shared among the threads, and then merges their weights.
    pub fn train(&mut self, weights: &mut Weights, moves: u64) {
        let threads = self.0.len() as u64;
        std::thread::scope(|scope| {
            for (learner, thread) in self.0.iter_mut().zip(0..) {
                scope.spawn(move || learner.play((moves + thread) / threads));
            }
        });
        weights.merge(&mut self.0.iter_mut().map(|it| it.weights()).collect::<Vec<_>>());
        weights.moves += moves;
    }
}

impl Weights {
    /// Goes on from a finished network. A weights file does not say how often each weight was
    /// visited, which sets its rate and its rounding, so a census of self-play estimates that.
    pub fn resume(network: &Network) -> Self {
        let mut weights = Self::unvisited(network);
        let moves = CENSUS_MOVES * (weights.in_use() + weights.layout.dense_weights()) as u64;
        let census = Hyperparameters { rate: 0.0, restarts: 0.0 };
        Trainer::new(&weights, census, NonZeroUsize::MIN, 0).train(&mut weights, moves);
        weights.scale_visits(CENSUS_SCALE as f32);
        Self { moves: 0, inherited: CENSUS_SCALE * moves, ..weights }
    }

    /// The share of random moves in self-play. On a large board a faultless player is almost never
    /// at risk, so it would have nothing to learn from, and its games would not end.
    fn exploration(&self) -> f32 {
        if self.size().cells() > 16 { LARGE_BOARD_EXPLORATION } else { 0.0 }
    }

    /// The weights file, which is shorter for a larger `step`. `trial` says what survival is
    /// worth.
    pub fn export(&self, step: u16, trial: &Trial) -> Vec<u8> {
        encode(&self.layout, self.fours, self.rounded(step), &trial.points())
    }
}
