//! Random input, which must never panic or lose a move.

use crate::table::Table;
use fastrand::Rng;
use twenty48_app::{Action, Event, Key, Language, Page, ReplayCommand};
use twenty48_games::import;
use twenty48_rules::{Direction, Game, Seed};

/// Every action that the view offers, and some that a front end may send at any time.
fn actions(table: &Table) -> Vec<Action> {
    let view = serde_json::to_value(table.view()).unwrap();
    let mut actions = vec![Action::UNDO, Action::Move(Direction::Left), Action::Open(Page::Help)];
    actions.extend([
        Action::Seek(f32::NAN),
        Action::Cell(3),
        Action::Cell(usize::MAX),
        Action::Replay(ReplayCommand::Goto(usize::MAX)),
        Action::Replay(ReplayCommand::Step(i32::MIN)),
        Action::Replay(ReplayCommand::Branch),
    ]);
    let mut values = vec![&view];
    while let Some(value) = values.pop() {
        actions.extend(
            value
                .get("action")
                .map(|action| serde_json::from_value::<Action>(action.clone()).unwrap()),
        );
        values.extend(value.as_array().into_iter().flatten());
        values.extend(value.as_object().into_iter().flat_map(|fields| fields.values()));
    }
    actions
}

/// Another program may have played on, so the stored game may be the longer.
fn closing_stores_the_game(table: &mut Table) -> bool {
    table.catch_up();
    table.store.borrow_mut().is_full = false;
    table.send(Event::Close);
    let steps = |game: &Game| game.steps(0).collect::<Vec<_>>();
    let (played, store) = (steps(table.game()), table.store.borrow());
    let mut stored = store.games.iter().map(|game| steps(&game.clone().into_game().unwrap()));
    played.is_empty() || stored.any(|line| line.starts_with(&played))
}

#[test]
fn whatever_is_pressed_the_game_on_the_board_is_in_the_store() {
    let keys: Vec<char> = "wasdwasdwasdwasdwasdwasduu\n\n^^npiocvrgt?m+-5yexfb2".chars().collect();
    for (seed, link) in
        ["size=2", "size=2x3&mode=sprint", "size=2x3&seconds=20"].iter().cycle().take(9).enumerate()
    {
        let (mut random, mut table) = (Rng::with_seed(seed as u64), Table::new(link));
        let mut moves_checked = 0;
        for turn in 1..=1500 {
            match random.u8(..40) {
                0 => table.wait(random.u64(..9000)),
                1 => table.send(if random.bool() { Event::Away } else { Event::Return }),
                2 => table.store.borrow_mut().is_full = random.bool(),
                3 => table.late = table.late.take().or(Some(Vec::new())),
                4..=6 => table.catch_up(),
                7 => table
                    .send(Event::Key([Key::End, Key::PageUp, Key::Backspace][random.usize(..3)])),
                8 if table.game().rules().size().cells() <= 6 => table.think(),
                9 if random.u8(..8) == 0 => table.reopen("", 0).play(1, 0),
                10..=15 => table.send(Event::Action(random.choice(actions(&table)).unwrap())),
                _ => table.keys(&keys[random.usize(..keys.len())].to_string()),
            }
            if turn % 25 == 0 {
                assert!(closing_stores_the_game(&mut table), "seed {seed}, turn {turn}");
                moves_checked += table.game().moves();
            }
        }
        assert!(moves_checked >= 20, "seed {seed}: only {moves_checked} moves were checked");
    }
}

fn mutated(random: &mut Rng, sample: &str) -> Vec<u8> {
    const PIECES: [&str; 14] = [
        "0",
        "2",
        "-1",
        "99999999999999999999",
        "1073741824",
        "\n",
        " ",
        "[",
        ")",
        "/",
        "é",
        "\u{1b}",
        "x",
        "null",
    ];
    let mut bytes = sample.as_bytes().to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let end = (start + random.usize(..4)).min(bytes.len());
        let byte = [random.u8(..)];
        let piece = if random.u8(..4) == 0 {
            &byte
        } else {
            PIECES[random.usize(..PIECES.len())].as_bytes()
        };
        bytes.splice(start..end, piece.iter().copied());
    }
    bytes
}

#[test]
fn a_mangled_file_is_refused_or_gives_a_game_that_round_trips() {
    let samples = [
        include_str!("../../../rules/tests/golden/record-1.txt"),
        "2 3\n2 0 0\n4 8 0\n20\n",
        "[[0, 2], [2, 4]]",
        "0000000000120123",
        "2x3-1_00000w01C",
        r#"{"grid": {"cells": [[null, {"value": 8}], [{"value": 2}, null]]}, "score": 16}"#,
    ];
    let (mut random, seed) = (Rng::with_seed(1), Seed::from_bits(1));
    for sample in samples {
        import::read(sample, seed).unwrap();
        for _ in 0..5000 {
            let bytes = mutated(&mut random, sample);
            let text = String::from_utf8_lossy(&bytes);
            match import::read(&text, seed) {
                Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
                Err(cause) => assert!(
                    !Language::English.import_error(&cause).contains(char::is_control),
                    "{cause:?}"
                ),
            }
        }
    }
}

#[test]
fn a_mangled_link_opens_a_game_that_can_be_played() {
    let mut random = Rng::with_seed(2);
    for _ in 0..2000 {
        let link = mutated(&mut random, "size=3x5&seed=abc&goal=64&fours=50&mode=blitz&seconds=45");
        let mut table = Table::new(&String::from_utf8_lossy(&link));
        assert!(!table.notice().contains(char::is_control));
        table.play(1, 0);
        assert_eq!(table.game().moves(), 1);
    }
}
