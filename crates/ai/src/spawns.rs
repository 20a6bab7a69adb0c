//! The tiles that can come, with their chances.

use twenty48_rules::{Board, Fours, Spawn, Tile};

/// Every spawn that can follow the afterstate `after`.
pub fn all(after: &Board, fours: Fours) -> impl Iterator<Item = (Spawn, f64)> + use<> {
    on(after.empty_cells().collect(), fours)
}

/// Every spawn on one of `cells`, as if no others were empty.
pub fn on(cells: Vec<usize>, fours: Fours) -> impl Iterator<Item = (Spawn, f64)> {
    let odds = [(Tile::TWO, 100 - fours.percent()), (Tile::FOUR, fours.percent())];
    let outcomes = 100.0 * cells.len() as f64;
    cells.into_iter().flat_map(move |cell| {
        let possible = odds.into_iter().filter(|&(_, percent)| percent > 0);
        possible.filter_map(move |(tile, percent)| {
            Some((Spawn::new(cell, tile)?, f64::from(percent) / outcomes))
        })
    })
}

/// The chance that the spawn on the afterstate `after` leaves no move.
pub fn chance_of_ending(after: &Board, fours: Fours) -> f64 {
    if after.empty_cells().count() > 1 {
        return 0.0;
    }
    let ends = |&(spawn, _): &(Spawn, f64)| after.with_spawn(spawn).is_some_and(|it| it.is_stuck());
    all(after, fours).filter(ends).fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
}
