//! The review's calibration, on samples small enough for a test. `benches/review` has the full one.

#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../benches/review/games.rs"]
mod games;

use games::{RANDOM, STEADY, Strength, Style, shipped};
use std::sync::LazyLock;
use twenty48_ai::review::{Judgement, Reason, Review, Verdict, judge};
use twenty48_ai::{Knowledge, Search, Source};
use twenty48_lab::coach::Shelf;
use twenty48_lab::solve::{Objective, solve};
use twenty48_rules::{Board, Direction, Fours, Game, Rules, Seed, Spawn, Tile};

/// Exact on up to six cells. Solving more would take too long.
fn knowledge(rules: Rules) -> Knowledge {
    static SHELF: LazyLock<Shelf> = LazyLock::new(|| Shelf::new(None));
    match rules.size().cells() {
        ..=6 => SHELF.for_games(rules.size(), rules.fours(), &mut |_| {}),
        _ => shipped(rules),
    }
}

fn review(game: &Game) -> Review {
    games::review(game, &knowledge(game.rules()))
}

fn search(board: &Board, fours: Fours) -> Search {
    knowledge(Rules::default().with_size(board.size()).with_fours(fours)).into()
}

fn rules(size: &str, moves: u32) -> Rules {
    Rules::default().with_size(size.parse().unwrap()).with_move_limit(moves).unwrap()
}

/// The judgement of a move for each tile that can follow it, with that tile's chance.
fn judgements(board: &Board, played: Direction, fours: Fours) -> Vec<(Judgement, f64)> {
    let (after, _) = board.slide(played).unwrap();
    let (four, cells) = (f64::from(fours.percent()) / 100.0, after.empty_cells().count() as f64);
    let mut search = search(board, fours);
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
fn accuracy_tells_steady_players_apart() {
    let accuracies = STEADY.map(|strength| {
        // Only the best player's games are longer than this.
        let ends = strength
            .games(Rules::default())
            .take(5)
            .flat_map(|game| game.steps(game.moves().saturating_sub(3000)).collect::<Vec<_>>());
        let knowledge = shipped(Rules::default());
        games::review_steps(&ends.collect::<Vec<_>>(), Fours::CLASSIC, &knowledge).accuracy()
    });
    assert!(accuracies.is_sorted_by(|a, b| a + 5.0 < *b), "{accuracies:?}");
}

#[test]
fn a_beginner_s_graph_moves_long_before_the_end_and_most_errors_have_a_reason_on_the_board() {
    let (mut errors, mut explained, mut swings) = (0, 0, Vec::new());
    for game in Strength(Style::Greedy, 0.0).games(rules("4", 1000)).take(10) {
        let review = review(&game);
        let early = review.moves()[..game.moves() - 20].iter().map(|it| it.prospects - it.loss);
        let (low, high) = (early.clone().fold(1.0, f64::min), early.fold(0.0, f64::max));
        swings.push(high - low);
        for judged in review.errors().map(|index| &review.moves()[index]) {
            errors += 1;
            explained += usize::from(judged.reason != Some(Reason::Outlook));
            assert!(judged.reason != Some(Reason::Outlook) || !judged.line.is_empty());
        }
    }
    // Some games go fairly well until their last moves, so only the mean must be large.
    let mean_swing = swings.iter().sum::<f64>() / swings.len() as f64;
    assert!(mean_swing > 0.2 && swings.iter().all(|&swing| swing > 0.1), "{swings:?}");
    assert!(errors >= 20 && 5 * explained >= 4 * errors, "{explained} of {errors}");
}

#[test]
fn the_move_that_a_hint_names_is_never_an_error() {
    for (size, percent) in [
        ("2x3", 10),
        ("2x4", 10),
        ("3", 10),
        ("4x3", 10),
        ("4", 10),
        ("4", 30),
        ("5", 10),
        ("3x5", 10),
    ] {
        let rules = rules(size, 2000).with_fours(Fours::new(percent).unwrap());
        let (mut search, fours) = (Search::from(knowledge(rules)), rules.fours());
        // The last moves of lost games, where the moves differ most.
        for game in RANDOM.games(rules).take(3) {
            for step in game.steps(game.moves().saturating_sub(8)) {
                let board = step.before.board;
                let hinted = search.hint(&board, fours).best().unwrap();
                let spawn =
                    Seed::from_bits(0).spawn(0, &board.slide(hinted).unwrap().0, fours).unwrap();
                let judged = judge(&mut search, &board, hinted, spawn, fours).unwrap();
                assert!(!judged.verdict.is_error(), "{board}, {hinted}: {judged:?}");
            }
        }
    }
}

#[test]
fn verdicts_on_a_solved_board_follow_what_perfect_play_loses() {
    let rules = rules("3x2", 1000);
    let solution = solve(rules.size(), rules.fours(), Objective::Score, |_| {}).unwrap();
    for game in RANDOM.games(rules).take(30) {
        let review = review(&game);
        assert_eq!(review.source(), Source::Exact);
        for (step, judged) in game.steps(0).zip(review.moves()) {
            let value = |way| solution.move_value(&step.before.board, way).unwrap();
            let best = step.before.board.legal().map(value).fold(0.0, f64::max);
            let lost = (best - value(step.direction)) / best.max(20.0);
            let (least, most) = match judged.verdict {
                Verdict::Forced | Verdict::Best => (0.0, 0.0),
                Verdict::Fine => (0.0, 0.04),
                Verdict::Inaccuracy => (0.04, 0.1),
                Verdict::Mistake => (0.1, 0.2),
                Verdict::Blunder => (0.2, 1.0),
            };
            assert!((least - 1e-6..most + 1e-6).contains(&lost), "{lost}: {judged:?}");
            assert!(best - value(judged.best) < 1e-4);
        }
    }
}

#[test]
fn luck_averages_exactly_zero_over_the_tiles_that_could_come() {
    for (size, percent, move_number) in [("4", 10, 60), ("3", 50, 20), ("2x3", 0, 8), ("5", 10, 4)]
    {
        let fours = Fours::new(percent).unwrap();
        let game = STEADY[3].games(rules(size, 100).with_fours(fours)).next().unwrap();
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
    let with = |way, cell| {
        judge(&mut Search::new(None), &board, way, Spawn::new(cell, Tile::TWO)?, Fours::CLASSIC)
    };
    assert!(with(Direction::Down, 0).is_some());
    assert_eq!(
        [with(Direction::Up, 2), with(Direction::Down, 2), with(Direction::Down, 9)],
        [None, None, None]
    );
}

#[test]
fn moves_can_be_judged_in_any_order_on_any_board() {
    for (size, moves) in [("2", 50), ("2x16", 20), ("4", 150), ("16", 10)] {
        let game = RANDOM.games(rules(size, moves)).next().unwrap();
        let (review, mut search) = (review(&game), search(game.board(), Fours::CLASSIC));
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
