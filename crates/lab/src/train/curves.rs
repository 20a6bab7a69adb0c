//! Measures the chance of making each big tile, for a player to whom that tile is a challenge.
//!
//! One player for all tiles would not do: whoever has a fair chance of 4096 makes 256 from almost
//! any board, so a beginner's moves would all look alike.

use super::{Weights, game::SelfPlay};
use fastrand::Rng;
use twenty48_ai::internals::{Curve, Grid};
use twenty48_rules::Tile;

/// A tile is big once the random player makes it less often than this. Its player is the most
/// careless one who makes it this often, from the big tile before.
const CHALLENGE: f32 = 0.6;
/// Each player makes this share of the last one's random moves, and none below `FEWEST_SLIPS`.
const NEXT_PLAYER: f32 = 0.8;
const FEWEST_SLIPS: f32 = 0.001;
/// The last goals on boards of up to 16 cells and on larger ones, where games grow very long.
const LAST_GOALS: [u8; 2] = [15, 14];
/// About this many boards of each game are kept to fit the curve.
const SAMPLES: u64 = 64;

/// A big tile's curve, and how often its player made the tile.
#[derive(Debug)]
pub(super) struct Level {
    pub curve: Curve,
    pub made: f32,
}

struct Sample {
    safety: f32,
    way_left: f32,
    made: bool,
}

/// Some games toward one tile.
struct Attempts<G: Grid> {
    samples: Vec<Sample>,
    /// The afterstates that made the tile.
    ends: Vec<G::Board>,
    made: f32,
}

/// A level for each big tile that the network can make, from `games` games each.
pub(super) fn fit<G: Grid>(weights: &Weights, games: u32, random: &mut Rng) -> Vec<Level> {
    let opening = SelfPlay::<G>::new(weights).spawn(G::Board::default(), weights, random);
    let (mut levels, mut starts, mut slips) = (Vec::new(), vec![opening], 1.0);
    let last = LAST_GOALS[usize::from(weights.size().cells() > 16)];
    for goal in (4..=last).filter_map(Tile::from_exponent) {
        let mut play = |slips, games| attempt::<G>(weights, &starts, goal, slips, games, random);
        while slips > 0.0 && play(slips, games.div_ceil(3)).made < CHALLENGE {
            slips = if slips > FEWEST_SLIPS { slips * NEXT_PLAYER } else { 0.0 };
        }
        let Attempts { samples, ends, made } = play(slips, games);
        if ends.is_empty() {
            break;
        }
        if slips < 1.0 {
            levels.push(Level { curve: likeliest_curve(goal, slips, &samples), made });
            starts = ends;
        }
    }
    levels
}

fn attempt<G: Grid>(
    weights: &Weights,
    starts: &[G::Board],
    goal: Tile,
    slips: f32,
    games: u32,
    random: &mut Rng,
) -> Attempts<G> {
    let (mut game, mut samples, mut ends) = (SelfPlay::<G>::new(weights), Vec::new(), Vec::new());
    for &start in starts.iter().cycle().take(games as usize) {
        let first = samples.len();
        game.go_on(start, weights, random);
        while let Some((afterstate, safety)) = game.choose(weights, slips, random) {
            if G::top(afterstate) >= goal.exponent() {
                samples[first..].iter_mut().for_each(|sample: &mut Sample| sample.made = true);
                ends.push(afterstate);
                break;
            }
            // Boards in danger are rare, and are the ones that a review is about, so all are kept.
            if safety < 0.0 || random.u64(..goal.value() / 4) < SAMPLES {
                let way_left = Curve::way_left(goal, G::sum(afterstate));
                samples.push(Sample { safety, way_left, made: false });
            }
            game.go_on(afterstate, weights, random);
        }
    }
    random.shuffle(&mut samples);
    samples.truncate(games as usize * SAMPLES as usize);
    Attempts { made: ends.len() as f32 / games as f32, samples, ends }
}

/// Maximum likelihood, by a compass search within bounds.
fn likeliest_curve(goal: Tile, slips: f32, samples: &[Sample]) -> Curve {
    const BOUNDS: [(f32, f32); 4] = [(0.0, 20.0), (-10.0, 10.0), (0.1, 4.0), (-10.0, 10.0)];
    let curve = |[attrition, base, slope, drift]: [f32; 4]| Curve {
        goal,
        slips,
        attrition,
        base,
        slope,
        drift,
    };
    let surprise = |curve: Curve| -> f64 {
        let of = |sample: &Sample| {
            let chance = curve.chance(sample.safety, sample.way_left);
            -f64::from((if sample.made { chance } else { 1.0 - chance }).max(1e-4).ln())
        };
        samples.iter().map(of).sum()
    };
    let (mut best, mut step) = ([0.3, 0.0, 0.7, 0.0], 0.4);
    let mut least = surprise(curve(best));
    while step > 0.01 {
        let before = least;
        for (axis, (low, high)) in BOUNDS.into_iter().enumerate() {
            for change in [step, -step] {
                let mut tried = best;
                tried[axis] = (tried[axis] + change).clamp(low, high);
                let surprise = surprise(curve(tried));
                if surprise < least {
                    (best, least) = (tried, surprise);
                }
            }
        }
        if least == before {
            step /= 2.0;
        }
    }
    curve(best)
}
