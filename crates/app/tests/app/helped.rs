//! Moves that were not the player's own: hinted, autoplayed, or taken over from an earlier try.

use crate::table::Table;
use std::collections::BTreeSet;
use twenty48_app::{Action, Event, Page, ReplayCommand, Subject};
use twenty48_coach::Credit::{self, Helped, Own};
use twenty48_games::study::Studies;

fn review(table: &mut Table) -> Vec<String> {
    table.keys("r");
    table.think_it_through();
    table.figures()
}

fn autoplay(table: &mut Table, moves: usize) {
    let until = table.game().moves() + moves;
    table.keys("o");
    while table.game().moves() < until {
        table.think();
        table.wait(10);
    }
}

#[test]
fn the_log_says_which_moves_had_a_hint_autoplay_or_the_analysis_board() {
    let mut table = Table::coached("seed=1");
    table.play(1, 0);
    for _ in 0..2 {
        table.keys("i");
        table.think();
        table.keys("\n");
    }
    autoplay(&mut table, 2);
    table.play(2, 0);
    autoplay(&mut table, 1);
    let mut table = table.reopen("", 0);
    table.play(1, 0);
    table.send(Event::Action(Action::Open(Page::Analysis(Subject::Game(None)))));
    table.keys("^");
    table.play(2, 0);
    let expected = [Own, Helped, Helped, Helped, Helped, Own, Own, Helped, Own, Helped, Own];
    assert_eq!(Credit::of_moves(table.game()), expected);

    review(&mut table);
    assert!(table.panel_text().contains("earlier try: 6."));
    table.send(Event::Action(Action::Replay(ReplayCommand::Goto(3))));
    let text = table.panel_text();
    assert!(text.contains("Move 4: with help"), "{text}");
}

#[test]
fn a_game_that_autoplay_played_has_no_accuracy() {
    let mut table = Table::coached("seed=1");
    autoplay(&mut table, 20);
    assert_eq!(review(&mut table), ["–", "0", "0", "0", "0"]);
    assert!(table.panel_text().contains("there is no accuracy"));
}

#[test]
fn retries_and_copies_count_only_their_own_moves_and_repeat_no_drill() {
    let mut table = Table::coached("seed=1");
    table.play(9999, 10);
    let moves = table.game().moves();
    table.keys("u");
    table.play(9999, 10);
    for _ in 0..4 {
        table.keys("v");
        table.send(Event::Action(Action::Replay(ReplayCommand::Goto(moves - 1))));
        table.keys("\n");
        table.play(9999, 10);
    }
    table.send(Event::Action(Action::Open(Page::Progress)));
    table.think_it_through();
    let (studies, history) = (Studies::new(&table.store.borrow().notes), table.history());
    let choices = Vec::from_iter(studies.reviewed(&history, None).map(|it| it.digest.choices));
    assert!(choices[..5] == [1; 5] && choices[5] > moves / 2, "{choices:?}");
    let drills = studies.due(&history, table.now().unix_seconds());
    let boards = BTreeSet::from_iter(drills.iter().map(|drill| &drill.mistake.board));
    assert!(!drills.is_empty() && boards.len() == drills.len(), "{drills:?}");
}
