//! What boards are judged by, and which of it answers for a given board.

use crate::advice::Source;
use crate::endgame::Endgame;
use crate::grid::{Grid, PackedGrid};
use crate::symmetry::transposed;
use crate::{Network, Solution};
use std::sync::Arc;
use twenty48_rules::{Board, Fours, Size};

/// What a search judges boards by: the solution if one covers the board, else the network if that was
/// trained for it, and else the general evaluator. Late in the classic game, an endgame table joins
/// the network.
///
/// Clones share their data, so make a [`Search`](crate::Search) from one for each
/// thread.
///
/// ```
/// # #[cfg(feature = "shipped")] {
/// use twenty48_ai::{Knowledge, Search, Source};
/// use twenty48_rules::{Board, Fours};
///
/// let board: Board = "64 32 16 / 2 4 8 / 0 0 2 / 0 0 0".parse().unwrap();
/// let mut search = Search::from(Knowledge::shipped(board.size(), Fours::CLASSIC));
/// assert_eq!(search.hint(&board, Fours::CLASSIC).source(), Source::Trained);
/// # }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    network: Option<Arc<Network>>,
    solution: Option<Arc<Solution>>,
    endgame: Option<LazyEndgame>,
}

/// An endgame that may not have been unpacked yet, since most games never need it.
#[derive(Clone, Debug)]
pub enum LazyEndgame {
    #[cfg_attr(not(feature = "shipped"), allow(dead_code))]
    Shipped(fn() -> &'static Endgame),
    Loaded(Arc<Endgame>),
}

impl LazyEndgame {
    pub fn get(&self) -> &Endgame {
        match self {
            Self::Shipped(unpack) => unpack(),
            Self::Loaded(endgame) => endgame,
        }
    }
}

impl Knowledge {
    /// The network and the endgame table that are built into the library for such games, if any.
    #[cfg(feature = "shipped")]
    pub fn shipped(size: Size, fours: Fours) -> Self {
        let endgame = Some(LazyEndgame::Shipped(Endgame::shipped));
        Self { network: Network::shipped_for(size, fours), endgame, solution: None }
    }

    /// Returns this knowledge with `network` replacing any other network.
    pub fn with_network(self, network: Arc<Network>) -> Self {
        Self { network: Some(network), ..self }
    }

    /// Returns this knowledge with `solution` replacing any other solution.
    pub fn with_solution(self, solution: Arc<Solution>) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Adds an endgame that was fetched. This is for the coach, and is not part of the API.
    #[doc(hidden)]
    pub fn with_endgame(self, endgame: Arc<Endgame>) -> Self {
        Self { endgame: Some(LazyEndgame::Loaded(endgame)), ..self }
    }

    /// For the simulator, and no part of the API: the network and the endgame for a 4x4 board.
    #[doc(hidden)]
    pub fn for_one_ply(
        &self,
        board: &Board,
        fours: Fours,
    ) -> Option<(&Network, Option<&LazyEndgame>)> {
        let endgame = self.endgame.as_ref().filter(|_| fours == Fours::CLASSIC);
        Some((self.network(board, fours).filter(|_| board.size() == Size::CLASSIC)?, endgame))
    }

    /// Where advice on `board` would come from. The endgame table counts as trained here.
    pub fn source(&self, board: &Board, fours: Fours) -> Source {
        let board = &if is_portrait(board) { transposed(board) } else { *board };
        if self.solution(board, fours).is_some_and(|solution| solution.moves(board).is_some()) {
            return Source::Exact;
        }
        let size = board.size();
        let is_readable = || !PackedGrid::fits(size) || PackedGrid::new(size).pack(board).is_some();
        match self.network(board, fours) {
            Some(_) if is_readable() => Source::Trained,
            _ => Source::General,
        }
    }

    pub(crate) fn network(&self, board: &Board, fours: Fours) -> Option<&Network> {
        self.network.as_deref().filter(|network| network.is_for(board.size(), fours))
    }

    pub(crate) fn solution(&self, board: &Board, fours: Fours) -> Option<&Solution> {
        self.solution.as_deref().filter(|solution| solution.is_for(board.size(), fours))
    }

    pub(crate) fn endgame(&self, board: &Board, fours: Fours) -> Option<&Endgame> {
        self.endgame.as_ref().filter(|_| Endgame::covers(board, fours)).map(LazyEndgame::get)
    }
}

/// Whether `board` must be transposed before a network or a solution reads it.
pub(crate) fn is_portrait(board: &Board) -> bool {
    board.size().rows() > board.size().columns()
}
