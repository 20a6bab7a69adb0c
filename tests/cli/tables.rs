//! The full tables take minutes to build, so `crates/lab/tests/tables.rs` checks small ones.

use crate::support::Home;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::{thread, time::Duration};

const LATE: &str = "16384 8192 4096 2048 / 8 32 512 1024 / 2 16 16 8 / 0 2 2 2";
const FIRST: &str = "cache/tables/xxxx-xaoo-oooo-oooo-512";

fn states(home: &Home) -> Vec<String> {
    let json = home.run(&["tables", "list", "--json"]).json();
    let tables = json["tables"].as_array().unwrap();
    tables.iter().map(|table| table["state"].as_str().unwrap().into()).collect()
}

#[test]
fn a_build_says_its_cost_first_and_a_killed_one_is_not_trusted() {
    let home = Home::new();
    assert_eq!(states(&home), ["missing", "missing"]);
    let mut build = home.command(&["tables", "build"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut cost = String::new();
    BufReader::new(build.stderr.as_mut().unwrap()).read_line(&mut cost).unwrap();
    let part = home.0.path().join(FIRST).with_extension("part");
    while cost.contains(" GB in ") && !part.exists() && build.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    let second = home.run(&["tables", "remove"]);
    build.kill().unwrap();
    build.wait().unwrap();
    assert!(cost.contains(" min, 1.9") && cost.contains("of memory"), "{cost}");
    second.assert_fails(1, "another build is running");

    assert_eq!(states(&home), ["unfinished", "missing"]);
    assert_eq!(home.run(&["hint", LATE, "--json"]).json()["source"], "trained");
    home.run(&["simulate", "--tables"]).assert_fails(1, "run twenty48 tables build");
    home.run(&["tables", "remove"]).text();
    assert_eq!(states(&home), ["missing", "missing"]);
}

#[test]
fn a_table_that_is_cut_short_is_named_and_changes_no_hint() {
    let home = Home::new();
    let without = home.run(&["hint", LATE, "--json"]).json();
    let path = home.0.path().join(FIRST).with_extension("table");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, "twenty48 table 1 xxxx-xaoo-oooo-oooo-512\n\0\0\0\0").unwrap();
    assert_eq!(states(&home), ["damaged", "missing"]);
    assert_eq!(home.run(&["hint", LATE, "--json"]).json(), without);
}

#[test]
fn tables_are_refused_for_another_game() {
    Home::new().run(&["simulate", "--tables", "--size", "5"]).assert_fails(2, "for the 4x4 board");
}
