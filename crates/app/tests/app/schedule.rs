//! The drills' schedule, beside a second drill, an import and a backup.

use crate::importing::import;
use crate::table::Table;
use twenty48_app::{Action, Event, Page, Selection};
use twenty48_games::study::{Drill, Studies};

fn drilling(table: &Table) -> Table {
    let mut table = table.reopen("", 0);
    table.send(Event::Action(Action::Open(Page::Drill(Selection::Due))));
    table.think_it_through();
    table
}

/// A drill of one lost game, which has at least two mistakes.
fn first_drill() -> Table {
    let lost = |seed| {
        let mut table = Table::new(&format!("seed={seed}"));
        table.store.borrow_mut().has_networks = true;
        table.play(9999, 10);
        drilling(&table)
    };
    (1..20).map(lost).find(|table| due(table).len() >= 2).unwrap()
}

fn due(table: &Table) -> Vec<Drill> {
    Studies::new(&table.store.borrow().notes).due(&table.history(), table.now().unix_seconds())
}

fn due_moves(table: &Table) -> Vec<usize> {
    due(table).iter().map(|drill| drill.mistake.index).collect()
}

fn answer(table: &mut Table, drill: &Drill) {
    table.send(Event::Swipe(drill.mistake.best));
    table.think_it_through();
    table.keys("\n");
}

#[test]
fn two_open_drills_keep_each_others_answers() {
    let mut first = first_drill();
    let (mut second, drills) = (drilling(&first), due(&first));
    answer(&mut first, &drills[0]);
    answer(&mut first, &drills[1]);
    answer(&mut second, &drills[0]);
    assert_eq!(due(&second).len(), drills.len() - 2);
}

#[test]
fn a_backup_brings_the_schedule_and_does_not_undo_a_later_answer() {
    let mut old = first_drill();
    let drills = due(&old);
    answer(&mut old, &drills[0]);
    old.send(Event::Action(Action::BackUp));
    let new = Table::with_board(&old.given);
    new.store.borrow_mut().has_networks = true;
    let mut new = drilling(&new);
    assert_eq!(due_moves(&new), due_moves(&old));
    answer(&mut new, &drills[1]);
    new.send(Event::Import(old.given.clone()));
    assert_eq!(due(&new).len(), drills.len() - 2);
}

#[test]
fn imported_games_leave_the_pending_drills_first() {
    let mut table = first_drill().reopen("", 5000);
    let pending = due_moves(&table);
    let lost = |seed| {
        let mut other = Table::new(&format!("size=2&seed={seed}"));
        other.play(9999, 0);
        other.game().to_string()
    };
    import(&mut table, &Vec::from_iter((0..25).map(lost)), true);
    table.send(Event::Action(Action::Open(Page::Progress)));
    table.think_it_through();
    assert!(!pending.is_empty() && due_moves(&table).starts_with(&pending));
}
