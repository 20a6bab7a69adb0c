//! A store that cannot be used is named, is left as it is, and does not stop the game.

use crate::pty::Terminal;
use crate::support::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;
use twenty48_rules::Game;

fn home_with_a_game() -> (Home, Game) {
    let (home, mut game) = (Home::new(), dealt("4"));
    home.start(&["--seed", "7"]).play(&mut game, 5).quit();
    (home, game)
}

fn plays_on_without_touching(spoil: impl FnOnce(&mut Vec<u8>), cause: &str) {
    let (home, _) = home_with_a_game();
    let mut bytes = fs::read(home.store_path()).unwrap();
    spoil(&mut bytes);
    fs::write(home.store_path(), &bytes).unwrap();

    let mut terminal = home.start(&["--seed", "7"]);
    terminal
        .see(cause)
        .play(&mut dealt("4"), 8)
        .press("m")
        .see("Sound off")
        .see("Not saving")
        .quit_without_saving();
    assert!(fs::read(home.store_path()).unwrap() == bytes);
}

#[test]
fn a_file_that_is_no_store_is_not_overwritten() {
    plays_on_without_touching(|bytes| *bytes = b"Dear diary\n".repeat(99), "is damaged");
}

#[test]
fn a_store_that_was_cut_short_is_not_overwritten() {
    plays_on_without_touching(|bytes| bytes.truncate(bytes.len() / 2), "is damaged");
}

#[test]
fn a_store_with_damaged_pages_is_not_overwritten() {
    plays_on_without_touching(|bytes| bytes[4096..].fill(0x55), "is damaged");
}

#[test]
fn a_store_from_a_newer_release_is_not_overwritten() {
    const USER_VERSION: usize = 63;
    plays_on_without_touching(|bytes| bytes[USER_VERSION] = 99, "from a newer release");
}

#[test]
fn a_read_only_store_is_resumed_and_not_written_to() {
    let (home, mut game) = home_with_a_game();
    // Root may write anywhere, so it runs the game as another user, from a folder that user can read.
    let program = home.path().join("twenty48");
    let copied = fs::hard_link(PROGRAM, &program).is_ok();
    assert!(copied || Command::new("cp").arg(PROGRAM).arg(&program).status().unwrap().success());
    let mut command = Command::new(program);
    if rustix::process::geteuid().is_root() {
        command.uid(65_534).gid(65_534);
    }
    let set_mode = |path: &std::path::Path, mode| {
        fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap()
    };
    set_mode(&home.store_path(), 0o444);
    set_mode(home.path(), 0o777);
    let before = fs::read(home.store_path()).unwrap();

    let files = || fs::read_dir(home.path()).unwrap().count();
    let files_before = files();

    let said = home.pipe(&mut command, advance(&mut game, 4));
    assert_eq!(files(), files_before);
    assert!(said.contains("Not saving: the store is read-only"), "{said}");
    assert!(said.contains(&format!("Score: {}  Best: {0}  Moves: 9", game.score())), "{said}");
    assert!(fs::read(home.store_path()).unwrap() == before);
}

/// A limit on the size of files stands in for the disk, since it needs no right to mount one.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_shown_and_the_moves_made_meanwhile_are_stored_once_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
    let (home, mut game) = home_with_a_game();
    let script = ["-c", "trap '' XFSZ; exec \"$0\"", PROGRAM];
    // The limit on file sizes would also hit libpulse's shared memory, and it would print an error.
    let (mut command, pulse_config) =
        (home.command("sh", &script), home.path().join("client.conf"));
    fs::write(&pulse_config, "enable-shm = no\nenable-memfd = no\n").unwrap();
    command.env("PULSE_CLIENTCONFIG", pulse_config);
    let mut terminal = open(command, LOW);
    let (id, usual) = (Pid::from_raw(terminal.id() as i32), getrlimit(Resource::Fsize));

    prlimit(id, Resource::Fsize, Rlimit { current: Some(0), ..usual }).unwrap();
    terminal.play(&mut game, 6).see("Not saving: the disk is full");
    assert_eq!(home.latest().moves(), 5);

    prlimit(id, Resource::Fsize, usual).unwrap();
    terminal.play(&mut game, 1).see_gone("Not saving");
    assert_eq!((home.games().len(), home.latest().board()), (1, game.board()));
}

#[test]
fn a_home_that_cannot_be_made_is_named_and_the_game_goes_on() {
    let home = Home::new();
    fs::write(home.path().join("file"), "").unwrap();
    let mut command = home.command(PROGRAM, &["--seed", "7"]);
    command.env("TWENTY48_HOME", "file/games\x1b[2J");
    open(command, LOW)
        .see("Not saving: file/games")
        .see("[2J")
        .play(&mut dealt("4"), 3)
        .quit_without_saving();
}

#[test]
fn a_store_that_is_deleted_during_play_gets_the_game_again() {
    for (whole_folder, more_moves) in [(false, 3), (true, 3), (false, 0)] {
        let (home, mut game) = home_with_a_game();
        let mut terminal = home.start(&[]);
        terminal.play(&mut game, 2);
        match whole_folder {
            true => fs::remove_dir_all(home.path()).unwrap(),
            false => fs::remove_file(home.store_path()).unwrap(),
        }
        if more_moves > 0 {
            terminal.play(&mut game, 1).see("saved again").play(&mut game, more_moves);
        }
        terminal.quit();
        assert_eq!((home.games().len(), home.latest().board()), (1, game.board()));
    }
}

/// A game with three moves that a damaged store has refused.
fn unsaved(home: &Home) -> (Terminal, Game) {
    fs::write(home.store_path(), "Dear diary\n".repeat(99)).unwrap();
    let (mut terminal, mut game) = (home.start(&["--seed", "7"]), dealt("4"));
    terminal.play(&mut game, 3).see("Not saving");
    (terminal, game)
}

#[test]
fn quitting_with_unsaved_moves_asks_and_offers_the_export() {
    let home = Home::new();
    let (mut terminal, game) = unsaved(&home);
    terminal.press("qqq").see("Quit with moves not saved?").press(ENTER).see("Saved as");
    terminal.quit_without_saving();
    assert_eq!(home.exported().board(), game.board());
}

#[test]
fn a_second_ctrl_c_quits_and_says_what_was_lost() {
    let home = Home::new();
    let (mut terminal, _) = unsaved(&home);
    terminal.press("\x03").see("Quit with moves not saved?");
    assert!(terminal.press("\x03").finish().success());
    assert!(terminal.text().contains("The last moves were lost."), "{}", terminal.text());
}

#[test]
fn moving_a_damaged_store_away_lets_the_game_be_saved() {
    let home = Home::new();
    let (mut terminal, game) = unsaved(&home);
    fs::rename(home.store_path(), home.path().join("damaged")).unwrap();
    terminal.quit();
    assert_eq!(home.latest().board(), game.board());
}
