//! Weak players, whose games supply the kind of board that people reach.

use super::{Weights, game::SelfPlay};
use fastrand::Rng;
use twenty48_ai::grid::Grid;

/// A board with at most this many empty cells is crowded.
const CROWDED: u32 = 3;
/// A restart is taken from one in this many crowded boards, and one in this many others.
const ONE_IN: [u32; 2] = [3, 40];
/// The share of a player's moves that are made by habit lies between 2^-`HALVINGS` and 1.
const HALVINGS: f32 = 7.0;

/// How a player moves when it does not ask the network.
#[derive(Clone, Copy)]
enum Habit {
    Random,
    /// Up or left, else right, else down.
    Corner,
    /// The move that leaves most cells empty.
    Merging,
}

/// One weak player after another, each of which mixes a habit with the network's moves.
pub(super) struct WeakPlayer<G: Grid> {
    game: SelfPlay<G>,
    board: G::Board,
    habit: Habit,
    /// The share of moves made by habit.
    share: f32,
}

impl<G: Grid> WeakPlayer<G> {
    pub fn new(weights: &Weights) -> Self {
        let (game, board) = (SelfPlay::new(weights), G::Board::default());
        Self { game, board, habit: Habit::Random, share: 1.0 }
    }

    /// Plays on to a board that is worth a restart, and gives the afterstate of a random move there.
    pub fn next_start(&mut self, weights: &Weights, random: &mut Rng) -> G::Board {
        loop {
            let (grid, board) = (self.game.grid, self.board);
            let mut slides = grid.slides(board);
            if random.bool() {
                slides.swap(0, 2);
            }
            let [first, down, second, right] = slides;
            let mut legal =
                [first, second, right, down].into_iter().filter(|&after| after != board);
            let count = legal.clone().count();
            let Some(any) = legal.clone().nth(random.usize(..count.max(1))) else {
                self.start_over(weights, random);
                continue;
            };
            let chosen = match self.habit {
                _ if random.f32() >= self.share => {
                    self.game.prepare(board, weights);
                    self.game.choose(weights, weights.exploration(), random).map(|(after, _)| after)
                }
                Habit::Random => None,
                Habit::Corner => legal.next(),
                Habit::Merging => legal.rev().max_by_key(|&after| grid.empty(after).count_ones()),
            };
            self.board = self.game.spawn(chosen.unwrap_or(any), weights, random);
            if random.u32(..ONE_IN[usize::from(grid.empty(board).count_ones() > CROWDED)]) == 0 {
                return any;
            }
        }
    }

    fn start_over(&mut self, weights: &Weights, random: &mut Rng) {
        let first = self.game.spawn(G::Board::default(), weights, random);
        self.board = self.game.spawn(first, weights, random);
        self.habit = [Habit::Random, Habit::Corner, Habit::Merging][random.usize(..3)];
        // Better players' games are far longer, so there are fewer of them.
        self.share = (-HALVINGS * random.f32().powi(4)).exp2();
    }
}
