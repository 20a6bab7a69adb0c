use crate::support::Home;
use serde_json::json;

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
        assert_eq!(
            home.run(&["hint", board, "--json"]).json(),
            json!({"best": null, "values": {}})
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
