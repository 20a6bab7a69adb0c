//! Games that a network was trained for.

use super::tree::{BIT, Estimate, Model, Move, Moves, log2};
use crate::endgame::Endgame;
use crate::grid::{Grid, Packed};
use crate::layout::Features;
use crate::network::{Network, risk};
use twenty48_rules::Tile;

/// Room for the features of a board's four moves.
pub(super) type Scratch = [Features; 4];

/// The search maximises the chance of surviving and ignores the points of merges, since every game
/// that survives goes on to make the same merges.
pub(super) struct Trained<'a, G> {
    pub network: &'a Network,
    /// Steers the search. It is only given with packed boards, whose key is the board itself.
    pub endgame: Option<&'a Endgame>,
    pub grid: G,
    pub scratch: &'a mut Scratch,
    /// How many nodes one board counts as.
    pub weight: u64,
}

impl<'a, G: Grid> Model for Trained<'a, G> {
    type Board = G::Board;

    fn weight(&self) -> u64 {
        self.weight
    }

    #[inline]
    fn key(board: &G::Board) -> u64 {
        G::key(board)
    }

    #[inline]
    fn moves(&self, board: &G::Board) -> Moves<G::Board> {
        self.grid.slides(*board).map(|after| (after != *board).then(|| Move::new(after, 0.0)))
    }

    #[inline]
    fn spawns(
        &self,
        after: G::Board,
        tile: Tile,
    ) -> (u32, impl Iterator<Item = G::Board> + use<'a, G>) {
        let mut empty = self.grid.empty(after);
        let cells = empty.count_ones();
        let boards = (0..cells).map(move |_| {
            let board = G::with_tile(after, empty.trailing_zeros(), tile);
            empty &= empty - 1;
            board
        });
        (cells, boards)
    }

    #[inline]
    fn prepare(&mut self, slot: usize, after: &G::Board) {
        self.network.locate::<G>(*after, &mut self.scratch[slot]);
    }

    #[inline]
    fn static_eval(&self, slot: usize, after: &G::Board) -> Estimate {
        let steer = self.endgame.map_or(0.0, |endgame| endgame.steer(Packed(G::key(after))));
        let risk = risk(steer + self.network.safety(&self.scratch[slot]));
        Estimate::guess(1.0 - f64::from(risk), risk)
    }

    #[inline]
    fn reduction(best: Estimate, other: Estimate) -> i32 {
        let odds = |risk: f32| log2(risk / (1.001 - risk));
        (odds(other.risk) - odds(best.risk)).max(0) / 2
    }

    /// The share of the budget grows with what is at stake, and halves for each `BIT` that the
    /// runner-up is behind.
    fn urgency(best: Estimate, runner_up: Estimate) -> f32 {
        let halvings = (Self::reduction(best, runner_up) / BIT).min(30);
        4.0 * best.risk * (1.0 - best.risk) / (1 << halvings) as f32
    }
}
