//! Play at depth 1 on packed boards, for runs so long that unpacking each board would count.

use super::trained::Scratch;
use crate::endgame::Endgame;
use crate::grid::{Grid, Packed, PackedGrid};
use crate::knowledge::LazyEndgame;
use crate::network::{Network, risk};
use twenty48_rules::Direction;

/// Chooses the moves that [`Ai`](crate::Ai) chooses at depth 1 with the same knowledge.
pub struct OnePly<'a> {
    network: &'a Network,
    endgame: Option<&'a LazyEndgame>,
    grid: PackedGrid,
    scratch: Box<Scratch>,
}

impl<'a> OnePly<'a> {
    /// `network` must be for a size that can be packed, and with an endgame for the classic game.
    pub fn new(network: &'a Network, endgame: Option<&'a LazyEndgame>) -> Self {
        let grid = PackedGrid::new(network.parts().0.size());
        Self { network, endgame, grid, scratch: Box::default() }
    }

    /// The move to play and its afterstate. `None` if the game is over.
    pub fn choose(&mut self, board: Packed) -> Option<(Direction, Packed)> {
        let afterstates = self.grid.slides(board);
        let way = match self.endgame.filter(|_| Endgame::covers_packed(board)).map(LazyEndgame::get)
        {
            Some(endgame) => match endgame.read(board, afterstates) {
                Some(reading) => reading.best,
                None => self.safest(board, afterstates, |after| endgame.steer(after))?,
            },
            None => self.safest(board, afterstates, |_| 0.0)?,
        };
        Some((Direction::ALL[way], afterstates[way]))
    }

    /// Which of the slides of `board` is safest, once `steer` is added to the network's log odds.
    #[inline]
    pub fn safest(
        &mut self,
        board: Packed,
        afterstates: [Packed; 4],
        steer: impl Fn(Packed) -> f32,
    ) -> Option<usize> {
        let legal = || (0..4).filter(|&way| afterstates[way] != board);
        for way in legal() {
            self.network.locate::<PackedGrid>(afterstates[way], &mut self.scratch[way]);
        }
        let safety = |way: usize| steer(afterstates[way]) + self.network.safety(&self.scratch[way]);
        let rated = legal().map(|way| (way, 1.0 - f64::from(risk(safety(way)))));
        rated.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|it| it.0)
    }

    /// The network's log odds of surviving from `after`.
    pub fn safety(&mut self, after: Packed) -> f32 {
        self.network.locate::<PackedGrid>(after, &mut self.scratch[0]);
        self.network.safety(&self.scratch[0])
    }
}
