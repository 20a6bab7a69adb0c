//! Hints and reviews, on samples small enough for a test. `benches/review` has the full ones.

#[allow(dead_code, reason = "the benchmark uses the rest")]
#[path = "../benches/review/games.rs"]
mod games;

use games::{RANDOM, STEADY, Strength, Style};
use std::sync::LazyLock;
use twenty48_ai::spawns::chance_of_ending;
use twenty48_coach::solve::{Keep, Objective, Start, solve};
use twenty48_coach::{
    Aim, Cause, Coach, Hint, Judgement, Measure, Reason, Review, Source, Target, Verdict,
};
use twenty48_rules::Direction::{self, Down, Left, Right, Up};
use twenty48_rules::{Board, Fours, Game, Rules, Seed, Spawn, Tile};

/// Sizes and odds for each kind of judge. Solving over six cells would take too long.
const KINDS: [(&str, u8); 8] = [
    ("2x3", 10),
    ("2", 50),
    ("4x3", 10),
    ("4", 10),
    ("4", 30),
    ("5", 10),
    ("3x5", 10),
    ("3x4", 50),
];

/// Its clones share their solutions.
fn coach() -> Coach {
    static COACH: LazyLock<Coach> = LazyLock::new(Coach::shipped);
    COACH.clone()
}

fn target(value: u64) -> Target {
    value.try_into().unwrap()
}

fn review(game: &Game) -> Review {
    coach().review(game, Target::first_missed(game), &|| {})
}

fn hint(board: &str, value: u64) -> Hint {
    coach().hint(&board.parse().unwrap(), Fours::CLASSIC, target(value))
}

/// Lost games of every kind, by a player who merges what it can and slips often.
fn lost_games(each: usize) -> impl Iterator<Item = Game> {
    KINDS.into_iter().flat_map(move |(size, percent)| {
        let rules = rules(size, 2000).with_fours(Fours::new(percent).unwrap());
        Strength(Style::Corner, 0.3).games(rules).take(each)
    })
}

fn rules(size: &str, moves: u32) -> Rules {
    Rules::default().with_size(size.parse().unwrap()).with_move_limit(moves).unwrap()
}

/// The judgement of a move for each tile that can follow it, with that tile's chance.
fn judgements(board: &Board, played: Direction, fours: Fours) -> Vec<(Judgement, f64)> {
    let (after, _) = board.slide(played).unwrap();
    let (four, cells) = (f64::from(fours.percent()) / 100.0, after.empty_cells().count() as f64);
    let mut coach = coach();
    let mut all = Vec::new();
    for cell in after.empty_cells() {
        for (tile, chance) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
            let spawn = Spawn::new(cell, tile).unwrap();
            all.push((
                coach.judge(board, played, spawn, fours, Target::default()).unwrap(),
                chance / cells,
            ));
        }
    }
    all
}

fn judged(board: &str, played: Direction) -> Judgement {
    judgements(&board.parse().unwrap(), played, Fours::CLASSIC).remove(0).0
}

#[test]
fn accuracy_ranks_players_as_their_scores_do() {
    let players = [RANDOM, Strength(Style::Greedy, 0.0), STEADY[1], STEADY[2], STEADY[3]];
    let standings = players.map(|strength| {
        let games: Vec<Game> = strength.games(rules("4", 5000)).take(10).collect();
        let target = Target::for_player(games.iter().map(|game| game.board().top()));
        let accuracy = |game| coach().review(game, target, &|| {}).accuracy();
        let count = if strength == STEADY[3] { 1 } else { 5 };
        (
            games.iter().map(Game::score).sum::<u64>(),
            games[..count].iter().map(accuracy).sum::<f64>() / count as f64,
        )
    });
    assert!(standings[..3].is_sorted_by(|a, b| a.1 + 15.0 < b.1), "{standings:?}");
    assert!(standings.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{standings:?}");
}

#[test]
fn a_beginner_s_graph_moves_long_before_the_end_and_most_errors_have_a_reason_on_the_board() {
    let (mut errors, mut explained, mut swings) = (0, 0, Vec::new());
    for game in Strength(Style::Greedy, 0.0).games(rules("4", 1000)).take(10) {
        let review = review(&game);
        let early = review.moves()[..game.moves() - 20].iter().map(Judgement::after);
        let (low, high) = (early.clone().fold(1.0, f64::min), early.fold(0.0, f64::max));
        swings.push(high - low);
        for judged in review.errors().map(|index| &review.moves()[index]) {
            errors += 1;
            explained += usize::from(judged.reason != Some(Reason::Outlook));
            assert!(judged.reason != Some(Reason::Outlook) || !judged.line.is_empty());
        }
    }
    // Some games go fairly well until their last moves, so only the mean must be large.
    let mean_swing = swings.iter().sum::<f64>() / swings.len() as f64;
    assert!(mean_swing > 0.2 && swings.iter().all(|&swing| swing > 0.1), "{swings:?}");
    assert!(errors >= 20 && 5 * explained >= 4 * errors, "{explained} of {errors}");
}

#[test]
fn a_review_gives_the_hint_s_numbers_and_calls_its_move_best() {
    for game in lost_games(2) {
        let (mut coach, fours) = (coach(), game.rules().fours());
        for target in [512, 2048, 16384].map(target) {
            // The last moves of a lost game, where the moves differ most.
            for step in game.steps(game.moves().saturating_sub(8)) {
                let board = step.before.board;
                let hint = coach.hint(&board, fours, target);
                let hinted = hint.best.unwrap();
                let spawn = Seed::from_bits(0).spawn(0, &board.slide(hinted).unwrap().0, fours);
                let judged = coach.judge(&board, hinted, spawn.unwrap(), fours, target).unwrap();
                assert!(judged.verdict <= Verdict::Best, "{board}: {judged:?}");
                assert_eq!((judged.hint, judged.best), (hint, hinted), "{board}");
            }
        }
    }
}

#[test]
fn no_chance_exceeds_that_of_surviving_the_next_tile() {
    let (mut coach, mut at_risk) = (coach(), 0);
    for game in lost_games(12) {
        let fours = game.rules().fours();
        for board in game.steps(game.moves().saturating_sub(4)).map(|step| step.before.board) {
            let hints = [512, 8192, 32768].map(|it| coach.hint(&board, fours, target(it)));
            let bots = [1, 5000].map(|nodes| {
                coach.strongest(&board, fours, Some(twenty48_ai::Budget::Nodes(nodes))).chances()
            });
            for way in board.legal() {
                let (after, _) = board.slide(way).unwrap();
                let survives = 1.0 - chance_of_ending(&after, fours) + 1e-6;
                at_risk += usize::from(survives < 1.0);
                for chances in hints.iter().map(Hint::chances).chain(bots).flatten() {
                    let chance = chances.after(way).unwrap();
                    let is_made = after.top() >= chances.tile();
                    assert!(
                        if is_made { chance == 1.0 } else { chance <= survives },
                        "{board}, {way}: {chance}"
                    );
                }
                let rough = hints.iter().filter(|it| it.prospects.measure == Measure::Rough);
                assert!(
                    rough.clone().all(|it| it.prospects.after(way).unwrap() <= survives),
                    "{board}"
                );
            }
        }
    }
    assert!(at_risk > 100, "{at_risk}");
}

#[test]
fn a_fall_in_the_graph_is_a_loss_or_luck() {
    let mut falls = Vec::new();
    for game in lost_games(4).chain(STEADY[1].games(Rules::default()).take(3)) {
        let review = review(&game);
        for fall in (0..game.moves()).filter_map(|index| review.fall(index)) {
            let judged = &review.moves()[fall.index];
            let named = match fall.cause {
                Cause::Move => judged.loss(),
                Cause::Luck => -judged.luck,
                Cause::NewMeasure => continue,
            };
            let (size, board) = (fall.from - fall.to, game.position(fall.index).board);
            // The rest is what a look from one move later corrects in a network's estimate.
            assert!(named >= size / 3.0, "{board}: {fall:?} {judged:?}");
            falls.push(fall.cause);
        }
    }
    for cause in [Cause::Move, Cause::Luck] {
        assert!(falls.iter().filter(|&&it| it == cause).count() >= 10);
    }
}

#[test]
fn lifting_the_bottom_row_is_a_serious_error_that_leaves_the_corner() {
    for board in [
        "0 0 0 0 / 4 0 2 0 / 16 8 2 0 / 4 32 512 1024",
        "4 2 0 0 / 8 0 2 0 / 64 0 0 0 / 8 128 256 1024",
    ] {
        let judged = judged(board, Up);
        assert!(judged.verdict >= Verdict::Mistake, "{judged:?}");
        assert_eq!(judged.reason, Some(Reason::LeftCorner { tile: target(1024).tile() }));
        assert!([Down, Right].iter().all(|&way| judged.hint.verdict(way) < Some(Verdict::Mistake)));
        let aim = judged.hint.aim(&board.parse().unwrap(), Fours::CLASSIC);
        assert_eq!(aim, Some(Aim::KeepsCorner(target(1024).tile())));
    }
}

#[test]
fn a_hint_does_not_drop_the_top_row() {
    for target in [512, 4096, 8192] {
        let hint = hint("2048 1024 512 256 / 32 64 256 64 / 4 2 2 0 / 0 0 0 0", target);
        assert!(matches!(hint.best, Some(Left | Right)), "{hint:?}");
    }
}

#[test]
fn a_hint_takes_a_win_that_is_there() {
    for (board, value) in [
        ("1024 1024 4 0 / 16 2 0 0 / 8 2 0 0 / 0 0 2 0", 2048),
        ("8192 8192 4 0 / 16 2 0 0 / 8 2 0 0 / 0 0 2 0", 16384),
    ] {
        let hint = hint(board, value);
        assert_eq!((hint.best, hint.prospects.best()), (Some(Left), 1.0));
        assert_eq!(
            hint.aim(&board.parse().unwrap(), Fours::CLASSIC),
            Some(Aim::Wins(target(value).tile()))
        );
    }
}

#[test]
fn a_move_that_nearly_always_ends_the_game_has_under_a_tenth_of_a_chance() {
    let board = "2 8 128 2 / 4 32 16 2 / 2 128 2 16 / 4 16 8 2";
    let bot = coach().strongest(&board.parse().unwrap(), Fours::CLASSIC, None).chances();
    for chances in [hint(board, 512).chances(), bot] {
        assert!(chances.unwrap().after(Down).unwrap() <= 0.1);
    }
}

#[test]
fn a_tile_that_ruins_the_game_is_luck() {
    let board: Board = "2048 256 16 2 / 2 32 4 64 / 8 256 16 4 / 16 4 8 4".parse().unwrap();
    let (spawn, mut coach) = (Spawn::new(3, Tile::FOUR).unwrap(), coach());
    let next = board.slide(Down).unwrap().0.with_spawn(spawn).unwrap();
    for target in [4096, 16384].map(target) {
        let judged = coach.judge(&board, Down, spawn, Fours::CLASSIC, target).unwrap();
        let fall = judged.after() - coach.hint(&next, Fours::CLASSIC, target).prospects.best();
        assert!(fall > 0.0 && -judged.luck > fall / 2.0, "{fall}: {judged:?}");
    }
}

#[test]
fn an_opening_gives_the_model_player_about_an_even_chance_whatever_the_move() {
    for value in [512, 1024, 2048, 4096] {
        let hint = hint("0 0 0 0 / 0 2 0 0 / 0 0 0 0 / 0 0 2 0", value);
        assert_eq!(hint.prospects.measure, Measure::PlayerChance(target(value).tile()));
        assert!(
            hint.prospects.are_even() && (0.4..0.6).contains(&hint.prospects.best()),
            "{hint:?}"
        );
    }
}

#[test]
fn verdicts_on_a_solved_board_follow_what_perfect_play_loses() {
    let rules = rules("3x2", 1000);
    let solution =
        solve(Start::Opening(rules.size()), rules.fours(), Objective::Score, Keep::All, |_| {})
            .unwrap();
    for game in RANDOM.games(rules).take(30) {
        let review = review(&game);
        assert_eq!(review.source(), Source::Exact);
        for (step, judged) in game.steps(0).zip(review.moves()) {
            let value = |way| solution.move_value(&step.before.board, way).unwrap();
            let best = step.before.board.legal().map(value).fold(0.0, f64::max);
            let lost = (best - value(step.direction)) / best.max(20.0);
            let (least, most) = match judged.verdict {
                Verdict::Forced | Verdict::Best => (0.0, 0.0),
                Verdict::Fine => (0.0, 0.04),
                Verdict::Inaccuracy => (0.04, 0.1),
                Verdict::Mistake => (0.1, 0.2),
                Verdict::Blunder => (0.2, 1.0),
            };
            assert!((least - 1e-6..most + 1e-6).contains(&lost), "{lost}: {judged:?}");
            assert!(best - value(judged.best) < 1e-4);
        }
    }
}

#[test]
fn luck_averages_exactly_zero_over_the_tiles_that_could_come() {
    for (size, percent, move_number) in
        [("4", 10, 60), ("3x4", 50, 20), ("2x3", 0, 8), ("5", 10, 4)]
    {
        let fours = Fours::new(percent).unwrap();
        let game = STEADY[3].games(rules(size, 100).with_fours(fours)).next().unwrap();
        let step = game.steps(move_number).next().unwrap();
        let all = judgements(&step.before.board, step.direction, fours);
        let mean: f64 = all.iter().map(|(judged, chance)| judged.luck * chance).sum();
        assert!(mean.abs() < 1e-12 && all.iter().any(|(it, _)| it.luck != 0.0), "{size}: {mean}");
        let verdict = |(it, _): &(Judgement, f64)| (it.verdict, it.best, it.loss());
        assert!(
            all.iter().all(|it| verdict(it) == verdict(&all[0])),
            "the tile swayed the verdict"
        );
    }
}

#[test]
fn a_move_that_ends_the_game_is_a_blunder_with_that_reason() {
    let judged = judged("128 64 32 16 / 64 32 16 8 / 32 16 8 4 / 8 32 16 0", Right);
    assert_eq!(judged.best, Down);
    assert_eq!(judged.verdict, Verdict::Blunder);
    assert_eq!(judged.reason, Some(Reason::RiskedEnding { chance: 1.0, instead: 0.0 }));
}

#[test]
fn the_only_legal_move_is_forced() {
    let judged = judged("2 4 8 16 / 4 8 16 32 / 2 4 8 16 / 0 0 0 0", Down);
    assert_eq!((judged.verdict, judged.loss(), judged.reason), (Verdict::Forced, 0.0, None));
}

#[test]
fn an_illegal_move_or_spawn_has_no_judgement() {
    let board: Board = "2 4 / 0 0".parse().unwrap();
    let with = |way, cell| {
        coach().judge(&board, way, Spawn::new(cell, Tile::TWO)?, Fours::CLASSIC, Target::default())
    };
    assert!(with(Down, 0).is_some());
    assert_eq!([with(Up, 2), with(Down, 2), with(Down, 9)], [None, None, None]);
}

#[test]
fn moves_can_be_judged_in_any_order_on_any_board() {
    for (size, moves) in [("2", 50), ("2x16", 20), ("4", 150), ("16", 10)] {
        let game = RANDOM.games(rules(size, moves)).next().unwrap();
        let (review, mut coach) = (review(&game), coach());
        let steps: Vec<_> = game.steps(0).zip(review.moves()).collect();
        for (step, judged) in steps.into_iter().rev() {
            let again = coach.judge(
                &step.before.board,
                step.direction,
                step.spawn,
                Fours::CLASSIC,
                review.target(),
            );
            assert_eq!(again.as_ref(), Some(judged));
            assert!((0.0..=judged.before()).contains(&judged.loss()) && judged.before() <= 1.0);
            assert_eq!(judged.reason.is_some(), judged.verdict.is_error());
        }
    }
}
