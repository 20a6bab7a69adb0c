use crate::{board, game_from};
use twenty48_rules::Direction::{Down, Left, Right, Up};
use twenty48_rules::{
    Ending, Entry, Event, Fours, Game, Help, Mode, Position, Refusal, Rules, Seed,
};

fn classic(text: &str) -> Game {
    game_from(text, Rules::default())
}

fn tiles(game: &Game) -> usize {
    game.board().cells().iter().filter(|tile| !tile.is_empty()).count()
}

#[test]
fn a_game_opens_with_two_tiles_on_every_size() {
    for size in ["2", "2x16", "16x2", "3x5", "16"] {
        let game =
            Game::new(Rules::default().with_size(size.parse().unwrap()), Seed::from_text(size));
        assert_eq!((tiles(&game), game.score(), game.moves()), (2, 0, 0));
    }
}

#[test]
fn closing_a_gap_counts_as_a_move_and_spawns() {
    let mut game = classic("2 0 4 0 / 0 0 0 0");
    assert_eq!(game.play(Left).unwrap().gained, 0);
    assert_eq!((game.moves(), tiles(&game)), (1, 3));
}

#[test]
fn a_move_that_changes_nothing_spawns_nothing() {
    let mut game = classic("2 4 0 / 0 0 0");
    let before = game.clone();
    assert_eq!(game.play(Left), Err(Refusal::Blocked(Left)));
    assert_eq!(game, before);
}

#[test]
fn a_full_board_with_an_equal_pair_is_not_over() {
    assert_eq!(classic("2 4 / 8 8").ending(), None);
    assert_eq!(classic("2 4 / 8 16").ending(), Some(Ending::Stuck));
}

#[test]
fn undo_takes_the_points_back_and_cannot_reroll_the_spawn() {
    let mut game = classic("8 8 2 2 / 0 0 0 0 / 0 0 0 0");
    game.play(Left).unwrap();
    let first = (*game.board(), game.score());
    assert_eq!(first.1, 20);
    assert!(!game.is_assisted());

    game.undo().unwrap();
    assert_eq!(game.position(0), Position { board: *game.board(), score: 0 });
    assert_eq!((game.score(), game.moves(), game.is_assisted()), (0, 0, true));
    game.play(Down).unwrap();
    game.undo().unwrap();
    game.play(Left).unwrap();
    assert_eq!((*game.board(), game.score()), first);
}

#[test]
fn undo_at_the_start_is_refused_and_marks_nothing() {
    let mut game = classic("2 0 / 0 0");
    assert_eq!(game.undo(), Err(Refusal::NothingToUndo));
    assert!(!game.is_assisted());
}

#[test]
fn the_win_comes_once_and_play_goes_on() {
    let mut game = classic("1024 1024 0 0 / 1024 1024 0 0 / 0 0 0 0");
    assert!(game.play(Left).unwrap().first_win);
    assert!(game.is_won() && !game.is_over());
    assert!(!game.play(Up).unwrap().first_win);
    game.undo().unwrap();
    game.undo().unwrap();
    assert!(!game.is_won());
    assert!(!game.play(Left).unwrap().first_win);
}

#[test]
fn a_move_can_both_win_and_end_the_game() {
    let mut game = classic("1024 1024 / 8 16");
    assert!(game.play(Left).unwrap().first_win);
    assert!(game.is_won() && game.is_over());
    assert_eq!((game.play(Right), game.legal().count()), (Err(Refusal::Over), 0));
    game.undo().unwrap();
    assert!(!game.is_over());
}

#[test]
fn a_sprint_ends_at_its_goal() {
    let mut game =
        game_from("1024 1024 0 / 0 0 0", Rules::default().with_mode(Mode::Sprint).unwrap());
    game.play_at(Left, 1500).unwrap();
    assert_eq!((game.ending(), game.millis()), (Some(Ending::Goal), 1500));
    assert_eq!(game.milestones()[0].tile.value(), 2048);
}

#[test]
fn a_blitz_takes_no_move_or_undo_once_time_is_up() {
    let rules = Rules::default().with_mode(Mode::Blitz { seconds: 2 }).unwrap();
    let mut game = game_from("2 2 0 / 0 0 0", rules);
    game.play_at(Left, 1999).unwrap();
    assert_eq!(game.play_at(Down, 2000), Err(Refusal::Over));
    game.apply(Entry { event: Event::Clock, millis: 2000 }).unwrap();
    assert_eq!((game.ending(), game.undo()), (Some(Ending::Time), Err(Refusal::Over)));
}

#[test]
fn a_move_limit_ends_the_game() {
    let mut game = game_from("2 2 0 / 0 0 0", Rules::default().with_move_limit(1).unwrap());
    game.play(Left).unwrap();
    assert_eq!(game.ending(), Some(Ending::Moves));
}

#[test]
fn help_marks_a_game_assisted() {
    let mut game = classic("2 0 / 0 0");
    game.apply(Entry { event: Event::Help(Help::Hint), millis: 0 }).unwrap();
    assert!(game.is_assisted());
}

#[test]
fn a_branch_keeps_the_first_moves_and_is_assisted() {
    let mut game = classic("2 2 0 / 0 0 0 / 0 0 0");
    game.play(Left).unwrap();
    game.play(Down).unwrap();
    let mut branch = game.branch(1);
    assert_eq!((branch.moves(), branch.score(), branch.is_assisted()), (1, 4, true));
    branch.play(Down).unwrap();
    assert_eq!(branch.board(), game.board());
}

#[test]
fn rules_and_starts_that_make_no_game_are_refused() {
    let rules = Rules::default();
    assert!(rules.with_goal("4".parse().unwrap()).is_err());
    assert!(rules.with_mode(Mode::Blitz { seconds: 0 }).is_err());
    assert!(rules.with_mode(Mode::Blitz { seconds: u32::MAX }).is_err());
    assert!("101".parse::<Fours>().is_err());
    for (text, score) in [("0 0 / 0 0", 0), ("2 0 / 0 0", u64::MAX)] {
        let start = Position { board: board(text), score };
        assert!(Game::from_position(rules, Seed::from_bits(0), start).is_err());
    }
}
