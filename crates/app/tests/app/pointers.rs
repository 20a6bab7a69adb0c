//! Taps, swipes and held keys that were not meant.

use crate::table::Table;
use twenty48_app::gesture::{Point, Swipes};
use twenty48_app::{Action, Event, Key};
use twenty48_rules::Direction::{Down, Left, Right, Up};

fn at(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// In the menu of a game with moves to undo.
fn in_menu() -> Table {
    let mut table = Table::new("");
    table.play(5, 0);
    table.keys("^");
    table
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_on_the_next_screen() {
    for (wait, x, undone) in [(150, 110.0, 0), (150, 200.0, 1), (600, 110.0, 1)] {
        let mut table = in_menu();
        table.send(Event::Tap { action: Action::Back, at: at(100.0, 500.0) });
        table.wait(wait);
        table.send(Event::Tap { action: Action::UNDO, at: at(x, 505.0) });
        assert_eq!(table.game().moves(), 5 - undone, "after {wait} ms, at {x}");
    }
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_on_a_control_that_took_the_place_of_the_first() {
    let mut table = Table::new("analyse=2 0 / 0 0");
    table.keys("e");
    let place = |table: &Table, label| table.view().buttons.iter().position(|it| it.label == label);
    let done = place(&table, "Done");
    for label in ["Done", "Edit"] {
        assert_eq!((place(&table, label), place(&table, "Back")), (done, Some(0)));
        table.send(Event::Tap { action: table.button(label), at: at(200.0, 500.0) });
        table.wait(150);
    }
    assert_eq!(table.view().board.cursor, None);
}

#[test]
fn a_banner_takes_no_tap_that_was_meant_as_one_more_move() {
    let by_arrow = Event::Tap { action: Action::Move(Left), at: at(200.0, 500.0) };
    for winning_move in [Event::Swipe(Left), by_arrow] {
        let mut table = Table::with_board("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0");
        table.send(winning_move);
        for (wait, is_won) in [(300, true), (600, false)] {
            table.wait(wait);
            table.send(Event::Tap { action: table.button("New game"), at: at(210.0, 500.0) });
            assert_eq!(table.game().is_won(), is_won);
        }
    }
}

#[test]
fn quick_taps_on_one_screen_all_count() {
    let mut table = Table::new("");
    table.play(5, 0);
    for _ in 0..3 {
        table.send(Event::Tap { action: Action::UNDO, at: at(30.0, 500.0) });
    }
    assert_eq!(table.game().moves(), 2);
}

#[test]
fn a_backspace_that_is_held_closes_the_page_and_undoes_nothing() {
    let mut table = in_menu();
    for wait in [0, 600].into_iter().chain([30; 40]) {
        table.wait(wait);
        table.send(Event::Key(Key::Backspace));
    }
    assert_eq!((table.view().depth, table.game().is_assisted()), (0, false));
    table.wait(1000);
    table.send(Event::Key(Key::Backspace));
    assert_eq!(table.game().moves(), 4);
}

#[test]
fn a_stroke_swipes_once_when_its_way_is_clear_or_when_it_ends() {
    let mut swipes = Swipes::default();
    swipes.press(1, at(0.0, 0.0));
    assert_eq!(swipes.drag(1, at(-17.0, 0.0)), None);
    assert_eq!(swipes.drag(1, at(-30.0, 25.0)), None);
    assert_eq!(swipes.drag(1, at(-40.0, 25.0)), Some(Left));
    assert_eq!(swipes.release(1, at(-40.0, 200.0)), None);
    for (length, swipe) in [(9.0, None), (11.0, Some(Down))] {
        swipes.press(1, at(0.0, 0.0));
        assert_eq!(swipes.release(1, at(0.0, length)), swipe);
    }
}

#[test]
fn a_pinch_is_no_swipe_but_overlapping_thumbs_are_two() {
    let mut swipes = Swipes::default();
    swipes.press(1, at(100.0, 0.0));
    swipes.press(2, at(140.0, 0.0));
    assert_eq!([swipes.drag(1, at(0.0, 0.0)), swipes.release(2, at(240.0, 0.0))], [None, None]);

    swipes.press(3, at(0.0, 0.0));
    assert_eq!(swipes.drag(3, at(50.0, 0.0)), Some(Right));
    swipes.press(4, at(200.0, 100.0));
    assert_eq!(swipes.release(3, at(60.0, 0.0)), None);
    assert_eq!(swipes.drag(4, at(200.0, 50.0)), Some(Up));
}

#[test]
fn a_swipe_up_or_down_does_not_move_through_a_replay() {
    let mut table = in_menu();
    table.keys("^vd");
    table.send(Event::Swipe(Down));
    table.send(Event::Swipe(Right));
    assert_eq!(table.meter("Moves"), "2/5");
}
