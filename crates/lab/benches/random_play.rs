//! Random play on 4x4 on one core: in lanes, by the plain rules, and by TDL2048+ if its path is
//! given. Rounds alternate, and each program's best round counts.
//!
//! `cargo bench -p twenty48-lab --bench random_play -- [PATH/TO/TDL2048/2048]`

use std::{error::Error, num::NonZeroUsize, process::Command, time::Instant};
use twenty48_lab::simulate::{Simulation, Strategy, lanes_name};
use twenty48_rules::{Rules, Seed};

const ROUNDS: usize = 3;

/// Millions of moves a second.
fn ours(games: u64, lanes: bool) -> Result<f64, Box<dyn Error>> {
    let simulation = Simulation {
        rules: Rules::default(),
        seed: Seed::from_text("bench"),
        strategy: Strategy::Random,
        boards: Vec::new(),
        last_stage: None,
        counts_stages: false,
        until: None,
        games: 0..games,
        threads: NonZeroUsize::MIN,
        lanes,
    };
    let start = Instant::now();
    let (totals, _) = simulation.run(None, |_, _| {})?;
    Ok(totals.moves.sum as f64 / start.elapsed().as_secs_f64() / 1e6)
}

/// The peer's own figure, such as `25000000.00ops`, which leaves out its start-up.
fn peer(path: &str) -> Result<f64, Box<dyn Error>> {
    let output =
        Command::new(path).args(["-n", "none", "-e", "1x200000", "-et", "random"]).output();
    let output = output.map_err(|error| format!("cannot run {path}: {error}"))?;
    let text = String::from_utf8_lossy(&output.stdout);
    let rate = text.split_whitespace().find_map(|word| word.strip_suffix("ops")?.parse().ok());
    Ok(rate.map(|rate: f64| rate / 1e6).ok_or(format!("{path} printed no speed: {text}"))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().skip(1).find(|argument| argument != "--bench");
    let (mut in_lanes, mut plain, mut theirs) = (0.0f64, 0.0f64, 0.0f64);
    for _ in 0..ROUNDS {
        in_lanes = in_lanes.max(ours(2_000_000, true)?);
        plain = plain.max(ours(20_000, false)?);
        if let Some(path) = &path {
            theirs = theirs.max(peer(path)?);
        }
    }
    println!("{:<12}{in_lanes:>7.1}M moves a second", lanes_name().unwrap_or("no lanes"));
    println!("{:<12}{plain:>7.1}M", "plain rules");
    if path.is_some() {
        println!(
            "{:<12}{theirs:>7.1}M: lanes are {:.1} times as fast",
            "TDL2048+",
            in_lanes / theirs
        );
    }
    Ok(())
}
