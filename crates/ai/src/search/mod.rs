//! Chooses an evaluator for a board, and searches with it.

mod general;
mod trained;
mod tree;

use crate::{Advice, Budget, Network, packed::Packed};
use general::General;
use std::{fmt, sync::Arc};
use trained::{Scratch, Trained};
use tree::{Table, Tree};
use twenty48_rules::{Board, Fours, Size};

/// Expectimax search. Keep one and reuse it: it holds on to its memory (about 60 MB at most), but
/// to no results, so advice depends only on the arguments and the network.
///
/// ```
/// use twenty48_ai::{Budget, Search};
/// use twenty48_rules::{Board, Direction, Fours};
///
/// let board: Board = "2 4 8 / 4 8 16 / 64 32 32".parse()?;
/// let advice = Search::new(None).advise(&board, Fours::default(), Budget::HINT);
/// assert!(matches!(advice.best(), Some(Direction::Left | Direction::Right)));
/// assert_eq!(advice.value(Direction::Up), None);
/// # Ok::<(), twenty48_rules::Invalid>(())
/// ```
pub struct Search {
    network: Option<Arc<Network>>,
    table: Table,
    scratch: Box<Scratch>,
}

impl Search {
    /// A search that judges boards by `network` where [`Self::uses_network`] says so. Everywhere
    /// else, and with no network, it uses a general evaluator that needs no weights.
    pub fn new(network: Option<Arc<Network>>) -> Self {
        Self { network, table: Table::default(), scratch: Box::default() }
    }

    /// Whether a network is of use in such games, and so worth loading: 4x4 with the usual odds.
    pub fn uses_network(size: Size, fours: Fours) -> bool {
        size == Size::CLASSIC && fours == Fours::default()
    }

    /// Whether the network would judge `board`, and not the general evaluator.
    pub(crate) fn is_trained_for(&self, board: &Board, fours: Fours) -> bool {
        self.network.is_some() && Self::packed(board, fours).is_some()
    }

    /// The board as a network reads it, if one can judge it.
    fn packed(board: &Board, fours: Fours) -> Option<Packed> {
        Self::uses_network(board.size(), fours).then(|| Packed::new(board))?
    }

    /// Rates each legal move on `board`.
    pub fn advise(&mut self, board: &Board, fours: Fours, budget: Budget) -> Advice {
        self.advise_until(board, fours, budget, || false)
    }

    /// As [`Self::advise`], but asks `stop` every thousand nodes or so. Once that says `true`, the
    /// advice comes at once, from a shallower search. It still rates every legal move.
    pub fn advise_until(
        &mut self,
        board: &Board,
        fours: Fours,
        budget: Budget,
        mut stop: impl FnMut() -> bool,
    ) -> Advice {
        self.run(board, fours, budget, &mut stop)
    }

    /// Not generic, so that it is compiled here, with this crate's optimisation.
    fn run(
        &mut self,
        board: &Board,
        fours: Fours,
        budget: Budget,
        stop: &mut dyn FnMut() -> bool,
    ) -> Advice {
        if let Some(network) = &self.network
            && let Some(packed) = Self::packed(board, fours)
        {
            let model = Trained::new(network, &mut self.scratch, board.sum());
            Tree::new(model, &mut self.table, fours, stop).advise(&packed, budget)
        } else {
            Tree::new(General::new(board), &mut self.table, fours, stop).advise(board, budget)
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("network", &self.network).finish_non_exhaustive()
    }
}
