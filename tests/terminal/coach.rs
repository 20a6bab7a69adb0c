//! Hints, autoplay, replays and reviews.

use crate::pty::Terminal;
use crate::support::*;
use twenty48_rules::{Direction, Game};

fn lost_game() -> Game {
    let mut game = dealt("4");
    advance(&mut game, usize::MAX);
    game
}

fn moves(terminal: &Terminal) -> usize {
    let meter = terminal.meter("Moves").or(terminal.meter("Move"));
    meter.unwrap().split('/').next().unwrap().parse().unwrap()
}

#[test]
fn a_hint_gives_its_reason_marks_the_edge_and_makes_the_game_assisted() {
    // Only down is possible.
    let home = Home::with("2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0");
    let mut terminal = home.start(&[]);
    terminal.press("i").see("The best move is down.").see("▼").see("No other move");
    assert!(home.latest().is_assisted());
    terminal.press(ENTER).see_meter("Moves", 1).see_gone("▼");
    assert_eq!(home.latest().steps(0).next().unwrap().direction, Direction::Down);
}

#[test]
fn autoplay_plays_until_a_move_takes_over() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.press("o+").see("8 moves a second").wait("moves", |terminal| moves(terminal) >= 3);
    terminal.see("assisted").press(LEFT).see_gone("The coach is playing");
    let taken_at = moves(&terminal);
    terminal.quit();
    assert_eq!(home.latest().moves(), taken_at);
}

#[test]
fn a_replay_steps_both_ways_jumps_and_plays_on_as_a_new_game() {
    let (game, home) = (lost_game(), Home::with(lost_game()));
    let mut terminal = home.start(&["replay"]);
    let steps = [(RIGHT, 1), (DOWN, 11), (LEFT, 10), (END, game.moves()), (HOME, 0), (DOWN, 10)];
    for (key, at) in steps {
        terminal.press(key).see(&format!("After move {at} of")).see_board(&game.position(at).board);
    }
    terminal.press(ENTER).see("The old one is kept").see_meter("Moves", 10).quit();
    assert_eq!(home.games().iter().map(Game::moves).collect::<Vec<_>>(), [game.moves(), 10]);
}

#[test]
fn a_replay_plays_through_and_a_click_on_its_graph_jumps() {
    let home = Home::with(lost_game());
    let mut terminal = home.start(&["replay"]);
    let (column, row) = terminal.find("●");
    terminal.press("p").wait("moves", |terminal| moves(terminal) >= 2);
    terminal.drag((column, row), (column, row)).see("After move 0 of");
    terminal
        .drag((column + 30, row), (column + 30, row))
        .wait("a jump", |terminal| moves(terminal) > 20);
}

#[test]
fn a_review_fits_its_story_in_80_by_24_and_offers_another_try() {
    let home = Home::new();
    let (mut terminal, mut game) = (home.start_in((80, 24), &["--seed", "7"]), dealt("4"));
    terminal.press(&advance(&mut game, usize::MAX)).see("Game over!").press("r").see("Accuracy");
    for part in ["The game turned on move", "●", "→", "Good", "To work on", "Lesson:", "See move"]
    {
        terminal.see(part);
    }
    let at = moves(terminal.press(ENTER).see("Try again")) - 1;
    let played = game.steps(at).next().unwrap().direction;
    terminal.see(&format!("Move {}: ", at + 1)).see(&format!("You moved {played};"));
    terminal.see("0–").see("Played:");
    terminal.press(ENTER).see("assisted").see_meter("Moves", at).quit();
    assert_eq!(home.latest().board(), &game.position(at).board);
}

#[test]
fn without_colour_the_move_played_is_hollow_and_the_better_one_solid() {
    // Down loses two fifths of the points to come, and up is best.
    let mut game = Home::with("32 16 2/0 4 2").latest();
    game.play(Direction::Down).unwrap();
    let home = Home::with(game);
    let mut command = home.command(PROGRAM, &[]);
    command.env("NO_COLOR", "1");
    open(command, LOW).see("Score").press("r").see("Accuracy").press(ENTER).see("▽").see("▲");
}

#[test]
fn the_next_error_brings_its_story_back_into_sight() {
    let home = Home::new();
    let (mut terminal, mut game) = (home.start_in((80, 18), &["--seed", "7"]), dealt("4"));
    terminal.press(&advance(&mut game, usize::MAX)).see("Game over!").press("r").see("Accuracy");
    terminal.press(ENTER).see("You moved").see("0–");
    terminal.press("\t").see_gone("0–").press(DOWN).see("0–").see("You moved");
}

#[test]
fn a_hint_on_a_small_board_is_exact_and_gives_the_chance_of_the_next_tile() {
    let home = Home::with("4 16 16 2/2 32 128 256");
    let mut terminal = home.start(&[]);
    terminal.press("i").see("The best move is to the right.").see("-27.2%");
    terminal.see("Chance of 512, with perfect play").see("5%").see("Exact");
}

#[test]
fn a_review_marks_the_tile_that_its_reason_speaks_of() {
    let mut game = Home::with("32 8/2 0/0 0").latest();
    game.play(Direction::Down).unwrap();
    let home = Home::with(game);
    home.start(&[]).press("r").see("Accuracy").press(ENTER).see("pulls the 32").see("[").see("]");
}

#[test]
fn a_lost_game_leads_to_its_drill_and_on_to_the_analysis_board_in_80_by_24() {
    let (home, mut game) = (Home::new(), dealt("4"));
    let mut terminal = home.start_in((80, 24), &["--seed", "7"]);
    terminal.press(&advance(&mut game, usize::MAX)).see("Game over!").click("Review");
    terminal.see("Accuracy").press("x").see("Find a good move");
    let drills: serde_json::Value =
        serde_json::from_str(&home.feed(&["drill", "--json"], "")).unwrap();
    let best = drills["positions"][0]["best"].as_str().unwrap().parse().unwrap();
    terminal.press(arrow(best)).see("Correct!").press("e").see("Target tile");
    terminal.press(arrow(best)).see_meter("Step", "1/1").press("u").see_meter("Step", "0/1").quit();
    assert!(home.games().len() == 1 && !home.latest().is_assisted());
}

#[test]
fn a_click_edits_a_cell_of_the_analysis_board_and_a_drag_still_slides() {
    let home = Home::new();
    let mut terminal = home.start(&["analyse", "0 0 0 0/0 64 0 0/0 0 0 0/0 0 0 0"]);
    let (column, row) = terminal.find(" 64 ");
    let drag = |terminal: &mut crate::pty::Terminal, by| {
        _ = terminal.drag((column, row), (column + by, row))
    };
    drag(&mut terminal, 0);
    drag(terminal.see("Done"), 0);
    drag(terminal.see(" 128 ").press(ENTER).see("Edit"), 9);
    terminal.see_meter("Step", "2/2").see_gone("Done");
}

#[test]
fn several_dropped_files_are_imported_together() {
    let home = Home::new();
    for (name, text) in [("my board", "2 4/0 0"), ("other", "8 4/0 0"), ("diary", "Dear diary")] {
        std::fs::write(home.path().join(name), text).unwrap();
    }
    let mut terminal = home.start(&[]);
    terminal.press("\x1b[200~my\\ board 'other' diary \x1b[201~").see("diary: this is not").quit();
    assert!(home.feed(&["stats"], "").matches("imported").count() == 2);
}

#[test]
fn a_click_on_the_hints_arrow_plays_it() {
    let home = Home::with("2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0");
    home.start(&[]).press("i").click("▼").see_meter("Moves", 1).quit();
}

#[test]
fn a_newcomer_is_told_how_to_move_and_what_wins_and_finds_the_lessons_in_80_by_24() {
    let home = Home::new();
    let mut terminal = home.start_in((80, 24), &[]);
    terminal.see("Goal").see("arrow keys").see("2048 to win").click("Learn to play");
    terminal.see("Escape a jam").press(ENTER).see("Join the two 2s").press(LEFT).see("Correct!");
    terminal.press(ENTER).see("Join the 4s").quit();
}
