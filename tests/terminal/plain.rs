//! The game line by line.

use crate::pty::Terminal;
use crate::support::*;
use twenty48_rules::Direction::{Down, Left, Right, Up};

const SEEDED: [&str; 3] = ["--plain", "--seed", "7"];

#[test]
fn each_move_is_told_with_its_board_and_the_end_of_input_quits() {
    let (home, mut game) = (Home::new(), dealt("4"));
    let said = home.feed(&SEEDED, "up\nleft\ndown\nright");
    let words = said.split_whitespace().collect::<Vec<_>>().join(" ");
    for direction in [Up, Left, Down, Right] {
        game.play(direction).unwrap();
        let cells: Vec<String> = game.board().cells().iter().map(ToString::to_string).collect();
        assert!(words.contains(&format!("Moved {direction}")) && words.contains(&cells.join(" ")));
    }
    assert!(!said.contains('\x1b'));
    assert_eq!(home.latest().board(), game.board());
}

#[test]
fn other_spellings_of_the_same_moves_give_the_same_game() {
    let board = |input: &str| {
        let home = Home::new();
        home.feed(&SEEDED, input);
        *home.latest().board()
    };
    let clean = board("up\nleft\ndown\nright\n");
    let arrows = [UP, LEFT, DOWN, RIGHT].concat();
    for input in
        ["\u{feff}UP\r\n\r\n Left \r\ndown\tRIGHT\r\n", "wasd", "k h J l", "上 左 下 右", &arrows]
    {
        assert_eq!(board(input), clean, "{input:?}");
    }
}

#[test]
fn a_wrong_word_or_an_endless_line_is_named_and_the_game_goes_on() {
    let home = Home::new();
    let input =
        [b"jump\x07\xff up\n", &[b'w'; 70_000][..], b"\n9\nx\nleft\nquit\nright\n"].concat();
    let said = home.feed(&SEEDED, input);
    let complaints = [
        "\"jump\u{fffd}\u{fffd}\" is not",
        "at most 65536 bytes",
        "no choice 9",
        "\"x\" does nothing",
    ];
    assert!(complaints.iter().all(|complaint| said.contains(complaint)), "{said}");
    assert_eq!(home.latest().moves(), 1);
}

#[test]
fn menus_are_worked_by_number() {
    let home = Home::new();
    let said = home.feed(&["--plain"], "menu\n3\n1\n8\n1+\n2+\n1-\n6\n");
    assert_eq!(home.latest().rules().size().to_string(), "4x5", "{said}");
}

#[test]
fn play_goes_on_after_help_and_a_choice_can_be_typed_by_name() {
    let said =
        Home::new().feed(&SEEDED, "help\nup\n?\nleft\nmenu\nThis game\nReplay this game\nnext\n");
    assert_eq!(said.matches("After move 1 of 2").count(), 1, "{said}");
}

#[test]
fn a_hint_and_a_review_are_told_before_the_next_line_is_read() {
    let home = Home::new();
    let said = home.feed(&SEEDED, format!("hint\n{}\nr\n", advance(&mut dealt("4"), usize::MAX)));
    let places =
        ["The best move is", "Moved", "Game over!", "Accuracy"].map(|words| said.find(words));
    assert!(places.is_sorted() && places[0].is_some(), "{said}");
}

#[test]
fn a_dumb_terminal_gets_the_plain_game_where_a_blitz_still_ends_on_time() {
    let home = Home::new();
    let mut command = home.command(PROGRAM, &["--seconds", "1", "--seed", "7"]);
    command.env("TERM", "dumb");
    let mut terminal = Terminal::spawn(command, (200, 50));
    terminal.see("then Enter").press("left\n").see("Time is up!");
    assert!(terminal.press("\x04").finish().success() && !terminal.output.contains(&0x1b));
}

#[test]
fn undo_and_hint_in_a_replay_leave_the_game_alone() {
    let home = Home::new();
    home.feed(&SEEDED, "up left down right");
    let game = home.latest();
    let said = home.feed(&["replay", "--plain"], "undo\nhint\n");
    assert!(said.contains("\"hint\" does nothing"), "{said}");
    assert_eq!(home.latest(), game);
}

#[test]
fn a_lesson_is_played_by_lines_and_enter_alone_goes_on() {
    let home = Home::new();
    let said = home.feed(&["learn", "corner", "--plain"], "up\n\nleft\n\n");
    let parts = ["Put the 1024", "Not quite", "Enter alone: Try again", "Correct!", "Put it back"];
    let places = parts.map(|words| said.find(words));
    assert!(places.is_sorted() && places[0].is_some(), "{said}");
    let said = home.feed(&["--plain"], "learn\n");
    assert!(said.contains("Make 2048 to win") && said.contains("7. Escape a jam"), "{said}");
}

#[test]
fn enter_alone_goes_on_in_a_drill() {
    let home = Home::new();
    home.feed(&SEEDED, advance(&mut dealt("4"), usize::MAX));
    let due: serde_json::Value =
        serde_json::from_str(&home.feed(&["drill", "--json"], "")).unwrap();
    let best = due["positions"][0]["best"].as_str().unwrap();
    let said = home.feed(&["drill", "--plain"], format!("{best}\n\n"));
    let after = said.split_once("Enter alone: Next").unwrap().1;
    assert!(after.contains("Find a good move") || after.contains("comes back tomorrow"), "{said}");
}
