//! What many games add up to.

use super::{Inherited, Summary};
use std::collections::BTreeMap;
use twenty48_rules::Tile;

#[derive(Default)]
pub struct Totals {
    pub games: usize,
    pub wins: usize,
    pub moves: u64,
    pub millis: u64,
    /// How many games ended with, or stand at, each top tile.
    pub top_tiles: BTreeMap<Tile, usize>,
}

impl Totals {
    pub(super) fn of<'a>(games: impl Iterator<Item = &'a Summary>) -> Self {
        let mut totals = Self::default();
        for summary in games {
            let shared = summary.inherited.unwrap_or(Inherited { moves: 0, millis: 0, won: false });
            totals.games += 1;
            totals.wins += usize::from(summary.won && !shared.won);
            totals.moves += summary.moves.saturating_sub(shared.moves) as u64;
            totals.millis += u64::from(summary.millis.saturating_sub(shared.millis));
            *totals.top_tiles.entry(summary.top).or_default() += 1;
        }
        totals
    }

    /// Each top tile, the largest first, with how many games made it or a larger one.
    pub fn tiles_made(&self) -> impl Iterator<Item = (Tile, usize)> {
        self.top_tiles.iter().rev().scan(0, |made, (&tile, games)| {
            *made += games;
            Some((tile, *made))
        })
    }
}
