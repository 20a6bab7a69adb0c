//! What serves as a BOARD argument.

use crate::support::{Home, shared};
use serde_json::Value;
use std::fs;

const BOARD: &str = "0 0 2 0 / 0 4 8 2 / 2 16 32 4 / 256 128 64 8";

fn hint(home: &Home, board: &str, input: &str) -> Value {
    home.feed(&["hint", board, "--json", "--nodes", "100"], input).json()
}

#[test]
fn a_file_a_pipe_a_stored_game_or_an_import_serves_as_a_board() {
    let home = Home::new();
    let expected = hint(&home, BOARD, "");
    home.feed(&["import", "-"], BOARD).text();
    fs::write(home.0.path().join("game.txt"), home.run(&["export"]).text()).unwrap();
    let id = home.run(&["stats", "--json"]).json()["history"][0]["id"].clone();
    let state = home.run(&["show", "--json"]).text();
    for board in ["game.txt", id.as_str().unwrap(), &state, "2048verse.com/p/0010023114528763"] {
        assert_eq!(hint(&home, board, ""), expected, "{board}");
    }
    for language in twenty48_app::Language::ALL {
        let shown = home.run(&["show", "--lang", language.tag()]).text();
        assert_eq!(hint(&home, "-", &shown), expected, "{shown}");
    }
    assert_eq!(hint(&home, "-", "0 0 0 0 0\n0 0 0 0 0")["best"], Value::Null);
}

#[test]
fn twelve_digits_are_a_3x4_board_only_if_they_can_be_one() {
    let home = Home::new();
    let rows = "0 0 2 4 / 2 8 16 32 / 1024 256 128 64";
    assert_eq!(hint(&home, "00121345a876", ""), hint(&home, rows, ""));
    home.run(&["hint", "00121345f876"]).assert_fails(1, "there is no game 00121345f876");
    home.run(&["hint", "gone.txt"]).assert_fails(2, "no such file");
}

#[test]
#[ignore = "needs ../shared"]
fn boards_as_people_bring_them_are_read_or_refused_for_their_cause() {
    let causes = [
        ("row 2 is a cell short", "row 2 has 3 cells"),
        ("blank cells among spaces", "has a blank cell"),
        ("3k is", "\"3k\" is not a tile"),
        ("15 cells", "cells, 15, makes no square"),
        ("15 digits", "8 digits, not 15"),
    ];
    let table = fs::read_to_string(shared("boards/typed.jsonl")).unwrap();
    assert!(table.lines().count() >= 54);
    for line in table.lines() {
        let (case, home): (Value, _) = (serde_json::from_str(line).unwrap(), Home::new());
        let run = home.feed(&["import", "-"], case["text"].as_str().unwrap());
        if let Some(cause) = case["refuse"].as_str() {
            let ours = causes.iter().find(|(theirs, _)| cause.starts_with(theirs));
            run.assert_fails(1, ours.map_or(cause, |it| it.1));
        } else {
            assert_eq!(run.code, Some(0), "{line}: {}", run.stderr);
            assert_eq!(home.run(&["show", "--json"]).json()["board"], case["board"], "{line}");
        }
    }
}
