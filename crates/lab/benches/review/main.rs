//! Shows what the review's numbers mean. `docs/review.md` explains each table.
//!
//! `cargo bench -p twenty48-lab --bench review -- accuracy [SIZE] | solver | speed`

mod games;

use games::{LADDER, Strength, review, review_steps};
use std::{error::Error, time::Instant};
use twenty48_ai::review::{Reason, Review, Verdict};
use twenty48_lab::solve::{Objective, solve};
use twenty48_rules::{Fours, Game, Rules, Size};

/// Each player plays until there are this many games, and this many moves.
const LEAST_GAMES: usize = 6;
const LEAST_MOVES: usize = 10_000;
/// The player whose chance of lasting `HORIZON` more moves the prospects stand for on 4x4.
const FAIR: Strength = Strength::Slipping(30);
const HORIZON: usize = 100;
/// The shares of the points still to come that are "much", and a real blunder.
const MUCH: f64 = 0.10;
const REAL_BLUNDER: f64 = 0.20;

fn reviewed(strength: Strength, rules: Rules) -> Vec<(Game, Review)> {
    let (mut all, mut moves) = (Vec::new(), 0);
    for game in strength.games(rules) {
        moves += game.moves();
        let review = review(&game);
        all.push((game, review));
        if all.len() >= LEAST_GAMES && moves >= LEAST_MOVES {
            break;
        }
    }
    all
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn percent(tests: impl Iterator<Item = bool>) -> f64 {
    100.0 * mean(tests.map(f64::from))
}

/// The mean luck of a game, and half its 95% interval. Each move's luck is unrelated to the
/// others', so their squares give the variance.
fn luck<'a>(reviews: impl Iterator<Item = &'a Review> + Clone) -> String {
    let squares: f64 = reviews.clone().flat_map(Review::moves).map(|it| it.luck.powi(2)).sum();
    let margin = 196.0 * squares.sqrt() / reviews.clone().count() as f64;
    format!("{:+.1} ± {margin:.1}", 100.0 * mean(reviews.map(Review::luck)))
}

fn accuracy(size: Size) {
    println!("player       games    score  accuracy  least   most  errors  blunders  luck a game");
    let mut all = Vec::new();
    for strength in LADDER.into_iter().chain([Strength::Greedy]) {
        let games = reviewed(strength, Rules::default().with_size(size));
        let reviews = games.iter().map(|(_, review)| review);
        let accuracies = reviews.clone().map(Review::accuracy);
        let verdicts = reviews.clone().flat_map(Review::moves).map(|judged| judged.verdict);
        println!(
            "{strength:<12}{:>6}{:>9.0}{:>10.1}{:>7.1}{:>7.1}{:>7.1}%{:>9.2}%  {}",
            games.len(),
            mean(games.iter().map(|(game, _)| game.score() as f64)),
            mean(accuracies.clone()),
            accuracies.clone().fold(100.0, f64::min),
            accuracies.fold(0.0, f64::max),
            percent(verdicts.clone().map(Verdict::is_error)),
            percent(verdicts.map(|verdict| verdict == Verdict::Blunder)),
            luck(reviews),
        );
        all.extend(games.into_iter().map(|(_, review)| (strength, review)));
    }
    let reviews = all.iter().map(|(_, review)| review);
    println!("\nLuck over all {} games: {}", all.len(), luck(reviews.clone()));
    let moments = reviews.flat_map(|it| it.moments().into_iter().map(|at| it.moves()[at].reason));
    let explained = percent(moments.map(|reason| reason != Some(Reason::Outlook)));
    println!("Moments with a reason that shows on the board: {explained:.0}%");

    // Prospects stand for that player and that horizon on the classic board alone.
    if size != Size::default() {
        return;
    }
    let fair = all.iter().filter(|(strength, _)| *strength == FAIR);
    let fates = fair.flat_map(|(_, review)| review.moves().iter().rev().enumerate());
    println!("\nprospects  boards  {FAIR} lasted {HORIZON} more moves");
    for band in 0..5 {
        let fates = fates.clone().filter(|(_, it)| ((5.0 * it.prospects) as u32).min(4) == band);
        let (boards, lasted) =
            (fates.clone().count(), percent(fates.map(|(left, _)| left >= HORIZON)));
        println!("{:>3}-{:>3}% {boards:>8}  {lasted:.0}%", 20 * band, 20 * band + 20);
    }
}

fn solver() -> Result<(), Box<dyn Error>> {
    let rules = Rules::default().with_size("3x3".parse()?);
    let solution = solve(rules.size(), rules.fours(), Objective::Score, |_| {})?;
    // Each verdict, with the share of perfect play's points to come that the move gave up.
    let mut moves = Vec::new();
    for (game, review) in LADDER.into_iter().flat_map(|strength| reviewed(strength, rules)) {
        for (step, judged) in game.steps(0).zip(review.moves()) {
            let value = |way| solution.move_value(&step.before.board, way).expect("it was reached");
            let best = step.before.board.legal().map(value).fold(0.0, f64::max);
            let lost = if best > 0.0 { 1.0 - value(step.direction) / best } else { 0.0 };
            moves.push((judged.verdict, lost));
        }
    }
    let real = moves.iter().filter(|&&(_, lost)| lost >= REAL_BLUNDER);
    println!("verdict      moves  mean true loss  lost much  share of the real blunders");
    use Verdict::{Best, Blunder, Fine, Inaccuracy, Mistake};
    for verdict in [Best, Fine, Inaccuracy, Mistake, Blunder] {
        let losses = moves.iter().filter(|&&(given, _)| given == verdict).map(|&(_, lost)| lost);
        println!(
            "{:<11}{:>7}{:>15.1}%{:>10.1}%{:>11.1}%",
            format!("{verdict:?}"),
            losses.clone().count(),
            100.0 * mean(losses.clone()),
            percent(losses.map(|lost| lost >= MUCH)),
            percent(real.clone().map(|&(given, _)| given == verdict)),
        );
    }
    println!("\n{} real blunders", real.count());
    Ok(())
}

fn speed() {
    let games = LADDER[0].games(Rules::default());
    let steps: Vec<_> = games.flat_map(|it| it.steps(0).collect::<Vec<_>>()).take(40_000).collect();
    for moves in [1_000, 10_000, 40_000] {
        let start = Instant::now();
        std::hint::black_box(review_steps(&steps[..moves], Fours::CLASSIC).moments());
        println!("{moves:>6} moves in {:.2} s", start.elapsed().as_secs_f64());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] | ["accuracy"] => accuracy(Size::CLASSIC),
        ["accuracy", size] => accuracy(size.parse()?),
        ["solver"] => solver()?,
        ["speed"] => speed(),
        _ => return Err("choose one of: accuracy [SIZE], solver, speed".into()),
    }
    Ok(())
}
