//! Temporal-difference learning of the risk of dying.

use super::{Weights, game::SelfPlay, weak_player::WeakPlayer, weights::Rates};
use fastrand::Rng;
use twenty48_ai::grid::Grid;
use twenty48_ai::layout::Features;
use twenty48_ai::network::risk;

/// How many games of each kind a thread plays in turn, and for how many moves at a time.
const GAMES: usize = 2;
const MOVES_AT_A_TIME: u64 = 256;
/// Weights are updated after this many moves of a game, while they are still in the CPU's cache.
const UPDATE_INTERVAL: usize = 24;
/// The discount factor for each move between a board and the loss of the game.
const DISCOUNT: f32 = 1.0 - 1.0 / 600.0;
/// How much of a target comes from the targets after it, as in TD(lambda).
const LAMBDA: f32 = 0.75;
/// At the full learning rate, an error of one standard deviation moves the log odds this far.
const GAIN: f32 = 4.0;
/// A floor under the standard deviation, by which errors are divided.
const LEAST_DEVIATION: f32 = 0.03;
/// The most that one update moves a board's log odds.
const LARGEST_UPDATE: f32 = 4.0;
/// How many times a lost game is rewound, and by up to how many moves.
const MOST_REWINDS: u32 = 8;
const LONGEST_REWIND: usize = 300;
/// At each update, a restarted game whose risk is below this is dropped with a chance of 3 in 4.
const RECOVERED: f32 = 0.1;

/// The settings of a training run.
#[derive(Clone, Copy, Debug)]
pub struct Hyperparameters {
    /// Scales every update, up to 1.
    pub rate: f32,
    /// The share of moves that are played on from weaker players' boards.
    pub restarts: f32,
}

/// Where a game starts.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// At the opening.
    Whole,
    /// On a weak player's board.
    Restart,
}

const KINDS: [Kind; 2] = [Kind::Whole, Kind::Restart];

/// One thread's games, and its own copy of the weights: cores that wrote to shared weights would
/// spend their time passing cache lines back and forth.
pub(super) struct Learner<G: Grid> {
    weights: Weights,
    parameters: Hyperparameters,
    rates: Rates,
    random: Rng,
    /// `GAMES` games of each of `KINDS`.
    games: Vec<Run<G>>,
    weak_player: WeakPlayer<G>,
}

struct Run<G: Grid> {
    game: SelfPlay<G>,
    /// The afterstate of each move.
    path: Vec<G::Board>,
    /// How much of the path has been learnt from.
    learnt: usize,
    rewinds_left: u32,
}

/// A learner on any grid.
pub(super) trait Learn: Send {
    /// Plays and learns from `moves` more moves.
    fn play(&mut self, moves: u64);
    fn set_rate(&mut self, rate: f32);
    fn weights(&mut self) -> &mut Weights;
}

impl<G: Grid> Learn for Learner<G> {
    fn play(&mut self, moves: u64) {
        for start in (0..moves).step_by(MOVES_AT_A_TIME as usize) {
            let restarts = self.random.f32() < self.parameters.restarts;
            let kind = if restarts { Kind::Restart } else { Kind::Whole };
            for turn in 0..MOVES_AT_A_TIME.min(moves - start) as usize {
                self.step(kind as usize * GAMES + turn % GAMES);
            }
        }
    }

    fn set_rate(&mut self, rate: f32) {
        self.parameters.rate = rate;
    }

    fn weights(&mut self) -> &mut Weights {
        &mut self.weights
    }
}

impl<G: Grid> Learner<G> {
    pub fn new(weights: &Weights, parameters: Hyperparameters, random: Rng) -> Self {
        let run =
            |_| Run { game: SelfPlay::new(weights), path: Vec::new(), learnt: 0, rewinds_left: 0 };
        Self {
            weights: weights.copy(),
            parameters,
            rates: Rates::new(),
            random,
            games: (0..KINDS.len() * GAMES).map(run).collect(),
            weak_player: WeakPlayer::new(weights),
        }
    }

    #[inline]
    fn step(&mut self, index: usize) {
        let (kind, exploration) = (KINDS[index / GAMES], self.weights.exploration());
        let chosen = self.games[index].game.choose(&self.weights, exploration, &mut self.random);
        let Some((afterstate, safety)) = chosen else {
            self.learn(index, 1.0);
            return match kind {
                Kind::Whole => self.rewind(index),
                Kind::Restart => self.restart(index),
            };
        };
        if self.games[index].path.len() - self.games[index].learnt == UPDATE_INTERVAL {
            let risk = risk(safety);
            self.learn(index, DISCOUNT * risk);
            if kind == Kind::Restart && self.random.u8(..4) > 0 && risk < RECOVERED {
                return self.restart(index);
            }
        }
        let run = &mut self.games[index];
        run.path.push(afterstate);
        run.game.play_from(afterstate, &self.weights, &mut self.random);
    }

    /// Starts from a random move on a weak player's board or, one time in three, on an early board of
    /// the last restart: a search looks at such moves, though the network would not choose them.
    fn restart(&mut self, index: usize) {
        let (run, random) = (&mut self.games[index], &mut self.random);
        let earlier = run.path.get(random.usize(..8)).filter(|_| random.u8(..3) == 0);
        let unchosen = earlier.and_then(|&afterstate| {
            run.game.play_from(afterstate, &self.weights, random);
            run.game.choose(&self.weights, 1.0, random)
        });
        let start =
            unchosen.map_or_else(|| self.weak_player.next_start(&self.weights, random), |it| it.0);
        run.path.clear();
        run.path.push(start);
        run.learnt = 0;
        run.game.play_from(start, &self.weights, random);
    }

    /// Learns from a game's newest moves, last first. `target` is the risk after the last.
    fn learn(&mut self, index: usize, mut target: f32) {
        let run = &mut self.games[index];
        let mut features = Features::default();
        for &afterstate in run.path[run.learnt..].iter().rev() {
            G::read(&self.weights.layout, afterstate, &mut features);
            let expected = risk(self.weights.safety(&features));
            // In standard deviations, so that safe boards learn nearly as fast as risky ones.
            let error = (expected - target)
                / (expected * (1.0 - expected) + LEAST_DEVIATION * LEAST_DEVIATION).sqrt();
            self.weights.learn(
                &features,
                (GAIN * self.parameters.rate * error).clamp(-LARGEST_UPDATE, LARGEST_UPDATE),
                &self.rates,
                self.random.f32(),
            );
            target = DISCOUNT * (LAMBDA * target + (1.0 - LAMBDA) * expected);
        }
        run.learnt = run.path.len();
    }

    /// Rewinds a lost game a little, so that time goes to the boards that are hard, or starts
    /// a new one.
    fn rewind(&mut self, index: usize) {
        let run = &mut self.games[index];
        let back = 10 + self.random.usize(..=LONGEST_REWIND.min(run.path.len() / 2));
        if run.rewinds_left > 0 && back < run.path.len() {
            run.rewinds_left -= 1;
            run.path.truncate(run.path.len() - back);
            run.game.play_from(run.path[run.path.len() - 1], &self.weights, &mut self.random);
        } else {
            run.rewinds_left = MOST_REWINDS;
            run.path.clear();
            run.game.open(&self.weights, &mut self.random);
        }
        run.learnt = run.path.len();
    }
}
