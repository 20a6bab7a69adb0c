//! Keys, the mouse, the menu and the ends of a game.

use crate::support::*;
use twenty48_rules::Direction::{Down, Left, Right, Up};

#[test]
fn arrows_wasd_and_hjkl_move_in_either_case_without_enter() {
    let home = Home::new();
    let (mut terminal, mut game) = (home.start(&["--seed", "7"]), dealt("4"));
    let letters =
        ["wasd", "WASD", "khjl", "KHJL"].map(|keys| keys.split_inclusive(|_| true).collect());
    for keys in letters.into_iter().chain([vec![UP, LEFT, DOWN, RIGHT]]) {
        for (key, direction) in keys.into_iter().zip([Up, Left, Down, Right]) {
            game.play(direction).unwrap();
            terminal.press(key).see_game(&game);
        }
    }
    terminal.quit();
    assert_eq!(home.latest().board(), game.board());
}

#[test]
fn a_burst_of_keys_loses_none() {
    let home = Home::new();
    let (mut terminal, mut game) = (home.start(&["--size", "8", "--seed", "7"]), dealt("8"));
    terminal.press(&advance(&mut game, 3000)).quit();
    let stored = home.latest();
    assert_eq!((stored.moves(), stored.board()), (3000, game.board()));
}

#[test]
fn escape_and_a_letter_sent_together_are_both_taken() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.press("?").see("Slide the tiles").press("\x1bg").see("No game has been played");
    terminal.press(ESCAPE).see_meter("Moves", 0);
}

#[test]
fn a_refused_move_says_so_and_is_not_counted() {
    let home = Home::with("2 4/0 0");
    home.start(&[]).press(LEFT).see("Nothing can move left.").see_meter("Moves", 0).quit();
    assert_eq!(home.latest().board(), &"2 4/0 0".parse().unwrap());
}

#[test]
fn a_merge_shows_its_gain_and_undo_takes_it_back() {
    let home = Home::with("64 64 0/0 0 0/0 0 0/0 0 0");
    let start = home.latest();
    let mut terminal = home.start(&[]);
    terminal.press(LEFT).see_meter("Score", 128).see("+128");
    terminal.press("u").see_game(&start).see_gone("+128");
}

#[test]
fn the_best_score_outlasts_its_game_and_the_program() {
    let home = Home::new();
    let mut game = dealt("4");
    home.start(&["--seed", "7"]).play(&mut game, 20).press("n").see_meter("Moves", 0).quit();
    home.start(&[]).see_meter("Score", 0).see_meter("Best", game.score());
}

#[test]
fn the_board_stays_readable_when_the_game_is_over_and_undo_still_works() {
    let home = Home::new();
    let (mut terminal, mut game) = (home.start(&["--seed", "7"]), dealt("4"));
    terminal.play(&mut game, usize::MAX).see("Game over!").see_board(game.board());
    game.undo().unwrap();
    terminal.press("u").see_game(&game).see_gone("Game over!").see("assisted");
}

#[test]
fn the_win_shows_once_beside_the_board_and_play_goes_on() {
    let home = Home::with("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let mut terminal = home.start(&[]);
    terminal.press(LEFT).see("You win!").see_board(home.latest().board());
    terminal.press("u").see_meter("Moves", 0).press(LEFT).see_meter("Moves", 1);
    assert!(!terminal.text().contains("You win!"));
    terminal.press(DOWN).see_meter("Moves", 2);
}

#[test]
fn a_move_that_wins_and_ends_the_game_says_both() {
    let home = Home::with("1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
    home.start(&[]).press(RIGHT).see("You win! Game over!");
}

#[test]
fn the_clock_starts_at_the_first_move_and_stands_while_paused_or_closed() {
    let (home, other) = (Home::new(), Home::new());
    // Another game's clock shows that time has passed.
    let pass_two_seconds = || {
        let mut watch = other.start(&["--new", "--seed", "7"]);
        watch
            .play(&mut dealt("4"), 1)
            .wait("two seconds", |watch| watch.meter("Time") >= Some("0:02".into()));
    };
    let mut terminal = home.start(&["--seed", "7"]);
    pass_two_seconds();
    terminal
        .play(&mut dealt("4"), 1)
        .wait("a tick", |terminal| terminal.meter("Time") > Some("0:00".into()));
    assert_eq!(home.latest().log()[0].millis, 0);

    let paused_at = terminal.press("p").see("Paused").meter("Time").unwrap();
    let millis = home.latest().millis();
    pass_two_seconds();
    terminal.quit();
    pass_two_seconds();
    home.start(&[]).see_meter("Time", paused_at).quit();
    assert_eq!(home.latest().millis(), millis);
}

#[test]
fn the_size_is_changed_from_the_menu() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    terminal.press(ESCAPE).see("size and mode").press("ss\r").see("Sprint").press(ENTER);
    terminal.see("16x16").press("sss\r").see("Classic · 5x5").quit();
    assert_eq!(home.latest().rules().size().to_string(), "5x5");
}

#[test]
fn help_scrolls_to_its_end_in_a_low_terminal() {
    let home = Home::new();
    let mut terminal = home.start_in((80, 12), &[]);
    assert!(!terminal.press("?").see("Tab more").text().contains("Every move is saved"));
    terminal.press(END).see("Every move is saved").press("\t").see("Slide the tiles");
}

#[test]
fn the_mouse_drags_tiles_and_presses_buttons() {
    let home = Home::with("0 0 0/0 64 0/0 0 0/0 0 0");
    let mut terminal = home.start(&[]);
    let (column, row) = terminal.find(" 64 ");
    terminal.drag((column, row), (column + 8, row + 1)).see_meter("Moves", 1);
    assert_eq!(home.latest().steps(0).next().unwrap().direction, Right);
    terminal.click("Undo").see_meter("Moves", 0).click("Menu").click("Settings").see("Animation");
}

#[test]
fn pasted_text_is_imported_and_never_played_as_keys() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    terminal.press(&paste("a quick word")).see("Not imported").see_meter("Moves", 0);
    terminal.press(&paste("2 4\r8 16\r0 0\r0 0")).see_board(&"2 4/8 16/0 0/0 0".parse().unwrap());

    let file = home.path().join("my board.txt");
    std::fs::write(&file, "32 0\n0 64\n0 0\n0 0\n").unwrap();
    terminal.press(&paste(&format!("'{}' ", file.display())));
    terminal.see_board(&"32 0/0 64/0 0/0 0".parse().unwrap());
}

#[test]
fn an_export_from_the_menu_is_the_games_record() {
    let home = Home::new();
    let mut game = dealt("4");
    let mut terminal = home.start(&["--seed", "7"]);
    terminal
        .play(&mut game, 5)
        .press(ESCAPE)
        .click("This game")
        .see("Export")
        .press("sss\r")
        .see("Saved as");
    assert_eq!(home.exported().board(), game.board());
}

#[test]
fn a_cyrillic_layout_and_the_number_pad_play_and_z_does_not_undo() {
    let home = Home::new();
    let (mut terminal, mut game) = (home.start(&["--seed", "7"]), dealt("4"));
    for direction in [[Up, Left, Down, Right]; 2].concat() {
        game.play(direction).unwrap();
    }
    assert!(terminal.press("цфыв8426z").see_game(&game).press("й").finish().success());
    assert!(!home.latest().is_assisted());
}

#[test]
fn no_key_plays_behind_the_message_that_the_terminal_is_too_small() {
    let (home, mut game) = (Home::new(), dealt("4"));
    let mut terminal = home.start(&["--seed", "7"]);
    terminal.play(&mut game, 3).resize(14, 8).see("too small");
    terminal
        .press("wasduion")
        .press(ESCAPE)
        .see("Menu")
        .press(ESCAPE)
        .see("too small")
        .press("wasd")
        .quit();
    assert_eq!((home.latest().board(), home.latest().is_assisted()), (game.board(), false));
}

#[test]
fn a_double_click_on_a_row_does_not_land_on_the_next_page() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    let (column, row) = terminal.press(ESCAPE).find("Settings");
    let click = format!("\x1b[<0;{column};{0}M\x1b[<0;{column};{0}m", row + 1);
    terminal.press(&click).see("Theme").press(&click).press(ESCAPE).see("Past games").quit();
    let stored = twenty48_desktop::Store::open_in(home.path()).unwrap().stored().unwrap();
    assert_eq!(stored.settings, None);
}
