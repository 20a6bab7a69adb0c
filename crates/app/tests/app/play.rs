use crate::table::Table;
use twenty48_app::Event;
use twenty48_app::sound::Cue;
use twenty48_app::view::{MotionKind, View};
use twenty48_rules::Direction::{Down, Left, Right, Up};

#[test]
fn wasd_and_hjkl_move_in_either_case() {
    for (keys, direction) in [("wWkK", Up), ("sSjJ", Down), ("aAhH", Left), ("dDlL", Right)] {
        for key in keys.chars() {
            let mut table = Table::with_board("0 0 0 / 0 2 0 / 0 0 0");
            table.keys(&key.to_string());
            assert_eq!(table.game().steps(0).next().unwrap().direction, direction);
        }
    }
}

#[test]
fn a_merge_shows_its_gain_sounds_its_tile_and_is_announced() {
    let mut table = Table::with_board("2 2 0 / 8 8 0");
    table.keys("a");
    let view = table.view();
    assert_eq!((view.gain.unwrap().text, table.meter("Score")), ("+20".into(), "20".into()));
    assert_eq!(table.cues, [Cue::Merge(4)]);
    assert!(view.announcement.text.starts_with("Moved left for 20 points"));
}

#[test]
fn a_refused_move_nudges_sounds_and_says_so() {
    let mut table = Table::with_board("2 4 / 0 0");
    table.keys("a");
    assert!(matches!(table.view().board.motion.unwrap().kind, MotionKind::Nudge(Left)));
    assert_eq!(table.view().announcement.text, "Nothing can move left.");
    assert_eq!(table.cues, [Cue::Refused]);
    table.send(Event::System { dark: false, reduced_motion: true });
    table.keys("a");
    assert_eq!(table.notice(), "Nothing can move left.");
    assert_eq!(table.next_wake(), None);
}

#[test]
fn tiles_slide_then_rest_and_a_key_never_waits_for_them() {
    let mut table = Table::with_board("0 0 0 2 / 0 0 0 0");
    table.keys("a");
    let view = table.view();
    assert!((0.1..2.9).contains(&view.board.sprites(30)[0].column));
    let rest = view.board.sprites(view.animates_until);
    assert!(rest.len() == 2 && rest[0].column == 0.0 && rest.iter().all(|tile| tile.scale == 1.0));
    table.keys("d");
    assert_eq!(table.game().moves(), 2);
}

#[test]
fn the_win_shows_once_and_the_next_move_plays_on() {
    let mut table = Table::with_board("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0");
    table.keys("a");
    assert!(table.banner().starts_with("You win!"));
    assert_eq!(table.cues, [Cue::Win]);
    table.wait(2000);
    table.keys("s");
    assert_eq!((table.banner(), table.game().moves()), (String::new(), 2));
    assert!(table.notice().contains("2048"));
    table.keys("uua");
    assert_eq!(table.banner(), "");
    assert_eq!(table.reopen("", 0).banner(), "");
}

#[test]
fn a_win_marks_its_tile_and_throws_confetti_unless_motion_is_reduced() {
    for reduced_motion in [false, true] {
        let mut table = Table::with_board("0 0 0 0 / 1024 1024 0 0 / 0 0 0 0");
        table.send(Event::System { dark: false, reduced_motion });
        table.keys("d");
        let View { board, animates_until, .. } = table.view();
        assert_eq!((board.marked, board.celebration.is_none()), (vec![7], reduced_motion));
        let pieces =
            |at| board.celebration.map_or(0, |it| it.confetti(board.tiles.size(), at).len());
        assert_eq!((pieces(500) > 0, pieces(animates_until)), (!reduced_motion, 0));
    }
}

#[test]
fn a_quick_players_next_moves_are_played_and_leave_the_win_on_the_screen() {
    let mut table = Table::with_board("1024 1024 0 0 / 0 0 0 0 / 0 0 0 0");
    table.keys("a");
    table.play(9, 200);
    assert_eq!(table.banner(), "You win! You made 2048 on move 1.");
    assert_eq!(table.game().moves(), 10);
    table.play(1, 200);
    assert_eq!(table.banner(), "");
}

#[test]
fn other_alphabets_and_the_number_pad_move_and_z_does_nothing() {
    let keys = [("8цЦςص", Up), ("2ыЫіσדس", Down), ("4фФαשش", Left), ("6вВδגي", Right)];
    for (keys, direction) in keys {
        for key in keys.chars() {
            let mut table = Table::with_board("0 0 0 / 0 2 0 / 0 0 0");
            table.keys(&format!("{key}zя"));
            assert_eq!(table.game().steps(0).next().unwrap().direction, direction, "{key}");
            table.keys("г");
            assert_eq!(table.game().moves(), 0, "the key of U undoes");
        }
    }
}

#[test]
fn the_instructions_go_once_the_game_is_under_way() {
    let mut table = Table::new("");
    let text = table.view().instructions.unwrap().text;
    assert!(text.contains("arrow keys") && text.ends_with("Make 2048 to win."), "{text}");
    table.play(10, 0);
    assert!(table.view().instructions.or(table.reopen("", 0).view().instructions).is_none());
}

#[test]
fn what_share_copies_can_be_pasted_back() {
    for query in ["size=3x5&goal=64&fours=50&mode=blitz&seconds=45", "mode=daily"] {
        let mut table = Table::new(query);
        table.keys("c");
        for text in [table.given.clone(), format!("Try (<{}>).\r\n", table.given)] {
            assert_eq!(Table::with_board(&text).game(), table.game(), "{text}");
        }
    }
    let command = Table::with_board("twenty48 --size 5x5 --seed abc");
    assert_eq!(command.game(), Table::new("size=5&seed=abc").game());
}

#[test]
fn an_import_is_refused_in_a_few_words_of_the_players_language() {
    let cases = [
        ("Dear diary, what? a=b", "Not imported: this is not a board, a link or a saved game."),
        ("2 4 8 / 2", "Not imported: row 2 has 1 cell, but row 1 has 3."),
        ("2 4 / 8 3", "Not imported: row 2, column 2: 3 is not a tile."),
        ("{\"grid\": [", "Not imported: JSON save: the file is cut off."),
        ("2x2-1_00000g000", "Not imported: 2048verse replay: move 1: nothing can move up."),
        (
            "3 3\n2 0 0\n0 0 0\n0 0 0",
            "Not imported: GNOME 2048 save: the last line is not a score.",
        ),
        (
            "2 0\n0 4\nAfter:\n2 0\n4 0",
            "Not imported: the text holds two boards or more; give one at a time.",
        ),
        ("twenty48 record 1\nsize 4", "Not imported: line 2: the record is cut off."),
        (
            "https://a.b/?size=99",
            "That link is not a game: a board has 2 to 16 rows and columns, not 99x99.",
        ),
    ];
    let mut chinese = Table::new("");
    chinese.store.borrow_mut().settings = Some(r#"{"language":"zh-Hans"}"#.into());
    chinese = chinese.reopen("", 0);
    for (text, words) in cases {
        assert_eq!(Table::with_board(text).notice(), words);
        chinese.send(Event::Import(text.to_owned()));
        let notice = chinese.notice().replace("2048verse", "");
        assert!(
            !notice.is_ascii() && !notice.contains(|c: char| ('a'..='w').contains(&c)),
            "{notice}"
        );
    }
}

#[test]
fn a_move_that_wins_and_ends_the_game_says_both_and_can_be_undone() {
    let header =
        "twenty48 record 1\nsize 2x2\nmode classic\ngoal 64\nfours 10\nmove-limit 99\nseed 1";
    let mut table =
        Table::with_board(&format!("{header}\nstart given\nboard 32 32 / 8 16\nscore 0\nend 0"));
    table.keys("a");
    assert!(table.banner().starts_with("You win! Game over!"));
    table.keys("u");
    assert_eq!((table.banner(), table.meter("Score")), (String::new(), "0".into()));
}

#[test]
fn the_clock_starts_at_the_first_move_and_stands_while_paused_hidden_or_closed() {
    let mut table = Table::new("seed=1");
    table.wait(60_000);
    assert_eq!((table.meter("Time").as_str(), table.next_wake()), ("0:00", None));
    table.play(2, 3000);
    for stop in [Event::Key(twenty48_app::Key::Char('p')), Event::Away, Event::Close] {
        table.wait(1000);
        table.send(stop);
        assert_eq!(table.next_wake(), None);
        table.play(1, 60_000);
    }
    assert_eq!(table.meter("Time"), "0:06");
    assert_eq!(table.reopen("", 60_000).meter("Time"), "0:06");
}

#[test]
fn an_untimed_clock_stops_a_minute_after_the_last_move_even_across_a_sleep() {
    let mut table = Table::new("");
    table.play(2, 500);
    table.wait(3_600_000);
    assert_eq!((table.meter("Time").as_str(), table.next_wake()), ("1:00", None));
    table.play(1, 0);
    table.millis += 3_600_000;
    table.play(2, 1000);
    assert_eq!(table.meter("Time"), "2:01");
}

#[test]
fn an_assisted_score_never_becomes_the_best_of_unassisted_games() {
    let mut table = Table::new("seed=1");
    table.play(10, 0);
    let fair = table.meter("Score");
    table.keys("n");
    assert_eq!(table.meter("Best"), fair);
    table.play(40, 0);
    table.keys("u");
    assert_eq!(table.meter("Best"), table.meter("Score"));
    assert!(table.view().subtitle.ends_with("assisted"));
    table.keys("n");
    assert_eq!(table.meter("Best"), fair);
    assert_eq!(table.reopen("size=5", 0).meter("Best"), "0");
}

#[test]
fn an_undo_after_game_over_leaves_the_result_in_its_best_list() {
    let mut table = Table::new("seed=1&size=2&goal=8");
    table.play(1000, 0);
    let finished = table.game().clone();
    assert!(table.banner().starts_with("Game over!") && table.banner().contains("You made 8"));
    table.keys("uu");
    assert_eq!(table.reopen("", 0).game().moves(), finished.moves() - 2);
    assert!(table.store.borrow().holds(&finished));
    table.keys("g");
    let assisted: Vec<_> =
        table.rows().iter().map(|row| row.detail.ends_with("assisted")).collect();
    assert_eq!(assisted, [true, false]);
    table.keys("n");
    assert_eq!(table.meter("Best"), finished.score().to_string());
}

#[test]
fn a_shared_link_deals_the_same_game() {
    let mut table = Table::new("size=3x5&goal=64&fours=50&mode=blitz&seconds=45");
    table.keys("c");
    let query = table.given.strip_prefix("https://example.org/?").unwrap();
    assert_eq!(Table::new(query).game(), table.game());
}

#[test]
fn a_bad_link_gives_a_message_and_the_saved_game() {
    let mut table = Table::new("seed=1");
    table.play(3, 0);
    let long = "x".repeat(5000);
    for (query, cause) in [
        ("size=99", "2 to 16"),
        ("goal=%1b%5b", "not a tile"),
        ("mode=daily&size=5", "daily"),
        (&long, "4096"),
    ] {
        let opened = table.reopen(query, 0);
        assert!(opened.notice().contains(cause), "{}", opened.notice());
        assert_eq!(opened.game(), table.game());
    }
}

#[test]
fn redo_brings_back_undone_moves_until_another_is_made_even_after_a_restart() {
    let mut table = Table::new("size=5");
    table.play(6, 0);
    let played = table.game().clone();
    let offers_redo = |table: &Table| table.view().buttons.iter().any(|it| it.label == "Redo");
    assert!(!offers_redo(&table));
    table.keys("uuuy");
    let mut table = table.reopen("", 0);
    assert!(offers_redo(&table));
    table.keys("yyy");
    assert_eq!((table.game().board(), table.game().moves()), (played.board(), 6));
    assert_eq!(table.notice(), "There is no move to redo.");

    table.keys("uu");
    let other = table.game().legal().find(|&way| Some(way) != table.game().undone()).unwrap();
    table.send(Event::Swipe(other));
    assert!(!offers_redo(&table));
}
