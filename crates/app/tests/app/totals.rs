//! What the statistics count, and which game is the last.

use crate::table::{DAY, Table};

/// Wins, moves and milliseconds.
fn totals(table: &Table) -> (usize, u64, u64) {
    let totals = table.history().totals();
    (totals.wins, totals.moves, totals.millis)
}

#[test]
fn a_copy_and_a_retry_count_only_their_own_moves_and_time() {
    let mut table = Table::new("seed=1&size=2x3&goal=8");
    table.play(1000, 100);
    let (wins, moves, millis) = totals(&table);
    assert_eq!((wins, moves), (1, table.game().moves() as u64));

    table.keys("uuu");
    assert_eq!(totals(&table), (1, moves, millis));
    table.play(1, 700);
    assert_eq!(totals(&table), (1, moves + 1, millis + 700));
    table.keys("v9a\n");
    table.play(2, 300);
    assert_eq!(totals(&table), (1, moves + 3, millis + 1000));
}

#[test]
fn a_retry_from_before_the_win_earns_its_own() {
    let mut table = Table::new("seed=1&size=3x5&goal=8");
    table.play(30, 0);
    table.keys("vd\n");
    assert_eq!(totals(&table).0, 1);
    table.play(30, 0);
    assert_eq!(totals(&table).0, 2);
}

#[test]
fn a_game_that_two_programs_carried_on_counts_its_start_once() {
    let mut one = Table::new("size=5");
    one.play(10, 0);
    let mut other = one.reopen("", 0);
    one.play(2, 0);
    other.play(3, 0);
    assert_eq!(totals(&one).1, 15);
}

#[test]
fn imported_games_have_totals_of_their_own() {
    let mut table = Table::with_board("2 4 / 0 0");
    table.keys("t");
    let text = table.panel_text();
    assert!(
        text.contains("Imported games") && text.contains("1 (100%)") && !text.contains("Best:"),
        "{text}"
    );
    assert!(!table.panel_text().contains("No game"));
}

#[test]
fn the_game_played_last_is_listed_first_whatever_the_clock_said() {
    let mut table = Table::new("");
    for (years, moves) in [(40, 1), (0, 2), (-70, 3), (0, 4)] {
        table.store.borrow_mut().clock_error = years * 365 * DAY as i64;
        table = table.reopen("", 1000);
        table.keys("n");
        table.play(moves, 0);
        table.keys("gt");
    }
    let listed: Vec<_> = table.history().games().iter().map(|(_, game)| game.moves).collect();
    assert_eq!(listed, [4, 3, 2, 1]);
}

#[test]
fn a_game_that_the_first_release_dated_in_the_future_is_not_the_last() {
    let mut table = Table::new("");
    for (years, moves) in [(40, 1), (0, 2)] {
        table.store.borrow_mut().clock_error = years * 365 * DAY as i64;
        table.keys("n");
        table.play(moves, 0);
    }
    for game in &mut table.store.borrow_mut().games {
        game.summary = game.summary.replace("\"order\"", "\"unknown\"");
    }
    assert_eq!(table.history().games()[0].1.moves, 2);
}
