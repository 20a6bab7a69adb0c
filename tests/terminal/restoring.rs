//! However the game ends or stops, the terminal is left as it was found.

use crate::pty::Terminal;
use crate::support::*;
use rustix::process::Signal;

#[test]
fn quitting_or_ctrl_c_restores_the_terminal() {
    for key in ["q", "Q", "\x03"] {
        let home = Home::new();
        let mut terminal = home.start(&[]);
        assert!(!terminal.is_as_found());
        assert!(terminal.press(key).finish().success());
        assert!(terminal.is_as_found(), "{key:?}");
    }
}

#[test]
fn a_signal_restores_the_terminal_keeps_the_game_and_shows_in_the_status() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::ABORT] {
        let (home, mut game) = (Home::new(), dealt("4"));
        let mut terminal = home.start(&["--seed", "7"]);
        let status = terminal.play(&mut game, 3).signal(signal).finish();
        assert!(status.signal().is_some() && terminal.is_as_found(), "{signal:?}: {status}");
        assert_eq!(home.latest().board(), game.board());
    }
}

#[test]
fn closing_the_terminal_ends_the_game_and_closes_the_store() {
    let home = Home::new();
    let mut terminal = home.start(&[]);
    let log = home.path().join("games.sqlite-wal");
    assert!(log.exists());
    terminal.hang_up();
    let status = terminal.finish();
    assert!(!status.to_string().contains("bort") && status.exit_code() != 101, "{status}");
    assert!(!log.exists());
}

#[cfg(target_os = "linux")]
#[test]
fn the_game_ends_with_its_terminal_even_if_the_shell_keeps_the_hang_up_to_itself() {
    let home = Home::new();
    let script = ["-c", "trap '' HUP; \"$0\"; exit 7", PROGRAM];
    let mut terminal = open(home.command("sh", &script), LOW);
    terminal.hang_up();
    assert_eq!(terminal.finish().exit_code(), 7);
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_takes_it_back() {
    let (home, mut game) = (Home::new(), dealt("4"));
    let script = "\"$0\" --seed 7; echo in the shell; read line; fg";
    let mut terminal = open(home.command("sh", &["-mc", script, PROGRAM]), LOW);
    terminal.play(&mut game, 3).press("\x1a").see("in the shell");
    assert!(terminal.is_as_found());
    terminal.resize(100, 19).press("\n").see_game(&game).play(&mut game, 3).quit();
    assert!(terminal.is_as_found());
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_leaves_the_game_running() {
    let home = Home::new();
    home.start(&["--seed", "7"]).press("\x1a").play(&mut dealt("4"), 3).quit();
}

#[test]
fn a_panic_restores_the_terminal_and_its_message_can_be_read() {
    // No input makes the game panic, so this test runs itself in the terminal, and does.
    const ROLE: &str = "TWENTY48_TEST_PANICS";
    if std::env::var_os(ROLE).is_some() {
        let _screen = twenty48_terminal::Screen::take().unwrap();
        panic!("a fault in the game");
    }
    let (home, tests) = (Home::new(), std::env::current_exe().unwrap());
    let mut command = home.command(tests.to_str().unwrap(), &["a_panic_restores", "--nocapture"]);
    command.env(ROLE, "1");
    let mut terminal = Terminal::spawn(command, (100, 50));
    assert!(!terminal.finish().success());
    assert!(String::from_utf8_lossy(&terminal.output).contains("\x1b[?1049h"));
    assert!(terminal.is_as_found() && terminal.text().contains("a fault in the game"));
}
