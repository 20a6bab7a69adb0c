//! The coach that holds back a blunder.

use crate::table::Table;
use twenty48_app::{Action, Event, Page};
use twenty48_rules::Direction::{Right, Up};

/// Up is a blunder, and right is the only other move.
const BOARD: &str = "board=0 0 0 0 / 0 0 0 0 / 64 16 0 0 / 1024 512 128 64";

fn watched(link: &str) -> Table {
    let mut table = Table::coached("");
    table.send(Event::Action(Action::Open(Page::Settings)));
    table.click("Blunder warnings");
    table.reopen(link, 0)
}

fn held() -> Table {
    let mut table = watched(BOARD);
    table.keys("w");
    table.think();
    table
}

fn moves(table: &Table) -> Vec<twenty48_rules::Direction> {
    table.game().steps(0).map(|step| step.direction).collect()
}

#[test]
fn it_is_off_until_it_is_chosen() {
    let mut table = Table::coached(BOARD);
    table.keys("w");
    assert_eq!(moves(&table), [Up]);
}

#[test]
fn a_blunder_is_held_back_with_its_reason_and_can_be_made_anyway_or_replaced() {
    let table = held();
    assert!(table.banner().contains("Moving up pulls the 1024 out of its corner"));
    assert!(moves(&table).is_empty() && table.view().board.played.unwrap().0 == Up);
    for (keys, made) in [("w", &[Up][..]), ("d", &[Right]), ("\n", &[])] {
        let mut table = held();
        table.wait(1000);
        table.keys(keys);
        table.think();
        assert_eq!((&moves(&table)[..], table.banner().as_str()), (made, ""), "{keys}");
    }
    let mut table = held();
    table.press("Move anyway");
    assert_eq!(moves(&table), [Up]);
}

#[test]
fn neither_a_held_key_nor_the_next_hasty_moves_get_past_a_warning() {
    let mut table = watched(BOARD);
    table.keys("wdd");
    table.think();
    table.keys("d");
    for wait in [600].into_iter().chain([30; 60]) {
        table.wait(wait);
        table.keys("w");
        table.think();
    }
    assert!(moves(&table).is_empty() && table.banner().starts_with("Careful!"));
}

#[test]
fn quick_sound_moves_are_all_made_in_order_and_the_game_is_assisted() {
    let (mut table, mut unwatched) = (watched("seed=1"), Table::new("seed=1"));
    assert!(!table.game().is_assisted());
    table.keys("asdsasds");
    table.think_it_through();
    unwatched.keys("asdsasds");
    assert_eq!((moves(&table), table.game().is_assisted()), (moves(&unwatched), true));
}

#[test]
fn an_undo_takes_back_only_the_move_that_is_being_judged() {
    let mut table = watched("seed=1");
    table.keys("as");
    table.think_it_through();
    let made = moves(&table);
    table.keys("du");
    table.think_it_through();
    assert!(!made.is_empty() && moves(&table) == made);
}

#[test]
fn a_double_enter_plays_a_hint_once() {
    let mut table = watched("seed=1");
    table.keys("i");
    table.think();
    table.keys("\n\n");
    table.think_it_through();
    assert_eq!(table.game().moves(), 1);
}

#[test]
fn a_blocked_key_marks_no_game_as_assisted() {
    let mut table = watched("");
    table.send(Event::Import(BOARD.replace("board=", "")));
    table.keys("a");
    assert!(table.game().log().is_empty());
}

#[test]
fn the_daily_game_says_that_it_will_be_assisted_before_its_first_move() {
    let table = watched("mode=daily");
    assert!(table.notice().contains("counts as assisted") && !table.game().is_assisted());
}

#[test]
fn a_race_and_a_game_that_the_coach_only_guesses_at_are_not_watched() {
    for link in ["mode=sprint", "mode=blitz", "size=8"] {
        let mut table = watched(link);
        table.play(3, 0);
        assert_eq!((table.game().moves(), table.game().is_assisted()), (3, false), "{link}");
    }
}

#[test]
fn the_game_goes_on_if_the_coach_fails() {
    let mut table = watched("seed=1");
    table.play(1, 0);
    table.send(Event::ThinkingFailed("it is offline".into()));
    assert!(table.notice().contains("offline"));
    table.play(2, 0);
    assert_eq!(table.game().moves(), 3);
}
