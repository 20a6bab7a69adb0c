use crate::table::Table;
use twenty48_app::view::Block;
use twenty48_app::{Action, Event, Page, Subject};

const BOARD: &str = "2 2 8 16 / 0 4 32 64 / 0 0 128 256 / 0 0 2 512";

fn analysing(board: &str) -> Table {
    let mut table = Table::new(&format!("analyse={board}"));
    table.store.borrow_mut().has_networks = true;
    table.think_it_through();
    table
}

fn shown(table: &Table) -> String {
    table.view().board.tiles.to_string()
}

#[test]
fn each_legal_move_has_a_chance_of_the_target_as_the_line_goes_on() {
    let mut table = analysing(BOARD);
    for keys in ["", "\n", "\n"] {
        table.keys(keys);
        table.think_it_through();
        let Block::Bars(bars) = &table.panel().blocks[3] else { panic!("no bars") };
        let chances = bars.iter().filter(|bar| bar.value.ends_with('%'));
        assert_eq!(chances.count(), table.view().board.tiles.legal().count());
        assert!(table.panel_text().contains("Chance of 2048, for a player learning"));
    }
    assert_eq!((table.meter("Step").as_str(), table.game().moves()), ("2/2", 0));
    table.click("Target tile");
    table.think_it_through();
    assert!(table.panel_text().contains("Chance of 4096, for a player learning"));
}

#[test]
fn a_line_can_be_taken_back_redone_and_replaced_with_tiles_placed_by_hand() {
    let mut table = analysing("2 2 0 / 0 0 0 / 0 0 0 / 0 0 8");
    table.keys("fa");
    table.keys("a4");
    assert!(table.notice().contains("empty cell"));
    table.keys("s4");
    let first = "4 0 0 / 4 0 0 / 0 0 0 / 8 0 0";
    assert_eq!(shown(&table), first);
    table.keys("uy");
    assert_eq!(shown(&table), first);
    table.keys("ud\n");
    assert_eq!(shown(&table), "2 0 4 / 0 0 0 / 0 0 0 / 0 0 8");
    table.keys("y");
    assert_eq!(table.notice(), "There is no move to redo.");
}

#[test]
fn tiles_are_typed_or_tapped_and_one_undo_takes_the_edits_back() {
    let mut table = analysing("");
    table.keys("10d128d4s3d2+++-s8 0");
    assert_eq!(shown(&table), "1024 128 4 0 / 0 0 32 8 / 0 0 0 0 / 0 0 0 0");
    table.keys("\n");
    for cell in [12, 12, 12, 13, 13] {
        table.send(Event::Action(Action::Cell(cell)));
    }
    assert!(shown(&table).ends_with("4 2 0 0"));
    table.click("Columns");
    assert_eq!(table.view().board.tiles.size().to_string(), "4x5");
    table.keys("^uu");
    assert!(shown(&table).ends_with("8 / 0 0 0 0 / 0 0 0 0"));
}

#[test]
fn each_way_of_copying_pastes_back_as_the_same_position() {
    for key in ["c", "x", "b"] {
        let mut table = analysing(BOARD);
        table.keys(key);
        let mut other = analysing("");
        other.send(Event::Import(table.given.clone()));
        assert_eq!((shown(&other).as_str(), other.panel().title.as_str()), (BOARD, "Analysis"));
        assert!(other.history().games().is_empty());
    }
}

#[test]
fn looking_at_a_game_in_play_marks_it_however_it_is_reached() {
    let ways: [fn(&mut Table); 4] = [
        |table| table.send(Event::Action(Action::Open(Page::Analysis(Subject::Game(None))))),
        |table| table.keys("vde"),
        |table| table.keys("ng\nsss\n"),
        |table| {
            let board = table.game().board().to_string();
            table.send(Event::Action(Action::Open(Page::Analysis(Subject::Last))));
            table.send(Event::Import(board));
        },
    ];
    for (index, look) in ways.into_iter().enumerate() {
        let mut table = Table::new("seed=1");
        table.play(5, 0);
        look(&mut table);
        assert!(
            table.panel().title == "Analysis" && table.notice().contains("assisted"),
            "{index}"
        );
        assert!(table.history().games().iter().any(|(_, it)| it.assisted && it.moves == 5));
    }
}

#[test]
fn a_finished_game_keeps_its_standing_and_a_race_cannot_be_looked_into() {
    let mut finished = Table::new("size=2x3");
    finished.play(9999, 0);
    finished.keys("v5e");
    assert!(finished.panel().title == "Analysis" && !finished.game().is_assisted());

    let mut race = Table::new("mode=blitz");
    race.play(3, 0);
    race.send(Event::Action(Action::Open(Page::Analysis(Subject::Game(None)))));
    assert!(race.notice().contains("Finish this timed game") && !race.game().is_assisted());
}

#[test]
fn the_position_is_there_again_after_back_a_restart_or_a_restore() {
    let mut table = analysing(&format!("{BOARD}&fours=50"));
    assert_eq!(table.view().bookmark.unwrap(), "analyse");
    table.keys("e4\n^^");
    table.click("Get better");
    table.click("Analysis board");
    table.send(Event::Action(Action::BackUp));
    let restored = Table::with_board(&table.given).reopen("analyse", 0);
    for table in [&table, &table.reopen("analyse", 0), &restored] {
        assert_eq!(shown(table), BOARD.replacen('2', "4", 1));
        assert!(table.view().subtitle.ends_with("50% fours"));
    }
}

#[test]
fn a_position_is_turned_and_mirrored_and_each_can_be_taken_back() {
    let mut table = analysing("2 4 8 0 0 / 16 0 32 0 0");
    table.keys("v");
    assert_eq!(shown(&table), "0 0 8 4 2 / 0 0 32 0 16");
    table.keys("ur");
    assert_eq!(shown(&table), "16 2 / 0 4 / 32 8 / 0 0 / 0 0");
    table.keys("rrr");
    assert_eq!(shown(&table), "2 4 8 0 0 / 16 0 32 0 0");
}

#[test]
fn every_size_that_has_a_hex_code_is_copied_as_one() {
    for (board, code) in [
        ("2 0 0 0 / 0 4 0 0 / 0 0 0 1024", "10000200000a"),
        ("2 0 0 / 0 4 0 / 0 0 8", "100020003"),
        ("2 0 0 0 / 0 0 0 64", "10000006"),
        ("2 0 / 0 0 / 0 0 / 0 64", ""),
    ] {
        let mut table = Table::new(&format!("analyse={board}"));
        table.keys("x");
        assert_eq!(
            (&*table.given, table.notice().contains("no hex code")),
            (code, code.is_empty())
        );
    }
}
