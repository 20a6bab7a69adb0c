//! Importing a folder of games.

use crate::support::Home;
use serde_json::{Value, json};
use std::fs::{self, File};
use std::process::Stdio;
use std::time::{Duration, UNIX_EPOCH};
use twenty48_rules::{Game, Rules, Seed};

const DAY: u64 = 86_400;
const LONG_AGO: u64 = 20_000 * DAY;

fn record(moves: usize) -> String {
    let mut game = Game::new(Rules::default().with_size("6".parse().unwrap()), Seed::from_bits(1));
    for _ in 0..moves {
        game.play(game.legal().last().unwrap()).unwrap();
    }
    game.to_string()
}

/// Puts a file in the folder `games`, last changed at this second.
fn put(home: &Home, name: &str, contents: impl AsRef<[u8]>, changed: u64) {
    let path = home.0.path().join("games").join(name);
    fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, contents)).unwrap();
    let file = File::options().write(true).open(path).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(changed)).unwrap();
}

/// One field of each past game, the last played first.
fn listed(home: &Home, field: &str) -> Value {
    let stats = home.run(&["stats", "--json"]).json();
    stats["history"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

#[test]
fn games_keep_their_files_dates_and_order_and_the_game_in_play_stays() {
    let home = Home::new();
    home.feed(&["--plain", "--seed", "7"], "up left down").text();
    let in_play = home.run(&["export"]).text();
    for number in [10, 1, 2] {
        put(&home, &format!("game{number}.txt"), record(number), LONG_AGO);
    }
    put(&home, "a later one.txt", record(20), LONG_AGO + DAY);
    put(&home, "the first.txt", record(30), LONG_AGO - DAY);
    home.run(&["import", "games"]).text();

    assert_eq!(listed(&home, "moves"), json!([3, 20, 10, 2, 1, 30]));
    let dates = [LONG_AGO + DAY, LONG_AGO, LONG_AGO, LONG_AGO, LONG_AGO - DAY];
    assert_eq!(listed(&home, "played").as_array().unwrap()[1..], dates);
    assert_eq!(home.run(&["export"]).text(), in_play);
    assert_eq!(home.run(&["show", "--json"]).json()["moves"], 3);

    let stats = home.run(&["stats", "--json"]).json();
    let imported = &stats["imported"];
    assert_eq!(json!([stats["games"], imported["games"], imported["moves"]]), json!([1, 5, 63]));
    let made = imported["tiles_made"].as_object().unwrap().values();
    assert_eq!(made.filter_map(Value::as_u64).max(), Some(5));
    assert!(home.run(&["stats"]).text().contains("How often each tile was made"));
}

#[test]
fn what_is_no_game_is_passed_over_but_a_broken_game_is_named() {
    let home = Home::new();
    put(&home, "game.txt", record(5), LONG_AGO + 1);
    put(&home, "link.txt", "Try https://example.org/?size=5&seed=abc", LONG_AGO);
    put(&home, "desktop.ini", "[.ShellClassInfo]\r\nIconResource=C:\\a.dll,-184\r\n", LONG_AGO);
    put(
        &home,
        "photo.jpg",
        [&b"\xff\xd8\xff\xe0\0\x10JFIF"[..], &vec![9; 2 << 20]].concat(),
        LONG_AGO,
    );
    put(&home, "photo.jpg.json", r#"{"title": "photo.jpg"}"#, LONG_AGO);
    put(&home, "date.txt", "20240101\n", LONG_AGO);
    assert_eq!(
        home.run(&["import", "games"]).text(),
        "Added: 2. Already there: 0. Not read: 0.\nFiles that are not games, passed over: 4.\n"
    );
    assert_eq!(home.run(&["export"]).text(), record(5));

    put(&home, "cut.txt", &record(9)[..250], LONG_AGO);
    home.run(&["import", "games"]).assert_fails(1, "cut off");
}

#[test]
fn imports_that_run_at_once_store_each_game_once() {
    let home = Home::new();
    (1..=60).for_each(|moves| put(&home, &moves.to_string(), record(moves), LONG_AGO));
    let start = |()| home.command(&["import", "games"]).stdout(Stdio::null()).spawn().unwrap();
    for mut import in [(); 3].map(start) {
        assert!(import.wait().unwrap().success());
    }
    assert_eq!(listed(&home, "moves"), Value::from_iter((1..=60).rev()));
}
