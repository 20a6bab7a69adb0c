//! Turns a search's findings into points and chances.

use super::tree::Findings;
use crate::advice::{Advice, Appraisal, Chances, Source};
use crate::network::{Network, POINTS_SPACING};
use crate::solution::{Perfect, next_goal};
use crate::spawns;
use crate::tables::Reading;
use twenty48_rules::{Board, Direction, Tile};

/// The network's weight when its value is blended with the table's. It breaks near ties, as only the
/// network knows what comes after the table's goal.
const NETWORK_SHARE: f64 = 0.005;

pub(super) fn exact(board: &Board, moves: [Option<Perfect>; 4]) -> Advice {
    let values = moves.map(|it| Some(it?.chance));
    let tile = Tile::from_exponent(next_goal(board.top().exponent()));
    Advice {
        moves: moves.map(|it| Some(Appraisal { value: it?.points, risk: 0.0 })),
        nodes: moves.iter().flatten().count() as u64,
        source: Source::Exact,
        is_points: true,
        chances: tile.map(|tile| Chances { tile, values }),
    }
}

/// A table's advice, if the search in `findings` sees no better chance than the table's best.
pub(super) fn table(
    board: &Board,
    Reading { goal, chances }: Reading,
    findings: Findings,
    network: &Network,
) -> Option<Advice> {
    let survivals = findings.moves.map(|it| Some(it?.value));
    let most = |values: [Option<f64>; 4]| values.into_iter().flatten().fold(0.0, f64::max);
    let (best_chance, best_survival) = (most(chances), most(survivals));
    if best_chance <= best_survival || best_survival == 0.0 {
        return None;
    }
    // A move that leaves the formation is as far behind the best as the network thinks it is.
    let leaving = |survival: f64| (1.0 - NETWORK_SHARE) * best_chance * survival / best_survival;
    let values: [_; 4] = std::array::from_fn(|way| chances[way].or(survivals[way].map(leaving)));
    let worth = points_at_no_risk(board, network)?;
    let moves = std::array::from_fn(|way| {
        let survival = (1.0 - NETWORK_SHARE) * values[way]? + NETWORK_SHARE * survivals[way]?;
        Some(Appraisal { value: worth * survival, risk: 1.0 - survival as f32 })
    });
    Some(Advice {
        moves,
        nodes: findings.nodes,
        source: Source::Table,
        is_points: true,
        chances: Some(Chances { tile: goal, values }),
    })
}

pub(super) fn general(Findings { moves, nodes, is_exact }: Findings) -> Advice {
    Advice { moves, nodes, source: Source::General, is_points: is_exact, chances: None }
}

/// Builds advice from a network's search, whose `findings` are chances of surviving. The tile that
/// the advice gives chances of is at least `least_goal`.
pub(super) fn trained(
    board: &Board,
    findings: Findings,
    network: &Network,
    least_goal: Tile,
) -> Advice {
    let (_, fours) = network.parts();
    let points = points_at_no_risk(board, network);
    let worth = points.unwrap_or_else(|| super::general::worth_of_surviving(board));
    let slides = Direction::ALL.map(|direction| board.slide(direction));
    let moves: [_; 4] = std::array::from_fn(|way| {
        let (Appraisal { value, risk }, (_, gained)) =
            (findings.moves[way]?, slides[way].as_ref()?);
        // A move scores its own merges even if the game then ends.
        Some(Appraisal { value: (worth * value).max(*gained as f64), risk })
    });

    let tile = Tile::from_exponent(board.top().exponent() + 1).map(|next| next.max(least_goal));
    let chances = tile.and_then(|tile| {
        let lasts = network.chance_of_lasting(board.sum(), tile)?;
        let chance = |way: usize| {
            let (after, _) = slides[way].as_ref()?;
            let survives = f64::from(1.0 - moves[way]?.risk).max(0.0);
            Some(match after.top() >= tile {
                true => 1.0,
                false => lasts * survives.min(1.0 - spawns::chance_of_ending(after, fours)),
            })
        };
        Some(Chances { tile, values: std::array::from_fn(chance) })
    });
    let (source, is_points) = (Source::Trained, points.is_some());
    Advice { moves, nodes: findings.nodes, source, is_points, chances }
}

/// The network's table is for the boards of its own games. Another board may have large merges
/// still to make, which a game that survives will score.
fn points_at_no_risk(board: &Board, network: &Network) -> Option<f64> {
    let mut counts = [0_u64; 32];
    board.cells().iter().for_each(|tile| counts[usize::from(tile.exponent())] += 1);
    let mut pending = 0;
    for exponent in 1..usize::from(Tile::MAX.exponent()) {
        counts[exponent + 1] += counts[exponent] / 2;
        pending += (counts[exponent] / 2) << (exponent + 1);
    }
    let later = network.points(board.sum().next_multiple_of(POINTS_SPACING) + POINTS_SPACING)?;
    Some(network.points(board.sum())?.max(pending as f64 + later))
}
