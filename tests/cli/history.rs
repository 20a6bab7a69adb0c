//! `show`, `stats`, `export` and `replay`, over games played in the plain game.

use crate::support::Home;
use serde_json::json;

fn play(home: &Home, flags: &[&str], keys: &str) {
    play_seed(home, "7", flags, keys);
}

fn play_seed(home: &Home, seed: &str, flags: &[&str], keys: &str) {
    let lines: String = keys.split(' ').map(|word| format!("{word}\n")).collect();
    home.feed(&[&["--plain", "--new", "--seed", seed], flags].concat(), lines).text();
}

const ROUND: &str = "up left down right up left down right";

#[test]
fn with_no_games_each_command_says_so() {
    let home = Home::new();
    for command in ["show", "export", "replay", "review"] {
        home.run(&[command]).assert_fails(1, "no game has been played yet");
    }
    assert_eq!(home.run(&["stats", "--json"]).json()["games"], 0);
    home.run(&["export", "0123456789ab"]).assert_fails(1, "there is no game 0123456789ab");
    home.run(&["export", "latest"]).assert_fails(2, "12 hex digits");
}

#[test]
fn best_scores_are_kept_by_rules_with_assisted_and_imported_games_apart() {
    let home = Home::new();
    play_seed(&home, "8", &[], "up left");
    play(&home, &[], ROUND);
    let best = home.run(&["show", "--json"]).json()["score"].clone();
    play(&home, &[], &format!("{ROUND} {ROUND} undo"));
    play(&home, &["--size", "3x5"], ROUND);
    play(&home, &["--size", "6"], "");
    home.feed(&["import", "-"], "4 4\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n9000").text();

    let stats = home.run(&["stats", "--json"]).json();
    assert_eq!((&stats["games"], stats["history"].as_array().unwrap().len()), (&json!(4), 5));
    let lists = stats["best"].as_array().unwrap();
    let kinds: Vec<_> = lists.iter().map(|game| json!([game["size"], game["assisted"]])).collect();
    assert_eq!(kinds, [json!(["3x5", false]), json!(["4x4", false]), json!(["4x4", true])]);
    assert_eq!(lists[1]["score"], best);
    assert!(lists[2]["score"].as_u64() > best.as_u64());

    let id = lists[0]["id"].as_str().unwrap();
    assert!(home.run(&["stats"]).text().contains(id));
    assert!(home.run(&["stats", "--lang", "zh"]).text().contains("经典 · 3x5"));
    assert!(home.run(&["export", id]).text().contains("size 3x5\n"));
}

#[test]
fn an_imported_board_is_shown_and_played_on() {
    let home = Home::new();
    home.feed(&["import", "-"], "65536 65536 / 8 16").text();
    assert!(home.run(&["show"]).text().starts_with("65536 65536\n    8    16\n"));
    home.feed(&["--plain"], "left\n").text();
    let state = home.run(&["show", "--json"]).json();
    assert_eq!(
        [&state["board"][0][0], &state["score"], &state["over"]],
        [&json!(131072), &json!(131072), &json!(true)]
    );
}

#[test]
fn a_replay_of_a_file_leaves_the_store_as_it_was() {
    let home = Home::new();
    play(&home, &[], ROUND);
    let before = home.run(&["export"]).text();
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/rules/tests/golden/record-1.txt");
    assert!(home.feed(&["replay", record, "--plain"], "").text().contains("After move 0 of"));
    assert_eq!(home.run(&["export"]).text(), before);
}

#[test]
fn a_board_that_was_only_dealt_is_not_the_game_to_export() {
    let home = Home::new();
    play(&home, &[], ROUND);
    let played = home.run(&["export"]).text();
    play_seed(&home, "8", &[], "");
    assert_eq!(home.run(&["export"]).text(), played);
}

#[test]
fn a_replay_knows_the_player_s_own_game_and_leaves_a_paused_race_alone() {
    let home = Home::new();
    play(&home, &[], ROUND);
    home.feed(&["replay", "--plain"], "right\n1\nup\nleft\n").text();
    assert_eq!(home.run(&["stats", "--json"]).json()["history"][0]["imported"], false);
    play(&home, &["--mode", "blitz"], ROUND);
    assert!(home.feed(&["replay", "--plain"], "").text().contains("Finish this timed game first"));
}

fn ids(home: &Home) -> Vec<String> {
    let stats = home.run(&["stats", "--json"]).json();
    stats["history"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["id"].as_str().unwrap().into())
        .collect()
}

#[test]
fn delete_asks_first_and_deletes_all_of_the_games_or_none() {
    let home = Home::new();
    for keys in ["up left", "up left down", ROUND] {
        play(&home, &[], keys);
    }
    let all = ids(&home);
    let [newest, middle, oldest] = [0, 1, 2].map(|index| all[index].as_str());
    for answer in ["", "\n", "no\n"] {
        let run = home.feed(&["delete", newest], answer);
        run.assert_fails(1, "nothing was deleted");
        assert!(run.stderr.contains(newest) && run.stderr.contains("for good?"), "{}", run.stderr);
    }
    home.run(&["delete", "--yes", newest, "0123456789ab"]).assert_fails(1, "no game 0123456789ab");
    home.run(&["delete"]).assert_fails(2, "<ID>");
    assert_eq!(ids(&home), all);

    assert_eq!(home.feed(&["delete", newest], "Y\r\n").text(), "Deleted one game.\n");
    assert_eq!(home.run(&["show", "--json"]).json()["moves"], 3);
    assert_eq!(home.run(&["delete", "--yes", middle, oldest, middle]).text(), "Deleted 2 games.\n");
    home.run(&["show"]).assert_fails(1, "no game has been played yet");
}

#[test]
fn a_date_or_what_share_gives_deals_that_days_game() {
    let home = Home::new();
    let said = home.feed(&["--plain", "--date", "2026-03-01"], "c\n").text();
    let shared = said.lines().find(|line| line.starts_with("To share")).unwrap();
    assert!(shared.ends_with("twenty48 --mode daily --date 2026-03-01"), "{shared}");
    let friend = Home::new();
    friend.feed(&["import", "-"], shared).text();
    assert_eq!(friend.run(&["export"]).text(), home.run(&["export"]).text());
    home.run(&["--date", "2149-01-01"]).assert_fails(2, "has not begun");
    home.run(&["--date", "2026-03-01", "--mode", "blitz"]).assert_fails(2, "only a daily game");
}

#[test]
#[ignore = "needs faketime"]
fn a_wrong_clock_stops_nothing_and_does_not_decide_the_last_game() {
    let home = Home::new();
    for (date, size) in [("2090-01-01", "3"), ("1969-06-01", "5")] {
        let mut command = std::process::Command::new("sh");
        let script = "echo wasd t g n | faketime $0 $1 --plain --size $2 && faketime $0 $1 stats";
        command.args(["-c", script, date, env!("CARGO_BIN_EXE_twenty48"), size]);
        let output = command.env("TWENTY48_HOME", home.0.path()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        assert!(String::from_utf8_lossy(&output.stdout).contains(date));
    }
    assert!(home.run(&["export"]).text().contains("size 5x5\n"));
}
