//! The target tile: how it is picked and changed, and that a game keeps its own.

use crate::table::Table;
use twenty48_app::{Action, Event, Page};

fn setting(table: &mut Table) -> String {
    table.send(Event::Action(Action::Open(Page::Settings)));
    let row = table.rows().into_iter().find(|row| row.label == "Target tile").unwrap();
    table.keys("^");
    row.value
}

fn hint(table: &mut Table) -> String {
    table.keys("i");
    table.think();
    table.panel_text()
}

#[test]
fn the_target_follows_the_players_games_and_each_review_keeps_its_own() {
    let mut table = Table::coached("seed=1");
    for _ in 0..3 {
        assert_eq!(setting(&mut table), "Auto: 2048");
        table.keys("n");
        table.play(9999, 10);
    }
    assert_eq!(setting(&mut table), "Auto: 512");
    table.keys("r");
    table.think_it_through();
    assert!(table.panel_text().contains("Chance of 2048, for a player"));

    table.keys("^");
    table.send(Event::Action(Action::Open(Page::Improve)));
    table.click("Target tile");
    let mut later = table.reopen("", 0);
    later.keys("r");
    assert!(later.questions.is_empty() && later.panel_text().contains("Chance of 2048, for a"));
    later.keys("^n");
    assert!(hint(&mut later).contains("512"));
}

#[test]
fn a_chosen_target_holds_for_the_game_in_play_and_a_links_is_no_setting() {
    let mut table = Table::coached("seed=1");
    table.play(1, 0);
    table.send(Event::Action(Action::Open(Page::Settings)));
    table.click("Target tile");
    table.click("Target tile");
    let mut later = table.reopen("", 0);
    assert_eq!(setting(&mut later), "1024");
    assert!(hint(&mut later).contains("1024"));

    let mut pasted = later.reopen("size=5", 0);
    pasted.send(Event::Import("2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0".into()));
    assert!(hint(&mut pasted).contains("1024"));
    later.play(1, 0);

    let mut linked = later.reopen("target=8192", 0);
    assert!(linked.game().moves() == 2 && hint(&mut linked).contains("8192"));
    assert_eq!(setting(&mut linked.reopen("", 0)), "1024");
    assert!(linked.reopen("target=100", 0).notice().contains("is not a target"));
}

#[test]
fn a_retry_has_the_target_of_its_game() {
    let mut table = Table::coached("seed=1&target=4096");
    table.play(9999, 10);
    let mut later = table.reopen("", 0);
    later.keys("vd\n");
    assert!(hint(&mut later).contains("4096"));
}
