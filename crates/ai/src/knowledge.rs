//! What boards are judged by, and which of it answers for a given board.

use crate::advice::Source;
use crate::grid::{Grid, PackedGrid};
use crate::symmetry::transposed;
use crate::tables::{Reading, Table};
use crate::{Network, Solution};
use std::sync::Arc;
use twenty48_rules::{Board, Fours};

/// What a search judges boards by: the solution or an endgame table if one covers the board, else the
/// network if that was trained for it, and else the general evaluator.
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
    tables: Option<Arc<[Table]>>,
}

impl Knowledge {
    /// The network that is built into the library for such games, if there is one.
    #[cfg(feature = "shipped")]
    pub fn shipped(size: twenty48_rules::Size, fours: Fours) -> Self {
        Self { network: Network::shipped_for(size, fours), ..Self::default() }
    }

    /// Returns this knowledge with `network` replacing any other network.
    pub fn with_network(self, network: Arc<Network>) -> Self {
        Self { network: Some(network), ..self }
    }

    /// Returns this knowledge with `solution` replacing any other solution.
    pub fn with_solution(self, solution: Arc<Solution>) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Adds these endgame tables. This is for the coach, and is not part of the API.
    #[doc(hidden)]
    pub fn with_tables(self, tables: Arc<[Table]>) -> Self {
        Self { tables: Some(tables), ..self }
    }

    /// For the simulator, and no part of the API: the network, if nothing else judges such games.
    #[doc(hidden)]
    pub fn network_alone(&self, board: &Board, fours: Fours) -> Option<&Network> {
        self.network(board, fours).filter(|_| self.tables.is_none() && self.solution.is_none())
    }

    /// Where advice on `board` would come from. An endgame table, which the network must agree
    /// to, counts as trained here.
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

    pub(crate) fn table_reading(&self, board: &Board, fours: Fours) -> Option<Reading> {
        self.tables.as_deref()?.iter().find_map(|table| table.read(board, fours))
    }
}

/// Whether `board` must be transposed before a network or a solution reads it.
pub(crate) fn is_portrait(board: &Board) -> bool {
    board.size().rows() > board.size().columns()
}
