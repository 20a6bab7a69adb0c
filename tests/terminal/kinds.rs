//! Terminals that cannot do everything: ASCII ones, and GNU screen.

use crate::pty::Terminal;
use crate::support::*;
use vt100::Color;

#[test]
fn a_terminal_without_utf8_is_sent_only_ascii() {
    for (name, value) in [("LC_ALL", "C"), ("TERM", "vt100"), ("LANG", "en_GB.ISO-8859-1")] {
        let home = Home::with("2 0 0 0/0 128 0 0/0 0 2048 0/0 0 0 0");
        let mut command = home.command(PROGRAM, &[]);
        command.env(name, value);
        let mut terminal = open(command, (80, 24));
        terminal.see(" 128 ").see("+--------+").see("##########");
        terminal.click("Hint").see("The best move is").press(ESCAPE);
        terminal.press("?").see("Slide the tiles").quit();
        assert!(terminal.output.is_ascii(), "{}", String::from_utf8_lossy(&terminal.output));
    }
}

#[test]
fn a_dropped_file_may_arrive_as_an_address() {
    let home = Home::new();
    std::fs::write(home.path().join("my böard"), "32 0\n0 64\n0 0\n0 0\n").unwrap();
    let paste = format!("\x1b[200~file://{}/my%20b%C3%B6ard\r\n\x1b[201~", home.path().display());
    home.start(&[]).press(&paste).see_board(&"32 0/0 64/0 0/0 0".parse().unwrap());
}

#[test]
fn where_a_paste_arrives_as_keys_it_is_imported_and_bunched_moves_are_still_played() {
    let home = Home::new();
    let mut command = home.command(PROGRAM, &["--size", "8"]);
    command.env("TERM", "screen-256color");
    let mut terminal = open(command, LOW);
    terminal.press("wasdwasd2468").wait("moves", |it| it.meter("Moves") != Some("0".into()));
    terminal.press(LEFT).press("2\t4\r8\t16\n\t2\r").see("Imported").quit();
    assert_eq!(home.latest().board().to_string(), "2 4 / 8 16 / 0 2");
}

#[test]
#[ignore = "needs GNU screen"]
fn under_gnu_screen_tiles_have_colour_and_a_paste_is_not_played() {
    let home = Home::with("2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let mut command = home.command("screen", &["-q", "-c", "/dev/null", PROGRAM]);
    command.env("SCREENDIR", home.path().join("sockets"));
    let mut terminal = Terminal::spawn(command, LOW);
    terminal.wait("a tile in 256 colours", |terminal| {
        let (rows, columns) = terminal.screen().size();
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut cells = places.filter_map(|(row, column)| terminal.screen().cell(row, column));
        cells.any(|cell| cell.contents() == "8" && cell.bgcolor() == Color::Idx(220))
    });
    let is_bracketed = terminal.screen().bracketed_paste();
    let (start, end) = if is_bracketed { ("\x1b[200~", "\x1b[201~") } else { ("", "") };
    terminal.press(&format!("{start}2 4\r8 16\r0 0{end}")).see("Imported").quit();
    assert_eq!(home.latest().board().to_string(), "2 4 / 8 16 / 0 0");
}
