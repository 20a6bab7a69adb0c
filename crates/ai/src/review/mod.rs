//! Reviews a game: a verdict for each move, an accuracy, the deciding moments, and luck.
//!
//! Everything is measured in *prospects*, from 0 to 1. With a network they are the
//! [chance](crate::Chances) of making the next big tile. On a solved board they are the points that
//! perfect play would still score, as a share of the most from any board with that tile sum. With
//! the general evaluator they are a rough guide to a careless player's chance of lasting.
//!
//! ```
//! use twenty48_ai::review::{Review, judge};
//! use twenty48_ai::{Greedy, Search, play_out};
//! use twenty48_rules::{Game, Rules, Seed};
//!
//! let rules = Rules::default().with_size("2x4".parse()?);
//! let mut game = Game::new(rules, Seed::from_text("hello"));
//! play_out(&mut Greedy, &mut game)?;
//!
//! let mut search = Search::new(None);
//! let judgements = game.steps(0).filter_map(|step| {
//!     judge(&mut search, &step.before.board, step.direction, step.spawn, rules.fours())
//! });
//! let review = Review::new(judgements.collect());
//! assert!(review.accuracy() < 85.0);
//! for index in review.moments() {
//!     println!("move {}: {} was better", index + 1, review.moves()[index].best);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod line;
mod reason;
mod shapes;
mod summary;

pub use line::Exchange;
pub use reason::{Marks, Reason};
pub use summary::Review;

use crate::{Advice, Budget, Chances, Search, Solution, Source, scale::Scale, spawns};
use twenty48_rules::{Board, Direction, Fours, Spawn};

/// Every move is first searched this far, which takes about half a millisecond.
const FIRST_LOOK: Budget = Budget::Nodes(5_000);
/// Every game ends, so on a tiny board a deeper search than this would find no move safe.
const FIRST_LOOK_UNSOLVED: Budget = Budget::Depth(5);
/// On a solved board, a loss is a share of the points to come, or of this many if those are fewer.
const FEWEST_POINTS: f64 = 20.0;
/// Luck compares a spawn with those on at most this many cells.
const LUCK_CELLS: usize = 16;

/// How good a move was, from the prospects that it lost. On a solved board it is from the share of
/// the points to come that it lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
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

    fn of_loss(loss: f64) -> Self {
        match loss {
            0.20.. => Self::Blunder,
            0.10.. => Self::Mistake,
            0.04.. => Self::Inaccuracy,
            _ => Self::Fine,
        }
    }
}

/// What the review says of one move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Judgement {
    /// The move that was made.
    pub played: Direction,
    /// The best move: `played` itself, if none was better.
    pub best: Direction,
    /// The prospects that `played` gave up against `best`, from 0 to `prospects`.
    pub loss: f64,
    /// The loss in a word.
    pub verdict: Verdict,
    /// The prospects before the move, from 0 to 1.
    pub prospects: f64,
    /// The prospects with the tile that came, less their mean over the tiles that could have.
    pub luck: f64,
    /// Why `best` was better. Every [error](Verdict::is_error) has a reason, and no other move.
    pub reason: Option<Reason>,
    /// The tiles that `reason` speaks of.
    pub marks: Marks,
    /// For [`Reason::Outlook`] and [`Reason::RiskedJam`], the likeliest way for `played` to go wrong.
    pub line: Vec<Exchange>,
    /// What the move was judged by.
    pub source: Source,
    /// Each legal move's chance of the next big tile, where that can be told.
    pub chances: Option<Chances>,
    /// The prospects after each of `Direction::ALL`.
    values: [Option<f64>; 4],
    /// If the tile that came ended the game, the chance that one would.
    ending: Option<f64>,
}

impl Judgement {
    /// The prospects after a move. `None` if it is illegal.
    pub fn prospects_after(&self, direction: Direction) -> Option<f64> {
        self.values[direction as usize]
    }

    /// The mean loss of the legal moves: what a random player would lose here.
    fn stake(&self) -> f64 {
        let losses = self.values.iter().flatten().map(|value| (self.prospects - value).max(0.0));
        losses.clone().sum::<f64>() / losses.count() as f64
    }
}

/// Judges the move `played` on `board`, and the `spawn` that followed it. `None` if the move is
/// illegal or the spawn's cell is not empty.
///
/// The result depends only on the arguments and the search's knowledge, so a game's moves can be
/// judged in any order, on any threads. A move takes under a millisecond, and an error as long as a
/// [hint](Search::hint), which has the last word.
pub fn judge(
    search: &mut Search,
    board: &Board,
    played: Direction,
    spawn: Spawn,
    fours: Fours,
) -> Option<Judgement> {
    let (after, _) = board.slide(played)?;
    let next = after.with_spawn(spawn)?;
    let advice = advice_on(search, board, played, fours)?;
    let (best, verdict) = compare(&advice, played)?;
    let values = advice.moves.map(|rating| Some(advice.scale.prospects(rating?)));
    let prospects = values[best as usize]?;
    let explained = verdict.is_error().then(|| reason::find(board, played, best, fours)).flatten();
    let (reason, marks) = explained.unzip();
    let has_line = matches!(reason, Some(Reason::Outlook | Reason::RiskedJam { .. }));
    Some(Judgement {
        played,
        best,
        loss: (prospects - values[played as usize]?).max(0.0),
        verdict,
        prospects,
        luck: luck(search, advice.scale, &after, spawn, fours)?,
        reason,
        marks: marks.unwrap_or_default(),
        line: if has_line { line::find(search, advice.scale, &after, fours) } else { Vec::new() },
        source: advice.source,
        chances: advice.chances,
        values,
        ending: next.is_stuck().then(|| reason::chance_that(&after, fours, Board::is_stuck)),
    })
}

/// A quick search, or the hint's own if the quick one takes `played` for an error.
fn advice_on(
    search: &mut Search,
    board: &Board,
    played: Direction,
    fours: Fours,
) -> Option<Advice> {
    let mut advice = search.advise(board, fours, FIRST_LOOK);
    let is_unsolved =
        advice.source == Source::General && board.size().cells() <= Solution::MAX_CELLS;
    if is_unsolved {
        advice = search.advise(board, fours, FIRST_LOOK_UNSOLVED);
    }
    if matches!(advice.source, Source::Exact | Source::Table)
        || !compare(&advice, played)?.1.is_error()
    {
        return Some(advice);
    }
    let hint = search.hint(board, fours);
    Some(if is_unsolved && hint.best() != Some(played) { advice } else { hint })
}

/// The best move, which is `played` in a tie, and the verdict on `played`.
fn compare(advice: &Advice, played: Direction) -> Option<(Direction, Verdict)> {
    let best = advice.best()?;
    let [own, most] = [advice.moves[played as usize]?, advice.moves[best as usize]?];
    let loss = match advice.scale {
        Scale::Points(_) => (most.value - own.value) / most.value.max(FEWEST_POINTS),
        scale => scale.prospects(most) - scale.prospects(own),
    };
    Some(match advice.moves.iter().flatten().count() {
        1 => (played, Verdict::Forced),
        _ if own.value >= most.value || loss < 0.0 => (played, Verdict::Best),
        _ => (best, Verdict::of_loss(loss)),
    })
}

/// On a roomy board the empty cells are dealt into groups, and a spawn is compared with its own
/// group alone. Each group's luck averages zero, so the whole does too.
fn luck(
    search: &mut Search,
    scale: Scale,
    after: &Board,
    spawn: Spawn,
    fours: Fours,
) -> Option<f64> {
    let groups = after.empty_cells().count().div_ceil(LUCK_CELLS);
    let group = after.empty_cells().position(|cell| cell == spawn.cell())? % groups;
    let cells: Vec<usize> = after.empty_cells().skip(group).step_by(groups).collect();
    let budget = Budget::Depth(if cells.len() <= 4 { 2 } else { 1 });
    let mut luck = 0.0;
    for (other, chance) in spawns::on(cells, fours) {
        let prospects =
            search.advise(&after.with_spawn(other)?, fours, budget).best_prospects(scale);
        luck += (f64::from(other == spawn) - chance) * prospects;
    }
    Some(luck)
}
