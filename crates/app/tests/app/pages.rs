use crate::table::Table;
use twenty48_app::view::Block;
use twenty48_app::{Action, Event, Language, ModeName, Page};

#[test]
fn the_size_and_mode_are_chosen_from_the_menu() {
    let mut table = Table::new("");
    table.keys("^ss\nss\nsss\n"); // New game, Blitz, 5x5
    assert_eq!(table.view().subtitle, "Blitz 3:00 · 5x5");
    table.keys("^ss\n\n"); // Both lists open at the present choice.
    table.click("Another size");
    table.keys("aa\n");
    assert_eq!(table.view().subtitle, "Blitz 3:00 · 3x5");
    assert!(table.view().page.is_none());
}

#[test]
fn a_small_board_gets_a_goal_that_it_can_reach() {
    assert_eq!(Table::new("size=2").view().goal.to_string(), "16");
    assert_eq!(Table::new("size=3").view().goal.to_string(), "512");
    assert_eq!(Table::new("size=3&goal=2048").view().goal.to_string(), "2048");
}

#[test]
fn settings_take_effect_and_are_remembered() {
    let mut table = Table::new("");
    table.keys("^");
    for label in ["Settings", "Theme", "Animation", "Animation", "Sound", "Language", "Deutsch"] {
        table.click(label);
    }
    let mut table = table.reopen("", 0);
    table.play(3, 0);
    let view = table.view();
    assert_eq!((view.palette.name, view.language), ("dark", Language::ALL[1]));
    assert!(view.board.motion.is_none() && view.animates_until == 0 && table.cues.is_empty());
    table.keys("m");
    table.play(1, 0);
    assert_eq!(table.cues.len(), 1);
}

#[test]
fn the_first_releases_settings_still_open() {
    let table = Table::new("");
    let stored = r#"{"theme":"high-contrast","animation":"off","language":"zh-Hans","muted":true,"volume":3,"pace":6}"#;
    table.store.borrow_mut().settings = Some(stored.into());
    let mut table = table.reopen("", 0);
    table.keys("^");
    table.click("设置");
    let values: Vec<String> = table.rows().into_iter().map(|row| row.value).collect();
    assert_eq!(values, ["简体中文", "高对比度", "关", "关", "3/10", "关", "自动：2048"]);
}

#[test]
fn until_chosen_the_look_follows_the_system() {
    let mut table = Table::new("");
    table.send(Event::System { dark: true, reduced_motion: true });
    table.play(1, 0);
    assert!(table.view().palette.is_dark && table.view().board.motion.is_none());
}

#[test]
fn every_past_game_can_be_reached_and_charted() {
    let mut table = Table::new("");
    for moves in 1..=25 {
        table.play(moves, 1000);
        table.keys("n");
    }
    table.keys("gdd");
    assert!(table.rows().len() == 5 && table.panel_text().contains("Page 3 of 3"));
    table.keys("ssss\n\n");
    assert_eq!(table.game().moves(), 1);

    table.keys("t");
    let blocks = table.panel().blocks;
    assert!(matches!(&blocks[0], Block::Figures(figures) if figures[0].value == "25"));
    assert!(matches!(&blocks[1], Block::Graph(graph) if graph.points.len() == 25));
    let Block::Bars(tiles) = &blocks[3] else { panic!("no chart of top tiles") };
    assert_eq!(tiles.iter().map(|bar| bar.value.parse::<usize>().unwrap()).sum::<usize>(), 25);
    let Some(Block::Table { rows, .. }) = blocks.last() else { panic!("no best list") };
    let scores: Vec<u64> = rows.iter().map(|row| row[0].parse().unwrap()).collect();
    assert!(scores.len() == 5 && scores.is_sorted_by(|a, b| a >= b));
    assert_eq!(scores[0].to_string(), table.meter("Best"));
}

#[test]
fn a_goal_follows_a_board_that_becomes_too_small_for_it() {
    let mut table = Table::new("size=3x4");
    let goal = |table: &Table| table.rows()[2].value.clone();
    table.send(Event::Action(Action::Open(Page::Rules(ModeName::Classic))));
    table.keys("ssdwa");
    assert_eq!(goal(&table), "512");
    table.keys("d");
    assert_eq!(goal(&table), "4096");
    table.keys("aawassdddd");
    assert_eq!(goal(&table), "32");
    table.keys("sa\n"); // With no 4s, a 2x2 board can make only 16.
    assert_eq!((table.view().goal.value(), table.game().rules().size().cells()), (16, 4));
}

#[test]
fn an_unknown_setting_leaves_the_others_and_is_kept() {
    let table = Table::new("");
    let stored = r#"{"theme":"sepia","volume":900,"muted":true,"language":"zh-Hans","later":1}"#;
    table.store.borrow_mut().settings = Some(stored.into());
    let mut table = table.reopen("", 0);
    table.keys("^");
    table.click("设置");
    let values: Vec<String> = table.rows().into_iter().map(|row| row.value).collect();
    assert_eq!(values, ["简体中文", "自动", "正常", "关", "6/10", "关", "自动：2048"]);
    table.keys("m");
    let settings = table.store.borrow().settings.clone().unwrap();
    assert!(settings.contains("sepia") && settings.contains("later"), "{settings}");
}

#[test]
fn help_on_a_touch_screen_names_buttons_until_a_key_is_pressed() {
    let table = Table::new("");
    table.store.borrow_mut().is_touch_screen = true;
    let mut table = table.reopen("", 0);
    table.send(Event::Action(Action::Open(Page::Help)));
    let help = table.panel_text();
    assert!(help.contains("Swipe") && help.contains(r#"["Undo","Take a move back"]"#), "{help}");
    assert!(["Enter", "Esc", "←", "keys"].iter().all(|key| !help.contains(key)), "{help}");
    table.keys("x");
    assert!(table.panel_text().contains(r#"["u","Take a move back"]"#));
}

#[test]
fn a_links_goal_is_for_its_game_alone_and_a_chosen_one_is_kept() {
    let mut table = Table::new("goal=32");
    table.keys("n");
    assert_eq!(table.view().goal.value(), 2048);
    table.send(Event::Action(Action::Open(Page::Rules(ModeName::Classic))));
    table.keys("ssaa\n");
    let mut later = table.reopen("", 0);
    later.keys("n");
    assert_eq!(later.view().goal.value(), 512);

    let mut sprint = Table::new("mode=sprint&goal=32");
    sprint.keys("n");
    assert_eq!(sprint.view().goal.value(), 32);
}

#[test]
fn past_games_show_their_boards_and_no_id_but_a_race_under_way_stays_hidden() {
    for is_late in [false, true] {
        let mut table = Table::new("mode=sprint");
        table.play(5, 0);
        let mut table = table.reopen("size=5", 0);
        table.play(9, 0);
        let (board, id) = (*table.game().board(), table.history().games()[0].0);
        table.keys("n");
        table.late = is_late.then(Vec::new);
        table.keys("g");
        table.catch_up();
        let boards = Vec::from_iter(table.rows().into_iter().map(|row| *row.board.unwrap()));
        assert!(boards[0] == board && boards[1].top().is_empty());
        table.keys("\n");
        assert!(matches!(&table.panel().blocks[2], Block::Diagrams(it) if it[0].tiles == board));
        let Block::Text(facts) = &table.panel().blocks[1] else { panic!("no facts") };
        assert!(!facts.text.contains(&id.to_string()));
        table.keys("^s\n");
        assert!(table.panel().title.contains("Sprint") && !table.panel_text().contains("Diagrams"));
    }
}

#[test]
fn a_board_that_came_after_its_page_closed_is_not_shown_later() {
    let mut table = Table::new("seed=1");
    table.play(5, 0);
    table.late = Some(Vec::new());
    table.keys("g");
    assert!(table.rows()[0].board.as_ref().unwrap().top().is_empty());
    table.keys("^");
    table.catch_up();
    table.play(3, 0);
    table.keys("g");
    assert_eq!(table.rows()[0].board.as_deref(), Some(table.game().board()));
}

#[test]
fn enter_replays_a_game_whose_review_has_nothing_to_choose() {
    let mut table = Table::coached("seed=1");
    table.play(2, 0);
    table.keys("r");
    table.think_it_through();
    assert!(table.rows().is_empty());
    table.keys("\n");
    assert!(table.view().page.is_none() && table.meter("Move") == "1/2");
}

#[test]
fn back_retraces_every_step_and_rows_move_only_on_their_own_page() {
    let mut table = Table::new("");
    for _ in 0..3 {
        table.play(5, 0);
        table.keys("n");
    }
    table.keys("gs\nss\n");
    assert_eq!(table.panel().title, "Replay");
    table.keys("^");
    assert!(table.rows()[2].selected);
    table.keys("^");
    assert!(table.panel().title == "Past games" && table.rows()[1].selected);
}
