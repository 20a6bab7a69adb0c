//! Learns a model player's chance of its target by policy evaluation: the player never changes.

use super::player::{CornerPlayer, Foresight, Scores, spawn};
use fastrand::Rng;
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_ai::network::risk;
use twenty48_coach::Target;
use twenty48_coach::model::{Features, Model, WEIGHTS, at_home, features, is_for_a_tile_sum};
use twenty48_rules::{Board, Size};

const LAMBDA: f32 = 0.9;
/// The rate of a weight that is often visited, at the start and at the end. A new one learns faster.
const RATES: (f32, f32) = (0.03, 0.003);
const FIRST_RATE: f32 = 0.3;
/// The player's own game is learnt from in stretches of this many moves.
const STRETCH: usize = 60;
/// After each, this many detours start from its boards. They supply the boards that other people reach.
const DETOURS: usize = 5;
const DETOUR_MOVES: usize = 40;
/// A pattern that the player hardly ever met counts this much against a board, in log odds.
const UNFAMILIAR: f32 = -0.25;

/// The player who stands for a person with this target. Up to 4096, it makes the tile about half
/// the time.
pub fn model_player(target: Target) -> CornerPlayer {
    let (foresight, slips) = match u64::from(target) {
        512 => (Foresight::None, 0.62),
        1024 => (Foresight::None, 0.09),
        2048 => (Foresight::Tiles(3), 0.04),
        4096 => (Foresight::Tiles(16), 0.0),
        _ => (Foresight::Careful, 0.0),
    };
    CornerPlayer::new(Scores::new(score), foresight, slips)
}

/// Rewards pairs, room and large tiles near the top, and penalises a line that is out of order. An
/// evolution strategy chose the numbers, for the longest games.
fn score(line: [u8; 4]) -> [f32; 5] {
    let hefts = line.map(|exponent| (0..exponent).fold(f32::from(exponent > 0), |it, _| 1.73 * it));
    let (mut rises, mut falls) = (0.0, 0.0);
    let mut base = 2.1 * line.iter().filter(|&&exponent| exponent == 0).count() as f32;
    for at in 0..3 {
        let (heft, next) = (hefts[at], hefts[at + 1]);
        rises += (next - heft).max(0.0);
        falls += (heft - next).max(0.0);
        base += match line[at].abs_diff(line[at + 1]) {
            0 => 2.35 * heft,
            steps => -0.1 * heft.min(next) * f32::from(steps - 1),
        };
    }
    let (sum, disorder) = (hefts.iter().sum::<f32>(), 4.1 * f32::min(rises, falls));
    [
        base + 0.7 * sum - 2.1 * rises,
        base + 0.21 * sum - f32::min(3.3 * rises, 8.8 * falls),
        base + 0.09 * sum - disorder,
        base - disorder,
        base - 4.1 * rises,
    ]
}

/// The model of [`model_player`], from this many of its moves. The same arguments give the same model.
pub fn train(target: Target, moves: u64) -> Model {
    let mut learner = Learner {
        grid: PackedGrid::new(Size::CLASSIC),
        player: model_player(target),
        target: target.tile().exponent(),
        entries: vec![Entry::default(); WEIGHTS],
        random: Rng::with_seed(target.into()),
        moves: 0,
        rate: RATES.0,
    };
    let mut game = None;
    while learner.moves < moves {
        let left = 1.0 - learner.moves as f32 / moves as f32;
        learner.rate = RATES.1 + (RATES.0 - RATES.1) * left * left;
        let start =
            game.unwrap_or_else(|| spawn(learner.grid, Packed::default(), &mut learner.random));
        let (mut seen, end) = learner.learn_from(start, STRETCH);
        game = end;
        for _ in 0..DETOURS {
            // A detour may start from an earlier one, so that errors pile up as they do for people.
            let from = seen[learner.random.usize(..seen.len())];
            if let Some(start) = learner.stray(from) {
                seen.extend(
                    learner.learn_from(start, DETOUR_MOVES).0.iter().take(DETOUR_MOVES / 2),
                );
            }
        }
    }
    learner.finish(target)
}

#[derive(Clone, Copy, Default)]
struct Entry {
    weight: f32,
    visits: f32,
}

struct Learner {
    grid: PackedGrid,
    player: CornerPlayer,
    /// The target's exponent.
    target: u8,
    entries: Vec<Entry>,
    random: Rng,
    moves: u64,
    rate: f32,
}

impl Learner {
    /// Plays up to `moves` from the afterstate `start`, and learns from them by TD(λ), backward. Gives
    /// the afterstates on the way, and the next one unless the game ended.
    fn learn_from(&mut self, start: Packed, moves: usize) -> (Vec<Packed>, Option<Packed>) {
        let mut line = vec![start];
        let (mut outcome, end) = loop {
            let board = spawn(self.grid, line[line.len() - 1], &mut self.random);
            match self.player.choose(board, &mut self.random) {
                None => break (0.0, None),
                Some(after) if PackedGrid::top(after) >= self.target => break (1.0, None),
                Some(after) if line.len() == moves => {
                    break (self.chance(&features(after, self.target)), Some(after));
                }
                Some(after) => line.push(after),
            }
        };
        for &after in line.iter().rev() {
            let features = features(after, self.target);
            let chance = self.chance(&features);
            for &number in &features {
                let entry = &mut self.entries[number as usize];
                entry.visits += 1.0;
                entry.weight +=
                    self.rate.max(FIRST_RATE / entry.visits.sqrt()) * (outcome - chance);
            }
            outcome = LAMBDA * outcome + (1.0 - LAMBDA) * chance;
        }
        self.moves += line.len() as u64;
        (line, end)
    }

    /// The afterstate after some random moves from another: mostly one, and now and then dozens.
    fn stray(&mut self, mut after: Packed) -> Option<Packed> {
        for _ in 0..[1, 1, 1, 1, 2, 2, 3, 5, 10, 30][self.random.usize(..10)] {
            let board = turned_home(spawn(self.grid, after, &mut self.random))?;
            let legal = self.grid.slides(board).into_iter().filter(|&slid| slid != board);
            let Some(any) = self.random.choice(legal.collect::<Vec<_>>()) else { break };
            after = Some(any).filter(|&it| PackedGrid::top(it) < self.target)?;
        }
        Some(after)
    }

    fn chance(&self, features: &Features) -> f32 {
        risk(-features.iter().map(|&number| self.entries[number as usize].weight).sum::<f32>())
    }

    /// Builds the model. A zero weight costs nothing to store, so zero stands for `UNFAMILIAR`. The
    /// tuples' other weights are shifted to match, and the tile-sum weights cancel the shift.
    fn finish(self, target: Target) -> Model {
        let tuples = (size_of::<Features>() / size_of::<u32>() - 1) as f32;
        let weights = self.entries.iter().enumerate().map(|(number, &Entry { weight, visits })| {
            match is_for_a_tile_sum(number) {
                true => weight + tuples * UNFAMILIAR,
                false if visits < 2.0 => 0.0,
                false => weight - UNFAMILIAR * visits / (visits + 5.0),
            }
        });
        Model::new(target, weights)
    }
}

/// The board as the coach would turn it.
fn turned_home(board: Packed) -> Option<Packed> {
    at_home(&Board::from_exponents(Size::CLASSIC, &board.cells())?)
}
