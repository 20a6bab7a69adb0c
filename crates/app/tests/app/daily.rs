//! The daily game, from one day to the next.

use crate::table::{DAY, Table};
use twenty48_rules::Mode;

fn is_todays(table: &Table) -> bool {
    table.game().rules().mode() == Mode::Daily { day: table.now().day() }
}

#[test]
fn yesterdays_game_says_so_and_enter_brings_todays() {
    for moves in [0, 5, 9999] {
        let mut yesterday = Table::new("mode=daily");
        yesterday.play(moves, 0);
        assert!(!yesterday.banner().contains("2026-03-01"));
        let mut table = yesterday.reopen("", DAY);
        assert!(table.banner().contains("the daily game of 2026-03-01"), "{}", table.banner());
        table.keys("\n");
        assert!(is_todays(&table) && table.banner().is_empty());
        table.play(1, 0);
        assert_eq!(table.history().streak(table.now().day()), 1 + usize::from(moves > 0));
    }
}

#[test]
fn a_game_left_open_overnight_says_so_and_can_still_be_played() {
    let mut table = Table::new("mode=daily");
    table.play(5, 0);
    table.wait(120_000);
    assert_eq!(table.next_wake(), Some(DAY / 2));
    table.wait(DAY);
    assert!(table.banner().starts_with("Not today's game"));
    table.play(1, 0);
    assert_eq!((table.banner().as_str(), table.game().moves()), ("", 6));
    assert!(table.notice().contains("2026-03-01"));
}

#[test]
fn after_todays_game_the_menu_says_it_is_finished_and_a_new_game_deals_it_again_assisted() {
    let mut table = Table::new("mode=daily");
    table.play(9999, 0);
    table.keys("^");
    table.click("Daily game");
    assert!(table.game().is_over() && table.notice().contains("You have finished"));
    table.keys("^");
    assert_eq!([&table.rows()[0].detail, &table.rows()[0].value], ["Done for today", "Streak: 1"]);
    table.click("New game");
    assert!(table.panel_text().contains("You have finished"));
    table.keys("\n");
    assert!(is_todays(&table) && table.game().is_assisted() && table.game().moves() == 0);
    assert!(table.notice().contains("assisted"));
}

#[test]
fn a_shared_link_deals_its_own_days_game_which_mends_no_streak() {
    let mut table = Table::new("mode=daily");
    table.keys("c");
    let query = table.given.split_once('?').unwrap().1;
    assert_eq!(query, "mode=daily&date=2026-03-01");
    let mut friend = Table::new("").reopen(query, DAY);
    assert_eq!(friend.game(), table.game());
    friend.play(5, 0);
    assert_eq!(friend.history().streak(friend.now().day()), 0);
    assert!(Table::new("date=2026-03-02").notice().contains("has not begun"));
    assert!(Table::new("date=2026-02-30").notice().contains("is not a date"));
}

#[test]
fn after_an_undo_in_a_finished_daily_share_gives_the_real_result() {
    let mut table = Table::new("mode=daily");
    table.play(9999, 0);
    table.keys("c");
    let result = table.given.clone();
    table.keys("uuuuuuuuc");
    assert!(table.game().is_assisted());
    assert_eq!(table.given, result);
}
