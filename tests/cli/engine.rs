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
    assert_eq!(stuck, json!({"best": null, "values": {}}));
}

#[test]
fn a_wrong_request_names_its_place_and_changes_nothing() {
    let long = format!(r#"{{"op": "state", "padding": "{}"}}"#, "x".repeat(200_000));
    let cases: [(&[u8], &str); 15] = [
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
