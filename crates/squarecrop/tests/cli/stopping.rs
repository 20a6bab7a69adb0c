//! Runs that end early: by Ctrl-C, a kill, a closed pipe or a full disk.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

use crate::desk::{Desk, PROGRAM, Run};
use crate::hub::{Hub, reply};
use crate::photos;

const NAMES: [&str; 5] = ["a.jpg", "b.jpg", "c.jpg", "d.jpg", "e.jpg"];

/// Starts a batch and returns once it is held in the middle of `c.jpg`, which has become a pipe.
fn held_at_third_photo(desk: &Desk) -> (Child, File) {
    let third = desk.path("c.jpg");
    // The model is asked for after the search and before the first photo.
    let hub = Hub::new(move |_, stream| {
        fs::remove_file(&third).unwrap();
        assert!(Command::new("mkfifo").arg(&third).status().unwrap().success());
        reply(stream, "404 Not Found", b"");
    });
    let mut command = hub.squarecrop(desk, ". 32 --jobs 1");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    (child, File::options().write(true).open(desk.path("c.jpg")).unwrap())
}

fn assert_the_same_command_finishes(desk: &Desk, third: &[u8], summary: &str) {
    fs::remove_file(desk.path("c.jpg")).unwrap();
    desk.write("c.jpg", third);
    desk.crop(". 32 --jobs 1").says(summary);
    let expected = NAMES.map(|name| [name.replace(".jpg", "-32.jpg"), name.into()]);
    assert_eq!(desk.files(), expected.as_flattened());
}

#[test]
fn after_ctrl_c_the_same_command_finishes_the_rest() {
    let desk = Desk::with(&NAMES);
    let third = desk.read("c.jpg");
    let (mut child, mut pipe) = held_at_third_photo(&desk);
    desk.shell(&format!("kill -INT {}", child.id())).exits(0);
    let mut said = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(said.any(|line| line.contains("Stopping")));
    pipe.write_all(&third).unwrap();
    drop(pipe);
    let last = said.last().unwrap();
    assert_eq!(last, "Interrupted with 2 photos left. Run the same command to finish.");
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_the_same_command_finishes(&desk, &third, "2 squares written, 3 already done");
}

#[test]
fn after_a_kill_the_same_command_finishes_the_rest_and_tidies_up() {
    let desk = Desk::with(&NAMES);
    let third = desk.read("c.jpg");
    let (mut child, _pipe) = held_at_third_photo(&desk);
    child.kill().unwrap();
    child.wait().unwrap();
    desk.write(".squarecrop-Ab12Cd.part", &third[..100]);
    assert_the_same_command_finishes(&desk, &third, "3 squares written, 2 already done");
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_old_square_whole() {
    let desk = Desk::new();
    desk.write("a.jpg", &photos::jpeg(&photos::noise(200, 200)));
    desk.crop("a.jpg 200");
    let old = desk.read("a-200.jpg");
    // The system ends a program that writes past this size.
    let run = desk.shell("ulimit -c 0; ulimit -f 4; exec $0 a.jpg 200 --offline --force");
    assert_eq!(run.code, None);
    assert_eq!(desk.read("a-200.jpg"), old);
    desk.crop("a.jpg 200");
    assert_eq!(desk.files(), ["a-200.jpg", "a.jpg"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = Desk::with(&NAMES);
    for arguments in [". 32 --crop centre --json", "--man", "--completions zsh"] {
        let (_, writer) = std::io::pipe().unwrap();
        assert_eq!(Run::of(desk.squarecrop(arguments).stdout(writer)).exits(0).stderr, "");
    }
}

#[test]
#[ignore = "needs unshare, to mount a small disk"]
fn a_full_disk_stops_cleanly_and_the_same_command_finishes() {
    let desk = Desk::new();
    for number in 0..20 {
        desk.write(format!("in/{number}.jpg"), &photos::jpeg(&photos::noise(200 + number, 200)));
    }
    let script = "mkdir disk; mount -t tmpfs -o size=200k none disk
        $0 in 200 --offline --out disk --jobs 2 || echo status $?
        cp -r disk full
        mount -o remount,size=9m disk
        $0 in 200 --offline --out disk; cp -r disk finished";
    let run = Run::of(desk.command("unshare").args(["-rm", "sh", "-ec", script, PROGRAM]));
    let run = run.exits(0).says("Stopped: the disk is full").says("already done");
    assert!(run.stdout.contains("status 1\n") && run.stderr.matches("No space").count() <= 2);
    let count = |folder: &str| {
        let squares = desk.files().into_iter().filter(|name| name.starts_with(folder));
        squares.inspect(|name| assert_eq!(desk.picture(name).width(), 200)).count()
    };
    assert!((1..10).contains(&count("full/")));
    assert_eq!(count("finished/"), 20);
}
