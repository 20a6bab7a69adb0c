//! Advice for a person: each move's prospects, and the move to make.

use crate::corner::Home;
use crate::model::Model;
use crate::odds::{chance_of_jam, chance_of_making};
use crate::prospects::{Measure, Prospects};
use serde::{Deserialize, Serialize};
use twenty48_ai::spawns::chance_of_ending;
use twenty48_ai::{Advice, Chances, Source};
use twenty48_rules::{Board, Direction, Fours, Tile};

/// A move that takes the large tiles from their corner must look better by this much than one that
/// keeps them there. A smaller lead is within the model's own error.
const WORTH_THE_CORNER: f64 = 0.05;
/// The AI's network aims beyond the target, so a separate search looks for a win within this many
/// moves.
const NEAR_WIN: u8 = 2;
/// Rough prospects are the exact chance of lasting this many tiles.
const ROUGH_TILES: usize = 3;

/// What the coach tells a person about one board. A review judges by the same.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// The move to make, which has the best prospects. `None` if no move is legal.
    pub best: Option<Direction>,
    /// How the game stands after each move.
    pub prospects: Prospects,
    /// What the board was judged by. A model player's network counts as trained.
    pub source: Source,
    /// On a solved board, perfect play's chances of the next tile.
    perfect: Option<Chances>,
}

impl Hint {
    /// Each move's chance of a tile, where that can be told. These are the prospects, except on a
    /// solved board.
    pub fn chances(&self) -> Option<Chances> {
        let own = self.prospects.measure.tile().map(|it| Chances::new(it, self.prospects.values));
        own.or(self.perfect).filter(|_| self.best.is_some())
    }

    pub(crate) fn from_model(model: &Model, board: &Board, fours: Fours) -> Self {
        let (mut values, home) = (model.chances(board, fours), Home::of(board));
        let tile = model.target().tile();
        let (is_cornered, lean) = (home.holds_corner(board), home.lean(board));
        let strays = Direction::ALL.map(|way| {
            let Some((after, _)) = board.slide(way).filter(|it| it.0.top() < tile) else {
                return false;
            };
            (is_cornered && !home.holds_corner(&after)) || home.lean(&after) < lean / 2
        });
        let at_home = (0..4).filter(|&way| !strays[way]).filter_map(|way| values[way]);
        if let Some(kept) = at_home.reduce(f64::max) {
            for (value, _) in values.iter_mut().zip(strays).filter(|(_, strays)| *strays) {
                *value = value.map(|it| it.min(kept.max(it - WORTH_THE_CORNER)));
            }
        }
        let prospects = Prospects { measure: Measure::PlayerChance(tile), values };
        Self::new(board, prospects, Source::Trained)
    }

    pub(crate) fn from_advice(advice: &Advice, board: &Board, fours: Fours) -> Self {
        let each = |of: &dyn Fn(Direction, &Board) -> Option<f64>| {
            Direction::ALL.map(|way| of(way, &board.slide(way)?.0))
        };
        let amount = |way| Some(advice.value(way)?.amount());
        let (measure, values) = match (advice.source(), advice.chances()) {
            (Source::Exact, _) => {
                let (scored, most) =
                    (board.cells().iter().map(points_in).sum(), most_points(board));
                let share = |way, _: &Board| Some((scored as f64 + amount(way)?) / most as f64);
                (Measure::Score { scored, most }, each(&|way, it| Some(share(way, it)?.min(1.0))))
            }
            (Source::Table, Some(chances)) => {
                (Measure::TableChance(chances.tile()), each(&|way, _| chances.after(way)))
            }
            (_, Some(chances)) => {
                let soon = |after: &Board| chance_of_making(after, fours, chances.tile(), NEAR_WIN);
                let chance = |way, after: &Board| Some(chances.after(way)?.max(soon(after)));
                (Measure::AiChance(chances.tile()), each(&chance))
            }
            (Source::Trained, None) => {
                let lasts = |after: &Board| 1.0 - chance_of_ending(after, fours);
                (
                    Measure::Rough,
                    each(&|way, after| Some(lasts(after).min(1.0 - advice.risk(way)?))),
                )
            }
            _ => {
                let lasts = each(&|_, after| Some(1.0 - chance_of_jam(after, fours, ROUGH_TILES)));
                let best = advice.best().and_then(|way| Some((amount(way)?, lasts[way as usize]?)));
                // A rating is treated as odds. Near an even chance, the chance changes a quarter as
                // much as the odds do, hence the fourth root.
                let rough = |way: Direction, _: &Board| {
                    let (most, best_lasts) = best?;
                    let share = if most > 0.0 { amount(way)? / most } else { 1.0 };
                    Some((best_lasts * share.sqrt().sqrt()).min(lasts[way as usize]?))
                };
                (Measure::Rough, each(&rough))
            }
        };
        let perfect = advice.chances().filter(|_| advice.source() == Source::Exact);
        let hint = Self::new(board, Prospects { measure, values }, advice.source());
        // Where no move can win or last, the AI still knows which scores most.
        let is_hopeless = hint.prospects.best() == 0.0;
        Self { perfect, best: if is_hopeless { advice.best() } else { hint.best }, ..hint }
    }

    /// Of moves with equal prospects, the best is one that wins at once, then one that keeps the
    /// large tiles at home.
    fn new(board: &Board, prospects: Prospects, source: Source) -> Self {
        let most = prospects.best();
        let mut leaders =
            Direction::ALL.into_iter().filter(|&way| prospects.after(way) == Some(most));
        let best = if leaders.clone().count() > 1 {
            let home = Home::of(board);
            leaders.rev().max_by_key(|&way| {
                let after = board.slide(way).map_or(*board, |(after, _)| after);
                let wins = prospects.measure.tile().is_some_and(|tile| after.top() >= tile);
                (wins, home.holds_corner(&after), home.lean(&after))
            })
        } else {
            leaders.next()
        };
        Self { best, prospects, source, perfect: None }
    }
}

/// The points that it takes to make `tile` from 2s.
fn points_in(tile: &Tile) -> u64 {
    tile.value() * u64::from(tile.exponent().saturating_sub(1))
}

/// The points in the fullest board of this size. A typed board may hold larger tiles than any game.
fn most_points(board: &Board) -> u64 {
    let cells = board.size().cells() as u8;
    let top =
        if board.top().exponent() > cells + 1 { board.top().exponent() + 3 } else { cells + 1 };
    (2..=top).map(|exponent| u64::from(exponent - 1) << exponent).sum()
}
