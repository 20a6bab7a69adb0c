use crate::support::Home;

fn solve(arguments: &str) -> serde_json::Value {
    let arguments: Vec<_> = ["solve", "--json"].into_iter().chain(arguments.split(' ')).collect();
    Home::new().run(&arguments).json()
}

#[track_caller]
fn assert_digits(value: &serde_json::Value, expected: &str) {
    let places = expected.len() - expected.find('.').unwrap() - 1;
    assert_eq!(format!("{:.places$}", value.as_f64().unwrap()), expected);
}

#[test]
fn the_best_chance_of_32_on_2x2_is_the_published_one() {
    assert_digits(&solve("--size 2 --goal 32")["win_probability"], "0.082887289");
    let text = Home::new().run(&["solve", "--size", "2", "--goal", "32"]).text();
    assert!(text.contains("makes 32 with chance 0.082887289"), "{text}");
}

#[test]
#[ignore = "needs a minute"]
fn the_values_of_3x3_are_the_published_ones() {
    let score = solve("--size 3");
    assert_digits(&score["expected_score"], "5468.4868");
    assert_eq!(score["positions"], 48_713_519);
    assert_digits(&solve("--size 3 --goal 512")["win_probability"], "0.736774177");
    assert_digits(&solve("--size 3 --goal 1024")["win_probability"], "0.011337880");
}

#[test]
fn a_board_is_solved_from_where_it_stands() {
    // Either slide merges the 8s. The 16 is then beside its equal only if they went left.
    let chance = solve("--board 16,4/8,8 --goal 32");
    assert_eq!((&chance["win_probability"], &chance["values"]["left"]), (&1.0.into(), &1.0.into()));
    assert!(chance["values"]["right"].as_f64().unwrap() < 1.0);
    assert!(chance["values"].get("up").is_none());
    assert_eq!(solve("--board 2,4/4,2")["expected_score"], 0.0);
    assert_eq!(solve("--board 64,4/4,2 --goal 32")["win_probability"], 1.0);
    Home::new().run(&["solve", "--board", "65536,2/0,0"]).assert_fails(2, "a sum below 65536");
}

#[test]
fn a_tile_that_cannot_fit_has_no_chance() {
    assert_eq!(solve("--size 3 --goal 2048")["win_probability"], 0.0);
    assert_eq!(solve("--size 2 --goal 32 --fours 0")["win_probability"], 0.0);
}

#[test]
fn a_larger_board_or_a_goal_that_can_spawn_is_refused_with_the_reason() {
    let home = Home::new();
    home.run(&["solve", "--size", "2x5"]).assert_fails(2, "10 cells, and only boards of up to 9");
    home.run(&["solve", "--size", "2", "--goal", "4"]).assert_fails(2, "8 or more");
}

/// The limit is on writable memory, which unlike the address space does not grow with the program.
#[cfg(target_os = "linux")]
#[test]
fn with_too_little_memory_a_hint_says_so_and_uses_the_network() {
    let run = |arguments: &[&str]| {
        let (home, mut command) = (Home::new(), std::process::Command::new("sh"));
        command.args([
            "-c",
            "ulimit -d 40000 && exec \"$@\"",
            "sh",
            env!("CARGO_BIN_EXE_twenty48"),
        ]);
        command.env("TWENTY48_CACHE", home.0.path()).env("RAYON_NUM_THREADS", "2");
        let output = command.args(arguments).env("LC_ALL", "C.UTF-8").output().unwrap();
        (output.status.code(), output.stdout, String::from_utf8(output.stderr).unwrap())
    };
    let (code, answer, warning) = run(&["hint", "--json", "2 4 8 / 0 0 2 / 0 0 0"]);
    assert_eq!(code, Some(0), "{warning}");
    assert_eq!(warning.matches("too little memory").count(), 1, "{warning}");
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&answer).unwrap()["source"], "trained");

    let (code, _, error) = run(&["solve", "--size", "3"]);
    assert!(code == Some(1) && error.contains("not enough memory"), "{code:?}: {error}");
}
