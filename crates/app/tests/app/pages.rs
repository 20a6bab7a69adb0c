use crate::table::Table;
use twenty48_app::view::Block;
use twenty48_app::{Action, Event, Language, Page};

#[test]
fn the_size_and_mode_are_chosen_from_the_menu() {
    let mut table = Table::new("");
    table.keys("^s\ndd"); // New game, Blitz
    table.keys("sdsaa\n"); // 5x5, then 3 rows
    assert_eq!(table.view().subtitle, "Blitz 3:00 · 3x5");
    assert!(table.view().page.is_none());
}

#[test]
fn a_small_board_gets_a_goal_that_it_can_reach() {
    assert_eq!(Table::new("size=2").view().title, "16");
    assert_eq!(Table::new("size=3").view().title, "512");
    assert_eq!(Table::new("size=3&goal=2048").view().title, "2048");
}

#[test]
fn settings_take_effect_and_are_remembered() {
    let mut table = Table::new("");
    table.keys("^");
    for label in ["Settings", "Theme", "Animation", "Animation", "Sound", "Language"] {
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
    assert_eq!(values, ["高对比度", "关", "关", "3/10", "简体中文", "自动：2048"]);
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
    let mut table = Table::new("goal=4096");
    let goal = |table: &Table| table.rows()[4].value.clone();
    table.keys("^s\nsa");
    assert_eq!(goal(&table), "512");
    table.keys("d");
    assert_eq!(goal(&table), "4096");
    table.keys("aasssdddd");
    assert_eq!(goal(&table), "32");
    table.keys("sa\n"); // With no 4s, a 2x2 board can make only 16.
    assert_eq!((table.view().title.as_str(), table.game().rules().size().cells()), ("16", 4));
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
    assert_eq!(values, ["自动", "正常", "关", "6/10", "简体中文", "自动：2048"]);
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
