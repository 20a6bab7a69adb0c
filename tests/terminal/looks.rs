//! Sizes, colours, motion and languages, as a terminal shows them.

use crate::pty::Terminal;
use crate::support::*;
use twenty48_app::theme::{CLASSIC, DARK};
use vt100::Color;

fn colours(terminal: &Terminal) -> Vec<Color> {
    let (rows, columns) = terminal.screen().size();
    let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let cells = places.map(|(row, column)| terminal.screen().cell(row, column).unwrap());
    cells
        .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
        .filter(|&colour| colour != Color::Default)
        .collect()
}

#[test]
fn tiles_shrink_with_the_terminal_until_a_message_takes_their_place() {
    let home = Home::with("2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 131072");
    let board = *home.latest().board();
    let mut terminal = home.start_in((80, 24), &[]);
    terminal.see("┏┛┃┃┗┫┣┫").resize(60, 16).see_board(&board);
    terminal.resize(24, 12).see("131k").resize(14, 8).see("too small");
    terminal.resize(1, 1).resize(110, 20).see_board(&board).quit();
    assert!(terminal.is_as_found());
}

#[test]
fn the_largest_board_fits_80_by_24() {
    let home = Home::new();
    let mut game = dealt("16");
    home.start_in((80, 24), &["--size", "16", "--seed", "7"]).play(&mut game, 30);
}

#[test]
fn a_terminal_with_256_colours_is_sent_only_those() {
    let home = Home::new();
    let mut command = home.command(PROGRAM, &[]);
    command.env_remove("COLORTERM");
    let used = colours(&open(command, LOW));
    assert!(!used.is_empty() && used.iter().all(|colour| matches!(colour, Color::Idx(16..))));
}

#[test]
fn no_color_draws_tiles_as_boxes_with_no_colour_at_all() {
    let home = Home::with("2 0 0 0/0 128 0 0/0 0 2048 0/0 0 0 0");
    let mut command = home.command(PROGRAM, &[]);
    command.env("NO_COLOR", "1");
    let mut terminal = open(command, LOW);
    assert_eq!(colours(terminal.see("│   2  │").see("┃  128 ┃").see("║ 2048 ║")), []);
}

#[test]
fn a_theme_is_chosen_in_the_settings_and_remembered() {
    let home = Home::new();
    let page = |terminal: &Terminal| terminal.screen().cell(0, 0).unwrap().bgcolor();
    let mut terminal = home.start(&[]);
    assert_eq!(page(&terminal), colour(CLASSIC.page));
    terminal
        .press(ESCAPE)
        .click("Settings")
        .see("Theme")
        .press(DOWN)
        .press(RIGHT)
        .see("Dark")
        .quit();
    assert_eq!(page(&home.start(&[])), colour(DARK.page));
}

#[test]
fn chinese_comes_from_the_locale_or_the_flag() {
    let home = Home::new();
    let in_china = |arguments: &[&str]| {
        let mut command = home.command(PROGRAM, arguments);
        command.env("LANG", "zh_CN.UTF-8");
        open(command, LOW)
    };
    in_china(&[]).see("撤销").press("?").see("滑动方块").quit();
    in_china(&["--lang", "en"]).see("Undo").quit();
    home.start(&["--lang", "zh"]).see("撤销").quit();
}
