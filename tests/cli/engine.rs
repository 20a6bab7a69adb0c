use crate::support::Home;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use twenty48_rules::Game;

fn answers(input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = Home::new().feed(&["engine"], input).text();
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ask<const N: usize>(requests: [Value; N]) -> [Value; N] {
    answers(requests.map(|request| format!("{request}\n")).concat()).try_into().unwrap()
}

#[test]
fn a_slide_needs_no_game_and_spawns_nothing() {
    let [moved, still] = ask([
        json!({"op": "slide", "board": [[2, 2, 2], [0, 0, 0]], "dir": "right"}),
        json!({"op": "slide", "board": "2 4 / 0 0", "dir": "up"}),
    ]);
    assert_eq!(moved, json!({"board": [[0, 2, 4], [0, 0, 0]], "gained": 4, "moved": true}));
    assert_eq!(still, json!({"board": [[2, 4], [0, 0]], "gained": 0, "moved": false}));
}

#[test]
fn a_game_is_played_undone_and_recorded() {
    let [start, blocked, won, record, over, undone, state] = ask([
        json!({"op": "new", "board": [[32, 32], [8, 16]], "goal": 64, "fours": 0}),
        json!({"op": "move", "dir": "up"}),
        json!({"op": "move", "dir": "left"}),
        json!({"op": "record"}),
        json!({"op": "move", "dir": "left"}),
        json!({"op": "undo"}),
        json!({"op": "state"}),
    ]);
    let opening = json!({"board": [[32, 32], [8, 16]], "score": 0, "moves": 0, "won": false, "over": false, "legal": ["left", "right"]});
    assert_eq!([&start, &undone, &state], [&opening; 3]);
    assert_eq!(
        [&blocked["moved"], &blocked["gained"], &blocked["moves"]],
        [&json!(false), &json!(0), &json!(0)]
    );
    let ending = json!({"board": [[64, 2], [8, 16]], "score": 64, "moves": 1, "won": true, "over": true, "legal": [], "moved": true, "gained": 64});
    assert_eq!(won, ending);
    assert_eq!(over["moved"], false);
    assert_eq!(record["record"].as_str().unwrap().parse::<Game>().unwrap().score(), 64);
}

#[test]
fn a_seed_deals_the_same_game_as_a_number_or_a_string() {
    let [text, number, other] = ask([
        json!({"op": "new", "seed": "7", "size": "9x9"}),
        json!({"op": "new", "seed": 7, "size": 9, "board": null}),
        json!({"op": "new", "seed": "8", "size": 9}),
    ]);
    assert_eq!(text, number);
    assert_ne!(text, other);
}

#[test]
fn a_hint_is_for_the_game_or_for_a_given_board() {
    let [_, own, stuck] = ask([
        json!({"op": "new", "board": [[2, 4], [0, 0]]}),
        json!({"op": "hint"}),
        json!({"op": "hint", "board": [[2, 4], [4, 2]]}),
    ]);
    assert_eq!((&own["best"], own["values"].as_object().unwrap().len()), (&json!("down"), 1));
    assert_eq!(
        [&stuck["best"], &stuck["values"], &own["source"]],
        [&json!(null), &json!({}), &json!("exact")]
    );
}

#[test]
fn a_wrong_request_names_its_place_and_changes_nothing() {
    let long = format!(r#"{{"op": "state", "padding": "{}"}}"#, "x".repeat(200_000));
    let cases: [(&[u8], &str); 24] = [
        (b"left", "not a JSON object"),
        (b"{\"op\": \"\xff\"}", "column"),
        (b"{}", "\"op\" is missing"),
        (br#"{"op": "fly"}"#, "\"fly\" is not one of"),
        (br#"{"op": "move"}"#, "\"dir\" is missing"),
        (br#"{"op": "move", "dir": "north"}"#, "\"dir\": \"north\" is not a direction"),
        (br#"{"op": "move", "dir": ["up"]}"#, "\"dir\" must be a string"),
        (br#"{"op": "undo"}"#, "no move to undo"),
        (br#"{"op": "new", "size": 17}"#, "\"size\": a board has 2 to 16"),
        (br#"{"op": "new", "goal": 4}"#, "8 or more"),
        (br#"{"op": "new", "sead": 1}"#, "\"sead\" is not one of"),
        (br#"{"op": "new", "size": 3, "board": [[2, 0], [0, 0]]}"#, "\"size\" is 3x3, but"),
        (br#"{"op": "new", "board": [[2, 0], [0, 3]]}"#, "\"board\": row 2, column 2"),
        (br#"{"op": "hint", "Board": [[2, 0], [0, 0]]}"#, "its fields: op, board, fours, nodes"),
        (br#"{"op": "move", "dir": "up", "board": [[2, 0], [0, 0]]}"#, "\"board\" is not one of"),
        (br#"{"op": "new", "seed": 18446744073709551616}"#, "whole number below 2^64"),
        (br#"{"op": "new", "seed": 7.0}"#, "whole number"),
        (br#"{"op": "new", "game": -1}"#, "\"game\" must be from 0"),
        (br#"{"op": "new", "game": 1}"#, "needs a \"seed\""),
        (br#"{"op": "hint", "nodes": 0}"#, "\"nodes\" must be from 1"),
        (br#"{"op": "hint", "board": [2, 0, 0, 0]}"#, "a list of rows"),
        (br#"{"op": "hint", "board": {"board": [[2, 0], [0, 0]]}}"#, "a list of rows"),
        (&[b'['; 60_000], "not a JSON object"),
        (long.as_bytes(), "at most 65536 bytes"),
    ];
    let wrong = cases.map(|(request, _)| request).join(&b'\n');
    let answers = answers([br#"{"op": "new"}"#, &wrong[..], br#"{"op": "state"}"#].join(&b'\n'));
    assert_eq!(answers.len(), cases.len() + 2);
    assert_eq!(answers.first(), answers.last());
    for (answer, (_, cause)) in answers[1..].iter().zip(cases) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer} does not say {cause}");
    }
}

#[test]
fn every_mangled_request_gets_one_answer_and_only_a_right_one_changes_the_game() {
    const SAMPLES: [&str; 6] = [
        r#"{"op": "new", "size": "2x3", "seed": 7, "goal": 64, "fours": 10, "game": 3}"#,
        r#"{"op": "new", "board": [[2, 1073741824], [0, 4]]}"#,
        r#"{"op": "move", "dir": "left"}"#,
        r#"{"op": "slide", "board": "2 2 / 0 4", "dir": "up"}"#,
        r#"{"op": "hint", "nodes": 9, "board": [[2, 4], [8, 0]], "fours": 100}"#,
        r#"{"op": "undo"}"#,
    ];
    const PIECES: [&str; 12] =
        ["", "0", "4", "-", ".", "99999999999999999999", "1e9", "[]", ",", "null", "\\u001b", "é"];
    let (mut random, mut input) = (fastrand::Rng::with_seed(3), String::new());
    for _ in 0..5000 {
        let mut line = SAMPLES[random.usize(..SAMPLES.len())].to_owned();
        for _ in 0..random.usize(..3) {
            let start = line.floor_char_boundary(random.usize(..line.len()));
            let end = line.floor_char_boundary(start + random.usize(..3));
            line.replace_range(start..end, PIECES[random.usize(..PIECES.len())]);
        }
        input += &format!("{line}\n{{\"op\": \"record\"}}\n");
    }
    let answers = answers(input);
    assert_eq!(answers.len(), 10_000);
    let steps = answers[1..].windows(3).step_by(2);
    let refused: Vec<_> = steps.filter(|step| step[1]["error"].is_string()).collect();
    assert!((1000..4000).contains(&refused.len()), "{}", refused.len());
    assert!(refused.iter().all(|step| step[0] == step[2]));
    for record in answers.iter().filter_map(|answer| answer["record"].as_str()) {
        assert_eq!(record.parse::<Game>().unwrap().to_string(), record);
    }
}

#[test]
fn a_numbered_game_is_the_one_that_simulate_plays() {
    let home = Home::new();
    home.run(&["simulate", "--seed", "7", "--games", "3", "--records", "."]).text();
    let record = std::fs::read_to_string(home.0.path().join("game-000002.txt")).unwrap();
    let [_, dealt] = ask([json!({"op": "new", "seed": 7, "game": 2}), json!({"op": "record"})]);
    assert!(
        dealt["record"].as_str().unwrap().starts_with(&record.parse::<Game>().unwrap().header())
    );
}

#[test]
fn a_hint_s_budget_is_that_of_the_command() {
    let board = "2 4 8 0 / 0 2 4 0 / 0 0 2 0";
    let [least, usual] = [json!(1), Value::Null]
        .map(|nodes| ask([json!({"op": "hint", "board": board, "nodes": nodes})])[0].clone());
    assert_eq!(least, Home::new().run(&["hint", board, "--nodes", "1", "--json"]).json());
    assert_ne!(least, usual);
}

#[test]
fn a_move_before_any_game_says_how_to_start_one() {
    let [answer] = ask([json!({"op": "move", "dir": "up"})]);
    assert!(answer["error"].as_str().unwrap().contains(r#"{"op": "new"}"#));
}

#[test]
fn a_byte_order_mark_blank_lines_and_capitals_change_nothing() {
    let clean = answers("{\"op\":\"new\",\"seed\":1}\n{\"op\":\"move\",\"dir\":\"up\"}\n");
    let spelt =
        answers("\u{feff}{\"op\":\"NEW\",\"seed\":1}\r\n\r\n{\"op\":\"Move\",\"dir\":\"Up\"}");
    assert_eq!((spelt.len(), spelt), (2, clean));
}

#[test]
fn each_answer_comes_at_once_and_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut command = home.command(&["engine"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut engine = command.spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, r#"{{"op": "new"}}"#).unwrap();
    let answer = BufReader::new(engine.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.contains("\"moves\":0"));
    while writeln!(input, r#"{{"op": "state"}}"#).is_ok() {}
    let output = engine.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[ignore = "needs Python"]
fn the_example_bot_plays_a_whole_game() {
    let bot = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py");
    let output =
        Command::new("python3").args([bot, env!("CARGO_BIN_EXE_twenty48")]).output().unwrap();
    let game: Game = String::from_utf8(output.stdout).unwrap().parse().unwrap();
    assert!(game.is_over() && game.score() > 1000);
}
