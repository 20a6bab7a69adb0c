//! The solver against a naive recursion over the plain rules, and the search against the solver.

mod naive;

use naive::Naive;
use twenty48_ai::{Budget, Player, Random, Search};
use twenty48_coach::solve::{Keep, Objective, Solution, Start, solve};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed, Size};

/// The boards of some random games, in the order of play.
fn boards(size: Size, fours: Fours, games: u64) -> Vec<Board> {
    let mut boards = Vec::new();
    for seed in (0..games).map(|index| Seed::from_text("solve").nth(index)) {
        let mut game = Game::new(Rules::default().with_size(size).with_fours(fours), seed);
        let mut player = Random::new(seed);
        while let Some(direction) = player.choose(game.board(), fours) {
            boards.push(*game.board());
            game.play(direction).unwrap();
        }
    }
    boards
}

fn solved(size: &str, percent: u8, objective: Objective) -> (Size, Fours, Solution) {
    let (size, fours) = (size.parse().unwrap(), Fours::new(percent).unwrap());
    (size, fours, solve(Start::Opening(size), fours, objective, Keep::All, |_| {}).unwrap())
}

#[track_caller]
fn assert_agree(board: &Board, way: Direction, exact: Option<f64>, other: Option<f64>) {
    let agree = exact.zip(other).map_or(exact == other, |(a, b)| (a - b).abs() < 1e-9);
    assert!(agree, "{board}, {way}: the solver says {exact:?}, not {other:?}");
}

#[test]
fn the_solver_agrees_with_a_naive_recursion() {
    let reach = |goal: &str| Objective::Reach(goal.parse().unwrap());
    for (size, percent, objective) in [
        ("2x2", 0, Objective::Score),
        ("2x2", 100, reach("32")),
        ("2x3", 10, Objective::Score),
        ("3x2", 37, reach("64")),
        ("4x2", 10, reach("16")),
        ("3x3", 10, reach("8")),
    ] {
        let (size, fours, solution) = solved(size, percent, objective);
        let mut naive = Naive::new(fours, objective);
        let is_open =
            |board: &&Board| !matches!(objective, Objective::Reach(goal) if board.top() >= goal);
        for board in boards(size, fours, 20).iter().filter(is_open) {
            for way in Direction::ALL {
                assert_agree(
                    board,
                    way,
                    solution.move_value(board, way),
                    naive.move_value(board, way),
                );
            }
        }
    }
}

#[test]
fn a_search_that_sees_to_the_end_agrees_with_the_solver() {
    let mut search = Search::new(None);
    // On 2x3, each search solves nearly the whole game anew.
    for (size, percent, most) in [("2x2", 10, 300), ("2x2", 50, 300), ("2x3", 10, 3), ("3x2", 0, 3)]
    {
        let (size, fours, solution) = solved(size, percent, Objective::Score);
        for board in boards(size, fours, 100).iter().step_by(7).take(most) {
            let advice = search.advise(board, fours, Budget::Depth(u8::MAX));
            for way in Direction::ALL {
                assert_agree(
                    board,
                    way,
                    solution.move_value(board, way),
                    advice.value(way).map(|it| it.amount()),
                );
            }
        }
    }
}

#[test]
fn a_deeper_search_gives_up_less_against_perfect_play() {
    let (size, fours, solution) = solved("2x3", 10, Objective::Score);
    let (boards, mut search) = (boards(size, fours, 40), Search::new(None));
    let mut given_up = |depth| -> f64 {
        let loss = |board: &Board| {
            let value = |way| solution.move_value(board, way).unwrap();
            let chosen = search.advise(board, fours, Budget::Depth(depth)).best().unwrap();
            board.legal().map(value).fold(0.0, f64::max) - value(chosen)
        };
        boards.iter().map(loss).sum()
    };
    let (shallow, deep) = (given_up(1), given_up(8));
    assert!(deep < shallow / 2.0, "{deep} at depth 8, {shallow} at depth 1");
}
