//! Exact advice against a naive recursion, and the cache of solutions.

mod naive;

use naive::Naive;
use std::fs;
use std::time::{Duration, UNIX_EPOCH};
use twenty48_ai::{Advice, Search, Source};
use twenty48_coach::solutions::{Notice, Solutions};
use twenty48_coach::solve::Objective;
use twenty48_rules::{Board, Direction, Fours};

/// The advice, and whether the board had to be solved for it.
fn hint(solutions: &Solutions, board: &Board, fours: Fours) -> (Advice, bool) {
    let mut solved = false;
    let knowledge =
        solutions.for_board(board, fours, &mut |it| solved |= matches!(it, Notice::Solving(_)));
    (Search::from(knowledge.unwrap()).hint(board, fours), solved)
}

#[track_caller]
fn assert_exact(solutions: &Solutions, board: &Board, fours: Fours) {
    let (advice, _) = hint(solutions, board, fours);
    assert_eq!((advice.source(), advice.is_points()), (Source::Exact, true), "{board}");
    let Some(chances) = advice.chances() else { return assert!(board.is_stuck()) };
    assert_eq!(chances.tile().value(), (2 * board.top().value()).max(8));
    let mut score = Naive::new(fours, Objective::Score);
    let mut reach = Naive::new(fours, Objective::Reach(chances.tile()));
    for way in Direction::ALL {
        let pairs = [
            (advice.value(way).map(|it| it.amount()), score.move_value(board, way)),
            (chances.after(way), reach.move_value(board, way)),
        ];
        for (said, truth) in pairs {
            let agree =
                said.zip(truth).map_or(said == truth, |(a, b)| (a - b).abs() <= 1e-6 * b.max(1.0));
            assert!(agree, "{board}, {way}, {fours}% fours: {said:?}, not {truth:?}");
        }
    }
}

#[test]
fn any_typed_board_gets_exact_points_and_chances_at_any_odds() {
    let (solutions, mut random) = (Solutions::new(None), fastrand::Rng::with_seed(1));
    for (size, percent, boards) in
        [("2x2", 10, 200), ("2x2", 100, 50), ("2x3", 0, 10), ("3x2", 37, 10)]
    {
        for _ in 0..boards {
            let (size, top) =
                (size.parse::<twenty48_rules::Size>().unwrap(), [4, 7, 12, 28][random.usize(..4)]);
            let cells: Vec<_> = (0..size.cells()).map(|_| random.u8(0..=top)).collect();
            let board = Board::from_exponents(size, &cells).unwrap();
            assert_exact(&solutions, &board, Fours::new(percent).unwrap());
        }
    }
}

#[test]
fn a_roomy_board_that_no_game_reaches_is_solved_from_where_it_stands() {
    let (solutions, board) = (Solutions::new(None), "8192 2048 1024 0 / 0 0 0 2".parse().unwrap());
    assert!(hint(&solutions, &board, Fours::CLASSIC).1);
    assert!(!hint(&solutions, &board, Fours::CLASSIC).1);
    assert_exact(&solutions, &board, Fours::CLASSIC);
}

#[test]
fn a_solution_is_cached_and_a_damaged_or_half_written_one_is_made_again() {
    // With only 4s to come, 2x4 is solved in a moment.
    let (folder, fours) = (tempfile::tempdir().unwrap(), Fours::new(100).unwrap());
    let board: Board = "4 8 16 0 / 0 0 4 32".parse().unwrap();
    let in_a_new_process =
        || hint(&Solutions::new(Some(folder.path().join("cache"))), &board, fours);
    let (advice, solved) = in_a_new_process();
    assert!(solved && advice.source() == Source::Exact);
    assert_eq!(in_a_new_process(), (advice, false));
    assert_eq!(hint(&Solutions::new(None), &board, fours), (advice, true));

    let path = folder.path().join("cache/2x4-100.solution");
    let whole = fs::read(&path).unwrap();
    let flipped = |from: usize| {
        whole.iter().enumerate().map(|(at, byte)| byte ^ u8::from(at >= from)).collect()
    };
    for damaged in
        [Vec::new(), whole[..whole.len() - 1].to_vec(), flipped(20), flipped(whole.len() / 2)]
    {
        fs::write(&path, damaged).unwrap();
        assert_eq!(in_a_new_process(), (advice, true));
        assert!(fs::read(&path).unwrap() == whole);
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_reported_and_advice_still_comes() {
    let (file, fours) = (tempfile::NamedTempFile::new().unwrap(), Fours::new(100).unwrap());
    let (board, mut errors) = ("4 8 16 0 / 0 0 4 32".parse().unwrap(), Vec::new());
    let knowledge =
        Solutions::new(Some(file.path().into())).for_board(&board, fours, &mut |notice| {
            if let Notice::NotSaved(error) = notice {
                errors.push(error.to_string());
            }
        });
    assert_eq!(knowledge.unwrap().source(&board, fours), Source::Exact);
    assert!(errors.len() == 1 && errors[0].contains("2x4-100.solution"), "{errors:?}");
}

#[test]
fn the_cache_keeps_the_usual_odds_and_the_two_newest_others() {
    let (folder, board) = (tempfile::tempdir().unwrap(), "4 8 16 0 / 0 0 4 32".parse().unwrap());
    let oldest_first =
        ["3x3-10.solution", "notes-1.solution", "3x3-20.solution", "2x4-30.solution"];
    for (name, day) in oldest_first.into_iter().zip(1..) {
        let file = fs::File::create(folder.path().join(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(86_400 * day)).unwrap();
    }
    hint(&Solutions::new(Some(folder.path().into())), &board, Fours::new(100).unwrap());
    assert_eq!(
        oldest_first.map(|name| folder.path().join(name).exists()),
        [true, true, false, true]
    );
    assert!(folder.path().join("2x4-100.solution").exists());
}

/// Forked processes share an open file's position, so one that used it would misread under another.
#[cfg(target_os = "linux")]
#[test]
fn reading_a_cached_solution_does_not_move_the_file_s_position() {
    let (folder, board) = (tempfile::tempdir().unwrap(), "4 8 16 0 / 0 0 4 32".parse().unwrap());
    let solutions = Solutions::new(Some(folder.path().into()));
    assert_eq!(hint(&solutions, &board, Fours::new(100).unwrap()).0.source(), Source::Exact);
    let path = folder.path().join("2x4-100.solution").canonicalize().unwrap();
    let mut open = fs::read_dir("/proc/self/fd").unwrap().flatten();
    let file = open.find(|it| fs::read_link(it.path()).is_ok_and(|to| to == path)).unwrap();
    let info = fs::read_to_string(format!("/proc/self/fdinfo/{}", file.file_name().display()));
    assert_eq!(info.unwrap().lines().next(), Some("pos:\t0"));
}
