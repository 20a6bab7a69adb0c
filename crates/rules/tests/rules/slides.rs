use crate::board;
use serde_json::Value;
use twenty48_rules::Direction::{self, Down, Left, Right, Up};
use twenty48_rules::{Board, Travel};

fn slid(text: &str, direction: Direction) -> Option<(String, u64)> {
    board(text).slide(direction).map(|(after, gained)| (after.to_string(), gained))
}

#[test]
fn of_three_equal_tiles_the_leading_two_merge() {
    assert_eq!(slid("2 2 2 / 0 0 0", Right), Some(("0 2 4 / 0 0 0".into(), 4)));
    assert_eq!(slid("2 0 / 2 0 / 2 0", Up), Some(("4 0 / 2 0 / 0 0".into(), 4)));
    assert_eq!(slid("2 0 / 2 0 / 2 0", Down), Some(("0 0 / 2 0 / 4 0".into(), 4)));
}

#[test]
fn a_tile_merges_once_a_move() {
    assert_eq!(slid("8 8 16 / 0 0 0", Left), Some(("16 16 0 / 0 0 0".into(), 16)));
    assert_eq!(slid("4 4 4 4 / 0 0 0 0", Left), Some(("8 8 0 0 / 0 0 0 0".into(), 16)));
}

#[test]
fn tiles_merge_across_a_gap_but_not_across_a_tile() {
    assert_eq!(slid("2 0 0 2 / 2 4 2 0", Left), Some(("4 0 0 0 / 2 4 2 0".into(), 4)));
}

#[test]
fn tiles_past_2048_65536_and_131072_merge() {
    for tile in [2048_u64, 32768, 65536, 131072, 1 << 29] {
        let merged = (format!("{} 0 / 0 0", 2 * tile), 2 * tile);
        assert_eq!(slid(&format!("{tile} {tile} / 0 0"), Left), Some(merged));
    }
}

#[test]
fn the_largest_tiles_do_not_merge() {
    assert!(board("1073741824 1073741824 / 2 4").is_stuck());
}

#[test]
fn a_full_board_with_an_equal_pair_is_not_stuck() {
    assert_eq!(board("2 4 / 2 8").legal().collect::<Vec<_>>(), [Up, Down]);
    assert_eq!(board("2 4 / 8 8").legal().collect::<Vec<_>>(), [Left, Right]);
    assert!(!board("2 4 / 8 8").is_stuck());
    assert!(board("2 4 / 4 2").is_stuck());
}

#[test]
fn travels_say_where_each_tile_went() {
    let travel = |from, to| Travel { from, to };
    let travels = board("2 2 2 / 4 0 0").travels(Right);
    assert_eq!(travels, [travel(2, 2), travel(1, 2), travel(0, 1), travel(3, 5)]);
}

#[test]
#[ignore = "needs ../shared"]
fn every_slide_agrees_with_the_original_game() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/rules/slides.jsonl");
    let table = std::fs::read_to_string(path).unwrap();
    assert!(table.lines().count() >= 1620);
    for line in table.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let read = |name: &str| -> Board { board(&case[name].to_string()) };
        let before = read("board");
        let slid = before.slide(case["dir"].as_str().unwrap().parse().unwrap());
        assert_eq!(case["moved"], slid.is_some(), "{line}");
        let (after, gained) = slid.unwrap_or((before, 0));
        assert_eq!(after, read("after"), "{line}");
        assert_eq!(case["gained"], gained, "{line}");
        assert_eq!(case["stuck"], before.is_stuck(), "{line}");
    }
}
