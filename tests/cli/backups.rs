//! `export --all`, and importing what it prints.

use crate::support::Home;
use serde_json::{Value, json};
use std::fs;

/// Written by the first release that had backups. It is never made again.
const FROZEN: &str = include_str!("frozen/backup-1.txt");

const CARDS: &str = r#"[{"index":142,"streak":0,"due":1798356747,"answered":0},{"index":148,"streak":2,"due":1798848000,"answered":1798590464}]"#;

fn stats(home: &Home) -> Value {
    home.run(&["stats", "--json"]).json()
}

fn played() -> Home {
    let home = Home::new();
    home.feed(&["--plain", "--mode", "daily"], "wasd wasd").text();
    home.feed(&["import", "-"], "2 4 / 0 8").text();
    home.feed(&["--plain", "--size", "5"], "wasd undo").text();
    home
}

#[test]
fn a_backup_restores_every_figure_in_any_spelling_and_twice_adds_nothing() {
    let old = played();
    let backup = old.run(&["export", "--all"]).text();
    let windows = format!("\u{feff}{}\r\n", backup.replace('\n', "\r\n\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [backup.clone().into_bytes(), windows.into_bytes(), utf16] {
        let new = Home::new();
        assert!(new.feed(&["import", "-"], &bytes).text().contains("Added: 3."));
        assert!(new.feed(&["import", "-"], &bytes).text().contains("Already there: 3."));
        assert_eq!(stats(&new), stats(&old));
        assert_eq!(new.run(&["export"]).text(), old.run(&["export"]).text());
    }
}

#[test]
fn a_restored_game_is_played_on_and_wins_over_its_older_copy() {
    let (old, new) = (played(), Home::new());
    new.feed(&["import", "-"], old.run(&["export", "--all"]).text()).text();
    new.feed(&["--plain"], "wasd").text();
    let said = old.feed(&["import", "-"], new.run(&["export", "--all"]).text()).text();
    assert!(said.contains("Added: 0. Brought up to date: 1. Already there: 2."), "{said}");
    assert_eq!(old.run(&["export"]).text(), new.run(&["export"]).text());
    assert_eq!(stats(&old), stats(&new));
}

#[test]
fn the_plain_game_backs_up_from_its_menu_and_restores_from_a_path() {
    let (old, new) = (played(), Home::new());
    let said = old.feed(&["--plain"], "menu\nback up\n").text();
    let path = said.lines().find_map(|line| line.strip_prefix("Saved as ")).unwrap();
    let said = new.feed(&["--plain"], format!("menu\nimport a game\n{path}\ndone\n")).text();
    assert!(said.contains("Backup restored. Added: 3."), "{said}");
    assert_eq!(stats(&new), stats(&old));
}

#[test]
fn a_cut_newer_or_edited_backup_is_refused_with_its_cause_and_changes_nothing() {
    let home = Home::new();
    for (text, cause) in [
        (FROZEN[..FROZEN.len() / 2].into(), "the backup is cut off"),
        (FROZEN.lines().take(3).collect::<Vec<_>>().join("\n"), "the backup is cut off"),
        (FROZEN.replacen("backup 1", "backup 2", 1), "from a newer release"),
        (FROZEN.replacen("left", "down", 1), "damaged"),
    ] {
        home.feed(&["import", "-"], text).assert_fails(1, cause);
    }
    assert_eq!(stats(&home)["history"], json!([]));
    home.feed(&["review", "-"], FROZEN).assert_fails(1, "this is a backup");
}

#[test]
fn the_frozen_backup_restores_whole_also_from_a_folder() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("saved")).unwrap();
    fs::write(home.0.path().join("saved/backup.txt"), FROZEN).unwrap();
    home.run(&["import", "saved"]).text();
    let frozen: Value = serde_json::from_str(include_str!("frozen/backup-1-history.json")).unwrap();
    let history = stats(&home)["history"].clone();
    assert_eq!(history.as_array().unwrap().len(), frozen.as_array().unwrap().len());
    for (game, frozen) in history.as_array().unwrap().iter().zip(frozen.as_array().unwrap()) {
        assert!(
            frozen.as_object().unwrap().iter().all(|(name, value)| game[name] == *value),
            "{game}"
        );
        let record = home.run(&["export", game["id"].as_str().unwrap()]).text();
        assert_eq!(game["score"], record.parse::<twenty48_rules::Game>().unwrap().score());
    }
    let again = home.run(&["export", "--all"]).text();
    assert!(again.contains(r#""theme":"dark""#) && again.contains(CARDS), "{again}");
}
