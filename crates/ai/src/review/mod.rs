//! Reviews a game: a verdict for each move, an accuracy, the deciding moments, and luck.
//!
//! Everything is measured in *prospects*: the chance that a fair player, neither perfect nor
//! careless, gets through what lies ahead.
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

mod prospects;
mod reason;
mod summary;

pub use reason::Reason;
pub use summary::Review;

use crate::Search;
use prospects::Scale;
use twenty48_rules::{Board, Direction, Fours, Spawn, Tile};

/// Luck compares a spawn with those on at most this many cells.
const LUCK_CELLS: usize = 16;

/// How good a move was, from the prospects that it lost.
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
    /// The mean loss of the legal moves: what a random player would lose here.
    stake: f64,
}

/// Judges the move `played` on `board`, and the `spawn` that followed it. `None` if the move is
/// illegal or the spawn's cell is not empty.
///
/// The result depends only on the arguments and the search's network, and takes a millisecond
/// or two, so a game's moves can be judged in any order, on any threads.
pub fn judge(
    search: &mut Search,
    board: &Board,
    played: Direction,
    spawn: Spawn,
    fours: Fours,
) -> Option<Judgement> {
    let (after, _) = board.slide(played)?;
    after.with_spawn(spawn)?;
    let scale = Scale::new(search, board, fours);
    let options = scale.options(search, board);
    let own = *options.iter().find(|option| option.direction == played)?;
    let best = options.iter().fold(own, |best, &next| if next.beats(best) { next } else { best });

    let loss = (best.prospects - own.prospects).max(0.0);
    let verdict = match options.len() {
        1 => Verdict::Forced,
        _ if best.direction == played => Verdict::Best,
        _ => Verdict::of_loss(loss),
    };
    let (better, _) = board.slide(best.direction)?;
    let losses = options.iter().map(|option| (best.prospects - option.prospects).max(0.0));
    Some(Judgement {
        played,
        best: best.direction,
        loss,
        verdict,
        prospects: best.prospects,
        luck: luck(search, &scale, &after, spawn, fours)?,
        reason: verdict.is_error().then(|| reason::find(board, &after, &better, fours)),
        stake: losses.sum::<f64>() / options.len() as f64,
    })
}

/// On a roomy board the empty cells are dealt into groups, and a spawn is compared with its own
/// group alone. Each group's luck averages zero, so the whole does too.
fn luck(
    search: &mut Search,
    scale: &Scale,
    after: &Board,
    spawn: Spawn,
    fours: Fours,
) -> Option<f64> {
    let groups = after.empty_cells().count().div_ceil(LUCK_CELLS);
    let group = after.empty_cells().position(|cell| cell == spawn.cell())? % groups;
    let cells: Vec<usize> = after.empty_cells().skip(group).step_by(groups).collect();
    let mut glance = |board: &Board| scale.glance(search, board, 2 * cells.len());
    let mean: f64 = spawns(after, &cells, fours).map(|(next, chance)| chance * glance(&next)).sum();
    Some(glance(&after.with_spawn(spawn)?) - mean)
}

/// Each board that a spawn on one of `cells` can make, with its chance.
fn spawns(after: &Board, cells: &[usize], fours: Fours) -> impl Iterator<Item = (Board, f64)> {
    let odds = [(Tile::TWO, 100 - fours.percent()), (Tile::FOUR, fours.percent())];
    odds.into_iter().filter(|&(_, percent)| percent > 0).flat_map(move |(tile, percent)| {
        let chance = f64::from(percent) / (100 * cells.len()) as f64;
        cells
            .iter()
            .filter_map(move |&cell| Some((after.with_spawn(Spawn::new(cell, tile)?)?, chance)))
    })
}
