//! Several files at once, and a game that comes twice.

use crate::table::Table;
use twenty48_app::Event;
use twenty48_app::imports::BatchFile;

fn record(seed: u32) -> String {
    let mut table = Table::new(&format!("seed={seed}"));
    table.play(20, 0);
    table.game().to_string()
}

/// As if they came from a folder, or with `is_in_folder` false, were chosen one by one.
pub fn import(table: &mut Table, texts: &[String], is_in_folder: bool) {
    for (index, text) in texts.iter().enumerate() {
        let (count, name, text) = (texts.len(), format!("file{index}"), Ok(text.clone()));
        let date = table.now().unix_seconds();
        table.send(Event::ImportOneOfMany(BatchFile {
            index,
            count,
            name,
            date,
            is_in_folder,
            text,
        }));
    }
}

#[test]
fn a_bad_file_is_named_the_rest_go_in_and_a_second_time_adds_nothing() {
    let mut table = Table::new("");
    table.play(4, 0);
    let own = table.game().clone();
    let texts =
        [record(1), "Dear diary".into(), record(2), own.to_string(), record(1), "2 4 / 0 0".into()];
    import(&mut table, &texts, false);
    assert!(table.view().announcement.text.contains("Added: 3. Already there: 2. Not read: 1."));
    assert!(table.panel_text().contains("file1: this is not a board"));

    let mut table = table.reopen("", 0);
    assert_eq!(*table.game(), own);
    import(&mut table, &texts, false);
    table.send(Event::Import(record(2)));
    assert_eq!((table.history().games().len(), table.game().to_string()), (4, record(2)));
}

#[test]
fn in_a_folder_a_link_is_a_game_and_other_files_are_passed_over() {
    let mut table = Table::new("");
    let link = "Beat this: https://example.org/?size=5&seed=abc";
    let texts = [
        link,
        "[.ShellClassInfo]\r\nIconIndex=4",
        "20240101\n",
        "\u{fffd}\u{fffd}\0JFIF",
        &record(1)[..200],
    ];
    import(&mut table, &texts.map(String::from), true);
    assert!(table.view().announcement.text.contains("Added: 1. Already there: 0. Not read: 1."));
    assert!(
        table.panel_text().contains("passed over: 3") && table.panel_text().contains("cut off")
    );
    assert!(table.store.borrow().holds(Table::with_board(link).game()));
}

#[test]
fn two_tabs_that_import_the_same_files_at_once_store_each_game_once() {
    let mut first = Table::new("");
    let mut second = first.reopen("", 0);
    let texts = [record(1), record(2), "2 4 / 0 0".into()];
    import(&mut first, &texts, true);
    import(&mut second, &texts, true);
    assert_eq!((second.history().games().len(), second.view().warning), (3, None));
}
