//! Picks the afterstates that are worth shipping, by following perfect play from where games enter.

use super::solve::Solved;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use twenty48_ai::endgame::{CERTAIN, block};

/// An afterstate that fewer than this share of games reach is not followed.
const LEAST_SHARE: f32 = 2e-8;
/// This share of games takes a second move that is nearly as good, so that the way back is kept too.
const SLIPS: f32 = 0.03;
const NEARLY: f32 = 0.97;
/// A move is worth keeping by how much it beats the second move, within these bounds.
const STAKES: [f32; 2] = [0.003, 0.053];
/// The layers below this come before the first 512. Many stages play them, so they count for more.
const EARLY_LAYERS: usize = 280;
const EARLY_WEIGHT: f32 = 3.0;

#[derive(Default)]
struct Visits {
    share: f32,
    worth: f32,
}

/// The keys and chances of the `count` afterstates that matter most. `entries` are the free cells of
/// boards on which the table took over.
pub fn prune(solved: &Solved, entries: &[u64], count: usize) -> Vec<(u64, u16)> {
    // For each layer, the boards before a move, and the share of games that reach each.
    let mut boards = vec![Vec::new(); solved.layers() + 2];
    for &free in entries {
        boards[block::layer(free)].push((free, 1.0 / entries.len() as f32));
    }
    let mut kept = Vec::new();
    for layer in 0..solved.layers() {
        let weight = if layer < EARLY_LAYERS { EARLY_WEIGHT } else { 1.0 };
        for (free, visits) in afterstates(solved, layer, std::mem::take(&mut boards[layer])) {
            if visits.share < LEAST_SHARE || solved.is_won(free) {
                continue;
            }
            kept.push((weight * visits.worth, block::key(free), solved.chance(free, layer)));
            let spawns = solved.spawns(free);
            let share = visits.share / spawns.len() as f32;
            for [two, four] in spawns {
                boards[layer + 1].push((two, 0.9 * share));
                boards[layer + 2].push((four, 0.1 * share));
            }
        }
    }
    kept.sort_by(|a, b| b.0.total_cmp(&a.0));
    kept.into_iter().take(count).map(|(_, key, chance)| (key, chance)).collect()
}

fn afterstates(solved: &Solved, layer: usize, boards: Vec<(u64, f32)>) -> BTreeMap<u64, Visits> {
    let mut afterstates = BTreeMap::<u64, Visits>::new();
    let mut visit = |free, share: f32, stake: f32| {
        let visits = afterstates.entry(free).or_default();
        visits.share += share;
        visits.worth += share * (STAKES[0] + stake).min(STAKES[1]);
    };
    for (free, share) in boards {
        let mut moves = solved.moves(free, layer);
        moves.sort_by_key(|it| Reverse(it.0));
        let [best, second] = [0, 1].map(|rank| f32::from(moves[rank].0) / f32::from(CERTAIN));
        let slips = if second > NEARLY * best { SLIPS * share } else { 0.0 };
        if best > 0.0 {
            visit(moves[0].1, share - slips, best - second);
        }
        if slips > 0.0 {
            visit(moves[1].1, slips, 0.0);
        }
    }
    afterstates
}
