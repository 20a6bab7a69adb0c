use crate::table::Table;
use twenty48_app::{Action, Event};
use twenty48_rules::{Game, Rules, Seed};

#[test]
fn a_new_game_keeps_the_old_one_to_resume() {
    let mut table = Table::new("size=5");
    table.play(7, 0);
    let first = table.game().clone();
    table.keys("n");
    let mut table = table.reopen("", 0);
    assert_eq!(table.game().moves(), 0);
    table.keys("g\n\n");
    assert_eq!(*table.game(), first);
    assert_eq!(*table.reopen("", 0).game(), first);
}

#[test]
fn two_programs_on_one_game_both_keep_their_moves() {
    for is_late in [false, true] {
        let mut one = Table::new("seed=1");
        one.play(3, 0);
        let mut other = one.reopen("", 0);
        other.late = is_late.then(Vec::new);
        one.keys("wa");
        other.keys("sdsd");
        other.catch_up();
        one.keys("w");
        let store = one.store.borrow();
        assert!(store.holds(one.game()) && store.holds(other.game()));
        assert_eq!(store.games.len(), 2);
    }
}

#[test]
fn a_program_that_only_looks_makes_no_copy() {
    let mut player = Table::new("");
    player.play(3, 100);
    let mut onlooker = player.reopen("", 0);
    player.play(3, 100);
    onlooker.keys("pp");
    onlooker.wait(500);
    onlooker.send(Event::Close);
    player.play(3, 100);
    assert_eq!(player.store.borrow().games.len(), 1);
}

#[test]
fn games_played_while_the_store_fails_are_stored_once_it_works() {
    for is_late in [false, true] {
        let mut table = Table::new("");
        table.play(3, 0);
        table.store.borrow_mut().is_full = true;
        table.late = is_late.then(Vec::new);
        table.play(3, 0);
        let left = table.game().clone();
        table.keys("n");
        table.play(3, 0);
        table.catch_up();
        assert_eq!(table.view().warning.unwrap(), "Not saving: the disk is full");

        table.store.borrow_mut().is_full = false;
        table.play(1, 0);
        assert_eq!(table.view().warning, None);
        assert!(table.store.borrow().holds(&left));
        assert_eq!(table.reopen("", 0).game(), table.game());
    }
}

#[test]
fn an_unsaved_game_can_still_be_exported() {
    let mut table = Table::new("");
    table.store.borrow_mut().is_full = true;
    table.play(3, 0);
    table.keys("^");
    table.click("This game");
    table.click("Export");
    assert_eq!(table.given.parse().as_ref(), Ok(table.game()));
}

#[test]
fn a_damaged_game_is_left_as_it_is_and_a_new_one_starts() {
    let mut table = Table::new("");
    table.play(3, 0);
    table.store.borrow_mut().games[0].lines = "undo 0".into();
    let mut table = table.reopen("", 0);
    assert!(table.notice().contains("could not be read"));
    table.play(3, 0);
    assert_eq!((table.game().moves(), table.store.borrow().games[0].lines.as_str()), (3, "undo 0"));
}

#[test]
fn closing_one_program_lets_the_other_play_on_with_the_same_game() {
    let mut first = Table::new("");
    first.play(3, 0);
    let mut second = first.reopen("", 0);
    first.wait(5000);
    first.send(Event::Close);
    assert_eq!(first.reopen("", 60_000).meter("Time"), "0:05");
    second.play(3, 0);
    assert_eq!(second.store.borrow().games.len(), 1);
}

#[test]
fn resuming_a_game_brings_the_moves_made_elsewhere() {
    let mut idle = Table::new("");
    idle.play(3, 0);
    idle.reopen("", 0).play(5, 0);
    idle.keys("g\n\n");
    assert_eq!(idle.game().moves(), 8);
}

#[test]
fn a_daily_game_undone_to_its_start_is_still_that_day_s_attempt() {
    let mut table = Table::new("mode=daily");
    table.play(2, 0);
    table.keys("uun");
    assert!(table.reopen("mode=daily", 0).game().is_assisted());
}

#[test]
fn an_imported_move_limit_does_not_pass_to_the_next_game() {
    let rules = Rules::default().with_move_limit(5).unwrap();
    let mut table = Table::with_board(&Game::new(rules, Seed::from_text("a")).to_string());
    table.keys("n");
    assert_eq!(table.game().rules(), Rules::default());
}

#[test]
fn a_game_that_vanishes_from_the_store_is_saved_again_with_the_next_move() {
    let mut table = Table::new("");
    table.play(3, 0);
    table.store.borrow_mut().games.clear();
    table.play(1, 0);
    assert!(table.notice().contains("saved again") && table.store.borrow().holds(table.game()));
    assert_eq!(table.history().totals().moves, 4);
}

#[test]
fn quitting_tries_the_store_again_and_asks_only_if_moves_would_be_lost() {
    for is_late in [false, true] {
        let mut table = Table::new("");
        let quit = |table: &mut Table| {
            table.late = is_late.then(Vec::new);
            table.send(Event::Action(Action::Quit));
            table.catch_up();
        };
        table.store.borrow_mut().is_full = true;
        table.play(3, 0);
        quit(&mut table);
        assert!(!table.has_quit && table.panel().title.contains("not saved"));
        table.keys("\n");
        assert_eq!(table.given.parse().as_ref(), Ok(table.game()));

        table.store.borrow_mut().is_full = false;
        quit(&mut table);
        assert!(table.has_quit && table.store.borrow().holds(table.game()));
    }
}
