//! Play at depth 1 on packed boards, for runs so long that unpacking each board would count.

use super::trained::Scratch;
use crate::grid::{Grid, Packed, PackedGrid};
use crate::network::{Network, risk};
use twenty48_rules::Direction;

/// Chooses the moves that [`Ai`](crate::Ai) chooses at depth 1 with the same network.
pub struct OnePly<'a> {
    network: &'a Network,
    grid: PackedGrid,
    scratch: Box<Scratch>,
}

impl<'a> OnePly<'a> {
    /// `network` must be for a size that can be packed.
    pub fn new(network: &'a Network) -> Self {
        Self { network, grid: PackedGrid::new(network.parts().0.size()), scratch: Box::default() }
    }

    /// The safest move and its afterstate. `None` if the game is over.
    pub fn choose(&mut self, board: Packed) -> Option<(Direction, Packed)> {
        let afterstates = self.grid.slides(board);
        let legal = || (0..4).filter(|&way| afterstates[way] != board);
        for way in legal() {
            self.network.locate::<PackedGrid>(afterstates[way], &mut self.scratch[way]);
        }
        let survival = |way: usize| 1.0 - f64::from(risk(self.network.safety(&self.scratch[way])));
        let rated = legal().map(|way| (way, survival(way)));
        let (way, _) = rated.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        Some((Direction::ALL[way], afterstates[way]))
    }
}
