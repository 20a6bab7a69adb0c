use crate::support::{Home, Run};
use serde_json::Value;
use std::fs;
use twenty48_rules::Game;

fn simulate(home: &Home, arguments: &str) -> Run {
    home.run(&["simulate"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>())
}

/// The JSON without its one field that differs between runs.
fn results(run: Run) -> Value {
    let mut json = run.json();
    assert!(json.as_object_mut().unwrap().remove("seconds").unwrap().as_f64().unwrap() > 0.0);
    json
}

#[test]
fn random_play_has_the_known_score_and_length() {
    let json = simulate(&Home::new(), "--games 1000000 --seed known --json").json();
    let figure = |name: &str| json[name].as_f64().unwrap();
    assert!((figure("mean_score") - 1095.0).abs() < 3.0, "{json}");
    assert!((figure("mean_moves") - 118.4).abs() < 0.2, "{json}");
    assert_eq!(figure("moves") / figure("games"), figure("mean_moves"));
    assert_eq!((&json["reached"]["8"], &json["reached"]["2048"]), (&1.0.into(), &0.0.into()));
}

#[test]
fn threads_and_lanes_change_no_result() {
    let home = Home::new();
    for run in [
        "--games 3000",
        "--games 50 --player greedy",
        "--games 6 --depth 2 --size 2x3",
        "--games 4 --depth 1",
        "--games 9 --depth 1 --until 512",
        "--games 9 --depth 1 --max-moves 99",
        "--games 9 --depth 1 --max-moves 999 --board 32768,16384,8192,4096/256,512,1024,2048/128,64,0,0/0,0,0,0",
    ] {
        let with = |flags| results(simulate(&home, &format!("{run} --seed 7 --json {flags}")));
        let expected = with("--threads 1");
        assert_eq!(with("--threads 5"), expected);
        assert_eq!(with("--threads 2 --no-lanes"), expected);
    }
}

#[test]
fn games_from_a_board_make_a_tile_as_often_as_the_solver_says() {
    let (home, board) = (Home::new(), "32,16,4/2,0,0");
    let solved = home.run(&["solve", "--board", board, "--goal", "64", "--json"]).json();
    let flags = format!("--player ai --board {board} --until 64 --games 4000 --seed 1 --json");
    let played = simulate(&home, &flags).json();
    let [chance, won] = [&solved["win_probability"], &played["won"]].map(|it| it.as_f64().unwrap());
    assert!((0.2..0.9).contains(&chance) && (won - chance).abs() < 0.03, "{won}, not {chance}");
    assert_eq!(played["totals"]["cut_short"], 0);
    assert!(played["reached"].get("128").is_none(), "{played}");
}

#[test]
fn a_record_of_a_game_from_a_board_starts_there() {
    let (home, board) = (Home::new(), "64,32,16/0,0,2/0,0,0/0,0,0");
    let json = simulate(&home, &format!("--board {board} --games 1 --records . --json")).json();
    let record = fs::read_to_string(home.0.path().join("game-000000.txt")).unwrap();
    let game: Game = record.parse().unwrap();
    assert_eq!(game.position(0).board, board.parse().unwrap());
    assert_eq!(json["mean_score"], game.score() as f64);
}

#[test]
fn a_board_with_nothing_to_play_for_is_refused() {
    let home = Home::new();
    simulate(&home, "--board 0,0/0,0").assert_fails(2, "no tile");
    simulate(&home, "--board 64,0/0,0 --until 32").assert_fails(2, "reached 32 already");
    simulate(&home, "--board 64,0/0,0 --size 4").assert_fails(2, "--size");
}

#[test]
fn shards_in_any_order_merge_into_the_whole_run() {
    let home = Home::new();
    let shard = |first, games| {
        simulate(&home, &format!("--seed 7 --json --first-game {first} --games {games}")).text()
    };
    let shards = [shard(1, 1499), shard(1500, 500), shard(0, 1)].concat();
    let whole = results(simulate(&home, "--seed 7 --json --games 2000"));
    let merge = ["simulate", "--json", "--merge", "-"];
    assert_eq!(results(home.feed(&merge, &shards)), whole);
    let from_windows = format!("\u{feff}{}", shards.replace('\n', "\r\n\r\n"));
    assert_eq!(results(home.feed(&merge, from_windows)), whole);
}

#[test]
fn shards_that_do_not_make_one_run_are_refused() {
    let home = Home::new();
    let shard = |flags| simulate(&home, &format!("--games 10 --json {flags}")).text();
    let first = shard("--seed 7");
    for (second, cause) in [
        (shard("--seed 7 --first-game 5"), "game 5 is in two shards"),
        (shard("--seed 7 --first-game 20"), "games 10 to 19 are in no shard"),
        (shard("--seed 8 --first-game 10"), "differ in seed"),
        (first.replace("\"games\":10", "\"games\":0"), "do not fit its 0 games"),
        (first[..100].to_owned(), "not the output of simulate --json"),
    ] {
        home.feed(&["simulate", "--merge", "-"], first.clone() + &second).assert_fails(1, cause);
    }
}

#[test]
fn a_shard_that_says_nothing_of_stages_is_merged() {
    let home = Home::new();
    let mut shard: Value =
        serde_json::from_str(&simulate(&home, "--games 10 --json").text()).unwrap();
    for part in ["settings", "totals"] {
        shard[part].as_object_mut().unwrap().remove("stages").unwrap();
    }
    let merged = home.feed(&["simulate", "--merge", "-"], shard.to_string()).text();
    assert!(merged.starts_with("10 games"), "{merged}");
}

#[test]
fn records_replay_to_the_reported_totals() {
    let home = Home::new();
    let run = "--games 12 --first-game 3 --seed 7 --json";
    let json = results(simulate(&home, &format!("{run} --records out/games")));
    assert_eq!(json, results(simulate(&home, run)));
    let games = (3..15).map(|number| {
        let path = home.0.path().join(format!("out/games/game-{number:06}.txt"));
        fs::read_to_string(path).unwrap().parse::<Game>().unwrap()
    });
    let scores: Vec<f64> = games.map(|game| game.score() as f64).collect();
    let mean = scores.iter().sum::<f64>() / 12.0;
    let deviation = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 11.0).sqrt();
    let is_near =
        |name: &str, value: f64| (json[name].as_f64().unwrap() / value - 1.0).abs() < 1e-3;
    assert!(is_near("mean_score", mean) && is_near("score_deviation", deviation), "{json}");
    assert!(is_near("score_margin", 2.201 * deviation / 12f64.sqrt()), "{json}");
}

#[test]
fn records_of_other_games_are_not_overwritten() {
    let home = Home::new();
    let record = || fs::read(home.0.path().join("out/game-000000.txt")).unwrap();
    simulate(&home, "--games 2 --seed 7 --records out").text();
    let before = record();
    simulate(&home, "--games 2 --seed 7 --records out").text();
    simulate(&home, "--games 2 --seed 8 --records out").assert_fails(1, "holds another game");
    assert_eq!(record(), before);
}

#[test]
fn one_game_shows_its_last_board_and_its_moves() {
    let home = Home::new();
    let text = simulate(&home, "--games 1 --seed 7 --size 3x5 --records .").text();
    let record = fs::read_to_string(home.0.path().join("game-000000.txt")).unwrap();
    let game: Game = record.parse().unwrap();
    assert!(text.contains(&format!("{:#}\n", game.board())), "{text}");
    assert!(text.contains(&format!(" in {} moves", game.moves())), "{text}");
}

#[test]
fn the_move_limit_ends_games_and_the_report_says_so() {
    let home = Home::new();
    for size in [4, 16] {
        let json =
            simulate(&home, &format!("--size {size} --games 3 --max-moves 15 --json")).json();
        assert_eq!((&json["moves"], &json["totals"]["cut_short"]), (&45.into(), &3.into()));
    }
    let text = simulate(&home, "--size 9 --games 2 --max-moves 100").text();
    assert!(text.contains("The limit of 100 moves ended 2 of 2 games"), "{text}");
}

#[test]
fn the_ai_beats_greedy_which_beats_random() {
    let home = Home::new();
    let scores = ["--player random", "--player greedy", "--depth 1"].map(|player| {
        let json = simulate(&home, &format!("--games 20 --seed 7 --json {player}")).json();
        json["mean_score"].as_f64().unwrap()
    });
    assert!(1.5 * scores[0] < scores[1] && 5.0 * scores[1] < scores[2], "{scores:?}");
}

#[test]
fn weights_from_a_file_play_as_the_same_built_in_ones_do() {
    let home = Home::new();
    let weights = include_bytes!("../../crates/ai/weights/full.bin");
    fs::write(home.0.path().join("whole.bin"), weights).unwrap();
    fs::write(home.0.path().join("cut.bin"), &weights[..1000]).unwrap();
    // From 8192 on, the built-in player has its endgame too.
    let games = "--depth 1 --games 2 --until 8192 --seed 7 --json";
    let run = |flags| simulate(&home, &format!("{games} {flags}"));
    let (given, built_in) = (run("--weights whole.bin").json(), run("--player ai").json());
    assert_eq!(given["totals"], built_in["totals"]);
    assert_ne!(given["settings"]["weights"], built_in["settings"]["weights"]);
    run("--weights whole.bin --fours 20").assert_fails(2, "are for the 4x4 board with 10% fours");
    run("--weights cut.bin").assert_fails(1, "cannot read cut.bin");
}

#[test]
fn stages_are_counted_and_one_can_be_played_again_from_its_recorded_entries() {
    let home = Home::new();
    let run = |flags| simulate(&home, &format!("--depth 1 --seed 7 {flags}"));
    let whole = results(run("--games 4 --until 2048 --stages --records games --json"));
    let passed = |games: u64| serde_json::json!({ "passed": games, "lost": 0 });
    assert!(
        (0..4).all(|stage| whole["totals"]["stages"][stage.to_string()] == passed(4)),
        "{whole}"
    );

    let again = results(run("--games 9 --entries games --stage 2 --json"));
    assert_eq!(again["totals"]["stages"], serde_json::json!({ "2": passed(9) }));
    assert_eq!(again["totals"]["largest_tile"]["1024"], 9);
    assert!((150.0..300.0).contains(&again["mean_moves"].as_f64().unwrap()), "{again}");
    run("--entries games --stage 9").assert_fails(1, "no game in games played stage 9");
    run("--entries games --stage 2 --size 5").assert_fails(1, "add --size 4x4");

    let random = simulate(&home, "--games 50 --seed 7 --stages").text();
    let last: Vec<_> = random.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last, ["All", "0", "50", "50", "0.000%"]);
}

#[test]
fn wrong_flags_are_refused_with_the_cause() {
    let home = Home::new();
    for (flags, cause) in [
        ("--games 0", "1..=1000000000000"),
        ("--threads 0", "1..=1024"),
        ("--max-moves 0", "a move limit is 1 to 5000000"),
        ("--player greedy --depth 2", "are for --player ai"),
        ("--depth 2 --nodes 100", "cannot be used with"),
        ("--merge a.json --games 5", "cannot be used with"),
    ] {
        simulate(&home, flags).assert_fails(2, cause);
    }
}
