//! The review's calibration, on samples small enough for a test. `benches/review` has the full one.

#[path = "../benches/review/games.rs"]
mod games;

use games::{LADDER, Strength, review, search};
use twenty48_ai::review::{Judgement, Reason, Verdict, judge};
use twenty48_lab::solve::{Objective, solve};
use twenty48_rules::{Board, Direction, Fours, Rules, Spawn, Tile};

fn rules(size: &str, moves: u32) -> Rules {
    Rules::default().with_size(size.parse().unwrap()).with_move_limit(moves).unwrap()
}

/// The judgement of a move for each tile that can follow it, with that tile's chance.
fn judgements(board: &Board, played: Direction, fours: Fours) -> Vec<(Judgement, f64)> {
    let (after, _) = board.slide(played).unwrap();
    let (four, cells) = (f64::from(fours.percent()) / 100.0, after.empty_cells().count() as f64);
    let mut search = search();
    let mut all = Vec::new();
    for cell in after.empty_cells() {
        for (tile, chance) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
            let spawn = Spawn::new(cell, tile).unwrap();
            all.push((judge(&mut search, board, played, spawn, fours).unwrap(), chance / cells));
        }
    }
    all
}

fn judged(board: &str, played: Direction) -> Judgement {
    judgements(&board.parse().unwrap(), played, Fours::CLASSIC).remove(0).0
}

#[test]
fn accuracy_falls_as_random_moves_are_mixed_in() {
    let accuracies = |strength: Strength, games| -> Vec<f64> {
        strength.games(rules("4", 600)).take(games).map(|game| review(&game).accuracy()).collect()
    };
    let means = [0, 2, 3, 4].map(|rung| accuracies(LADDER[rung], 2).iter().sum::<f64>() / 2.0);
    assert!(means[0] >= 85.0 && means.is_sorted_by(|a, b| a > b), "{means:?}");
    for weak in [Strength::Greedy, LADDER[4]].into_iter().flat_map(|it| accuracies(it, 3)) {
        assert!(weak <= means[0] - 15.0, "{weak} against {}", means[0]);
    }
}

#[test]
fn blunders_really_lose_more_than_the_moves_that_pass() {
    let rules = rules("2x3", 1000);
    let solution = solve(rules.size(), rules.fours(), Objective::Score, |_| {}).unwrap();
    let (mut blunders, mut passed) = (Vec::new(), Vec::new());
    for game in LADDER[3].games(rules).take(30) {
        for (step, judged) in game.steps(0).zip(review(&game).moves()) {
            let value = |way| solution.move_value(&step.before.board, way).unwrap();
            let best = step.before.board.legal().map(value).fold(1.0, f64::max);
            match judged.verdict {
                Verdict::Blunder => blunders.push(1.0 - value(step.direction) / best),
                Verdict::Best | Verdict::Fine if best > 20.0 => {
                    passed.push(1.0 - value(step.direction) / best)
                }
                _ => {}
            }
        }
    }
    let [blunder, pass] = [blunders, passed].map(|it| it.iter().sum::<f64>() / it.len() as f64);
    assert!(blunder > 0.25 && pass < 0.05, "blunders lose {blunder}, the others {pass}");
}

#[test]
fn luck_averages_exactly_zero_over_the_tiles_that_could_come() {
    for (size, percent, move_number) in [("4", 10, 60), ("3", 50, 20), ("2x3", 0, 8), ("5", 10, 4)]
    {
        let fours = Fours::new(percent).unwrap();
        let game = LADDER[0].games(rules(size, 100).with_fours(fours)).next().unwrap();
        let step = game.steps(move_number).next().unwrap();
        let all = judgements(&step.before.board, step.direction, fours);
        let mean: f64 = all.iter().map(|(judged, chance)| judged.luck * chance).sum();
        assert!(mean.abs() < 1e-12 && all.iter().any(|(it, _)| it.luck != 0.0), "{size}: {mean}");
        let verdict = |(it, _): &(Judgement, f64)| (it.verdict, it.best, it.loss);
        assert!(
            all.iter().all(|it| verdict(it) == verdict(&all[0])),
            "the tile swayed the verdict"
        );
    }
}

#[test]
fn a_move_that_ends_the_game_is_a_blunder_with_that_reason() {
    let judged = judged("128 64 32 16 / 64 32 16 8 / 32 16 8 4 / 8 32 16 0", Direction::Right);
    assert_eq!(judged.best, Direction::Down);
    assert_eq!(judged.verdict, Verdict::Blunder);
    assert_eq!(judged.reason, Some(Reason::RiskedEnding { chance: 1.0, instead: 0.0 }));
}

#[test]
fn the_only_legal_move_is_forced() {
    let judged = judged("2 4 8 16 / 4 8 16 32 / 2 4 8 16 / 0 0 0 0", Direction::Down);
    assert_eq!((judged.verdict, judged.loss, judged.reason), (Verdict::Forced, 0.0, None));
}

#[test]
fn an_illegal_move_or_spawn_has_no_judgement() {
    let board: Board = "2 4 / 0 0".parse().unwrap();
    let with =
        |way, cell| judge(&mut search(), &board, way, Spawn::new(cell, Tile::TWO)?, Fours::CLASSIC);
    assert!(with(Direction::Down, 0).is_some());
    assert_eq!(
        [with(Direction::Up, 2), with(Direction::Down, 2), with(Direction::Down, 9)],
        [None, None, None]
    );
}

#[test]
fn moves_can_be_judged_in_any_order_on_any_board() {
    for (size, moves) in [("2", 50), ("2x16", 20), ("4", 150), ("16", 10)] {
        let game = LADDER[4].games(rules(size, moves)).next().unwrap();
        let (review, mut search) = (review(&game), search());
        let steps: Vec<_> = game.steps(0).zip(review.moves()).collect();
        for (step, judged) in steps.into_iter().rev() {
            let again =
                judge(&mut search, &step.before.board, step.direction, step.spawn, Fours::CLASSIC);
            assert_eq!(again.as_ref(), Some(judged));
            assert!((0.0..=judged.prospects).contains(&judged.loss) && judged.prospects <= 1.0);
            assert_eq!(judged.reason.is_some(), judged.verdict.is_error());
        }
    }
}
