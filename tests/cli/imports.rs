use crate::support::{Home, shared};
use serde_json::{Value, json};
use std::fs;
use std::io::Write;
use twenty48_rules::Seed;

const RECORD: &str = include_str!("../../crates/rules/tests/golden/record-1.txt");

fn imported(bytes: impl AsRef<[u8]>) -> Value {
    let home = Home::new();
    home.feed(&["import", "-"], bytes).text();
    home.run(&["show", "--json"]).json()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The text as editors and shells save it.
fn spellings(text: &str) -> [Vec<u8>; 5] {
    let windows = format!("{text}\n").replace('\n', "\r\n");
    [
        text.into(),
        format!("\u{feff}{windows}").into(),
        format!("\n{text}\n\n").into(),
        text.replace('\n', "\r").into(),
        utf16(&windows),
    ]
}

#[track_caller]
fn assert_reads(text: &str, board: Value, score: u64, moves: usize) {
    for bytes in spellings(text) {
        let state = imported(bytes);
        assert_eq!(
            [&state["board"], &state["score"], &state["moves"]],
            [&board, &json!(score), &json!(moves)]
        );
    }
}

/// A 2048verse replay from (direction, is a four, column, row, time code).
fn verse(header: &str, records: &[(u32, u32, u32, u32, u32)]) -> String {
    let digits: Vec<char> =
        ('0'..='9').chain('a'..='z').chain('A'..='Z').chain('À'..='ÿ').chain(['¤', '¾']).collect();
    let characters = records.iter().flat_map(|&(direction, four, column, row, time)| {
        let bits = direction | four << 2 | column << 4 | row << 7 | time << 13;
        [14, 7, 0].map(|shift| digits[(bits >> shift) as usize % 128])
    });
    header.chars().chain(characters).collect()
}

#[test]
fn a_record_is_imported_and_exported_unchanged() {
    for bytes in spellings(RECORD) {
        let home = Home::new();
        home.feed(&["import", "-"], bytes).text();
        assert_eq!(home.run(&["export"]).text(), RECORD);
    }
}

#[test]
fn typed_and_hex_boards_are_imported() {
    assert_reads("2 4\n2 8\n4 4\n8 16", json!([[2, 4], [2, 8], [4, 4], [8, 16]]), 0, 0);
    assert_reads("'((0 2) (2 131072))", json!([[0, 2], [2, 131072]]), 0, 0);
    assert_reads(
        "000000000012012B",
        json!([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 2, 4], [0, 2, 4, 2048]]),
        0,
        0,
    );
}

#[test]
fn a_printed_state_is_imported_with_its_score() {
    assert_reads(r#"{"board": [[2, 0], [0, 8]], "score": 16}"#, json!([[2, 0], [0, 8]]), 16, 0);
}

#[test]
fn a_gnome_save_is_imported() {
    assert_reads("2 3\n2 0 0\n4 8 0\n20\n", json!([[2, 0, 0], [4, 8, 0]]), 20, 0);
    assert_reads("2 2\n2 0\n4 8\n16", json!([[2, 0], [4, 8]]), 16, 0);
}

#[test]
fn a_web_save_is_read_column_first_with_or_without_the_consoles_quotes() {
    let save = json!({"grid": {"size": 2, "cells": [[null, {"value": 8}], [{"value": 2}, null]]}, "score": 16});
    for text in [format!("{save:#}"), format!("'{save}'"), json!(save.to_string()).to_string()] {
        assert_reads(&text, json!([[0, 2], [8, 0]]), 16, 0);
    }
}

#[test]
fn a_2048verse_replay_is_read_as_pasted_and_as_downloaded() {
    let text =
        verse("2x3-1_", &[(0, 0, 0, 0, 0), (0, 0, 2, 0, 0), (2, 1, 2, 1, 255), (1, 0, 1, 0, 200)]);
    assert!(!text.is_ascii());
    assert_reads(&text, json!([[0, 2, 0], [4, 0, 4]]), 4, 2);

    let home = Home::new();
    home.feed(&["import", "-"], text.chars().map(|c| c as u8).collect::<Vec<_>>()).text();
    assert!(home.run(&["export"]).text().ends_with("left 4 5 255\ndown 2 1 455\nend 2\n"));
}

#[test]
fn a_2048verse_replay_of_any_mode_is_an_ordinary_game() {
    for header in ["2x3-_", "2x3-2_", "2x3-some-long mode's name_"] {
        let text = verse(header, &[(0, 0, 0, 0, 0), (0, 0, 2, 0, 0), (2, 1, 2, 1, 9)]);
        assert_eq!(imported(text)["board"], json!([[4, 0, 0], [0, 0, 4]]));
    }
}

#[test]
fn an_old_2048verse_replay_is_read_with_any_header_and_keeps_its_spaces() {
    // Twos at the top left and beside it; right, with a 4 below the first; up, with a 2 under that.
    for header in ["replay_2x3", "replay:2x3", "REPLAY_2X3"] {
        assert_reads(&format!("{header} $Q!"), json!([[4, 0, 4], [2, 0, 0]]), 4, 2);
    }
    // Left, with a 4 in the last cell, is the last digit.
    for header in ["replay", "replay_", "replay:"] {
        let board = json!([[4, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 4]]);
        assert_eq!(imported(format!("{header} $á"))["board"], board);
    }
    assert_eq!(imported("Replay of my game\n2 0\n0 4")["board"], json!([[2, 0], [0, 4]]));
}

#[test]
fn a_2048verse_replay_that_ends_inside_a_character_is_called_cut_off() {
    let text = verse("2x3-1_", &[(0, 0, 0, 0, 0), (0, 0, 2, 0, 0), (2, 1, 2, 1, 255)]);
    assert!(!text.is_ascii());
    let cut = [text.as_bytes(), &"é".as_bytes()[..1]].concat();
    Home::new().feed(&["import", "-"], cut).assert_fails(1, "the file is cut off");
}

#[test]
fn the_engine_s_whole_answer_imports_as_its_record() {
    assert_eq!(imported(json!({ "record": RECORD }).to_string()), imported(RECORD));
}

#[test]
fn a_file_that_is_no_game_is_refused_with_the_cause_and_place() {
    let opening = [(0, 0, 0, 0, 0), (0, 0, 1, 0, 0)];
    let after_opening = |record| verse("2x2-1_", &[opening[0], opening[1], record]);
    let cases = [
        (String::new(), "standard input: it is empty"),
        ("Dear diary".into(), "this is not a board, a link or a saved game"),
        ("2 4 8\n2 4\n".into(), "row 2 has 2 cells, but row 1 has 3"),
        ("0 0 / 0 0".into(), "the board has no tile"),
        (RECORD.replace("undo", "redo"), "move 10: \"redo"),
        (RECORD.lines().take(15).collect::<Vec<_>>().join("\n"), "cut off"),
        ("3 3\n2 0 0\n0 0 0\n40".into(), "the board is 2x3, but its size is given as 3x3"),
        (
            "1 4\n2 0 0 4\n0\n".into(),
            "GNOME 2048 save: a board has 2 to 16 rows and columns, not 1x4",
        ),
        ("PK\u{3}\u{4}".into(), "save them as CSV"),
        ("{\"board\": [[2, 0],\n[0, -4]]}".into(), "of the wrong kind at line 2"),
        ("{\"board\" 2}".into(), "not JSON at line 1, column 10"),
        ("replay_ $ ".into(), "move 1: nothing can move up"),
        ("replay_2x2 $\u{20ac}".into(), "move 1: \"\u{20ac}\" is not a digit"),
        ("3 3\n2 0 0\n0 0 0\n0 0 0".into(), "the last line is not a score"),
        (
            r#"{"grid": {"cells": [[null, {"value": 3}], [null, null]]}}"#.into(),
            "row 2, column 1: 3",
        ),
        (
            r#"{"grid": {"cells": [[null, null], [null]]}}"#.into(),
            "column 2 is not as long as column 1",
        ),
        (r#"{"grid": {"cells": [[nu"#.into(), "JSON save: the file is cut off"),
        (after_opening((0, 0, 0, 1, 0)), "move 1: nothing can move up"),
        (after_opening((2, 0, 0, 0, 0)), "move 1: the new tile is not on an empty cell"),
        (after_opening((2, 0, 2, 0, 0)), "move 1: row 1, column 3 is off the board"),
        (verse("2x2-1_", &opening) + "0", "move 1: the file is cut off"),
        (verse("2x2-1_", &opening) + "0!0", "move 1: \"!\" is not a digit"),
    ];
    let home = Home::new();
    home.feed(&["import", "-"], RECORD).text();
    for (text, cause) in cases {
        home.feed(&["import", "-"], text).assert_fails(1, cause);
    }
    assert_eq!(home.run(&["export"]).text(), RECORD);
}

#[test]
fn a_record_that_is_cut_anywhere_is_called_cut_off() {
    let language = twenty48_app::Language::English;
    for length in "twenty48 record".len()..RECORD.trim_end().len() {
        let error =
            twenty48_games::import::read(&RECORD[..length], Seed::from_bits(0)).unwrap_err();
        assert!(language.import_error(&error).contains("cut off"), "{length}: {error:?}");
    }
}

#[test]
fn a_photo_of_any_size_is_not_a_saved_game() {
    for size in [100, 100_000, 3_000_000] {
        let photo = [&b"\xff\xd8\xff\xe0\0\x10JFIF\0"[..], &vec![0xa7; size]].concat();
        Home::new().feed(&["import", "-"], photo).assert_fails(1, "this is not a saved game");
    }
}

#[test]
fn a_save_is_read_inside_a_code_fence() {
    let json = r#"{"board": [[2, 0], [0, 8]], "score": 16}"#;
    for save in [RECORD, json, "2 2\n2 0\n4 8\n16", "replay_2x3 $Q!"] {
        let fenced = format!("My game:\r\n```text\r\n{save}\r\n```\r\nWhat now?");
        assert_eq!(imported(fenced), imported(save));
    }
    assert_eq!(imported(format!("```{json}```")), imported(json));
}

#[test]
fn a_files_name_and_contents_stay_text_in_an_error() {
    let home = Home::new();
    for run in [
        home.run(&["import", "\u{1b}[2Jgone"]),
        home.feed(&["import", "-"], "2 \u{1b}]0;x\u{7} / 2 2"),
    ] {
        assert_eq!(run.code, Some(1));
        assert!(!run.stderr.trim_end().contains(char::is_control), "{:?}", run.stderr);
    }
}

#[test]
fn an_error_quotes_only_the_ends_of_a_long_value() {
    let long = "长".repeat(100_000);
    for (command, json, cause) in [
        (&["import", "-"][..], json!({ "score": long }), "wrong kind at line 1"),
        (&["simulate", "--merge", "-"], json!({ "games": long }), "expected u64 at line 1"),
    ] {
        let run = Home::new().feed(command, json.to_string());
        assert!(run.stderr.len() < 700, "{command:?} printed {} bytes", run.stderr.len());
        run.assert_fails(1, cause);
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let home = Home::new();
    let mut file = fs::File::create(home.0.path().join("huge")).unwrap();
    file.write_all(b"twenty48 record 1\n").and_then(|()| file.set_len((256 << 20) + 1)).unwrap();
    home.run(&["import", "huge"]).assert_fails(1, "at most 256 MiB");
}

#[test]
#[cfg(target_os = "linux")]
fn bytes_that_are_no_text_are_refused_within_a_gigabyte() {
    let script = r#"ulimit -v 1000000
        head -c 268435456 /dev/zero | LC_ALL=C tr '\0' '\377' | "$0" import -"#;
    let (home, mut shell) = (Home::new(), std::process::Command::new("sh"));
    shell.args(["-c", script, env!("CARGO_BIN_EXE_twenty48")]);
    let output = shell.env("TWENTY48_HOME", home.0.path()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("any other file 1 MiB"), "{said}");
}

#[test]
#[ignore = "needs ../shared"]
fn real_files_from_other_programs_are_imported() {
    let save = fs::read_to_string(shared("imports/web-gamestate.json")).unwrap();
    assert_reads(
        &save,
        json!([[0, 0, 0, 4], [0, 2, 8, 2], [0, 2, 32, 8], [128, 64, 16, 8]]),
        1264,
        0,
    );

    let downloaded = fs::read(shared("imports/verse-2x4.vrs")).unwrap();
    let pasted: String = downloaded.iter().copied().map(char::from).collect();
    assert_reads(&pasted, json!([[4, 8, 16, 32], [2, 64, 128, 512]]), 5228, 343);
    assert_eq!(imported(downloaded), imported(pasted));

    let old = fs::read_to_string(shared("imports/verse-old-4x4.txt")).unwrap();
    assert_reads(&old, json!([[2, 4, 64, 16], [0, 2, 16, 8], [0, 0, 0, 0], [0, 0, 0, 0]]), 400, 45);
}
