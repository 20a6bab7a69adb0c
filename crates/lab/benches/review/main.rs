//! Shows what the coach's numbers mean. `docs/review.md` explains each table.
//!
//! `cargo bench -p twenty48-lab --bench review -- CHECK`

mod costs;
mod crowded;
mod games;
mod habits;
mod people;
mod shares;

use games::{RANDOM, STEADY, Strength, Style, shipped};
use shares::{mean, percent};
use std::{error::Error, path::Path, sync::Arc, time::Instant};
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_ai::{Budget, Knowledge, Network};
use twenty48_coach::{Coach, Reason, Review, Target, Verdict};
use twenty48_lab::model::{model_player, spawn};
use twenty48_rules::{Board, Fours, Game, Rules, Size};

const CHECKS: &str = "choose one of: costs GAMES CACHE TARGET..., habits, accuracy [SIZE], chances, \
    own-chances [SIZE], values [WEIGHTS...], escapes SIZE, speed [SIZE]";
/// Each player plays until there are this many games, and this many moves.
const LEAST_GAMES: usize = 5;
const LEAST_MOVES: usize = 6_000;

/// The games are reviewed for the target that they would give their player.
fn reviewed(strength: Strength, rules: Rules) -> Vec<(Game, Review)> {
    let (mut games, mut moves) = (Vec::new(), 0);
    for game in strength.games(rules) {
        moves += game.moves();
        games.push(game);
        if games.len() >= LEAST_GAMES && moves >= LEAST_MOVES {
            break;
        }
    }
    let target = Target::for_player(games.iter().map(|game| game.board().top()));
    let review = |game: Game| {
        let review = Coach::installed().review(&game, target, &|| {});
        (game, review)
    };
    games.into_iter().map(review).collect()
}

/// The least, the median and the most.
fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|place| values[place])
}

/// The mean luck of a game, and half its 95% interval. Each move's luck is unrelated to the
/// others', so their squares give the variance.
fn luck<'a>(reviews: impl Iterator<Item = &'a Review> + Clone) -> String {
    let squares: f64 = reviews.clone().flat_map(Review::moves).map(|it| it.luck.powi(2)).sum();
    let margin = 196.0 * squares.sqrt() / reviews.clone().count() as f64;
    format!("{:+.1} ± {margin:.1}", 100.0 * mean(reviews.map(Review::luck)))
}

fn accuracy(rules: Rules) {
    println!(
        "{:<22}games   score  accuracy  least   most  errors  blunders  with a reason",
        "player"
    );
    let mut all = Vec::new();
    for strength in [RANDOM, Strength(Style::Greedy, 0.0), Strength(Style::General(2), 0.0)]
        .into_iter()
        .chain(STEADY)
    {
        let games = reviewed(strength, rules);
        let reviews = games.iter().map(|(_, review)| review);
        let [least, median, most] = spread(reviews.clone().map(Review::accuracy));
        let moves = reviews.flat_map(Review::moves);
        println!(
            "{strength:<22}{:>5}{:>8}{median:>10.1}{least:>7.1}{most:>7.1}{:>7.1}%{:>9.2}%{:>14.0}%",
            games.len(),
            spread(games.iter().map(|(game, _)| game.score() as f64))[1],
            percent(moves.clone().map(|judged| judged.verdict.is_error())),
            percent(moves.clone().map(|judged| judged.verdict == Verdict::Blunder)),
            percent(moves.filter_map(|judged| Some(judged.reason? != Reason::Outlook))),
        );
        all.extend(games.into_iter().map(|(_, review)| review));
    }
    println!("\nLuck over all {} games: {}", all.len(), luck(all.iter()));
    let reasons = all.iter().flat_map(Review::moves).filter_map(|judged| judged.reason);
    let explained = percent(reasons.clone().map(|reason| reason != Reason::Outlook));
    println!("Of {} errors, {explained:.0}% have a reason on the board", reasons.count());
}

/// Plays as each model player, and compares the chances that were given with what came.
fn chances() {
    let (grid, mut coach) = (PackedGrid::new(Size::CLASSIC), Coach::shipped());
    let (random, mut all) = (&mut fastrand::Rng::with_seed(2), Vec::new());
    println!("{:<22}boards   said   came", "target");
    for target in Target::all().take(5) {
        let (player, exponent, first) = (model_player(target), target.tile().exponent(), all.len());
        for _ in 0..400 {
            let (mut after, mut said) = (spawn(grid, Packed::default(), random), Vec::new());
            while PackedGrid::top(after) < exponent {
                let board = spawn(grid, after, random);
                let Some(next) = player.choose(board, random) else { break };
                if random.u64(..u64::from(target)) < 40 {
                    let way =
                        grid.slides(board).iter().position(|&it| it == next).expect("a slide");
                    let board =
                        Board::from_exponents(Size::CLASSIC, &board.cells()).expect("a board");
                    let hint = coach.hint(&board, Fours::CLASSIC, target);
                    said.extend(hint.prospects.after(twenty48_rules::Direction::ALL[way]));
                }
                after = next;
            }
            all.extend(said.into_iter().map(|chance| (chance, PackedGrid::top(after) >= exponent)));
        }
        print_outcomes(&target.to_string(), all[first..].iter());
    }
    print_bands(&all);
}

/// The same for the AI's own chances, playing with no search.
fn own_chances(rules: Rules) {
    let (mut coach, mut all) = (Coach::shipped(), Vec::new());
    for game in Strength(Style::Network, 0.0).games(rules).take(300) {
        for step in (0..game.moves()).step_by(101).filter_map(|index| game.steps(index).next()) {
            let advice = coach.strongest(&step.before.board, rules.fours(), Some(Budget::Depth(2)));
            let Some(chances) = advice.chances() else { continue };
            let is_made = game.board().top() >= chances.tile();
            all.extend(chances.after(step.direction).map(|chance| (chance, is_made)));
        }
    }
    println!("{:<22}boards   said   came", "");
    print_bands(&all);
}

fn print_bands(all: &[(f64, bool)]) {
    for band in 0..5 {
        let within = all.iter().filter(|(chance, _)| ((5.0 * chance) as u32).min(4) == band);
        print_outcomes(&format!("said {}-{}%", 20 * band, 20 * band + 20), within);
    }
}

fn print_outcomes<'a>(label: &str, outcomes: impl Iterator<Item = &'a (f64, bool)> + Clone) {
    let (said, came) =
        (mean(outcomes.clone().map(|it| it.0)), percent(outcomes.clone().map(|it| it.1)));
    println!("{label:<20}{:>8}{:>6.1}%{came:>6.1}%", outcomes.count(), 100.0 * said);
}

fn speed(rules: Rules) -> Result<(), Box<dyn Error>> {
    let (rules, mut coach) = (rules.with_move_limit(1000)?, Coach::installed());
    for target in [Target::default(), "16384".parse()?] {
        for strength in [STEADY[3], STEADY[1], Strength(Style::Network, 0.1), RANDOM] {
            let games: Vec<Game> = strength.games(rules).take(5).collect();
            coach.hint(games[0].board(), rules.fours(), target);
            let start = Instant::now();
            let moves: usize =
                games.iter().map(|it| coach.review(it, target, &|| {}).moves().len()).sum();
            let review = 1e3 * start.elapsed().as_secs_f64() / moves as f64;
            let [_, median, most] = spread(games[0].steps(0).step_by(5).map(|step| {
                let (start, board) = (Instant::now(), &step.before.board);
                std::hint::black_box(
                    coach.hint(board, rules.fours(), target).aim(board, rules.fours()),
                );
                1e3 * start.elapsed().as_secs_f64()
            }));
            println!(
                "{target:<6} {strength:<22}1,000 moves in {review:.2} s; a hint in {median:.2} ms, at most {most:.1}"
            );
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let (check, rest) = arguments.split_first().map_or(("accuracy", &[][..]), |(a, b)| (a, b));
    let rules = || {
        rest.first()
            .map_or(Ok(Default::default()), |it| it.parse())
            .map(|size| Rules::default().with_size(size))
    };
    match check {
        "accuracy" => accuracy(rules()?),
        "chances" => chances(),
        "costs" => {
            let [games, cache, targets @ ..] = rest else { return Err(CHECKS.into()) };
            let targets: Result<Vec<Target>, _> = targets.iter().map(|it| it.parse()).collect();
            costs::report(Path::new(games), Path::new(cache), &targets?)?;
        }
        "habits" => habits::report(),
        "own-chances" => own_chances(rules()?),
        "escapes" => crowded::escapes(rules()?),
        "speed" => speed(rules()?)?,
        "values" => {
            let mut judges = vec![("shipped".into(), shipped(Rules::default()))];
            for path in rest {
                let network = Arc::new(Network::from_bytes(&std::fs::read(path)?)?);
                judges.push((path.clone(), Knowledge::default().with_network(network)));
            }
            crowded::values(&judges);
        }
        _ => return Err(CHECKS.into()),
    }
    Ok(())
}
