//! Several files at once, and a game that comes twice.

use crate::table::Table;
use twenty48_app::Event;

fn record(seed: u32) -> String {
    let mut table = Table::new(&format!("seed={seed}"));
    table.play(20, 0);
    table.game().to_string()
}

fn import(table: &mut Table, texts: &[String]) {
    for (index, text) in texts.iter().enumerate() {
        let (name, text) = (format!("file{index}"), Ok(text.clone()));
        table.send(Event::ImportOneOfMany { index, count: texts.len(), name, text });
    }
}

#[test]
fn a_bad_file_is_named_the_rest_go_in_and_a_second_time_adds_nothing() {
    let mut table = Table::new("");
    table.play(4, 0);
    let own = table.game().clone();
    let texts =
        [record(1), "Dear diary".into(), record(2), own.to_string(), record(1), "2 4 / 0 0".into()];
    import(&mut table, &texts);
    assert!(table.view().announcement.text.contains("Added: 3. Already there: 2. Not read: 1."));
    assert!(table.panel_text().contains("file1: this is not a board"));

    let mut table = table.reopen("", 0);
    assert_eq!(*table.game(), own);
    import(&mut table, &texts);
    table.send(Event::Import(record(2)));
    assert_eq!((table.history().games().len(), table.game().to_string()), (4, record(2)));
}
