use super::*;
use std::fs;
use tempfile::{TempDir, tempdir};

const DARK: &str = r#"{"theme":"dark"}"#;

fn id(number: u64) -> GameId {
    GameId::from_random(number << 16)
}

/// The append that follows `stamp` earlier ones of one line each.
fn next(game: u64, stamp: u32, line: &str) -> Append {
    Append {
        id: id(game),
        expects: stamp,
        stamp: stamp + 1,
        header: (stamp == 0).then(|| "header\n".into()),
        first_event: stamp as usize,
        lines: vec![line.into()],
        summary: format!("after {line}"),
    }
}

fn folder_with_a_game() -> (TempDir, PathBuf) {
    let folder = tempdir().unwrap();
    assert_eq!(
        Store::open_in(folder.path()).unwrap().append(&next(1, 0, "a")).unwrap(),
        Outcome::Stored
    );
    let path = folder.path().join(Store::FILE_NAME);
    (folder, path)
}

#[test]
fn games_and_settings_come_back_with_the_last_one_written_as_the_latest() {
    let (folder, _) = folder_with_a_game();
    let mut store = Store::open_in(folder.path()).unwrap();
    store.append(&next(2, 0, "x")).unwrap();
    store.append(&next(1, 1, "b")).unwrap();
    store.save_settings(DARK).unwrap();
    drop(store);

    let store = Store::open_in(folder.path()).unwrap();
    let stored = store.stored().unwrap();
    let latest = stored.latest.unwrap();
    assert_eq!((latest.id, &*latest.lines, latest.events, latest.stamp), (id(1), "a\nb", 2, 2));
    assert_eq!(stored.settings.as_deref(), Some(DARK));
    let summaries: Vec<_> = stored.summaries.iter().map(|game| &game.summary).collect();
    assert_eq!(summaries, ["after b", "after x"]);
    assert_eq!(store.game(id(2)).unwrap().unwrap().lines, "x");
    assert!(store.game(id(3)).unwrap().is_none());
}

#[test]
fn the_later_of_two_writers_clashes_and_changes_nothing() {
    let (folder, _) = folder_with_a_game();
    let [mut first, mut second] = [(); 2].map(|()| Store::open_in(folder.path()).unwrap());
    assert_eq!(first.append(&next(1, 1, "b")).unwrap(), Outcome::Stored);
    assert_eq!(second.append(&next(1, 1, "c")).unwrap(), Outcome::Clash);
    assert_eq!(second.latest().unwrap().unwrap().lines, "a\nb");
}

#[test]
fn programs_that_start_together_make_one_store() {
    let folder = tempdir().unwrap();
    std::thread::scope(|scope| {
        for game in 0..6 {
            let folder = folder.path();
            scope.spawn(move || {
                Store::open_in(folder).unwrap().append(&next(game, 0, "a")).unwrap()
            });
        }
    });
    assert_eq!(Store::open_in(folder.path()).unwrap().summaries().unwrap().len(), 6);
}

#[test]
fn another_programs_database_is_left_alone() {
    let folder = tempdir().unwrap();
    let path = folder.path().join(Store::FILE_NAME);
    Connection::open(&path).unwrap().execute_batch("CREATE TABLE recipes (name)").unwrap();
    let before = fs::read(&path).unwrap();
    assert_eq!(Store::open_in(folder.path()).err().unwrap().fault, Fault::Damaged);
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn damage_found_after_opening_stops_all_writing() {
    let (folder, path) = folder_with_a_game();
    let mut bytes = fs::read(&path).unwrap();
    let events_page = 3 * 4096..4 * 4096;
    bytes[events_page].fill(0xff);
    fs::write(&path, &bytes).unwrap();

    let mut store = Store::open_in(folder.path()).unwrap();
    assert_eq!(store.stored().unwrap_err().fault, Fault::Damaged);
    assert_eq!(store.save_settings(DARK).unwrap_err().fault, Fault::Damaged);
    drop(store);
    assert!(fs::read(&path).unwrap() == bytes);
}

#[test]
fn a_store_that_a_newer_release_upgrades_meanwhile_is_not_written_to() {
    let (folder, path) = folder_with_a_game();
    let mut store = Store::open_in(folder.path()).unwrap();
    Connection::open(path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert_eq!(store.append(&next(1, 1, "b")).unwrap_err().fault, Fault::Newer);
}

#[test]
fn a_locked_store_is_waited_for_only_once_and_is_used_again_when_it_is_free() {
    let (folder, path) = folder_with_a_game();
    let (mut store, other) =
        (Store::open_in(folder.path()).unwrap(), Connection::open(path).unwrap());
    let patience = |store: &Store| {
        store
            .connection
            .pragma_query_value(None, "busy_timeout", |row| row.get::<_, u32>(0))
            .unwrap()
    };
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(store.append(&next(1, 1, "b")).unwrap_err().fault, Fault::Busy);
    assert_eq!(patience(&store), 0);
    drop(other);
    assert_eq!(
        (store.append(&next(1, 1, "b")).unwrap(), patience(&store)),
        (Outcome::Stored, 2000)
    );
}

#[test]
fn a_newer_releases_log_is_not_copied_into_its_store() {
    let (folder, path) = folder_with_a_game();
    let newer = Connection::open(&path).unwrap();
    connect::leave_log_on_close(&newer, true);
    newer.pragma_update(None, "user_version", 99).unwrap();
    drop(newer);
    let before = fs::read(&path).unwrap();
    assert_eq!(Store::open_in(folder.path()).err().unwrap().fault, Fault::Newer);
    assert!(fs::read(&path).unwrap() == before);
}

#[test]
fn a_full_store_keeps_none_of_an_append_and_takes_it_once_there_is_room() {
    let (folder, _) = folder_with_a_game();
    let mut store = Store::open_in(folder.path()).unwrap();
    let long = next(1, 1, &"b".repeat(20_000));
    store.connection.pragma_update(None, "max_page_count", 1).unwrap();
    assert_eq!(store.append(&long).unwrap_err().fault, Fault::Full);
    assert_eq!(store.latest().unwrap().unwrap().stamp, 1);
    store.connection.pragma_update(None, "max_page_count", 1000).unwrap();
    assert_eq!(store.append(&long).unwrap(), Outcome::Stored);
}

#[test]
fn a_change_of_settings_leaves_the_others_and_mends_text_that_is_not_json() {
    let (folder, path) = folder_with_a_game();
    let mut store = Store::open_in(folder.path()).unwrap();
    store.save_settings(r#"{"theme":"sepia","volume":2,"later":[1]}"#).unwrap();
    store.save_settings(r#"{"volume":9}"#).unwrap();
    let settings = |store: &Store| store.stored().unwrap().settings.unwrap();
    assert_eq!(settings(&store), r#"{"theme":"sepia","volume":9,"later":[1]}"#);

    let spoil = "UPDATE state SET value = '{\"the' WHERE name = 'settings'";
    Connection::open(path).unwrap().execute_batch(spoil).unwrap();
    store.save_settings(DARK).unwrap();
    assert_eq!(settings(&store), DARK);
}

#[test]
fn a_deleted_game_leaves_no_lines_for_the_next_and_is_missing_to_its_writer() {
    let (folder, _) = folder_with_a_game();
    let mut store = Store::open_in(folder.path()).unwrap();
    store.append(&next(2, 0, "x")).unwrap();
    store.delete(&[id(2)]).unwrap();
    assert_eq!(store.latest().unwrap().unwrap().id, id(1));
    assert_eq!(store.append(&next(2, 1, "y")).unwrap(), Outcome::Missing);
    store.append(&next(3, 0, "z")).unwrap();
    assert_eq!(store.latest().unwrap().unwrap().lines, "z");
    store.delete(&[id(1), id(3)]).unwrap();
    assert!(store.latest().unwrap().is_none());
}
