//! Puts a search's findings in a player's terms: points and chances.

use super::tree::Findings;
use crate::advice::{Advice, Chances, Rating};
use crate::network::{Curve, Network, POINTS_SPACING};
use crate::solution::{Perfect, next_goal};
use crate::tables::Reading;
use crate::{Source, scale::Scale};
use twenty48_rules::{Board, Direction, Tile};

/// The network's say in the value of a move in a formation. It breaks near ties, as only it knows
/// what comes after the table's goal.
const NETWORK_SHARE: f64 = 0.005;

/// `ceiling` is the most points to come from any board with this one's tile sum.
pub(super) fn exact(board: &Board, moves: [Option<Perfect>; 4], ceiling: f64) -> Advice {
    let ceiling = moves.iter().flatten().map(|it| it.points).fold(ceiling.max(1.0), f64::max);
    let rating =
        |it: Perfect| Rating { value: it.points, risk: (1.0 - it.points / ceiling) as f32 };
    let values = moves.map(|it| Some(it?.chance));
    let tile = Tile::from_exponent(next_goal(board.top().exponent()));
    Advice {
        moves: moves.map(|it| it.map(rating)),
        nodes: moves.iter().flatten().count() as u64,
        source: Source::Exact,
        is_points: true,
        chances: tile.map(|tile| Chances { tile, values }),
        scale: Scale::Points(ceiling),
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
        Some(Rating { value: worth * survival, risk: 1.0 - survival as f32 })
    });
    Some(Advice {
        moves,
        nodes: findings.nodes,
        source: Source::Table,
        is_points: true,
        chances: Some(Chances { tile: goal, values }),
        scale: Scale::Table,
    })
}

pub(super) fn general(board: &Board, Findings { moves, nodes, is_exact }: Findings) -> Advice {
    let scale = Scale::general(board.size());
    Advice { moves, nodes, source: Source::General, is_points: is_exact, chances: None, scale }
}

/// The values in `findings` are chances of surviving.
pub(super) fn trained(board: &Board, findings: Findings, network: &Network) -> Advice {
    let points = points_at_no_risk(board, network);
    let worth = points.unwrap_or_else(|| super::general::worth_of_surviving(board));
    let slides = Direction::ALL.map(|direction| board.slide(direction));
    let moves: [_; 4] = std::array::from_fn(|way| {
        let (Rating { value, risk }, (_, gained)) = (findings.moves[way]?, slides[way].as_ref()?);
        // A move scores its own merges even if the game then ends.
        Some(Rating { value: (worth * value).max(*gained as f64), risk })
    });

    let curves = &network.calibration.curves;
    let curve = curves.iter().find(|curve| curve.goal > board.top());
    let scale = match (curve, curves.last()) {
        (Some(&curve), _) => Scale::Chance(curve, Curve::way_left(curve.goal, board.sum())),
        // Past the last tile that was measured there are no chances, but moves are judged alike.
        (None, Some(&last)) => Scale::Chance(last, 0.0),
        (None, None) => Scale::default(),
    };
    let chances = curve.map(|&Curve { goal, .. }| {
        let chance = |way: usize| {
            let is_made = slides[way].as_ref()?.0.top() >= goal;
            Some(if is_made { 1.0 } else { scale.prospects(moves[way]?) })
        };
        Chances { tile: goal, values: std::array::from_fn(chance) }
    });
    let (source, is_points) = (Source::Trained, points.is_some());
    Advice { moves, nodes: findings.nodes, source, is_points, chances, scale }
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
