use twenty48_rules::{Game, Rules, Seed};

fn played() -> Game {
    let mut game = Game::new(Rules::default(), Seed::from_text("record"));
    for millis in [0, 250, 900] {
        game.play_at(game.legal().next().unwrap(), millis).unwrap();
    }
    game
}

fn refusal(text: &str) -> String {
    text.parse::<Game>().unwrap_err().to_string()
}

/// The record with its line `number`, from 1, replaced.
fn edited(number: usize, line: &str) -> String {
    let record = played().to_string();
    let mut lines: Vec<&str> = record.lines().collect();
    lines[number - 1] = line;
    lines.join("\n")
}

#[test]
fn other_spellings_of_a_record_give_the_same_game() {
    let record = played().to_string();
    let spellings = [
        record.replace('\n', "\r\n"),
        format!("\u{feff}{record}"),
        record.to_uppercase(),
        format!("\n{}", record.replace('\n', " \n\n")),
        record.trim_end().into(),
    ];
    for text in spellings {
        assert_eq!(text.parse(), Ok(played()), "{text:?}");
    }
}

#[test]
fn a_record_cut_off_anywhere_is_refused() {
    let record = played().to_string();
    for length in 0..record.trim_end().len() {
        assert!(record[..length].parse::<Game>().is_err(), "{length}");
    }
    assert!(refusal(&edited(14, "")).contains("cut off"));
}

#[test]
fn an_inconsistent_record_is_refused_with_its_line_and_move() {
    let second = played().log()[1].to_string();
    let other_tile = if second.contains(" 2 ") {
        second.replacen(" 2 ", " 4 ", 1)
    } else {
        second.replacen(" 4 ", " 2 ", 1)
    };
    let cases = [
        (edited(1, "twenty48 record 2"), "line 1: this record is version 2"),
        (edited(2, "size 17"), "line 2: a board has 2 to 16"),
        (edited(7, "seed other"), "not the opening that the seed deals"),
        (
            edited(12, &other_tile),
            "line 12: move 2: the new tile is not the one that the seed gives",
        ),
        (edited(12, "sideways 2 0 0"), "line 12: move 2: \"sideways 2 0 0\" is not an event"),
        (edited(11, "undo 0"), "line 11: move 1: there is no move to undo"),
        (edited(13, "clock 5"), "line 13: move 3: the time is before"),
        (edited(13, ""), "counts 3 events, but there are 2"),
        (played().to_string() + "more", "line 15: \"more\" comes after the end line"),
    ];
    for (text, cause) in cases {
        assert!(refusal(&text).contains(cause), "{:?} does not say {cause:?}", refusal(&text));
    }
}
