//! Backing up on one device, and restoring on another.

use crate::table::{DAY, Table};
use twenty48_app::{Action, Event, Page};
use twenty48_games::stats::Listed;

fn back_up(table: &mut Table) -> String {
    table.send(Event::Action(Action::BackUp));
    table.given.clone()
}

fn restore(table: &mut Table, backup: &str) -> String {
    table.send(Event::Import(backup.into()));
    table.view().announcement.text
}

fn counts(added: usize, updated: usize, known: usize) -> String {
    format!("Added: {added}. Brought up to date: {updated}. Already there: {known}.")
}

fn games(table: &Table) -> Vec<Listed> {
    table.history().games().to_vec()
}

/// Two devices with one unfinished game of five moves.
fn two_devices() -> [Table; 2] {
    let mut first = Table::new("seed=1");
    first.play(5, 100);
    let mut second = Table::on_another_device("", DAY);
    restore(&mut second, &back_up(&mut first));
    [first, second]
}

#[test]
fn a_new_device_has_the_games_the_streak_and_the_settings_and_plays_on() {
    let mut old = Table::new("mode=daily");
    old.play(9999, 10);
    let mut old = old.reopen("mode=daily", DAY);
    old.play(7, 10);
    old.keys("m^");
    assert!(old.rows().iter().any(|row| row.label == "Back up" && row.value == "None yet"));
    old.click("Back up");
    assert_eq!(old.notice(), "Saved as twenty48-backup-2026-03-02.txt");
    assert!(old.rows().iter().any(|row| row.value == "Last: 2026-03-02"));

    let mut new = Table::on_another_device("", DAY + 1000);
    assert!(restore(&mut new, &old.given).contains(&counts(2, 0, 0)));
    assert_eq!((games(&new), new.game()), (games(&old), old.game()));
    assert_eq!(new.history().streak(new.now().day()), 2);
    assert!(restore(&mut new, &old.given).contains(&counts(0, 0, 2)));

    new.play(1, 10);
    let mut next = new.reopen("", 0);
    assert!(new.cues.is_empty() && next.game().moves() == 8 && games(&next).len() == 2);
    next.keys("^");
    assert!(next.panel_text().contains("Last: 2026-03-02"));
}

#[test]
fn of_two_copies_the_one_that_went_on_wins() {
    let [mut first, mut second] = two_devices();
    second.play(4, 100);
    assert!(restore(&mut second, &back_up(&mut first)).contains(&counts(0, 0, 1)));
    assert!(restore(&mut first, &back_up(&mut second)).contains(&counts(0, 1, 0)));
    assert_eq!((first.game(), games(&first)), (second.game(), games(&second)));
    first.play(1, 100);
    assert_eq!((first.game().moves(), games(&first).len()), (10, 1));
}

#[test]
fn copies_that_differ_are_both_kept_once_however_often_they_are_exchanged() {
    let [mut first, mut second] = two_devices();
    first.play(2, 100);
    second.play(3, 200);
    for _ in 0..3 {
        restore(&mut second, &back_up(&mut first));
        restore(&mut first, &back_up(&mut second));
        first.play(1, 100);
    }
    restore(&mut second, &back_up(&mut first));
    for table in [&first, &second] {
        let totals = table.history().totals();
        assert_eq!((totals.games, table.store.borrow().holds(first.game())), (2, true));
        assert!(table.store.borrow().holds(second.game()));
        assert_eq!(totals.moves, 5 + 5 + 3);
    }
}

#[test]
fn a_game_that_came_alone_before_becomes_the_players_own() {
    for later_moves in [0, 4] {
        let mut old = Table::new("");
        old.play(9, 10);
        let mut new = Table::on_another_device("", DAY);
        new.send(Event::Import(old.game().to_string()));
        old.play(later_moves, 10);
        assert!(restore(&mut new, &back_up(&mut old)).contains(&counts(0, 1, 0)));
        assert_eq!((games(&new).len(), new.history().totals().games), (1, 1));
        assert_eq!(new.game(), old.game());
    }
}

#[test]
fn a_restore_keeps_the_game_in_play_and_the_settings_chosen_here_and_outlasts_a_key() {
    let mut old = Table::new("");
    old.play(5, 10);
    old.keys("++");
    let mut table = Table::on_another_device("size=5", DAY);
    table.play(3, 10);
    table.keys("-");
    table.late = Some(Vec::new());
    restore(&mut table, &back_up(&mut old));
    table.play(1, 10);
    table.catch_up();
    assert_eq!((table.reopen("", 0).game().moves(), games(&table).len()), (4, 2));
    assert!(table.store.borrow().settings.as_ref().unwrap().contains(r#""pace":1"#));
}

#[test]
fn a_backup_has_the_moves_that_the_store_refused_and_a_full_store_refuses_a_restore() {
    let mut table = Table::new("");
    table.play(2, 10);
    table.store.borrow_mut().is_full = true;
    table.play(3, 10);
    let backup = back_up(&mut table);
    assert!(restore(&mut table, &backup).contains("Not imported: the disk is full"));
    assert_eq!(Table::with_board(&backup).game(), table.game());
}

#[test]
fn a_backup_that_is_cut_anywhere_is_refused_and_changes_nothing() {
    let [mut first, _] = two_devices();
    let (backup, mut table) = (back_up(&mut first), Table::new(""));
    for length in "twenty48 backup".len()..backup.trim_end().len() {
        assert!(
            restore(&mut table, &backup[..length]).contains("the backup is cut off"),
            "{length}"
        );
    }
    assert!(games(&table).is_empty() && table.store.borrow().settings.is_none());
}

#[test]
fn an_iphones_menu_says_to_back_up_before_installing() {
    for is_iphone in [false, true] {
        let mut table = Table::new("");
        table.play(1, 0);
        table.store.borrow_mut().is_touch_screen = is_iphone;
        let mut table = table.reopen("", 0);
        table.keys("^");
        assert_eq!(table.panel_text().contains("Home Screen"), is_iphone);
    }
}

#[test]
fn tiles_that_were_played_first_on_another_device_set_no_unassisted_best() {
    for link in ["mode=daily", "seed=1"] {
        let mut first = Table::new(link);
        first.play(5, 10);
        let mut second = Table::on_another_device(link, 60_000);
        second.play(40, 10);
        let backups = [back_up(&mut first), back_up(&mut second)];
        restore(&mut first, &backups[1]);
        restore(&mut second, &backups[0]);
        assert!(second.view().subtitle.ends_with("assisted"), "{link}");
        // The mark outlasts more moves, a restart and another exchange.
        let mut second = second.reopen("", 0);
        second.send(Event::Action(Action::Open(Page::Game(games(&second)[0].0))));
        second.click("Resume");
        second.play(1, 10);
        restore(&mut first, &back_up(&mut second));
        for table in [&first, &second] {
            let history = table.history();
            let lists = history.best_lists().into_iter();
            let bests = lists.map(|(contest, games)| (contest.assisted, games[0].1.moves));
            assert_eq!(Vec::from_iter(bests), [(false, 5), (true, 41)], "{link}");
        }
    }
}

#[test]
fn a_daily_game_that_is_played_again_from_a_backup_is_assisted() {
    let mut first = Table::new("mode=daily");
    first.play(2, 10);
    let mut second = Table::on_another_device("", 60_000);
    restore(&mut second, &back_up(&mut first));
    first.play(5, 10);
    second.play(30, 20);
    restore(&mut first, &back_up(&mut second));
    let standings = games(&first).into_iter().map(|(_, game)| (game.moves, game.assisted));
    assert_eq!(Vec::from_iter(standings), [(32, true), (7, false)]);
}
