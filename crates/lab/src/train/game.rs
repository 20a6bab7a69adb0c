//! One game of self-play, a move at a time.

use super::Weights;
use fastrand::Rng;
use twenty48_ai::grid::Grid;
use twenty48_ai::layout::Features;
use twenty48_rules::Tile;

/// A game between two moves. The weights for its next move are prefetched a step before they are
/// read, and the thread works on another game meanwhile.
pub(super) struct SelfPlay<G: Grid> {
    pub grid: G,
    options: [(G::Board, Features); 4],
    legal: usize,
    /// How many 4s have spawned.
    fours: u64,
}

impl<G: Grid> SelfPlay<G> {
    /// A game that is over.
    pub fn new(weights: &Weights) -> Self {
        Self { grid: G::new(weights.size()), options: Default::default(), legal: 0, fours: 0 }
    }

    /// Starts over from two tiles.
    pub fn open(&mut self, weights: &Weights, random: &mut Rng) {
        self.fours = 0;
        let first = self.spawn(G::Board::default(), weights, random);
        self.play_from(first, weights, random);
    }

    /// Spawns a tile on `afterstate` and prepares the next move.
    #[inline]
    pub fn play_from(&mut self, afterstate: G::Board, weights: &Weights, random: &mut Rng) {
        let board = self.spawn(afterstate, weights, random);
        self.prepare(board, weights);
    }

    /// Prepares a move on `board`.
    #[inline]
    pub fn prepare(&mut self, board: G::Board, weights: &Weights) {
        let mut legal = [board; 4];
        self.legal = 0;
        for option in self.grid.slides(board) {
            legal[self.legal] = option;
            self.legal += usize::from(option != board);
        }
        for (option, &afterstate) in self.options.iter_mut().zip(&legal[..self.legal]) {
            option.0 = afterstate;
            weights.locate::<G>(afterstate, &mut option.1);
        }
    }

    /// The afterstate of the safest move and its safety, or with the chance `exploration` those of a
    /// random move. `None` if the game is over.
    #[inline]
    pub fn choose(
        &self,
        weights: &Weights,
        exploration: f32,
        random: &mut Rng,
    ) -> Option<(G::Board, f32)> {
        let mut options = &self.options[..self.legal];
        if exploration > 0.0 && self.legal > 0 && random.f32() < exploration {
            options = std::slice::from_ref(&options[random.usize(..self.legal)]);
        }
        (options.iter().map(|(afterstate, features)| (*afterstate, weights.safety(features))))
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// The score on reaching `afterstate`: what its tiles took to make, less the 4s that were given.
    pub fn score(&self, afterstate: G::Board) -> u64 {
        let made = G::exponents(afterstate).map(|e| u64::from(e.saturating_sub(1)) << e);
        made.sum::<u64>().saturating_sub(4 * self.fours)
    }

    /// `afterstate` with a new tile.
    #[inline]
    pub fn spawn(&mut self, afterstate: G::Board, weights: &Weights, random: &mut Rng) -> G::Board {
        let mut empty = self.grid.empty(afterstate);
        let draw = random.u64(..);
        for _ in 0..((draw >> 32) * u64::from(empty.count_ones())) >> 32 {
            empty &= empty - 1;
        }
        let is_four = (u64::from(draw as u32) * 100) >> 32 < u64::from(weights.fours.percent());
        self.fours += u64::from(is_four);
        G::with_tile(
            afterstate,
            empty.trailing_zeros(),
            if is_four { Tile::FOUR } else { Tile::TWO },
        )
    }
}
