//! What the coach says of one move.

use crate::habit::Habit;
use crate::hint::Hint;
use crate::line::{self, Exchange};
use crate::reason::{self, Marks, Reason};
use serde::{Deserialize, Serialize};
use twenty48_ai::{Source, spawns};
use twenty48_rules::{Board, Direction, Fours, Spawn};

/// Luck compares a spawn with those on at most this many cells.
const LUCK_CELLS: usize = 16;
/// A move that costs this much counts toward a habit, though it may be no error.
pub(crate) const SMALL_COST: f64 = 0.01;
/// A drilled move cost at least this much. A network may be wrong about a smaller error.
const CLEAR_COST: f64 = 0.08;

/// How good a move was, from [what it cost](crate::Prospects::cost).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The only legal move. It earns nothing.
    Forced,
    /// No move was better.
    Best,
    /// Not the best, but it lost little.
    Fine,
    /// It lost a noticeable part of the prospects.
    Inaccuracy,
    /// It lost much.
    Mistake,
    /// It put the game at stake.
    Blunder,
}

impl Verdict {
    /// Whether this is an inaccuracy, a mistake or a blunder.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }
}

impl Hint {
    /// The verdict on a move on this hint's board. `None` if it is illegal.
    pub fn verdict(&self, direction: Direction) -> Option<Verdict> {
        Some(match self.prospects.cost(direction)? {
            _ if self.prospects.values.iter().flatten().count() == 1 => Verdict::Forced,
            0.20.. => Verdict::Blunder,
            0.10.. => Verdict::Mistake,
            0.04.. => Verdict::Inaccuracy,
            1e-9.. => Verdict::Fine,
            _ => Verdict::Best,
        })
    }
}

/// What the review says of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The move that was made.
    pub played: Direction,
    /// The best move: `played` itself, if none was better.
    pub best: Direction,
    /// The move's cost in a word.
    pub verdict: Verdict,
    /// The hint for the board that the move was made on.
    pub hint: Hint,
    /// The prospects with the tile that came, less their mean over the tiles that could have.
    pub luck: f64,
    /// Why `best` was better. Every [error](Verdict::is_error) has a reason, and no other move.
    pub reason: Option<Reason>,
    /// The tiles that `reason` speaks of.
    pub marks: Marks,
    /// For [`Reason::Outlook`] and [`Reason::RiskedJam`], the likeliest way for `played` to go wrong.
    pub line: Vec<Exchange>,
    /// Whether the move made the tile that its chances are of.
    pub made_target: bool,
    /// The habit that the board alone shows in the move, also where it cost little.
    pub(crate) fault: Option<Habit>,
    /// If the tile that came ended the game, the chance that one would.
    pub(crate) ending: Option<f64>,
}

impl Judgement {
    /// The prospects before the move, which are those after the best one.
    pub fn before(&self) -> f64 {
        self.hint.prospects.best()
    }

    /// The prospects after the move, before its new tile.
    pub fn after(&self) -> f64 {
        self.hint.prospects.after(self.played).unwrap_or_default()
    }

    /// The prospects that the move gave up.
    pub fn loss(&self) -> f64 {
        self.before() - self.after()
    }

    /// [What the move cost](crate::Prospects::cost). It is the loss, except on a solved board.
    pub fn cost(&self) -> f64 {
        self.hint.prospects.cost(self.played).unwrap_or_default()
    }

    /// What errors would cost a random player here, on average.
    pub(crate) fn stake(&self) -> f64 {
        let legal = || Direction::ALL.into_iter().filter(|&way| self.hint.verdict(way).is_some());
        let errors = legal().filter(|&way| self.hint.verdict(way).is_some_and(Verdict::is_error));
        errors.filter_map(|way| self.hint.prospects.cost(way)).sum::<f64>() / legal().count() as f64
    }

    /// Whether the coach is sure enough that the move was wrong to set it as a drill.
    pub fn is_worth_drilling(&self) -> bool {
        match self.hint.source {
            Source::Exact => self.verdict.is_error(),
            Source::General => false,
            _ => self.cost() >= CLEAR_COST,
        }
    }

    /// `hint` is for `board`, and `look` gives a quicker one for any later board. `None` if the move
    /// is illegal or the spawn's cell is not empty.
    pub(crate) fn new(
        board: &Board,
        (played, spawn): (Direction, Spawn),
        fours: Fours,
        hint: Hint,
        mut look: impl FnMut(&Board) -> Hint,
    ) -> Option<Self> {
        let (after, _) = board.slide(played)?;
        let next = after.with_spawn(spawn)?;
        let (verdict, prospects) = (hint.verdict(played)?, hint.prospects);
        let best = if verdict <= Verdict::Best { played } else { hint.best? };
        let cost = prospects.cost(played)?;
        let share_lost = cost.max(1.0 - prospects.after(played)? / prospects.best());
        let found =
            verdict.is_error().then(|| reason::find(board, played, best, fours, share_lost));
        let (reason, marks) = found.flatten().unzip();
        let fault = (cost >= SMALL_COST).then(|| Habit::of(board, played, best, fours)).flatten();
        let has_line = matches!(reason, Some(Reason::Outlook | Reason::RiskedJam { .. }));
        let made_target =
            after.top() > board.top() && prospects.measure.tile() == Some(after.top());
        Some(Self {
            played,
            best,
            verdict,
            hint,
            luck: if made_target { 0.0 } else { luck(&after, spawn, fours, &mut look)? },
            reason,
            marks: marks.unwrap_or_default(),
            line: if has_line { line::find(&after, fours, look) } else { Vec::new() },
            made_target,
            fault,
            ending: next.is_stuck().then(|| spawns::chance_of_ending(&after, fours)),
        })
    }
}

/// On a roomy board the empty cells are dealt into groups, and a spawn is compared with its own
/// group alone. Each group's luck averages zero, so the whole does too.
fn luck(
    after: &Board,
    spawn: Spawn,
    fours: Fours,
    mut look: impl FnMut(&Board) -> Hint,
) -> Option<f64> {
    let groups = after.empty_cells().count().div_ceil(LUCK_CELLS);
    let group = after.empty_cells().position(|cell| cell == spawn.cell())? % groups;
    let cells: Vec<usize> = after.empty_cells().skip(group).step_by(groups).collect();
    let mut luck = 0.0;
    for (other, chance) in spawns::on(cells, fours) {
        luck +=
            (f64::from(other == spawn) - chance) * look(&after.with_spawn(other)?).prospects.best();
    }
    Some(luck)
}
