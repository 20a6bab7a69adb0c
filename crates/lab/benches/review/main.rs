//! Shows what the coach's numbers mean. `docs/review.md` explains each table.
//!
//! `cargo bench -p twenty48-lab --bench review -- CHECK`

mod crowded;
mod games;

use games::{RANDOM, STEADY, Strength, Style, review, review_steps, shipped};
use std::{error::Error, sync::Arc, time::Instant};
use twenty48_ai::review::{Reason, Review, Verdict};
use twenty48_ai::{Budget, Knowledge, Network, Player, Search};
use twenty48_lab::coach::Shelf;
use twenty48_rules::{Board, Game, Rules, Seed};

const CHECKS: &str = "choose one of: accuracy [SIZE], chances [SIZE], values [WEIGHTS...], escapes SIZE, speed [SIZE]";
/// Each player plays until there are this many games, and this many moves.
const LEAST_GAMES: usize = 5;
const LEAST_MOVES: usize = 6_000;

fn knowledge(rules: Rules) -> Knowledge {
    Shelf::in_cache_folder().for_games(rules.size(), rules.fours(), &mut |_| {})
}

fn reviewed(strength: Strength, rules: Rules, knowledge: &Knowledge) -> Vec<(Game, Review)> {
    let (mut all, mut moves) = (Vec::new(), 0);
    for game in strength.games(rules) {
        moves += game.moves();
        let review = review(&game, knowledge);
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
        "{:<22}games    top  accuracy  least   most  errors  blunders  with a reason",
        "player"
    );
    let (knowledge, mut all) = (knowledge(rules), Vec::new());
    for strength in [RANDOM, Strength(Style::General(2), 0.0)].into_iter().chain(STEADY) {
        let games = reviewed(strength, rules, &knowledge);
        let reviews = games.iter().map(|(_, review)| review);
        let [least, median, most] = spread(reviews.clone().map(Review::accuracy));
        let moves = reviews.flat_map(Review::moves);
        println!(
            "{strength:<22}{:>5}{:>7}{median:>10.1}{least:>7.1}{most:>7.1}{:>7.1}%{:>9.2}%{:>14.0}%",
            games.len(),
            spread(games.iter().map(|(game, _)| game.board().top().value() as f64))[1],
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

/// Plays as the player whom the chances are for, and compares what was said with what came.
fn chances(rules: Rules) -> Result<(), Box<dyn Error>> {
    const GAMES: u64 = 1000;
    const ASKED_ONCE_IN: u32 = 100;
    let network = Network::shipped_for(rules.size(), rules.fours()).ok_or("no network")?;
    let (curves, fours) = (&network.parts().2.curves, rules.fours());
    let mut search = Search::from(shipped(rules));
    // Each tile's games start from those that made the tile before.
    let mut starts: Vec<Board> = (0..GAMES)
        .map(|n| Seed::from_text("chances").nth(n).opening(rules.size(), fours))
        .collect();
    let mut all = Vec::new();
    println!("  tile  random moves  boards   said   came");
    for curve in curves.iter().filter(|curve| curve.goal.value() <= 8192) {
        let (mut ends, first) = (Vec::new(), all.len());
        for (number, &(mut board)) in (0..GAMES).zip(starts.iter().cycle()) {
            let seed = Seed::from_text("chances").nth(curve.goal.value()).nth(number);
            let mut player = Strength(Style::Network, curve.slips).player(rules, seed);
            let (mut said, mut moves) = (Vec::new(), 0);
            while board.top() < curve.goal
                && let Some(way) = player.choose(&board, fours)
            {
                if seed.nth(1).draw(moves).is_multiple_of(ASKED_ONCE_IN) {
                    let advice = search.advise(&board, fours, Budget::Nodes(5000));
                    said.extend(advice.chances().and_then(|chances| chances.after(way)));
                }
                let (after, _) = board.slide(way).ok_or("an illegal move")?;
                board = seed
                    .spawn(moves, &after, fours)
                    .and_then(|it| after.with_spawn(it))
                    .ok_or("no room")?;
                moves += 1;
            }
            all.extend(said.into_iter().map(|chance| (chance, board.top() >= curve.goal)));
            ends.extend((board.top() >= curve.goal).then_some(board));
        }
        let label = format!("{:>6}{:>13.1}%", curve.goal.value(), 100.0 * curve.slips);
        print_outcomes(&label, all[first..].iter());
        starts = ends;
    }
    println!();
    for band in 0..5 {
        let within = all.iter().filter(|(chance, _)| ((5.0 * chance) as u32).min(4) == band);
        print_outcomes(&format!("said {}-{}%", 20 * band, 20 * band + 20), within);
    }
    Ok(())
}

fn print_outcomes<'a>(label: &str, outcomes: impl Iterator<Item = &'a (f64, bool)> + Clone) {
    let (said, came) =
        (mean(outcomes.clone().map(|it| it.0)), percent(outcomes.clone().map(|it| it.1)));
    println!("{label:<20}{:>8}{:>6.1}%{came:>6.1}%", outcomes.count(), 100.0 * said);
}

fn speed(rules: Rules) -> Result<(), Box<dyn Error>> {
    let (rules, knowledge) = (rules.with_move_limit(1000)?, knowledge(rules));
    for strength in [STEADY[3], STEADY[1], Strength(Style::Network, 0.1), RANDOM] {
        let steps = strength.games(rules).flat_map(|it| it.steps(0).collect::<Vec<_>>());
        let steps: Vec<_> = steps.take(1000).collect();
        let start = Instant::now();
        let errors = review_steps(&steps, rules.fours(), &knowledge).errors().count();
        let review = start.elapsed().as_secs_f64();
        let mut search = Search::from(knowledge.clone());
        let [_, median, most] = spread(steps.iter().step_by(25).map(|step| {
            let start = Instant::now();
            std::hint::black_box(search.hint(&step.before.board, rules.fours()));
            1e3 * start.elapsed().as_secs_f64()
        }));
        println!(
            "{strength:<22}1,000 moves with {errors} errors in {review:.2} s; a hint in {median:.0} ms, at most {most:.0}"
        );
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
        "chances" => chances(rules()?)?,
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
