//! Temporal-difference learning of the risk of dying.

use super::{Weights, game::SelfPlay, weights::Rates};
use fastrand::Rng;
use twenty48_ai::internals::{Features, Packed, risk};

/// How many games a thread plays in turn.
const GAMES: usize = 2;
/// A game learns after this many moves, while their weights are still in the cache.
const STRETCH: usize = 24;
/// A death counts this much less for each move that it is away.
const DISCOUNT: f32 = 1.0 - 1.0 / 600.0;
/// How much of a target comes from the targets after it, as in TD(lambda).
const LAMBDA: f32 = 0.75;
/// How far new weights move a board's log odds for an error of one standard deviation.
const GAIN: f32 = 4.0;
/// The least that a standard deviation is taken to be.
const CALM: f32 = 0.03;
/// The most that one update moves a board's log odds.
const LIMIT: f32 = 4.0;
/// How many times a dead game is taken back, and by up to how many moves.
const LIVES: u32 = 8;
const REWIND: usize = 300;

/// One thread's games, and its own copy of the weights: cores that write to one table spend their
/// time trading cache lines.
pub(super) struct Learner {
    pub weights: Weights,
    rate: f32,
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
    pub fn new(weights: &Weights, rate: f32, mut random: Rng) -> Self {
        let mut games: Vec<_> = (0..GAMES).map(|_| Run::default()).collect();
        games.iter_mut().for_each(|run| run.game.open(weights, &mut random));
        Self { weights: weights.copy(), rate, rates: Rates::new(), random, games }
    }

    /// Plays and learns from `moves` more moves.
    pub fn play(&mut self, moves: u64) {
        for turn in 0..moves as usize {
            let index = turn % GAMES;
            let Some((slid, safety)) = self.games[index].game.choose(&self.weights) else {
                self.learn(index, 1.0);
                self.revive(index);
                continue;
            };
            if self.games[index].path.len() - self.games[index].learnt == STRETCH {
                self.learn(index, DISCOUNT * risk(safety));
            }
            let run = &mut self.games[index];
            run.path.push(slid);
            run.game.go_on(slid, &self.weights, &mut self.random);
        }
    }

    /// Learns from a game's newest moves, last first. `target` is the risk after the last.
    fn learn(&mut self, index: usize, mut target: f32) {
        let run = &mut self.games[index];
        let mut features = Features::default();
        for &slid in run.path[run.learnt..].iter().rev() {
            self.weights.layout.read(slid, &mut features);
            let expected = risk(self.weights.safety(&features));
            // In standard deviations, so that safe boards learn nearly as fast as risky ones.
            let error = (expected - target) / (expected * (1.0 - expected) + CALM * CALM).sqrt();
            self.weights.learn(
                &features,
                (GAIN * self.rate * error).clamp(-LIMIT, LIMIT),
                &self.rates,
                self.random.f32(),
            );
            target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * expected);
        }
        run.learnt = run.path.len();
    }

    /// Takes a dead game back a little, so that time goes to the boards that are hard, or starts
    /// a new one.
    fn revive(&mut self, index: usize) {
        let run = &mut self.games[index];
        let back = 10 + self.random.usize(..=REWIND.min(run.path.len() / 2));
        if run.lives > 0 && back < run.path.len() {
            run.lives -= 1;
            run.path.truncate(run.path.len() - back);
            run.game.go_on(run.path[run.path.len() - 1], &self.weights, &mut self.random);
        } else {
            run.lives = LIVES;
            run.path.clear();
            run.game.open(&self.weights, &mut self.random);
        }
        run.learnt = run.path.len();
    }
}
