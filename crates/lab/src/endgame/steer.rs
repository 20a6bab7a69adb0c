//! Learns the steering weights by self-play, in which the table plays wherever it can. They are added to
//! the shipped network's, so together they predict survival for a player who has the table.

use super::solve::Solved;
use crate::model::spawn;
use fastrand::Rng;
use twenty48_ai::endgame::block::{self, Block};
use twenty48_ai::endgame::steering::{FEATURES, WEIGHTS, features};
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_ai::network::{STEPS_PER_UNIT, risk};
use twenty48_ai::{Network, OnePly};
use twenty48_rules::Size;

/// As for the network: the discount for each move before a loss, and the lambda of TD(lambda).
const DISCOUNT: f32 = 1.0 - 1.0 / 600.0;
const LAMBDA: f32 = 0.75;
/// A move that leaves a big tile outside the block counts as this chance of losing. The true cost
/// comes too late for the discount to see.
const HAZARD: f32 = 0.002;
/// The learning rate at the start and at the end.
const RATES: [f32; 2] = [0.4, 0.015];
/// The tile sum's weight learns this much faster, so that the others need not explain the stage.
const SUM_RATE: f32 = 9.0;
/// Weights are updated after this many moves.
const STRETCH: usize = 64;
/// A lost game is taken back by this many moves, up to `LIVES` times.
const REWIND: usize = 40;
const LIVES: u32 = 8;
/// A game starts with one tile of this exponent, and ends once it has 32768.
const FIRST_TILE: u64 = 12;
/// Entries to the table are collected over the last of this many parts of the training.
const PARTS: u64 = 4;

/// The steering weights, and the free cells of boards on which the table took over.
pub struct Steering {
    pub weights: Vec<i16>,
    pub entries: Vec<u64>,
}

struct Trainer<'a> {
    solved: &'a Solved,
    player: OnePly<'a>,
    grid: PackedGrid,
    weights: Vec<f32>,
    random: Rng,
    entries: Vec<u64>,
    is_in_table: bool,
}

/// Learns from about `moves` moves. The same arguments give the same weights.
pub fn train_steering(solved: &Solved, network: &Network, moves: u64) -> Steering {
    let mut trainer = Trainer {
        solved,
        player: OnePly::new(network, None),
        grid: PackedGrid::new(Size::CLASSIC),
        weights: vec![0.0; WEIGHTS],
        random: Rng::with_seed(1),
        entries: Vec::new(),
        is_in_table: false,
    };
    let mut played = 0;
    while played < moves {
        if played < moves - moves / PARTS {
            trainer.entries.clear();
        }
        let left = 1.0 - played as f32 / moves as f32;
        played += trainer.play_game(RATES[1] + (RATES[0] - RATES[1]) * left * left * left);
    }
    let weights = trainer.weights.iter().map(|weight| (weight * STEPS_PER_UNIT).round() as i16);
    Steering { weights: weights.collect(), entries: trainer.entries }
}

impl Trainer<'_> {
    /// Returns how many moves the game took.
    fn play_game(&mut self, rate: f32) -> u64 {
        let mut board = Packed(FIRST_TILE << (4 * self.random.u32(..16)));
        let (mut moves, mut lives) = (0, LIVES);
        while lives > 0 && PackedGrid::top(board) < 15 {
            let mut path = Vec::with_capacity(STRETCH);
            while path.len() < STRETCH
                && let Some(after) = self.choose(board)
            {
                path.push(after);
                board = spawn(self.grid, after, &mut self.random);
            }
            let is_lost = path.len() < STRETCH;
            self.learn(&path, is_lost, rate);
            moves += path.len() as u64;
            if is_lost {
                let Some(&earlier) = path.get(path.len().saturating_sub(REWIND)) else { break };
                (board, lives) = (spawn(self.grid, earlier, &mut self.random), lives - 1);
            }
        }
        moves
    }

    fn choose(&mut self, board: Packed) -> Option<Packed> {
        let (afterstates, block) = (self.grid.slides(board), Block::find(board));
        let table = |free| Some(self.solved.chance(free, block::layer(free)));
        let reading = block.and_then(|block| block.read(board, afterstates, table));
        if reading.is_some() && !self.is_in_table {
            self.entries.extend(block.and_then(|block| block.free_cells(board)));
        }
        self.is_in_table = reading.is_some();
        let weights = &self.weights;
        let way = reading.map(|it| it.best);
        let way =
            way.or_else(|| self.player.safest(board, afterstates, |it| steer(weights, it)))?;
        Some(afterstates[way])
    }

    /// Learns from the afterstates in `path`, last first.
    fn learn(&mut self, path: &[Packed], is_lost: bool, rate: f32) {
        let mut later = is_lost.then_some(1.0);
        for &after in path.iter().rev() {
            let expected = risk(self.player.safety(after) + steer(&self.weights, after));
            let Some(later) = &mut later else {
                later = Some(expected);
                continue;
            };
            let hazard = if block::holds_big_tiles(after) { 0.0 } else { HAZARD };
            let target = DISCOUNT * (*later + hazard * (1.0 - *later));
            let (change, [others @ .., sum]) =
                (rate * (expected - target) / FEATURES as f32, features(after));
            others.into_iter().for_each(|number| self.weights[number] += change);
            self.weights[sum] += SUM_RATE * change;
            *later = LAMBDA * target + (1.0 - LAMBDA) * expected;
        }
    }
}

fn steer(weights: &[f32], after: Packed) -> f32 {
    features(after).into_iter().map(|number| weights[number]).sum()
}
