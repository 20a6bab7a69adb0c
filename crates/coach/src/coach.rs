//! The one judge that every front end, command and binding asks.

use crate::data::{Data, DataError};
use crate::hint::Hint;
use crate::judgement::Judgement;
use crate::review::Review;
use crate::solutions::{Notice, Solutions};
use crate::target::Target;
use rayon::prelude::*;
use std::sync::Arc;
use twenty48_ai::{Advice, Budget, Knowledge, Search, Solution, Source};
use twenty48_rules::{Board, Direction, Fours, Game, Size, Spawn};

/// Where the AI advises a person, it first searches this far. A review repeats that for every move.
const FIRST_LOOK: Budget = Budget::Nodes(4_000);
/// It searches this far instead if the first look finds a best move with `DANGER` or more of risk.
const IN_DANGER: Budget = Budget::Nodes(20_000);
const DANGER: f64 = 0.15;
/// Every game ends, so on a tiny board a deeper search than this would find no move safe.
const TINY_BOARD: Budget = Budget::Depth(5);
/// A review gives each thread this many moves at a time.
const MOVES_AT_ONCE: usize = 32;

/// Gives hints and reviews. An answer depends only on the question, so the same board and target get
/// the same numbers everywhere. Clones share their data: make one for each thread.
pub struct Coach {
    data: Data,
    search: Search,
}

impl Clone for Coach {
    fn clone(&self) -> Self {
        Self::with(self.data.clone())
    }
}

impl Coach {
    fn with(data: Data) -> Self {
        Self { data, search: Search::new(None) }
    }

    /// A coach with the built-in data. It uses no file, and so solves small boards afresh.
    pub fn shipped() -> Self {
        Self::with(Data::shipped(Arc::new(Solutions::new(None))))
    }

    /// A coach with the built-in data, and the solutions in [the cache folder](crate::cache_folder).
    /// All those of one process share them.
    #[cfg(feature = "files")]
    pub fn installed() -> Self {
        use std::sync::LazyLock;
        static SOLUTIONS: LazyLock<Arc<Solutions>> =
            LazyLock::new(|| Arc::new(Solutions::new(crate::data::cache_folder())));
        Self::with(Data::shipped(Arc::clone(&SOLUTIONS)))
    }

    /// A coach for a browser, which has no data until it is [loaded](Self::load). It gives only a
    /// rough guide where data is missing.
    pub fn without_data() -> Self {
        Self::with(Data::to_be_fetched())
    }

    /// The file that advice on `board` needs and that has not been loaded, such as `target-2048` or
    /// `3x4`. With no target, the advice is [`Self::strongest`].
    pub fn missing(&self, board: &Board, fours: Fours, target: Option<Target>) -> Option<String> {
        self.data.missing(board, fours, target)
    }

    /// Loads the bytes of a file that [`Self::missing`] named.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), DataError> {
        self.data.load(bytes)
    }

    /// Solves a small board if needed, and reports progress to `notify`. The other methods also
    /// solve it when needed, but report nothing.
    pub fn prepare(&self, board: &Board, fours: Fours, notify: &mut dyn FnMut(Notice)) {
        if board.size().cells() <= Solution::MAX_CELLS {
            self.data.knowledge(board, fours, notify);
        }
    }

    /// The knowledge that the AI uses to play whole games. If that is a solution,
    /// all of it is read and checked.
    pub fn knowledge_for_games(
        &self,
        size: Size,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Knowledge {
        self.data.solutions.for_games(size, fours, notify)
    }

    /// The knowledge that the AI uses to play on from `board`. A small board may have to be solved
    /// first.
    pub fn knowledge_from(
        &self,
        board: &Board,
        fours: Fours,
        notify: &mut dyn FnMut(Notice),
    ) -> Knowledge {
        self.data.knowledge(board, fours, notify)
    }

    /// The strongest move and the AI's own values, for a bot. With no budget, it spends what causes no
    /// wait that a person would notice.
    pub fn strongest(&mut self, board: &Board, fours: Fours, budget: Option<Budget>) -> Advice {
        match budget {
            Some(budget) => self.search(board, fours).advise(board, fours, budget),
            None => self.search(board, fours).hint(board, fours),
        }
    }

    /// As [`Self::strongest`], but answers at once when `stop` says `true`.
    pub fn strongest_until(
        &mut self,
        board: &Board,
        fours: Fours,
        budget: Budget,
        stop: impl FnMut() -> bool,
    ) -> Advice {
        self.search(board, fours).advise_until(board, fours, budget, stop)
    }

    /// Advice for a person who is trying for `target`.
    pub fn hint(&mut self, board: &Board, fours: Fours, target: Target) -> Hint {
        self.look(board, fours, target, None)
    }

    /// Judges the move `played` on `board`, and the `spawn` that followed it. `None` if the move is
    /// illegal or the spawn's cell is not empty. A game's moves can be judged in any order.
    pub fn judge(
        &mut self,
        board: &Board,
        played: Direction,
        spawn: Spawn,
        fours: Fours,
        target: Target,
    ) -> Option<Judgement> {
        let hint = self.hint(board, fours, target);
        // Luck takes a search for each tile that could have come. Where those are many, none is
        // decisive, and a shallow search will do.
        let budget = match board.slide(played)?.0.empty_cells().count() {
            ..=2 => FIRST_LOOK,
            3..=6 if hint.source != Source::General => Budget::Depth(2),
            _ => Budget::Depth(1),
        };
        let look = |next: &Board| self.look(next, fours, target, Some(budget));
        Judgement::new(board, (played, spawn), fours, hint, look)
    }

    /// Judges every move of `game` on all cores, and calls `judged` after each.
    pub fn review(&self, game: &Game, target: Target, judged: &(dyn Fn() + Sync)) -> Review {
        let fours = game.rules().fours();
        // A small board is solved before judging starts, because solving needs all the threads.
        if game.rules().size().cells() <= Solution::MAX_CELLS {
            game.steps(0).for_each(|step| self.prepare(&step.before.board, fours, &mut |_| {}));
        }
        let judge_part = |coach: &mut Self, first: usize| {
            let steps = game.steps(first).take(MOVES_AT_ONCE).inspect(|_| judged());
            let judge = |it: twenty48_rules::Step| {
                coach.judge(&it.before.board, it.direction, it.spawn, fours, target)
            };
            steps.map(judge).collect::<Option<Vec<_>>>().expect("a game's moves are legal")
        };
        let firsts = (0..game.moves()).into_par_iter().step_by(MOVES_AT_ONCE);
        let judgements = firsts.map_init(|| self.clone(), judge_part).flatten_iter().collect();
        Review::new(game, target, judgements)
    }

    /// Computes a hint. Where the AI judges the board, `budget` replaces the hint's usual budget.
    fn look(
        &mut self,
        board: &Board,
        fours: Fours,
        target: Target,
        budget: Option<Budget>,
    ) -> Hint {
        if let Some(model) = self.data.model(board, target) {
            return Hint::from_model(&model, board, fours);
        }
        let tile = if board.size() == Size::CLASSIC { target } else { Target::LEAST }.tile();
        let search = self.search(board, fours);
        let mut advice = search.advise_toward(board, fours, budget.unwrap_or(FIRST_LOOK), tile);
        let second_look = match advice.source() {
            Source::General if board.size().cells() <= Solution::MAX_CELLS => Some(TINY_BOARD),
            Source::Trained => {
                let risk = advice.best().and_then(|best| advice.risk(best));
                (risk >= Some(DANGER)).then_some(IN_DANGER)
            }
            _ => None,
        };
        if let (None, Some(deeper)) = (budget, second_look) {
            advice = search.advise_toward(board, fours, deeper, tile);
        }
        Hint::from_advice(&advice, board, fours)
    }

    fn search(&mut self, board: &Board, fours: Fours) -> &mut Search {
        self.search.set_knowledge(self.data.knowledge(board, fours, &mut |_| {}));
        &mut self.search
    }
}
