//! A second tab or program on the same store, whose answers may come late.

use crate::table::Table;
use twenty48_app::Event;

/// Two tabs that were opened together.
fn tabs(query: &str) -> [Table; 2] {
    let first = Table::new(query);
    let second = first.reopen("", 0);
    [first, second]
}

#[test]
fn each_keeps_the_settings_that_the_other_changed() {
    let [mut first, mut second] = tabs("");
    first.keys("^");
    first.click("Settings");
    first.click("Theme");
    second.keys("m");
    let mut next = first.reopen("", 0);
    next.play(1, 0);
    assert!(next.view().palette.is_dark && next.cues.is_empty());
}

#[test]
fn an_export_a_replay_and_a_return_have_the_moves_made_in_the_other() {
    for is_late in [false, true] {
        let [mut player, mut idle] = tabs("size=5");
        player.play(4, 10);
        idle.keys("^");
        idle.click("This game");
        idle.late = is_late.then(Vec::new);
        idle.click("Export");
        idle.catch_up();
        assert_eq!(idle.given.parse().as_ref(), Ok(player.game()));

        player.play(4, 10);
        idle.late = is_late.then(Vec::new);
        idle.keys("^^v");
        idle.catch_up();
        assert_eq!(idle.meter("Moves"), "0/8");

        player.play(4, 10);
        idle.keys("^");
        idle.send(Event::Return);
        idle.play(1, 10);
        assert_eq!((idle.game().moves(), idle.store.borrow().games.len()), (13, 1));
    }
}

#[test]
fn a_key_does_not_wait_for_the_store_and_drops_what_did() {
    let mut table = Table::new("");
    table.play(4, 0);
    table.late = Some(Vec::new());
    table.keys("v");
    table.play(1, 0);
    table.catch_up();
    assert_eq!((table.meter("Moves").as_str(), table.view().depth), ("5", 0));
}

#[test]
fn todays_game_is_resumed_and_not_dealt_again() {
    let [mut first, mut second] = tabs("");
    for table in [&mut first, &mut second] {
        table.keys("^");
        table.click("Daily game");
        table.play(5, 0);
    }
    assert_eq!((second.game().moves(), second.game().is_assisted()), (10, false));
}

#[test]
fn a_daily_game_that_both_had_ready_is_assisted_in_the_one_that_plays_later() {
    for query in ["", "mode=daily"] {
        let mut first = Table::new("mode=daily");
        let mut second = first.reopen(query, 0);
        first.play(5, 0);
        second.play(5, 0);
        first.play(5, 0);
        assert!(second.game().is_assisted() && !first.game().is_assisted(), "{query}");
    }
}
