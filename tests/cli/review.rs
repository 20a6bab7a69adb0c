use crate::support::{Home, shared};
use serde_json::{Value, json};
use std::fs;
use std::process::Command;
use twenty48_ai::{Random, play_out};
use twenty48_games::storage::{Note, NoteKind};
use twenty48_rules::{Direction, Entry, Event, Game, Help, Position, Rules, Seed, Tile};

/// A home with a carelessly lost game in `game.txt`.
fn lost_game(size: &str) -> (Home, Game) {
    let (home, seed) = (Home::new(), Seed::from_text("careless"));
    let mut game = Game::new(Rules::default().with_size(size.parse().unwrap()), seed);
    play_out(&mut Random::new(seed), &mut game).unwrap();
    fs::write(home.0.path().join("game.txt"), game.to_string()).unwrap();
    (home, game)
}

fn moments(review: &Value) -> Vec<usize> {
    let moments: Vec<usize> = serde_json::from_value(review["moments"].clone()).unwrap();
    assert!((1..=5).contains(&moments.len()));
    moments
}

#[test]
fn every_move_gets_a_verdict_and_each_moment_a_better_move_and_a_reason() {
    for size in ["4", "3x4"] {
        let (home, game) = lost_game(size);
        let review = home.run(&["review", "game.txt", "--json"]).json();
        assert_eq!(review["source"], "trained");
        let moves = review["moves"].as_array().unwrap();
        assert_eq!(moves.len(), game.moves());
        for ((judged, step), number) in moves.iter().zip(game.steps(0)).zip(1..) {
            assert_eq!(judged["number"], number);
            assert_eq!(judged["played"], step.direction.name());
            assert!(step.before.board.legal().any(|way| judged["best"] == way.name()));
            assert_eq!(judged["verdict"] == "forced", step.before.board.legal().count() == 1);
            assert_eq!(judged["board"], json!(step.before.board));
            let value = |way: &Value| judged["values"][way.as_str().unwrap()].as_f64().unwrap();
            let loss = value(&judged["best"]) - value(&judged["played"]);
            assert!(loss >= 0.0 && (judged["loss"].as_f64().unwrap() - loss).abs() < 1e-12);
            for values in [&judged["values"], &judged["chances"]["values"]] {
                assert_eq!(values.as_object().unwrap().len(), step.before.board.legal().count());
            }
        }
        // Accuracy is the share of random moves' harm that was avoided, and these moves were random.
        assert!((0.0..70.0).contains(&review["accuracy"].as_f64().unwrap()));
        let luck: f64 = moves.iter().map(|judged| judged["luck"].as_f64().unwrap()).sum();
        assert!((luck - review["luck"].as_f64().unwrap()).abs() < 1e-9 && luck != 0.0);
        for judged in moments(&review).into_iter().map(|number| &moves[number - 1]) {
            assert_ne!(judged["played"], judged["best"]);
            assert!(judged["reason"].is_string());
        }
    }
}

fn three_by_three(seed: &str) -> Game {
    Game::new(Rules::default().with_size("3".parse().unwrap()), Seed::from_text(seed))
}

fn errors(review: &Value) -> Vec<&Value> {
    review["moves"].as_array().unwrap().iter().filter(|it| it["reason"].is_string()).collect()
}

#[test]
fn a_game_that_follows_every_hint_has_no_errors() {
    let (home, mut game) = (Home::sharing_solutions(), three_by_three("h1"));
    while !game.is_over() {
        let hint = home.run(&["hint", &game.board().to_string(), "--json"]).json();
        game.play(hint["best"].as_str().unwrap().parse().unwrap()).unwrap();
    }
    let review = home.feed(&["review", "-", "--json"], game.to_string()).json();
    assert_eq!((&review["source"], &review["accuracy"]), (&json!("exact"), &json!(100.0)));
    assert!(errors(&review).is_empty());
}

#[test]
fn the_costliest_move_is_the_first_moment() {
    let mut game = three_by_three("g3");
    for letter in "UDLDLDDRUUDLUDLLRULDRURULRRRURRUDLUR".chars() {
        let named = |way: &Direction| way.name().to_uppercase().starts_with(letter);
        game.play(Direction::ALL.into_iter().find(named).unwrap()).unwrap();
    }
    let review =
        Home::sharing_solutions().feed(&["review", "-", "--json"], game.to_string()).json();
    let loss = |judged: &&Value| judged["loss"].as_f64().unwrap();
    let costliest = errors(&review).into_iter().max_by(|a, b| loss(a).total_cmp(&loss(b))).unwrap();
    assert_eq!(costliest["number"], moments(&review)[0]);
}

#[test]
#[ignore = "needs ../shared"]
fn an_imported_2x4_game_is_judged_by_perfect_play() {
    let game = shared("imports/verse-2x4.vrs");
    let review = Home::sharing_solutions().run(&["review", &game, "--json"]).json();
    for (number, best) in [(92, "right"), (201, "up")] {
        assert_eq!(review["moves"][number - 1]["best"], best);
    }
    assert!(errors(&review).iter().all(|judged| judged["played"] != judged["best"]));
}

#[test]
fn a_game_that_one_unlucky_tile_ended_is_not_said_to_owe_little_to_luck() {
    // After right, only a 4 ends the game.
    let start = Position { board: "2 8 0 / 16 32 64".parse().unwrap(), score: 0 };
    let mut games = (0..).map(|bits| {
        let mut game = Game::from_position(Rules::default(), Seed::from_bits(bits), start).unwrap();
        game.play(Direction::Right).unwrap();
        game
    });
    let (home, record) = (Home::new(), games.find(Game::is_over).unwrap().to_string());
    assert_eq!(home.feed(&["review", "-", "--json"], &record).json()["unlucky_end"], 1);
    let text = home.feed(&["review", "-"], &record).text();
    assert!(text.contains("An unlucky tile after move 1 ended the game."), "{text}");
}

#[test]
fn a_game_reviews_the_same_from_the_store_and_on_one_thread() {
    let (home, _) = lost_game("4");
    home.run(&["import", "game.txt"]).text();
    let alone = home.command(&["review", "--json"]).env("RAYON_NUM_THREADS", "1").output().unwrap();
    assert_eq!(alone.stdout, home.run(&["review", "game.txt", "--json"]).text().into_bytes());
}

#[test]
fn a_stored_review_is_used_again_unless_another_target_is_asked_for() {
    let (home, game) = lost_game("4");
    home.run(&["import", "game.txt"]).text();
    let first = home.run(&["review", "--json"]).json();
    assert!(game.board().top().value() < 512 && first["target"] == 512);

    let mut store = twenty48_desktop::Store::open_in(home.0.path()).unwrap();
    let id = store.summaries().unwrap()[0].id;
    let mut stored: Value = serde_json::from_str(&store.review(id).unwrap().unwrap()).unwrap();
    stored["moves"][0]["luck"] = json!(0.5);
    store.save_note(&Note { game: id, kind: NoteKind::Review, text: stored.to_string() }).unwrap();
    let other = home.run(&["review", "--json", "--target", "2048"]).json();
    assert_eq!([&other["target"], &other["moves"][0]["chances"]["tile"]], [2048; 2]);
    assert_eq!(home.run(&["review", "--json"]).json()["moves"][0]["luck"], 0.5);
}

#[test]
fn a_review_gives_the_numbers_of_the_hints_and_a_cause_for_each_fall() {
    let (home, game) = lost_game("4");
    let review = home.run(&["review", "game.txt", "--json", "--target", "512"]).json();
    let request = |step: twenty48_rules::Step| {
        format!("{}\n", json!({"op": "hint", "board": step.before.board, "target": 512}))
    };
    let hints = home.feed(&["engine"], game.steps(0).map(request).collect::<String>()).text();
    let (moves, text) =
        (review["moves"].as_array().unwrap(), home.run(&["review", "game.txt"]).text());
    for (judged, hint) in moves.iter().zip(hints.lines()) {
        let hint: Value = serde_json::from_str(hint).unwrap();
        assert!(judged["best"] == hint["best"] || judged["loss"] == 0.0);
        for (way, chance) in hint["chances"]["values"].as_object().unwrap() {
            assert!(
                (judged["values"][way].as_f64().unwrap() - chance.as_f64().unwrap()).abs() < 1e-6
            );
        }
    }
    let falls = Vec::from_iter(moves.iter().filter(|judged| judged["fall"].is_object()));
    assert!(!falls.is_empty() && review["habits"][0]["count"].as_u64() > Some(0));
    for judged in falls {
        let cause = if judged["fall"]["cause"] == "move" { "the move" } else { "unlucky tile" };
        assert!(text.contains(&format!("Move {}: {cause} (", judged["number"])), "{text}");
    }
}

#[test]
fn moves_that_had_a_hint_are_marked_and_count_for_nothing() {
    let (home, lost) = lost_game("4");
    let mut game = Game::new(lost.rules(), lost.seed());
    for step in lost.steps(0) {
        game.apply(Entry { event: Event::Help(Help::Hint), millis: 0 }).unwrap();
        game.play(step.direction).unwrap();
    }
    let review = home.feed(&["review", "-", "--json"], game.to_string()).json();
    assert!(review["moves"].as_array().unwrap().iter().all(|judged| judged["helped"] == true));
    assert_eq!(
        json!([review["accuracy"], review["moments"], review["habits"]]),
        json!([null, [], []])
    );
}

#[test]
fn the_summary_shows_each_moments_board_in_either_language() {
    let (home, game) = lost_game("3x4");
    let worst = moments(&home.run(&["review", "game.txt", "--json"]).json())[0];
    let top_row = game.position(worst - 1).board.cells()[..4].to_vec();
    for (language, heading) in
        [("en", format!("Move {worst}: ")), ("zh", format!("第 {worst} 步："))]
    {
        let summary = home.run(&["review", "game.txt", "--lang", language]).text();
        let (_, moment) = summary.split_once(&heading).unwrap();
        let shown = moment.lines().nth(1).unwrap().replace(['[', ']'], " ");
        let shown: Vec<Tile> = shown.split_whitespace().map(|tile| tile.parse().unwrap()).collect();
        assert_eq!(shown, top_row);
    }
}

#[test]
fn a_review_that_cannot_be_made_says_why_and_harms_no_file() {
    let (home, game) = lost_game("2");
    home.feed(&["review", "-"], "2 0 / 0 0").assert_fails(1, "no moves to review");
    home.run(&["review", "game.txt", "--html", "./game.txt"]).assert_fails(2, "would replace");
    home.run(&["review", "--html", "game.txt"]).assert_fails(2, "would replace");
    for _ in 0..2 {
        home.run(&["review", "game.txt", "--html", "page.HTML"]).text();
    }
    home.run(&["review", "game.txt", "--html", "nowhere/page.html"])
        .assert_fails(1, "nowhere/page.html");
    assert_eq!(fs::read_to_string(home.0.path().join("game.txt")).unwrap(), game.to_string());
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_shows_the_graph_and_boards_in_chromium_and_holds_no_text_of_the_record() {
    let (home, game) = lost_game("4");
    let given = Game::from_position(game.rules(), game.seed(), game.position(0)).unwrap().header();
    let header =
        given.replace(&game.seed().to_string(), "<script>document.write('owned')</script>");
    let record = game.to_string().replace(&game.header(), &header);
    let review = home.feed(&["review", "-", "--json", "--html", "page.html"], record).json();

    let profile = format!("--user-data-dir={}", home.0.path().join("profile").display());
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    #[cfg(unix)]
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let output = chromium.arg(profile).arg(home.0.path().join("page.html")).output().unwrap();
    let page = String::from_utf8(output.stdout).unwrap();
    assert!(page.contains("<polyline"));
    for number in moments(&review) {
        assert!(page.contains(&format!("<section id=\"move-{number}\">")));
        assert!(page.contains(&format!("aria-label=\"{}\"", game.position(number - 1).board)));
    }
    for foreign in ["owned", "<script", "src=", "url("] {
        assert!(!page.contains(foreign), "{foreign}");
    }
}
