use crate::support::{Home, Run};
use std::fs;

/// Without 6-tuples, so that a checkpoint is small.
fn train(home: &Home, out: &str, moves: &str) -> Run {
    home.run(&[
        "train",
        out,
        "--moves",
        moves,
        "--tuples",
        "0123,4567,0145",
        "--threads",
        "2",
        "--games",
        "20",
    ])
}

#[test]
fn trained_weights_play_and_repeat() {
    let home = Home::new();
    train(&home, "a.bin", "1").text();
    train(&home, "b.bin", "1").text();
    let read = |name| fs::read(home.0.path().join(name)).unwrap();
    assert!(read("a.bin") == read("b.bin"));

    let arguments = [
        "simulate",
        "--weights",
        "a.bin",
        "--depth",
        "1",
        "--games",
        "20",
        "--seed",
        "1",
        "--json",
    ];
    let score = home.run(&arguments).json()["mean_score"].as_f64().unwrap();
    assert!((10_000.0..100_000.0).contains(&score), "{score}");
}

#[test]
fn a_run_goes_on_from_its_checkpoint() {
    let home = Home::new();
    let first = train(&home, "a.bin", "1").text();
    assert_eq!(train(&home, "a.bin", "0").text(), first);
    let copy =
        home.run(&["train", "b.bin", "--from", "a.bin.checkpoint", "--moves", "2", "--games", "5"]);
    assert!(copy.stderr.contains("Going on from a.bin.checkpoint"));
    assert!(copy.text().contains("2,000,000"));
    assert_eq!(train(&home, "a.bin", "0").text(), first);
}

fn mean_score(home: &Home, weights: &str, game: &[&str]) -> f64 {
    let simulate = [
        "simulate",
        "--weights",
        weights,
        "--depth",
        "1",
        "--games",
        "50",
        "--seed",
        "1",
        "--json",
    ];
    home.run(&[&simulate, game].concat()).json()["mean_score"].as_f64().unwrap()
}

#[test]
fn a_run_goes_on_from_a_weights_file() {
    let home = Home::new();
    train(&home, "a.bin", "1").text();
    let arguments =
        ["train", "b.bin", "--from", "a.bin", "--moves", "0", "--games", "5", "--step", "1"];
    assert!(home.run(&arguments).stderr.contains("Going on from a.bin"));
    let [first, copy] = ["a.bin", "b.bin"].map(|weights| mean_score(&home, weights, &[]));
    assert!(copy > 0.8 * first, "{copy} after {first}");
    home.run(&["train", "c.bin", "--from", "a.bin.checkpoint", "--size", "3"])
        .assert_fails(2, "is for 4x4");
    home.run(&["train", "c.bin", "--from", "shipped", "--size", "2x4"])
        .assert_fails(2, "no weights are shipped");
}

#[test]
fn the_rate_falls_only_as_the_run_goes_on() {
    let home = Home::new();
    let weights = |name: &str, moves: &str, final_rate: &str| {
        let flags = ["--tuples", "0123", "--size", "3", "--threads", "1", "--games", "1"];
        let run = ["train", name, "--moves", moves, "--final-rate", final_rate];
        home.run(&[&run[..], &flags[..]].concat()).text();
        fs::read(home.0.path().join(name)).unwrap()
    };
    assert!(weights("a.bin", "1", "100") == weights("b.bin", "1", "1"));
    assert!(weights("a.bin", "2", "100") != weights("b.bin", "2", "1"));
}

#[test]
fn weights_for_another_size_and_odds_play_that_game_either_way_round() {
    let home = Home::new();
    let game = ["--size", "4x3", "--fours", "30"];
    let train =
        ["train", "a.bin", "--moves", "1", "--tuples", "0123,4567,0145,1256", "--games", "20"];
    home.run(&[&train[..], &game].concat()).text();
    for size in ["4x3", "3x4"] {
        let score = mean_score(&home, "a.bin", &["--size", size, "--fours", "30"]);
        assert!(score > 3000.0, "{size}: {score}");
    }
    home.run(&["simulate", "--weights", "a.bin"]).assert_fails(2, "3x4 board with 30% fours");
    home.run(&["train", "b.bin", "--size", "6"]).assert_fails(2, "up to 5x5");
    home.run(&["train", "b.bin", "--size", "2x4"]).assert_fails(2, "give some for 2x4");
}

#[test]
fn a_checkpoint_that_does_not_fit_is_refused_and_kept() {
    let home = Home::new();
    train(&home, "a.bin", "0").text();
    home.run(&["train", "a.bin", "--tuples", "0123"]).assert_fails(2, "other tuples");

    let path = home.0.path().join("a.bin.checkpoint");
    let whole = fs::read(&path).unwrap();
    for (bytes, cause) in
        [(&whole[..5000], "cut short"), (&b"notes\n"[..], "not a training checkpoint")]
    {
        fs::write(&path, bytes).unwrap();
        train(&home, "a.bin", "1").assert_fails(1, cause);
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn wrong_arguments_fail_before_any_training() {
    let home = Home::new();
    train(&home, "missing/a.bin", "1000000").assert_fails(1, "cannot write missing");
    train(&home, ".", "1000000").assert_fails(2, "is a folder");
    fs::write(home.0.path().join("game.txt"), "a game").unwrap();
    train(&home, "game.txt", "1000000").assert_fails(2, "would be replaced");
    home.run(&["train", "--from", "nothing"]).assert_fails(1, "cannot read nothing");
    for tuples in ["012", "012g", "0012", ""] {
        home.run(&["train", "--tuples", tuples]).assert_fails(2, "4 or 6 different cells");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn more_threads_than_there_is_memory_for_are_refused() {
    let home = Home::new();
    let script = r#"ulimit -v 2000000; "$0" train a.bin --tuples 012345 --threads 64"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_twenty48")]).current_dir(home.0.path());
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("--threads 64 needs 4299 MB"));
}
