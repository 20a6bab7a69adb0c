use crate::table::{DAY, Table};
use twenty48_app::sound::Cue;

fn is_hidden(table: &Table) -> bool {
    table.view().board.tiles.top().is_empty()
}

#[test]
fn a_blitz_counts_down_ticks_and_ends_by_itself() {
    let mut table = Table::new("mode=blitz&seconds=20");
    table.play(1, 60_000);
    table.cues.clear();
    table.wait(4500);
    assert_eq!(table.meter("Time left"), "0:16");
    table.wait(60_000);
    assert_eq!(table.cues, [&[Cue::Tick; 5][..], &[Cue::Over]].concat());
    assert!(table.banner().starts_with("Time is up!"));
    assert_eq!((table.game().millis(), table.next_wake()), (20_000, None));
    assert!(table.reopen("", 0).game().is_over());
}

#[test]
fn a_key_that_comes_after_the_time_limit_is_not_played() {
    let mut table = Table::new("mode=blitz&seconds=1");
    table.play(1, 0);
    table.millis += 1000;
    table.keys("wasd");
    assert_eq!((table.game().moves(), table.game().is_over()), (1, true));
}

#[test]
fn a_timed_game_hides_its_board_whenever_its_clock_stands() {
    for mode in ["mode=sprint", "mode=blitz"] {
        let mut table = Table::new(mode);
        table.play(3, 100);
        for stop in ["p", "^^", "?^"] {
            table.keys(stop);
            assert!(is_hidden(&table) && table.banner().starts_with("Paused"));
            table.keys("v");
            assert!(is_hidden(&table));
            table.keys("a");
            assert!(!is_hidden(&table) && table.game().moves() == 3);
        }
        assert!(is_hidden(&table.reopen("", 0)));
    }
    let mut classic = Table::new("");
    classic.play(3, 100);
    classic.keys("p");
    assert!(!is_hidden(&classic));
}

#[test]
fn a_sprint_is_timed_against_the_best_splits() {
    let link = "mode=sprint&goal=16&seed=1";
    let mut first = Table::new(link);
    first.play(99, 1000);
    let (moves, best) = (first.game().moves() as u64, first.meter("Best"));
    assert!(first.banner().contains(&format!("You made 16 in {best}")));

    let mut faster = first.reopen(link, 0);
    assert_eq!(faster.meter("Best"), best);
    faster.play(99, 900);
    let gained = format!("-0:0{}.{}", (moves - 1) / 10, (moves - 1) % 10);
    assert!(faster.panel_text().contains(&gained), "{}", faster.panel_text());
    // Its tiles were known.
    assert!(faster.banner().ends_with("A new best, with help."));
    let mut unseen = first.reopen("mode=sprint&goal=16&seed=2", 0);
    unseen.play(99, 10);
    assert!(unseen.banner().ends_with("A new best!"));
}

#[test]
fn the_daily_game_is_the_same_for_all_and_builds_a_streak() {
    let mut table = Table::new("mode=daily");
    assert_eq!(Table::new("").reopen("mode=daily", DAY / 3).game(), table.game());
    table.play(1, 0);
    for (later, streak) in [(DAY, "streak 2"), (DAY, "streak 3"), (2 * DAY, "streak 1")] {
        let yesterday = table.game().seed();
        table = table.reopen("mode=daily", later);
        assert_ne!(table.game().seed(), yesterday);
        table.play(999, 0);
        table.keys("c");
        assert!(table.given.contains(streak), "{}", table.given);
    }
    assert!(
        table
            .given
            .starts_with(&format!("twenty48 daily 2026-03-05: {} points", table.game().score()))
    );
}

#[test]
fn the_days_game_is_resumed_and_not_dealt_afresh() {
    let mut table = Table::new("mode=daily");
    table.play(5, 0);
    let daily = table.game().clone();
    table.keys("n");
    assert_eq!(table.view().subtitle, "Classic · 4x4");
    assert_eq!(*table.reopen("mode=daily", 1000).game(), daily);
}
