//! Stores that past releases made. They are never made again, and every release must read them.

use crate::support::*;
use serde_json::{Value, json};
use twenty48_app::theme::DARK;
use twenty48_games::stats::History;
use twenty48_games::storage::{Note, NoteKind};
use twenty48_games::study::Studies;
use twenty48_rules::Game;

fn home_of_0_1_0() -> Home {
    let home = Home::new();
    std::fs::write(home.store_path(), include_bytes!("stores/0.1.0.sqlite")).unwrap();
    home
}

#[test]
fn every_game_of_0_1_0_is_listed_and_exported() {
    let home = home_of_0_1_0();
    let stats: Value = serde_json::from_str(&home.feed(&["stats", "--json"], "")).unwrap();
    let fields = ["id", "mode", "size", "score", "moves", "over", "assisted", "imported"];
    let listed = stats["history"].as_array().unwrap();
    let facts: Vec<_> = listed.iter().map(|game| fields.map(|field| &game[field])).collect();
    let expected = json!([
        ["04fee2dc2d7f", "classic", "5x3", 60, 15, false, true, false],
        ["f24c1906fbd1", "classic", "2x3", 0, 0, false, false, true],
        ["bd80791fabc4", "daily", "4x4", 32, 11, false, false, false],
        ["ca71d0641191", "blitz", "4x4", 40, 8, true, false, false],
        ["4710437513ba", "sprint", "4x4", 404, 48, true, false, false],
        ["8c58cb97affa", "classic", "4x4", 2748, 221, true, false, false],
    ]);
    assert_eq!(json!(facts), expected);
    for [id, _, _, score, moves, over, ..] in facts {
        let game: Game = home.feed(&["export", id.as_str().unwrap()], "").parse().unwrap();
        assert_eq!(
            json!([game.score(), game.moves(), game.is_over()]),
            json!([score, moves, over])
        );
    }
}

#[test]
fn the_last_game_of_0_1_0_is_played_on_with_its_settings() {
    let home = home_of_0_1_0();
    let mut terminal = home.start(&[]);
    terminal.see_meter("Score", 60).see_meter("Moves", 15);
    assert_eq!(terminal.screen().cell(0, 0).unwrap().bgcolor(), colour(DARK.page));
    terminal.press(LEFT).see_meter("Score", 72).quit();
    let game = home.latest();
    assert_eq!(game.position(15).board, "0 2 2/0 0 0/0 0 2/16 8 2/0 4 4".parse().unwrap());
    assert_eq!((game.moves(), home.games().len()), (16, 5));
}

#[test]
fn a_kill_at_any_moment_of_the_migration_leaves_every_game() {
    for tenths in 0..60 {
        let home = home_of_0_1_0();
        let mut command = std::process::Command::new(PROGRAM);
        let command = command.arg("stats").env("TWENTY48_HOME", home.path());
        let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
        // The log appears when the store is opened, just before the migration begins.
        let log = home.store_path().with_extension("sqlite-wal");
        while !log.exists() && child.try_wait().unwrap().is_none() {}
        std::thread::sleep(std::time::Duration::from_micros(100 * tenths));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(home.games().iter().map(Game::moves).sum::<usize>(), 303);
        assert!(twenty48_desktop::Store::open_in(home.path()).unwrap().notes().unwrap().is_empty());
    }
}

#[test]
fn a_game_of_0_1_0_is_not_imported_twice() {
    let home = home_of_0_1_0();
    let record = home.feed(&["export", "8c58cb97affa"], "");
    assert!(home.feed(&["import", "-"], record).contains("stored already, as 8c58cb97affa"));
}

#[test]
fn the_drills_of_0_2_0_keep_their_dates() {
    let home = Home::new();
    std::fs::write(home.store_path(), include_bytes!("stores/0.2.0.sqlite")).unwrap();
    let store = twenty48_desktop::Store::open_in(home.path()).unwrap();
    let history = History::new(&store.summaries().unwrap(), i64::MAX);
    assert_eq!((history.games().len(), home.games().len()), (3, 3));
    // Two positions were drilled on 2026-12-27, one rightly and one wrongly.
    let next_due = |now| Studies::new(&store.notes().unwrap()).next_due(now);
    let (wrong, right) = (1_798_356_747, 1_798_416_000);
    assert_eq!([0, wrong].map(next_due), [Some(wrong), Some(right)]);
    home.start(&[]).press("r").see("Accuracy").quit();
}

#[test]
fn a_drill_of_0_2_0_that_is_still_an_error_keeps_its_schedule_under_the_new_judge() {
    let home = Home::new();
    std::fs::write(home.store_path(), include_bytes!("stores/0.2.0.sqlite")).unwrap();
    let mut store = twenty48_desktop::Store::open_in(home.path()).unwrap();
    let note = store.notes().unwrap().into_iter().find(|it| it.kind == NoteKind::Cards).unwrap();
    let record = home.feed(&["export", &note.game.to_string()], "");
    let review: Value =
        serde_json::from_str(&home.feed(&["review", "--json", "-"], record)).unwrap();
    let moves = review["moves"].as_array().unwrap();
    let errors = Vec::from_iter((0..moves.len()).filter(|&at| moves[at]["reason"].is_string()));

    // The store's own two drills may be no errors now. So add one, in the same form, on an error
    // that is too slight to be set as a new drill.
    let loss = |at: usize| moves[at]["loss"].as_f64().unwrap();
    let slightest = errors.iter().min_by(|&&a, &&b| loss(a).total_cmp(&loss(b))).unwrap();
    let mut cards: Vec<Value> = serde_json::from_str(&note.text).unwrap();
    cards.retain(|card| card["index"] != *slightest);
    cards.push(json!({"index": slightest, "streak": 2, "due": 1_798_600_000}));
    store.save_note(&Note { text: json!(cards).to_string(), ..note }).unwrap();

    let history = History::new(&store.summaries().unwrap(), i64::MAX);
    let due = |now| Studies::new(&store.notes().unwrap()).due(&history, now);
    assert!(errors.len() > 5 && due(1_798_600_000).is_empty(), "the reviews are by another judge");
    home.feed(&["drill", "--json"], "");
    for card in cards {
        let (index, date) =
            (card["index"].as_u64().unwrap() as usize, card["due"].as_i64().unwrap());
        let is_due =
            |now| due(now).iter().any(|it| (it.game, it.mistake.index) == (note.game, index));
        let expected = [false, errors.contains(&index)];
        assert_eq!([date - 1, date].map(is_due), expected, "move {}", index + 1);
    }
}

#[test]
fn the_lessons_settings_and_drills_of_0_3_0_are_kept() {
    let home = Home::new();
    std::fs::write(home.store_path(), include_bytes!("stores/0.3.0.sqlite")).unwrap();
    assert_eq!((home.latest().score(), home.latest().moves()), (2352, 198));
    let store = twenty48_desktop::Store::open_in(home.path()).unwrap();
    let next_due = |now| Studies::new(&store.notes().unwrap()).next_due(now);
    let (wrong, right) = (1_798_695_652, 1_798_761_600);
    assert_eq!([0, wrong].map(next_due), [Some(wrong), Some(right)]);

    for (command, typed, expected) in [
        (&["learn"][..], "", "Merging: Done"),
        (&["analyse"], "", " 2  4  8 16\n 2  4  8  0\n 2  4  0  0\n 2  4  0  0"),
        (&[], "menu\nsettings", "Blunder warnings: On"),
        (&[], "menu\nsettings", "Target tile: 1024"),
    ] {
        let shown = home.feed(command, typed);
        assert!(shown.contains(expected), "{shown}");
    }
}
