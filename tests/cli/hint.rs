use crate::support::Home;
use serde_json::{Value, json};

#[test]
fn only_legal_moves_have_values_and_the_best_has_the_highest() {
    for board in [
        "2 4 8 16 / 0 2 4 8 / 0 0 2 4 / 0 0 0 2",
        "2 4 8 / 0 2 4",
        "65536 4 8 16/0 2 4 8/0 0 2 4/0 0 0 2",
    ] {
        let hint = Home::new().run(&["hint", board, "--json"]).json();
        let values = hint["values"].as_object().unwrap();
        assert_eq!(values.len(), 2);
        let best = values[hint["best"].as_str().unwrap()].as_f64();
        assert!(["left", "down"].iter().all(|&way| values[way].as_f64() <= best));
    }
}

#[test]
fn a_board_with_no_move_has_no_best() {
    let home = Home::new();
    for board in ["2 4 / 4 2", "0 0 / 0 0", "2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2"] {
        let hint = home.run(&["hint", board, "--json"]).json();
        assert_eq!(
            [&hint["best"], &hint["values"], &hint["chances"]],
            [&json!(null), &json!({}), &json!(null)]
        );
        assert_eq!(home.run(&["hint", board]).text(), "No move changes this board.\n");
    }
}

#[test]
fn every_spelling_of_a_board_gets_the_same_advice() {
    let home = Home::new();
    let advice = home.run(&["hint", "0 2 2 / 4 8 0"]).text();
    assert!(advice.starts_with("Best move: "), "{advice}");
    assert_eq!(home.run(&["hint", "- 2 2 / 4 8 -"]).text(), advice);
    assert_eq!(home.run(&["hint", "[[0, 2, 2], [4, 8, 0]]"]).text(), advice);
    assert_eq!(home.feed(&["hint", "-"], "\u{feff}0,2,2\r\n\r\n4,8,0\r\n").text(), advice);
}

#[test]
fn the_odds_of_a_four_change_the_values() {
    let left = |fours| {
        Home::new().run(&["hint", "8 16 / 0 4", "--fours", fours, "--json"]).json()["values"]["left"].as_f64()
    };
    assert_eq!(left("0"), Some(0.0));
    assert!(left("100") > Some(8.0));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let home = Home::new();
    home.run(&["hint", "2 3 / 0 0"]).assert_fails(2, "3 is not a tile");
    home.feed(&["hint", "-"], "2 2 / 0").assert_fails(1, "row 2 has 1 cell");
    home.feed(&["hint", "-"], "0 ".repeat(100_000)).assert_fails(1, "64 KiB");
    home.run(&["hint", "2 2 / 0 0", "--nodes", "0"]).assert_fails(2, "--nodes");
}

#[test]
fn with_a_target_the_advice_is_for_a_person_and_says_so() {
    let (home, board) = (Home::new(), "1024 1024 4 0 / 16 2 0 0 / 8 2 0 0 / 0 0 2 0");
    let hint = home.run(&["hint", board, "--target", "512", "--json"]).json();
    assert_eq!([&hint["target"], &hint["chances"]["tile"]], [2048; 2]);
    assert_eq!(
        [&hint["best"], &hint["unit"], &hint["reason"]],
        ["left", "chance", "It makes the 2048."]
    );
    assert_eq!(hint["values"], hint["chances"]["values"]);
    let request = json!({"op": "hint", "board": board, "target": 512});
    assert_eq!(home.feed(&["engine"], request.to_string()).json(), hint);
    let text = home.run(&["hint", board, "--target", "2048"]).text();
    assert!(
        text.contains("Chance of 2048, for a player learning") && !text.contains("Points"),
        "{text}"
    );

    home.run(&["hint", board, "--target", "256"]).assert_fails(2, "a tile from 512 to 131072");
    home.run(&["hint", board, "--target", "512", "--nodes", "9"]).assert_fails(2, "--nodes");
    let refused = home.feed(&["engine"], r#"{"op": "hint", "target": 100}"#).json();
    assert!(refused["error"].as_str().unwrap().contains("a tile from 512"));
}

fn hint(board: &str) -> Value {
    Home::sharing_solutions().run(&["hint", board, "--json"]).json()
}

/// The values are from a solver that shares no code with this one.
#[test]
fn small_boards_get_the_values_of_perfect_play() {
    for (board, values) in [
        ("4 2 2 / 128 64 4 / 1024 256 32", [("left", 44.0), ("right", 33.9)]),
        ("4 16 16 2 / 2 32 128 256", [("right", 342.6), ("left", 249.5)]),
        ("2 4 4 4 / 4 8 64 128", [("right", 1356.9), ("left", 1287.4)]),
        ("2 4 / 4 8 / 4 64 / 4 128", [("down", 1356.9), ("up", 1287.4)]),
    ] {
        let hint = hint(board);
        assert_eq!(
            [&hint["source"], &hint["unit"], &hint["best"]],
            ["exact", "points", values[0].0]
        );
        for (way, value) in values {
            assert!(
                (hint["values"][way].as_f64().unwrap() - value).abs() < 0.06,
                "{board}: {hint}"
            );
        }
    }
}

#[test]
fn a_first_move_that_looks_bad_is_searched_like_the_others() {
    let values = &hint("16 8 16 8 / 32 64 32 4 / 64 128 16 2 / 512 8 2 0")["values"];
    let share = values["down"].as_f64().unwrap() / values["right"].as_f64().unwrap();
    assert!((0.92..1.0).contains(&share), "{share}");
}

#[test]
fn points_to_come_include_the_merges_that_are_on_the_board() {
    let hint = hint("32768 32768 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    assert!(hint["values"].as_object().unwrap().values().all(|it| it.as_f64() > Some(65_536.0)));
}

#[test]
fn a_hint_names_its_source_and_says_points_only_of_points() {
    for (board, source, unit, tile) in [
        ("32 32 4 / 0 0 2", "exact", "points", Some(64)),
        ("256 256 4 0 / 0 0 2 0 / 0 0 0 0", "trained", "points", Some(512)),
        ("256 256 4 / 0 0 2 / 0 0 0 / 0 0 0", "trained", "points", Some(512)),
        ("1024 1024 4 0 / 0 0 2 0 / 0 0 0 0 / 0 0 0 0", "trained", "points", Some(2048)),
        (
            "1024 1024 4 0 0/0 0 2 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0",
            "trained",
            "rating",
            Some(2048),
        ),
        ("64 64 4 0 0 / 0 0 2 0 0", "general", "rating", None),
    ] {
        let hint = hint(board);
        assert_eq!([&hint["source"], &hint["unit"]], [source, unit], "{board}");
        assert_eq!(hint["chances"]["tile"].as_u64(), tile, "{board}");
        let chance = |way: &str| hint["chances"]["values"][way].as_f64();
        assert!(
            tile.is_none() || (chance("left") == Some(1.0) && chance("down") > Some(0.0)),
            "{hint}"
        );
        assert_eq!(chance("up").is_some(), tile.is_some() && !hint["values"]["up"].is_null());
        let text = Home::new().run(&["hint", board]).text();
        assert_eq!(text.contains("Points to come"), unit == "points", "{text}");
    }
}

#[test]
fn solutions_are_cached_under_the_home_folder_unless_they_are_moved() {
    let (home, arguments) = (Home::new(), ["hint", "4 8 16 0 / 0 0 4 32", "--fours", "100"]);
    let first = home.run(&arguments).text();
    assert!(home.0.path().join("cache/2x4-100.solution").exists());
    let moved = home.command(&arguments).env("TWENTY48_CACHE", "elsewhere").output().unwrap();
    assert!(home.0.path().join("elsewhere/2x4-100.solution").exists());
    assert_eq!([moved.stdout, home.run(&arguments).text().into()], [first.as_bytes(); 2]);
}
