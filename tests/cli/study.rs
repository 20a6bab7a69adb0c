//! `drill`, `progress`, `analyse`, `--board`, and importing a history.

use crate::support::Home;
use serde_json::{Value, json};
use std::fs;
use twenty48_coach::JUDGE;
use twenty48_games::storage::NoteKind;
use twenty48_rules::{Game, Rules, Seed};

/// A game that is lost by always taking the last legal move.
fn lost(size: &str, seed: u64) -> Game {
    let mut game =
        Game::new(Rules::default().with_size(size.parse().unwrap()), Seed::from_bits(seed));
    while let Some(direction) = game.legal().last() {
        game.play(direction).unwrap();
    }
    game
}

/// With a folder `history` of six games, which has not been imported.
fn home_with_history() -> Home {
    let home = Home::new();
    let folder = home.0.path().join("history");
    fs::create_dir_all(folder.join("older")).unwrap();
    for (seed, name) in (0..).zip(["a", "b", "c", "d", "older/e", "older/f"]) {
        fs::write(folder.join(name), lost("4", seed).to_string()).unwrap();
    }
    fs::write(folder.join(".DS_Store"), "hidden").unwrap();
    home
}

#[test]
fn a_folder_is_imported_once_and_a_bad_file_is_named() {
    let home = home_with_history();
    fs::write(home.0.path().join("diary"), "Dear diary").unwrap();
    let run = home.run(&["import", "diary", "history", "missing"]);
    run.assert_fails(1, "diary: this is not");
    run.assert_fails(1, "missing: there is no such file");
    assert_eq!(run.stdout, "Added: 6. Already there: 0. Not read: 2.\n");
    assert_eq!(
        home.run(&["import", "history"]).text(),
        "Added: 0. Already there: 6. Not read: 0.\n"
    );
    assert!(home.run(&["import", "history/b"]).text().contains("stored already"));
    assert_eq!(home.run(&["export"]).text(), lost("4", 1).to_string());
    assert_eq!(home.run(&["stats", "--json"]).json()["history"].as_array().unwrap().len(), 6);
}

#[test]
fn progress_and_drill_agree_with_the_review_of_each_game() {
    let home = home_with_history();
    assert_eq!(home.run(&["progress", "--json"]).json(), json!({"games": [], "habits": []}));
    home.run(&["import", "history"]).text();
    let (drills, progress) =
        (home.run(&["drill", "--json"]).json(), home.run(&["progress", "--json"]).json());
    let (games, positions) =
        (progress["games"].as_array().unwrap(), drills["positions"].as_array().unwrap());
    assert!(games.len() == 6 && !positions.is_empty() && drills["due"] == positions.len());
    assert!(progress["habits"][0]["count"].as_u64().unwrap() >= 3);

    let id = &positions[0]["game"];
    let review = home.run(&["review", "--json", id.as_str().unwrap()]).json();
    let accuracy = |of: &Value| of["accuracy"].as_f64().unwrap();
    let game = games.iter().find(|game| game["id"] == *id).unwrap();
    assert!((accuracy(game) - accuracy(&review)).abs() < 0.1);
    let judged = &review["moves"][positions[0]["move"].as_u64().unwrap() as usize - 1];
    assert!(["board", "played", "best"].iter().all(|field| judged[field] == positions[0][field]));

    assert_eq!(positions[0]["target"], judged["chances"]["tile"]);

    let habit = &progress["habits"][0];
    let (id, number) =
        (habit["examples"][0]["game"].as_str().unwrap(), &habit["examples"][0]["move"]);
    let review = home.run(&["review", "--json", id]).json();
    assert_eq!(review["moves"][number.as_u64().unwrap() as usize - 1]["habit"], habit["kind"]);
    let text = home.run(&["progress"]).text();
    assert!(text.contains(habit["advice"].as_str().unwrap()), "{text}");
    assert!(text.contains(&format!("twenty48 replay {id} --move {number}")), "{text}");
    let opened = home.run(&["replay", id, "--move", &number.to_string(), "--plain"]).text();
    assert!(opened.contains(&format!("Move {number}: ")), "{opened}");
    let drilled = positions[0]["game"].as_str().unwrap();
    let opened = home.feed(&["replay", drilled, "--plain"], "r\nx\n").text();
    assert!(opened.contains("Find a good move"), "{opened}");
    home.run(&["replay", id, "--move", "99999"]).assert_fails(2, "but the game has");

    let answer = format!("{}\n", positions[0]["best"].as_str().unwrap());
    assert!(home.feed(&["drill", "--plain"], answer).text().contains("Correct!"));
    assert_eq!(home.run(&["drill", "--json"]).json()["due"], positions.len() - 1);
}

#[test]
fn drill_and_progress_review_only_the_recent_games_that_they_need() {
    let home = Home::new();
    let folder = home.0.path().join("history");
    fs::create_dir(&folder).unwrap();
    for seed in 0..40 {
        fs::write(folder.join(seed.to_string()), lost("2x3", seed).to_string()).unwrap();
    }
    home.run(&["import", "history"]).text();
    let reviewed = || {
        let notes = twenty48_desktop::Store::open_in(home.0.path()).unwrap().notes().unwrap();
        notes.iter().filter(|note| note.kind == NoteKind::Digest).count()
    };
    let commands =
        [&["review"][..], &["drill", "--json"], &["progress"], &["progress", "--all", "--json"]];
    let after = |command| {
        home.run(command).text();
        reviewed()
    };
    assert_eq!(commands.map(after), [1, 20, 30, 40]);
}

#[test]
fn a_judge_that_reviews_differently_has_a_new_number() {
    let home = Home::new();
    let review = |size| {
        let review = home.feed(&["review", "--json", "-"], lost(size, 1).to_string()).json();
        // The last digits of a loss may differ between platforms.
        let brief = |it: &Value| {
            format!("{} {} {:.2}", it["best"], it["verdict"], it["loss"].as_f64().unwrap())
        };
        review["moves"].as_array().unwrap().iter().map(brief).collect::<String>()
    };
    let reviews = Seed::from_text(&["2x3", "2x5", "3x4", "4"].map(review).concat());
    assert_eq!(
        (JUDGE, reviews.to_string().as_str()),
        (3_661_532_628, "82f2b8d497f346b4"),
        "if only the reviews changed, raise CODE in the coach's data.rs; then record both here"
    );
}

#[test]
fn analyse_takes_a_board_a_file_or_a_stored_game_and_marks_one_in_play() {
    let home = home_with_history();
    let said = home.feed(&["analyze", "--plain", "2 2 0 / 0 4 8"], "b\n").text();
    assert!(
        said.contains("with perfect play") && said.contains("twenty48 analyse 2,2,0/0,4,8"),
        "{said}"
    );
    assert!(home.run(&["analyse", "history/a", "--plain"]).text().contains("No move changes"));
    assert!(home.run(&["analyse", "--size", "3x5", "--plain"]).text().contains("Analysis · 3x5"));
    home.run(&["analyse", "2 3 / 4 4"]).assert_fails(2, "3 is not a tile");

    home.feed(&["--plain"], "up left down\n").text();
    let last = || home.run(&["stats", "--json"]).json()["history"][0].clone();
    home.run(&["analyse", "--plain", last()["id"].as_str().unwrap()]).text();
    assert_eq!(last()["assisted"], true);
}

#[test]
fn a_board_is_practised_with_fresh_tiles_unless_it_has_a_seed() {
    let home = Home::new();
    let record = |flags: &[&str]| {
        home.run(&[&["--plain", "--board", "64 32 0 0 0 / 2 0 0 0 0"], flags].concat()).text();
        home.run(&["export"]).text()
    };
    assert!(record(&[]).contains("goal 128\n") && record(&[]).contains("\nretry "));
    assert_ne!(record(&[]), record(&[]));
    assert_eq!(record(&["--seed", "7"]), record(&["--seed", "7"]));
    home.run(&["--board", "2 0 / 0 0", "--size", "4"]).assert_fails(2, "the board is 2x2");
    home.run(&["--board", "0 0 / 0 0"]).assert_fails(2, "the board has no tile");
}

#[test]
fn the_engine_follows_a_game_played_elsewhere_and_redoes_its_moves() {
    let spawn = |row, column, tile| json!({"op": "move", "dir": "left", "spawn": {"row": row, "column": column, "tile": tile}});
    let requests = [
        json!({"op": "new", "seed": "1"}),
        spawn(0, 0, 2),
        json!({"op": "new", "board": [[2, 2, 0], [0, 0, 0]]}),
        json!({"op": "redo"}),
        spawn(0, 0, 2),
        spawn(2, 0, 2),
        spawn(1, 2, 8),
        spawn(1, 2, 4),
        json!({"op": "undo"}),
        json!({"op": "redo"}),
    ];
    let said = Home::new().feed(&["engine"], requests.map(|it| format!("{it}\n")).concat()).text();
    let answers: Vec<Value> =
        said.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let causes = [
        (1, "began from"),
        (3, "no move to redo"),
        (4, "empty cell"),
        (5, "off a 2x3"),
        (6, "a 2 or a 4"),
    ];
    for (index, cause) in causes {
        assert!(answers[index]["error"].as_str().unwrap().contains(cause), "{}", answers[index]);
    }
    assert_eq!(
        (&answers[7]["gained"], &answers[7]["board"]),
        (&json!(4), &json!([[4, 0, 0], [0, 0, 4]]))
    );
    assert_eq!(answers[9]["board"], answers[7]["board"]);
}

#[test]
fn a_lesson_that_does_not_exist_is_refused_with_those_that_do() {
    Home::new().run(&["learn", "chess"]).assert_fails(2, "merging, corner, row");
}
