//! Checks the AI on the crowded boards that weak and fair players reach, by playing on from them.

use crate::games::{RANDOM, Strength, Style, shipped};
use crate::shares::{mean, percent};
use rayon::prelude::*;
use twenty48_ai::{Advice, Ai, Budget, Knowledge, Player, Search};
use twenty48_rules::{Board, Direction, Fours, Rules, Seed};

/// A game that lasts this many moves is out of trouble, and is scored by the risk that is left.
const HORIZON: u32 = 50;
/// Games are played from a move until its mean is known this well, within these numbers.
const STANDARD_ERROR: f64 = 0.012;
const GAMES: std::ops::Range<u64> = 60..1500;
/// The player who plays on looks a move further at a risk above this.
const IN_TROUBLE: f64 = 0.05;

/// Boards with a choice of moves and at most two empty cells, no more than two from a game.
fn boards(players: &[Strength], rules: Rules, count: usize) -> Vec<Board> {
    let of_player = |player: &Strength| {
        let of_game = |game: twenty48_rules::Game| {
            let boards = game.steps(0).map(|step| step.before.board);
            let is_crowded = |it: &Board| it.empty_cells().count() <= 2 && it.legal().count() > 1;
            let mut boards: Vec<_> = boards.filter(is_crowded).collect();
            // The second is from the last ten, where the game was lost.
            let mut random = fastrand::Rng::with_seed(game.seed().bits());
            let last = boards.split_off(boards.len().saturating_sub(10));
            [random.choice(boards), random.choice(last)].into_iter().flatten()
        };
        player.games(rules).flat_map(of_game).take(count / players.len())
    };
    players.iter().flat_map(of_player).collect()
}

fn with_next_tile(after: &Board, seed: Seed, number: u32) -> Board {
    let spawn = seed.spawn(number, after, Fours::CLASSIC);
    spawn.and_then(|spawn| after.with_spawn(spawn)).expect("a slide leaves room")
}

/// One game on from the afterstate `after`: 0 if it ends, and else its chance of going on.
fn survival(search: &mut Search, mut after: Board, seed: Seed) -> f64 {
    let mut risk = 1.0;
    for number in 0..HORIZON {
        let board = with_next_tile(&after, seed, number);
        let depth = if risk > IN_TROUBLE { 2 } else { 1 };
        let advice = search.advise(&board, Fours::CLASSIC, Budget::Depth(depth));
        let Some(best) = advice.best() else { return 0.0 };
        (after, risk) = (board.slide(best).expect("legal").0, advice.risk(best).expect("legal"));
    }
    1.0 - risk
}

fn played_on(search: &mut Search, after: Board) -> f64 {
    let (mut sum, mut squares, mut games) = (0.0, 0.0, 0.0);
    for number in 0..GAMES.end {
        let result = survival(search, after, Seed::from_text(&after.to_string()).nth(number));
        (sum, squares, games) = (sum + result, squares + result * result, games + 1.0);
        // Counting one more game that could go either way keeps a lucky streak from ending it early.
        let variance = (squares - sum * sum / games + 0.5) / games;
        if number >= GAMES.start && variance / games < STANDARD_ERROR.powi(2) {
            break;
        }
    }
    sum / games
}

/// Compares the value of each move with what games from it came to. The last judge plays them.
pub fn values(judges: &[(String, Knowledge)]) {
    let players = [
        Strength(Style::Corner, 0.05),
        Strength(Style::Greedy, 0.0),
        Strength(Style::General(1), 0.0),
        Strength(Style::General(1), 0.05),
        Strength(Style::General(2), 0.02),
    ];
    let boards = boards(&players, Rules::default(), 300);
    let truths: Vec<_> = (boards.par_iter())
        .map(|board| {
            let mut search = Search::from(judges[judges.len() - 1].1.clone());
            Direction::ALL.map(|way| Some(played_on(&mut search, board.slide(way)?.0)))
        })
        .collect();
    println!("{} boards, {} moves", boards.len(), truths.iter().flatten().flatten().count());
    println!(
        "{:<28}{:<9}off by over 5   over 10  mean error  too low  best move loses",
        "weights", "search"
    );
    for (name, knowledge) in judges {
        let mut search = Search::from(knowledge.clone());
        for (label, budget) in
            [("depth 1", Budget::Depth(1)), ("coach", Budget::Nodes(20_000)), ("bot", Budget::HINT)]
        {
            let advice: Vec<_> =
                boards.iter().map(|it| search.advise(it, Fours::CLASSIC, budget)).collect();
            let errors: Vec<_> = advice
                .iter()
                .zip(&truths)
                .flat_map(|(advice, truth)| errors(advice, truth))
                .collect();
            let loss = |(advice, truth): (&Advice, &[Option<f64>; 4])| {
                let most = truth.iter().flatten().copied().fold(0.0, f64::max);
                most - advice.best().and_then(|best| truth[best as usize]).unwrap_or(0.0)
            };
            println!(
                "{name:<28}{label:<9}{:>12.1}%{:>9.1}%{:>12.2}{:>8.1}%{:>16.2}%",
                percent(errors.iter().map(|error| error.abs() > 0.05)),
                percent(errors.iter().map(|error| error.abs() > 0.10)),
                100.0 * mean(errors.iter().map(|error| error.abs())),
                percent(errors.iter().map(|&error| error < -0.05)),
                100.0 * mean(advice.iter().zip(&truths).map(loss)),
            );
        }
    }
}

/// How far each move's value is from the truth, where 1 is the value of a board with no risk.
fn errors(advice: &Advice, truth: &[Option<f64>; 4]) -> impl Iterator<Item = f64> {
    Direction::ALL
        .into_iter()
        .filter_map(|way| Some(1.0 - advice.risk(way)? - truth[way as usize]?))
}

/// How often the network and the general evaluator get out of weak players' crowded boards.
pub fn escapes(rules: Rules) {
    const MOVES: u32 = 200;
    let players = [RANDOM, Strength(Style::Corner, 0.05), Strength(Style::Greedy, 0.0)];
    let boards = boards(&players, rules, 600);
    println!(
        "{} boards on {}; the share of games that last {MOVES} more moves",
        boards.len(),
        rules.size()
    );
    for budget in [Budget::Depth(1), Budget::Depth(2)] {
        for (name, knowledge) in [("network", shipped(rules)), ("general", Knowledge::default())] {
            let lasts = |&(mut board): &Board| {
                let (mut ai, seed) = (
                    Ai::new(knowledge.clone().into(), budget),
                    Seed::from_text(&board.to_string()),
                );
                (0..MOVES).all(|number| {
                    let slid = ai.choose(&board, Fours::CLASSIC).and_then(|way| board.slide(way));
                    slid.map(|(after, _)| board = with_next_tile(&after, seed, number)).is_some()
                })
            };
            let lasted: Vec<_> = boards.par_iter().map(lasts).collect();
            println!("{name}, {budget:?}: {:.1}%", percent(lasted.into_iter()));
        }
    }
}
