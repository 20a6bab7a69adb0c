//! Turns a search's findings into points and chances.

use super::tree::Findings;
use crate::advice::{Advice, Appraisal, Chances, Source};
use crate::endgame::{self, CERTAIN, STAGE, block};
use crate::network::{Network, POINTS_SPACING};
use crate::solution::{Perfect, next_goal};
use crate::spawns;
use twenty48_rules::{Board, Direction, Tile};

/// What the search and the table say of a sound board in the endgame. Both look past the stage in
/// hand, and `chance_of_lasting` counts those later risks already.
const USUAL_SURVIVAL: f64 = 0.9;
const USUAL_TABLE_CHANCE: f64 = 0.81;
/// How many stages the table's goal spans.
const GOAL_STAGES: u64 = (1 << block::GOAL) / STAGE;
/// A move that the table does not know is taken to be worse than its best, by at least this factor.
const UNKNOWN_MOVE: f64 = 0.995;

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

/// Advice that names the move `Direction::ALL[way]`, and rates no other.
pub(super) fn only(way: usize) -> Advice {
    let mut advice = Advice::default();
    advice.moves[way] = Some(Appraisal { value: 1.0, risk: 0.0 });
    advice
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
    let lasts = |tile| network.chance_of_lasting(board.sum(), tile);
    from_survivals(board, findings, network, least_goal, lasts)
}

/// As [`trained`], in the endgame. The table's `reading`, if there is one, overrules the search.
pub(super) fn late(
    board: &Board,
    mut findings: Findings,
    reading: Option<block::Reading>,
    network: &Network,
    least_goal: Tile,
) -> Advice {
    let (mut survivals, stage) = (findings.moves.map(|it| Some(it?.value)), endgame::stage(board));
    if let Some(reading) = reading {
        survivals = by_table(reading, survivals);
    }
    // On a sound board the survival is `usual`, and `passes` is the chance of getting to `next`.
    let (usual, passes, next) = match reading {
        Some(it) if it.lasts_to_goal => (1.0, 1.0, (stage + 1).next_multiple_of(GOAL_STAGES)),
        Some(_) => (USUAL_TABLE_CHANCE, 1.0, stage + 1),
        None => (USUAL_SURVIVAL, endgame::chance_of_passing(stage).unwrap_or(0.0), stage + 1),
    };
    let scale = (passes / survivals.into_iter().flatten().fold(usual, f64::max)).max(1.0);
    let appraisal = |value: f64| Appraisal { value, risk: 1.0 - value as f32 };
    findings.moves = survivals.map(|it| Some(appraisal(it? * scale)));
    let lasts = |tile| endgame::chance_of_lasting(next, tile);
    let source = if reading.is_some() { Source::Table } else { Source::Trained };
    Advice { source, ..from_survivals(board, findings, network, least_goal, lasts) }
}

/// The table's chances. A move that it does not know is as far behind its best as the search finds.
fn by_table(reading: block::Reading, survivals: [Option<f64>; 4]) -> [Option<f64>; 4] {
    let chances = reading.chances.map(|it| Some(f64::from(it?) / f64::from(CERTAIN)));
    let estimate = |survival: f64| {
        let share = survival / survivals[reading.best]?.max(f64::MIN_POSITIVE);
        Some(chances[reading.best]? * share.min(UNKNOWN_MOVE))
    };
    std::array::from_fn(|way| chances[way].or_else(|| estimate(survivals[way]?)))
}

/// `lasts` gives the chance of a tile from a board with no risk, if that is known.
fn from_survivals(
    board: &Board,
    findings: Findings,
    network: &Network,
    least_goal: Tile,
    lasts: impl FnOnce(Tile) -> Option<f64>,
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
        let lasts = lasts(tile)?;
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
