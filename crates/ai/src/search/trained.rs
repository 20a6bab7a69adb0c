//! The classic game, judged by a network.

use super::tree::{Model, Move, Moves, Outlook, log2};
use crate::network::{Features, Network, risk};
use crate::packed::{Packed, Slides};
use twenty48_rules::Tile;

/// Room for the features of a board's four moves.
pub(super) type Scratch = [Features; 4];

pub(super) struct Trained<'a> {
    network: &'a Network,
    slides: &'static Slides,
    scratch: &'a mut Scratch,
    /// What surviving is worth. Merges score nothing here: a game that lives makes them all.
    points: f64,
}

impl<'a> Trained<'a> {
    pub fn new(network: &'a Network, scratch: &'a mut Scratch, sum: u64) -> Self {
        Self { network, slides: Slides::get(), scratch, points: network.points(sum) }
    }
}

impl Model for Trained<'_> {
    type Board = Packed;

    fn weight(&self) -> u64 {
        1
    }

    fn key(board: &Packed) -> u64 {
        board.0
    }

    #[inline]
    fn moves(&self, board: &Packed) -> Moves<Packed> {
        self.slides.of(*board).map(|after| (after != *board).then(|| Move::new(after, 0.0)))
    }

    #[inline]
    fn spawns(after: &Packed, tile: Tile) -> (u32, impl Iterator<Item = Packed>) {
        let mut empty = after.empty();
        let cells = empty.count_ones();
        let boards = (0..cells).map(move |_| {
            let board = Packed(after.0 | u64::from(tile.exponent()) << empty.trailing_zeros());
            empty &= empty - 1;
            board
        });
        (cells, boards)
    }

    #[inline]
    fn prepare(&mut self, slot: usize, after: &Packed) {
        self.network.locate(*after, &mut self.scratch[slot]);
    }

    #[inline]
    fn judge(&self, slot: usize, _: &Packed) -> Outlook {
        let risk = risk(self.network.safety(&self.scratch[slot]));
        Outlook::guess(self.points * (1.0 - f64::from(risk)), risk)
    }

    #[inline]
    fn reduction(best: Outlook, other: Outlook) -> i32 {
        let odds = |risk: f32| log2(risk / (1.001 - risk));
        (odds(other.risk) - odds(best.risk)).max(0) / 2
    }
}
