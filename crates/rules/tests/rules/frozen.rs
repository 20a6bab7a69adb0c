//! What the first release dealt and wrote. These files never change: every release must pass.

use crate::board;
use serde_json::Value;
use twenty48_rules::{Ending, Game, Rules, Seed};

/// Each game tries up, down, left and right in turn, `tries` times in all.
#[test]
fn the_golden_seeds_deal_the_same_games() {
    let golden = include_str!("../golden/seeds.jsonl");
    assert_eq!(golden.lines().count(), 8);
    for line in golden.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let rules = Rules::default()
            .with_size(case["size"].as_str().unwrap().parse().unwrap())
            .with_fours(case["fours"].to_string().parse().unwrap());
        let mut game = Game::new(rules, Seed::from_text(case["seed"].as_str().unwrap()));
        assert_eq!(*game.board(), board(&case["opening"].to_string()), "{line}");
        let tries = twenty48_rules::Direction::ALL.into_iter().cycle();
        let played = tries
            .take(case["tries"].as_u64().unwrap() as usize)
            .filter(|&way| game.play(way).is_ok());
        assert_eq!(case["moves"], played.count(), "{line}");
        assert_eq!(*game.board(), board(&case["board"].to_string()), "{line}");
        assert_eq!(case["score"], game.score(), "{line}");
    }
}

#[test]
fn daily_games_and_series_keep_their_seeds() {
    assert_eq!(Rules::daily(20_812).1.to_string(), "d7d72f512c427971");
    assert_eq!(Seed::from_text("7").nth(1_000_000).to_string(), "d95403eacddabed6");
}

#[test]
fn a_version_1_record_opens_whole() {
    let record = include_str!("../golden/record-1.txt");
    let game: Game = record.parse().unwrap();
    assert_eq!((game.moves(), game.score(), game.log().len()), (19, 80, 26));
    assert_eq!(*game.board(), board("8 4 8 4 / 0 8 16 2 / 0 2 4 0"));
    assert_eq!((game.ending(), game.is_assisted()), (Some(Ending::Time), true));
}
