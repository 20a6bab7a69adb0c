//! No game is lost: not to a restart, a kill, a new game or a second program.

use crate::support::*;
use rustix::process::Signal;
use twenty48_rules::{Game, Seed};

#[test]
fn the_next_start_resumes_the_game_with_its_undo_history() {
    let (home, mut game) = (Home::new(), dealt("5x3"));
    home.start(&["--size", "5x3", "--seed", "7"]).play(&mut game, 12).quit();
    let mut terminal = home.start(&[]);
    terminal.see_game(&game);
    game.undo().unwrap();
    terminal.press("u").see_game(&game).play(&mut game, 3);
}

#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown() {
    let (home, mut game) = (Home::new(), dealt("8"));
    home.start(&["--size", "8", "--seed", "7"]).quit();
    for round in 0..20 {
        let mut terminal = home.start(&[]);
        let mut ahead = game.clone();
        // The kill comes in the middle of a burst, once a chosen number of its moves are shown.
        let awaited = game.moves() + Seed::from_text("kill").draw(round) as usize % 60;
        let shown = |terminal: &crate::pty::Terminal| {
            terminal.meter("Moves").unwrap().parse::<usize>().unwrap()
        };
        terminal
            .press(&advance(&mut ahead, 400))
            .wait("moves", |terminal| shown(terminal) >= awaited);
        terminal.signal(Signal::KILL).finish();

        game = home.latest();
        assert!(game.moves() >= shown(&terminal), "round {round}");
        assert_eq!(game.board(), &ahead.position(game.moves()).board);
    }
}

#[test]
fn a_game_that_a_new_one_replaced_is_listed_and_can_be_resumed() {
    let (home, mut game) = (Home::new(), dealt("4"));
    home.start(&["--seed", "7"]).play(&mut game, 9).press("n").see_meter("Moves", 0).quit();
    let mut terminal = home.start(&[]);
    terminal.press("g").see("unfinished").press(ENTER).see("Resume").press(ENTER);
    terminal.see_game(&game).play(&mut game, 2).quit();
    assert_eq!(home.games().iter().map(Game::moves).collect::<Vec<_>>(), [11]);
}

#[test]
fn two_programs_on_one_game_both_keep_their_moves() {
    let (home, mut one) = (Home::new(), dealt("4"));
    let mut first = home.start(&["--seed", "7"]);
    first.play(&mut one, 4);
    let (mut second, mut other) = (home.start(&[]), one.clone());
    first.play(&mut one, 2);
    let aside = other.legal().last().unwrap();
    other.play(aside).unwrap();
    second.press(arrow(aside)).see("Both are kept").play(&mut other, 7);
    first.play(&mut one, 3).quit();
    second.quit();
    let boards: Vec<_> = home.games().iter().map(|game| *game.board()).collect();
    assert_eq!(boards, [*one.board(), *other.board()]);
}

#[test]
fn statistics_count_games_and_keep_assisted_scores_apart() {
    let (home, mut own, mut helped) = (Home::new(), dealt("4"), dealt("4"));
    home.start(&["--seed", "7"]).play(&mut own, 10).quit();
    let mut terminal = home.start_in((110, 50), &["--new", "--seed", "7"]);
    terminal.press(&advance(&mut helped, 40)).press("ut").see("Top tiles").see("Scores on 4x4");
    helped.undo().unwrap();
    let text = terminal.text();
    let lists: Vec<&str> = text.split("Best: Classic · 4x4").skip(1).collect();
    let has = |list: &str, game: &Game| {
        list.split_whitespace().any(|word| word == game.score().to_string())
    };
    assert!(has(lists[0], &own) && !has(lists[0], &helped), "{text}");
    assert!(lists[1].starts_with(" · assisted") && has(lists[1], &helped), "{text}");
}
