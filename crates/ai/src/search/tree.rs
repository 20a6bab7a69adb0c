//! Expectimax with a transposition table, over any [`Model`] of the game.
//!
//! Depth is measured as *effort*. Under a depth budget every spawn costs 1. Under a node budget a
//! spawn costs more the less likely it is, and a later move costs more the worse it looks.

use crate::advice::{Appraisal, Budget};
use rustc_hash::FxHashMap;
use twenty48_rules::{Fours, Tile};

/// The effort that halves a line's chance.
pub(super) const BIT: i32 = 16;
/// The extra effort that every move costs, so that a line of forced moves still ends.
const PLY: i32 = BIT / 2;
/// How much deeper each round of a node budget goes, and the deepest.
const ROUND: i32 = 3 * BIT / 2;
const MAX_EFFORT: i32 = 40 * BIT;
/// The effort recorded for an exact estimate, which no deeper search could improve.
const EXACT: i32 = i32::MAX;
/// The table stops growing here, just short of doubling to 2^21 slots.
const MAX_ENTRIES: usize = 900_000;
const NODES_BETWEEN_STOPS: u64 = 1024;
/// A player's node budget is never cut to less than this share of it.
const LEAST_SHARE: f32 = 1.0 / 16.0;

/// The estimate for each board after a slide, by its key.
pub(super) type TranspositionTable = FxHashMap<u64, Estimate>;

/// A board's estimated outcome, and the search effort that produced it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    pub points: f64,
    pub risk: f32,
    effort: i32,
}

impl Estimate {
    const DEAD: Self = Self::guess(0.0, 1.0);

    pub const fn guess(points: f64, risk: f32) -> Self {
        Self { points, risk, effort: 0 }
    }
}

/// A legal move.
#[derive(Clone, Copy)]
pub(super) struct Move<B> {
    pub after: B,
    pub gained: f64,
    pub estimate: Estimate,
}

impl<B> Move<B> {
    pub fn new(after: B, gained: f64) -> Self {
        Self { after, gained, estimate: Estimate::default() }
    }

    fn value(&self) -> f64 {
        self.gained + self.estimate.points
    }
}

/// A move for each of `Direction::ALL` that is legal.
pub(super) type Moves<B> = [Option<Move<B>>; 4];

/// A form of board, and a way to judge it.
pub(super) trait Model {
    type Board: Copy;

    /// How many nodes one board counts as.
    fn weight(&self) -> u64;
    fn key(board: &Self::Board) -> u64;
    fn moves(&self, board: &Self::Board) -> Moves<Self::Board>;
    /// How many cells a spawn is tried on, and the board with `tile` on each.
    fn spawns(
        &self,
        after: Self::Board,
        tile: Tile,
    ) -> (u32, impl Iterator<Item = Self::Board> + use<Self>);
    /// Says that `after` is about to be judged from `slot`, which is below 4.
    fn prepare(&mut self, _slot: usize, _after: &Self::Board) {}
    fn static_eval(&self, slot: usize, after: &Self::Board) -> Estimate;
    /// How much less effort a move deserves than the one that looks best.
    fn reduction(best: Estimate, other: Estimate) -> i32;
    /// The share of a player's node budget that a choice between these two moves deserves.
    fn urgency(_best: Estimate, _runner_up: Estimate) -> f32 {
        1.0
    }
}

/// What a search is asked to do.
pub(super) struct Request<'a> {
    pub fours: Fours,
    pub budget: Budget,
    /// The smallest tile that a network gives its chances of.
    pub least_goal: Tile,
    /// Whether the first moves all get the same effort, so that their values can be compared.
    pub rates_every_move: bool,
    pub stop: &'a mut dyn FnMut() -> bool,
}

/// What a search found, in its model's unit.
pub(super) struct Findings {
    pub moves: [Option<Appraisal>; 4],
    pub nodes: u64,
    /// Whether it saw every line to its end.
    pub is_exact: bool,
}

/// One search in progress.
pub(super) struct Tree<'a, M> {
    model: M,
    table: &'a mut TranspositionTable,
    stop: &'a mut dyn FnMut() -> bool,
    fours: u8,
    budget: Budget,
    rates_every_move: bool,
    selective: bool,
    nodes: u64,
    max_nodes: u64,
    next_stop: u64,
    /// How many times an estimate that is not exact has been used.
    guesses: u64,
}

impl<'a, M: Model> Tree<'a, M> {
    pub fn new(model: M, table: &'a mut TranspositionTable, request: &'a mut Request) -> Self {
        Self {
            model,
            table,
            stop: request.stop,
            fours: request.fours.percent(),
            budget: request.budget,
            rates_every_move: request.rates_every_move,
            selective: false,
            nodes: 0,
            max_nodes: u64::MAX,
            next_stop: NODES_BETWEEN_STOPS,
            guesses: 0,
        }
    }

    pub fn search(mut self, board: &M::Board) -> Findings {
        let mut moves = self.model.moves(board);
        self.evaluate(&mut moves, [true; 4]);
        self.nodes = self.model.weight() * moves.iter().flatten().count() as u64;
        match self.budget {
            Budget::Depth(..=1) => {}
            Budget::Depth(depth) => {
                self.table.clear();
                moves = self.deepened(moves, i32::from(depth) - 1).unwrap_or(moves);
            }
            Budget::Nodes(nodes) => moves = self.deepened_in_rounds(moves, nodes),
        }
        let appraisal = |it: Move<_>| Appraisal { value: it.value(), risk: it.estimate.risk };
        Findings {
            moves: moves.map(|it| it.map(appraisal)),
            nodes: self.nodes,
            is_exact: are_exact(&moves),
        }
    }

    fn deepened_in_rounds(&mut self, mut moves: Moves<M::Board>, nodes: u64) -> Moves<M::Board> {
        self.table.clear();
        (self.selective, self.max_nodes) = (true, nodes);
        self.next_stop = self.next_stop.min(nodes);
        let mut effort = 1;
        while let Some(deeper) = self.deepened(moves, effort) {
            moves = deeper;
            effort += ROUND;
            let wanted =
                if self.rates_every_move { nodes } else { Self::nodes_to_spend(&moves, nodes) };
            // A round costs about as much as all those before it.
            if are_exact(&moves) || effort > MAX_EFFORT || self.nodes > wanted / 2 {
                break;
            }
        }
        moves
    }

    /// How many of `nodes` a player should spend on choosing among `moves`.
    fn nodes_to_spend(moves: &Moves<M::Board>, nodes: u64) -> u64 {
        let Some(best) = best_of(moves) else { return 0 };
        let others = moves.map(|it| it.filter(|it| M::key(&it.after) != M::key(&best.after)));
        let Some(runner_up) = best_of(&others) else { return 0 };
        let share = M::urgency(best.estimate, runner_up.estimate);
        ((share.max(LEAST_SHARE) * nodes as f32) as u64).min(nodes)
    }

    fn deepened(&mut self, mut moves: Moves<M::Board>, effort: i32) -> Option<Moves<M::Board>> {
        self.deepen(&mut moves, effort, self.selective && !self.rates_every_move)?;
        Some(moves)
    }

    /// Judges the `wanted` moves by the evaluator alone.
    #[inline]
    fn evaluate(&mut self, moves: &mut Moves<M::Board>, wanted: [bool; 4]) {
        for (slot, it) in moves.iter().enumerate() {
            if let Some(it) = it.as_ref().filter(|_| wanted[slot]) {
                self.model.prepare(slot, &it.after);
            }
        }
        for (slot, it) in moves.iter_mut().enumerate() {
            if let Some(it) = it.as_mut().filter(|_| wanted[slot]) {
                it.estimate = self.model.static_eval(slot, &it.after);
            }
        }
    }

    /// Searches each move that deserves more effort than it has had. `None` if told to stop.
    fn deepen(&mut self, moves: &mut Moves<M::Board>, effort: i32, reduces: bool) -> Option<()> {
        let Some(best) = best_of(moves).map(|it| it.estimate) else { return Some(()) };
        for it in moves.iter_mut().flatten() {
            let effort = effort - if reduces { M::reduction(best, it.estimate) } else { 0 };
            if effort > it.estimate.effort {
                it.estimate = self.before_spawn(&it.after, effort)?;
            }
        }
        Some(())
    }

    fn before_spawn(&mut self, after: &M::Board, effort: i32) -> Option<Estimate> {
        let guesses = self.guesses;
        let (mut points, mut risk) = (0.0, 0.0);
        for (tile, percent) in [(Tile::TWO, 100 - self.fours), (Tile::FOUR, self.fours)] {
            if percent == 0 {
                continue;
            }
            let (cells, boards) = self.model.spawns(*after, tile);
            let chance = f64::from(percent) / f64::from(100 * cells);
            let cost = if self.selective { PLY - log2(chance as f32) / (256 / BIT) } else { 1 };
            for board in boards {
                let estimate = self.before_move(&board, effort - cost)?;
                points += chance * estimate.points;
                risk += chance * f64::from(estimate.risk);
            }
        }
        let effort = if self.guesses == guesses { EXACT } else { effort };
        let estimate = Estimate { points, risk: risk as f32, effort };
        self.remember(after, estimate);
        Some(estimate)
    }

    fn before_move(&mut self, board: &M::Board, effort: i32) -> Option<Estimate> {
        if self.nodes >= self.next_stop {
            if self.nodes >= self.max_nodes || (self.stop)() {
                return None;
            }
            self.next_stop = (self.nodes + NODES_BETWEEN_STOPS).min(self.max_nodes);
        }
        let mut moves = self.model.moves(board);
        let mut unknown = [false; 4];
        for (it, unknown) in moves.iter_mut().zip(&mut unknown) {
            let Some(it) = it else { continue };
            self.nodes += self.model.weight();
            match self.table.get(&M::key(&it.after)) {
                Some(&known) => it.estimate = known,
                None => *unknown = true,
            }
        }
        self.evaluate(&mut moves, unknown);
        for (it, unknown) in moves.iter().zip(unknown) {
            if let Some(it) = it.as_ref().filter(|_| unknown) {
                self.remember(&it.after, it.estimate);
            }
        }
        if effort > 0 {
            self.deepen(&mut moves, effort, self.selective)?;
        }
        self.guesses += u64::from(!are_exact(&moves));
        Some(
            best_of(&moves)
                .map_or(Estimate::DEAD, |it| Estimate { points: it.value(), ..it.estimate }),
        )
    }

    #[inline]
    fn remember(&mut self, after: &M::Board, estimate: Estimate) {
        if self.table.len() >= MAX_ENTRIES {
            self.table.clear();
        }
        self.table.insert(M::key(after), estimate);
    }
}

#[inline]
fn are_exact<B>(moves: &Moves<B>) -> bool {
    moves.iter().flatten().all(|it| it.estimate.effort == EXACT)
}

#[inline]
fn best_of<B>(moves: &Moves<B>) -> Option<&Move<B>> {
    moves
        .iter()
        .flatten()
        .reduce(|best, next| if next.value() > best.value() { next } else { best })
}

/// A rough base-2 logarithm in 256ths, from the bits, so that it is the same on every machine.
#[inline]
pub(super) fn log2(number: f32) -> i32 {
    (number.to_bits() >> 15) as i32 - (127 << 8)
}
