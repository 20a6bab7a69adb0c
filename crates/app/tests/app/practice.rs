use crate::table::Table;
use twenty48_app::view::Block;
use twenty48_app::{Action, Event, Page};

const BOARD: &str = "32 16 8 / 2 0 4";

/// The player's tally, and then the coach's.
fn tallies(table: &Table) -> Vec<String> {
    let Block::Bars(bars) = &table.panel().blocks[1] else { panic!("no bars") };
    bars.iter().map(|bar| bar.value.clone()).collect()
}

#[test]
fn each_try_has_fresh_tiles_and_is_tallied_beside_the_coachs() {
    let mut table = Table::new(&format!("board={BOARD}"));
    assert!(table.game().is_assisted() && table.view().goal.value() == 64);
    assert_eq!(table.view().subtitle, "Practice · 2x3 · assisted");
    let (mut seeds, mut made) = (Vec::new(), 0);
    for _ in 0..12 {
        assert_eq!(table.game().board().to_string(), BOARD);
        assert!(!seeds.contains(&table.game().seed()));
        seeds.push(table.game().seed());
        table.play(9999, 0);
        made += usize::from(table.game().is_won());
        table.keys("\n");
    }
    table.think_it_through();
    let tallies = tallies(&table);
    assert_eq!(tallies[0], format!("{made} of 12"));
    let coach: usize = tallies[1].strip_suffix(" of 40").unwrap().parse().unwrap();
    assert!((1..40).contains(&coach), "{coach}");
}

#[test]
fn practice_is_in_no_total_and_leaves_its_goal_behind() {
    let mut table = Table::new("");
    for position in 0..6 {
        table.send(Event::Action(Action::Open(Page::Practice)));
        table.keys(&("s".repeat(position) + "\n"));
        assert!(table.game().board().top().value() >= 1024 && !table.game().is_won());
        table.play(3, 0);
    }
    assert_eq!((table.history().games().len(), table.history().totals().games), (6, 0));
    assert!(table.history().best_lists().is_empty());
    table.keys("n");
    assert_eq!(table.view().goal.value(), 2048);
}

#[test]
fn a_try_counts_once_under_its_own_goal_and_not_at_all_with_help() {
    let mut table = Table::new(&format!("board={BOARD}&goal=128"));
    table.play(9999, 0);
    assert_eq!(tallies(&table)[0], "0 of 1");
    table.keys("uu");
    assert_eq!(tallies(&table)[0], "0 of 1");
    table.play(9999, 0);
    assert_eq!(tallies(&table)[0], "0 of 1");

    table.keys("\ni");
    table.think();
    table.play(9999, 0);
    assert_eq!(tallies(&table)[0], "0 of 1");
    assert_eq!(tallies(&table.reopen(&format!("board={BOARD}&goal=64"), 0))[0], "0 of 0");
}
