//! The likeliest way for a move to go wrong.

use crate::hint::Hint;
use serde::{Deserialize, Serialize};
use twenty48_ai::spawns;
use twenty48_rules::{Board, Direction, Fours, Spawn};

const MOST_TILES: usize = 4;
/// On a roomier board, no one tile is likely enough to be worth following.
const MOST_EMPTY: usize = 16;

/// A new tile, and the best answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    /// The tile.
    pub spawn: Spawn,
    /// The best move after it, or `None` if it ended the game.
    pub reply: Option<Direction>,
}

/// From the afterstate `after`, follows the tile that does most harm, counted as its chance times
/// the prospects that it loses against the kindest tile.
pub(crate) fn find(
    after: &Board,
    fours: Fours,
    mut hint: impl FnMut(&Board) -> Hint,
) -> Vec<Exchange> {
    let (mut line, mut after) = (Vec::new(), *after);
    while line.len() < MOST_TILES && after.empty_cells().count() <= MOST_EMPTY {
        let outcomes = spawns::all(&after, fours).filter_map(|(spawn, chance)| {
            let hint = hint(&after.with_spawn(spawn)?);
            Some((Exchange { spawn, reply: hint.best }, chance, hint.prospects.best()))
        });
        let outcomes: Vec<_> = outcomes.collect();
        let kindest = outcomes.iter().map(|&(.., prospects)| prospects).fold(0.0, f64::max);
        // When all spawns are equally harmful, the small added term picks the likeliest.
        let harm = |&(_, chance, prospects): &(_, f64, f64)| chance * (kindest - prospects + 0.01);
        let worst = outcomes.into_iter().max_by(|a, b| harm(a).total_cmp(&harm(b)));
        let Some((exchange, ..)) = worst else { break };
        line.push(exchange);
        let next = exchange.reply.and_then(|reply| after.with_spawn(exchange.spawn)?.slide(reply));
        let Some((next, _)) = next else { break };
        after = next;
    }
    line
}
