use crate::table::Table;

/// At the question, for the game that was played last.
fn ask_to_delete(table: &mut Table) {
    table.keys("g\n");
    table.click("Delete");
}

#[test]
fn a_game_is_deleted_only_once_that_is_confirmed() {
    let mut table = Table::new("");
    table.play(3, 0);
    let older = table.game().clone();
    table.keys("n");
    table.play(5, 0);
    ask_to_delete(&mut table);
    table.keys("\n");
    assert_eq!(table.history().games().len(), 2);

    table.click("Delete");
    table.click("Delete for good");
    assert_eq!((table.panel().title.as_str(), table.rows().len()), ("Past games", 1));
    assert!(table.history().games().len() == 1 && table.store.borrow().holds(&older));
    assert_eq!((table.game().moves(), table.reopen("", 0).game().moves()), (0, 0));
}

#[test]
fn a_store_that_refuses_leaves_the_game_as_it_was() {
    let mut table = Table::new("");
    table.play(3, 0);
    ask_to_delete(&mut table);
    table.store.borrow_mut().is_full = true;
    table.click("Delete for good");
    assert_eq!(
        (table.notice().as_str(), table.game().moves()),
        ("Not deleted: the disk is full", 3)
    );
}

#[test]
fn deleting_todays_game_gives_no_second_first_attempt() {
    let mut table = Table::new("mode=daily");
    table.play(3, 0);
    ask_to_delete(&mut table);
    table.click("Delete for good");
    assert!(table.reopen("mode=daily", 0).game().is_assisted());
}
