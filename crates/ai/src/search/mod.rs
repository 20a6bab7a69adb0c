//! Asks the solution about a board, or else searches it with the best evaluator that there is.

mod appraisal;
mod general;
mod one_ply;
mod trained;
mod tree;

pub use one_ply::OnePly;

use crate::endgame::Endgame;
use crate::grid::{Grid, PackedGrid, WideGrid};
use crate::knowledge::is_portrait;
use crate::symmetry::{TRANSPOSED, transposed};
use crate::{Advice, Budget, Knowledge, Network};
use general::General;
use std::{fmt, sync::Arc};
use trained::{Scratch, Trained};
use tree::{Findings, Request, TranspositionTable, Tree};
use twenty48_rules::{Board, Direction, Fours, Tile};

/// A hint's budget where boards are not packed, and so take about four times as long.
const UNPACKED_HINT: Budget = Budget::Nodes(60_000);

/// A network's chances are of this tile or a larger one, since it almost always makes smaller
/// tiles.
const LEAST_GOAL: Tile = Tile::from_exponent(9).unwrap();

/// Expectimax search over some [`Knowledge`]. Keep one and reuse it: it holds on to its memory
/// (about 60 MB at most), but to no results, so advice depends only on the arguments and the
/// knowledge.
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
    knowledge: Knowledge,
    memory: Memory,
}

#[derive(Default)]
struct Memory {
    table: TranspositionTable,
    scratch: Box<Scratch>,
}

impl From<Knowledge> for Search {
    fn from(knowledge: Knowledge) -> Self {
        Self { knowledge, memory: Memory::default() }
    }
}

impl Search {
    /// A search that judges boards by `network` in the games that it was trained for. Everywhere
    /// else, and with no network, it uses a general evaluator that needs no weights.
    pub fn new(network: Option<Arc<Network>>) -> Self {
        network.into_iter().fold(Knowledge::default(), Knowledge::with_network).into()
    }

    /// Judges by `knowledge` from now on, in the same memory.
    pub fn set_knowledge(&mut self, knowledge: Knowledge) {
        self.knowledge = knowledge;
    }

    /// The strongest advice that comes with no wait that a person would notice.
    pub fn hint(&mut self, board: &Board, fours: Fours) -> Advice {
        let is_packed =
            PackedGrid::fits(board.size()) && self.knowledge.network(board, fours).is_some();
        self.advise(board, fours, if is_packed { Budget::HINT } else { UNPACKED_HINT })
    }

    /// Rates each legal move on `board`, and searches each as deeply as the others. Exact advice
    /// needs no search, and ignores `budget`.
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
        let (least_goal, stop) = (LEAST_GOAL, &mut stop);
        self.run(board, Request { fours, budget, least_goal, rates_every_move: true, stop })
    }

    /// As [`Self::advise`], but a network gives its chances of `tile` until that is made.
    pub fn advise_toward(
        &mut self,
        board: &Board,
        fours: Fours,
        budget: Budget,
        tile: Tile,
    ) -> Advice {
        let (least_goal, stop) = (tile, &mut || false);
        self.run(board, Request { fours, budget, least_goal, rates_every_move: true, stop })
    }

    /// The move to play. A first move that looks bad gets less of the budget, since only the best
    /// one matters.
    pub(crate) fn choose(
        &mut self,
        board: &Board,
        fours: Fours,
        budget: Budget,
    ) -> Option<Direction> {
        let (least_goal, stop) = (LEAST_GOAL, &mut || false);
        self.run(board, Request { fours, budget, least_goal, rates_every_move: false, stop }).best()
    }

    /// Not generic, so that it is compiled here, with this crate's optimisation.
    fn run(&mut self, board: &Board, mut request: Request) -> Advice {
        let informed = if is_portrait(board) {
            self.informed(&transposed(board), &mut request)
                .map(|advice| advice.reordered(TRANSPOSED))
        } else {
            self.informed(board, &mut request)
        };
        informed.unwrap_or_else(|| self.memory.by_general(board, &mut request))
    }

    /// The advice of the solution, the endgame or the network, on a board with no more rows than columns.
    fn informed(&mut self, board: &Board, request: &mut Request) -> Option<Advice> {
        if let Some(solution) = self.knowledge.solution(board, request.fours)
            && let Some(moves) = solution.moves(board)
        {
            return Some(appraisal::exact(board, moves));
        }
        let network = self.knowledge.network(board, request.fours)?;
        let endgame = self.knowledge.endgame(board, request.fours);
        let reading = endgame.and_then(|endgame| {
            let grid = PackedGrid::new(board.size());
            grid.pack(board).and_then(|packed| endgame.read(packed, grid.slides(packed)))
        });
        if let Some(reading) = reading.filter(|_| !request.rates_every_move) {
            return Some(appraisal::only(reading.best));
        }
        let findings = match PackedGrid::fits(board.size()) {
            true => self.memory.search::<PackedGrid>(network, endgame, board, request)?,
            false => self.memory.search::<WideGrid>(network, None, board, request)?,
        };
        Some(match (request.rates_every_move, endgame) {
            (false, _) => Advice { moves: findings.moves, ..Advice::default() },
            (true, None) => appraisal::trained(board, findings, network, request.least_goal),
            (true, Some(_)) => {
                appraisal::late(board, findings, reading, network, request.least_goal)
            }
        })
    }
}

/// The general evaluator's advice. A program that calls only this links none of the other sources.
pub fn general_advice(board: &Board, fours: Fours, budget: Budget) -> Advice {
    let (least_goal, stop) = (LEAST_GOAL, &mut || false);
    let request = &mut Request { fours, budget, least_goal, rates_every_move: true, stop };
    Memory::default().by_general(board, request)
}

impl Memory {
    fn by_general(&mut self, board: &Board, request: &mut Request) -> Advice {
        appraisal::general(Tree::new(General::new(board), &mut self.table, request).search(board))
    }

    fn search<G: Grid>(
        &mut self,
        network: &Network,
        endgame: Option<&Endgame>,
        board: &Board,
        request: &mut Request,
    ) -> Option<Findings> {
        let (grid, weight) = (G::new(board.size()), board.size().cells().div_ceil(16) as u64);
        let model = Trained { network, endgame, grid, scratch: &mut self.scratch, weight };
        Some(Tree::new(model, &mut self.table, request).search(&grid.pack(board)?))
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("knowledge", &self.knowledge).finish_non_exhaustive()
    }
}
