//! Temporal-difference learning of the risk of dying.

use super::{Lesson, Weights, amateur::Amateur, game::SelfPlay, weights::Rates};
use fastrand::Rng;
use std::collections::VecDeque;
use twenty48_ai::grid::Grid;
use twenty48_ai::layout::Features;
use twenty48_ai::network::risk;

/// How many games of each kind a thread plays in turn, and for how many moves at a time.
const GAMES: usize = 2;
const SPELL: u64 = 256;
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
/// A restarted game is given up after a stretch once its risk is below this, but for one in four.
const RECOVERED: f32 = 0.1;
/// How many risky boards are kept to be retried.
const RISKY_BOARDS: usize = 4096;
/// A retry is given up after one stretch in this many.
const RETRY_STRETCHES: u8 = 8;

/// Where a game starts.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// At the opening.
    Whole,
    /// On an amateur's board.
    Restart,
    /// On a risky board of a whole game.
    Retry,
}

const KINDS: [Kind; 3] = [Kind::Whole, Kind::Restart, Kind::Retry];

/// One thread's games, and its own copy of the weights: cores that write to one table spend their
/// time trading cache lines.
pub(super) struct Learner<G: Grid> {
    weights: Weights,
    lesson: Lesson,
    rates: Rates,
    random: Rng,
    /// `GAMES` games of each of `KINDS`.
    games: Vec<Run<G>>,
    amateur: Amateur<G>,
    /// The latest risky afterstates of the whole games.
    risky: VecDeque<G::Board>,
}

struct Run<G: Grid> {
    game: SelfPlay<G>,
    /// The afterstate of each move.
    path: Vec<G::Board>,
    /// How much of the path has been learnt from.
    learnt: usize,
    lives: u32,
}

/// A learner on any grid.
pub(super) trait Learn: Send {
    /// Plays and learns from `moves` more moves.
    fn play(&mut self, moves: u64);
    fn weights(&mut self) -> &mut Weights;
}

impl<G: Grid> Learn for Learner<G> {
    fn play(&mut self, moves: u64) {
        for start in (0..moves).step_by(SPELL as usize) {
            let kind = match self.random.f32() {
                draw if draw < self.lesson.restarts => Kind::Restart,
                draw if 1.0 - draw <= self.lesson.retries && !self.risky.is_empty() => Kind::Retry,
                _ => Kind::Whole,
            };
            for turn in 0..SPELL.min(moves - start) as usize {
                self.step(kind as usize * GAMES + turn % GAMES);
            }
        }
    }

    fn weights(&mut self) -> &mut Weights {
        &mut self.weights
    }
}

impl<G: Grid> Learner<G> {
    pub fn new(weights: &Weights, lesson: Lesson, random: Rng) -> Self {
        let run = |_| Run { game: SelfPlay::new(weights), path: Vec::new(), learnt: 0, lives: 0 };
        Self {
            weights: weights.copy(),
            lesson,
            rates: Rates::new(),
            random,
            games: (0..KINDS.len() * GAMES).map(run).collect(),
            amateur: Amateur::new(weights),
            risky: VecDeque::new(),
        }
    }

    #[inline]
    fn step(&mut self, index: usize) {
        let (kind, slips) = (KINDS[index / GAMES], self.weights.slips());
        let chosen = self.games[index].game.choose(&self.weights, slips, &mut self.random);
        let Some((afterstate, safety)) = chosen else {
            self.learn(index, 1.0);
            return match kind {
                Kind::Whole => self.revive(index),
                Kind::Restart => self.restart(index),
                Kind::Retry => self.retry(index),
            };
        };
        if self.games[index].path.len() - self.games[index].learnt == STRETCH {
            let risk = risk(safety);
            self.learn(index, DISCOUNT * risk);
            match kind {
                Kind::Whole => self.keep_if_risky(afterstate, risk),
                Kind::Restart if self.random.u8(..4) > 0 && risk < RECOVERED => {
                    return self.restart(index);
                }
                Kind::Retry if self.random.u8(..RETRY_STRETCHES) == 0 => return self.retry(index),
                _ => {}
            }
        }
        let run = &mut self.games[index];
        run.path.push(afterstate);
        run.game.go_on(afterstate, &self.weights, &mut self.random);
    }

    /// Starts from a random move on an amateur's board or, one time in three, on an early board of
    /// the last restart: a search looks at such moves, though the network would not choose them.
    fn restart(&mut self, index: usize) {
        let (run, random) = (&mut self.games[index], &mut self.random);
        let earlier = run.path.get(random.usize(..8)).filter(|_| random.u8(..3) == 0);
        let unchosen = earlier.and_then(|&afterstate| {
            run.game.go_on(afterstate, &self.weights, random);
            run.game.choose(&self.weights, 1.0, random)
        });
        let start =
            unchosen.map_or_else(|| self.amateur.next_start(&self.weights, random), |it| it.0);
        self.start_at(index, start);
    }

    /// Boards with an even chance teach the most: safe ones and lost ones have little at stake.
    fn keep_if_risky(&mut self, afterstate: G::Board, risk: f32) {
        if self.lesson.retries > 0.0 && self.random.f32() < 4.0 * risk * (1.0 - risk) {
            self.risky.truncate(RISKY_BOARDS - 1);
            self.risky.push_front(afterstate);
        }
    }

    fn retry(&mut self, index: usize) {
        let start = self.risky[self.random.usize(..self.risky.len())];
        self.start_at(index, start);
    }

    fn start_at(&mut self, index: usize, afterstate: G::Board) {
        let run = &mut self.games[index];
        run.path.clear();
        run.path.push(afterstate);
        run.learnt = 0;
        run.game.go_on(afterstate, &self.weights, &mut self.random);
    }

    /// Learns from a game's newest moves, last first. `target` is the risk after the last.
    fn learn(&mut self, index: usize, mut target: f32) {
        let run = &mut self.games[index];
        let mut features = Features::default();
        for &afterstate in run.path[run.learnt..].iter().rev() {
            G::read(&self.weights.layout, afterstate, &mut features);
            let expected = risk(self.weights.safety(&features));
            // In standard deviations, so that safe boards learn nearly as fast as risky ones.
            let error = (expected - target) / (expected * (1.0 - expected) + CALM * CALM).sqrt();
            self.weights.learn(
                &features,
                (GAIN * self.lesson.rate * error).clamp(-LIMIT, LIMIT),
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
