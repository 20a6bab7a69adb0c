//! Exact chances over the next few tiles, which need no evaluator.

use twenty48_ai::spawns;
use twenty48_rules::{Board, Direction, Fours, Tile};

/// The chance that the new tile on the afterstate `after` makes `holds` true.
pub fn chance_that(after: &Board, fours: Fours, holds: impl Fn(&Board) -> bool) -> f64 {
    mean(after, fours, |next| f64::from(holds(next)))
}

/// The least chance that the game ends within `tiles` new tiles of the afterstate `after`.
pub fn chance_of_jam(after: &Board, fours: Fours, tiles: usize) -> f64 {
    if after.empty_cells().count() > tiles {
        return 0.0;
    }
    mean(after, fours, |next| {
        afterstates(next).map(|it| chance_of_jam(&it, fours, tiles - 1)).fold(1.0, f64::min)
    })
}

/// The best chance of having made `tile` within `moves` more moves of the afterstate `after`.
pub fn chance_of_making(after: &Board, fours: Fours, tile: Tile, moves: u8) -> f64 {
    // A tile can only double once a move, so smaller ones cannot be part of it in time.
    let parts = after.cells().iter().filter(|it| it.exponent() + moves >= tile.exponent());
    if after.top() >= tile {
        1.0
    } else if moves == 0 || parts.map(|it| it.value()).sum::<u64>() < tile.value() {
        0.0
    } else {
        mean(after, fours, |next| {
            let later = afterstates(next).map(|it| chance_of_making(&it, fours, tile, moves - 1));
            later.fold(0.0, f64::max)
        })
    }
}

fn afterstates(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|way| Some(board.slide(way)?.0))
}

/// The mean of a chance over the spawns on `after`.
fn mean(after: &Board, fours: Fours, of: impl Fn(&Board) -> f64) -> f64 {
    let each = spawns::all(after, fours);
    let each = each.filter_map(|(spawn, chance)| Some(chance * of(&after.with_spawn(spawn)?)));
    each.fold(0.0, |sum, part| sum + part).min(1.0)
}
