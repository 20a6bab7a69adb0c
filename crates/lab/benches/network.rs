//! Training and 1-ply play beside TDL2048+, with its four 6-tuples, on a core each. Both train
//! for as long as the peer takes over `PEER_GAMES`, about three minutes, and then both play.
//!
//! `cargo bench -p twenty48-lab --bench network -- PATH/TO/TDL2048/2048`

use std::io::{BufRead, BufReader, Lines};
use std::process::{ChildStdout, Command, Stdio};
use std::{error::Error, num::NonZeroUsize, sync::Arc, thread, time::Instant};
use twenty48_ai::{Budget, Knowledge, Network};
use twenty48_lab::simulate::{Simulation, Strategy};
use twenty48_lab::train::{Hyperparameters, Trainer, Trial, Tuples, Weights};
use twenty48_rules::{Fours, Rules, Seed, Size};

const TUPLES: &str = "012345,456789,012456,45689a";
const PEER_GAMES: &str = "50x1000";
const GAMES: u32 = 1000;
const MOVES_AT_ONCE: u64 = 2_000_000;

type Report = Lines<BufReader<ChildStdout>>;

/// The moves and seconds in the peer's lines such as `001/050 891ms 738602.69ops`, up to `end`.
fn work(report: &mut Report, end: &str) -> (f64, f64) {
    let lines = report.map_while(Result::ok).take_while(|line| !line.starts_with(end));
    let unit = |line: String| {
        let number = |suffix| line.split(' ').find_map(|it| it.strip_suffix(suffix)?.parse().ok());
        let (millis, rate): (f64, f64) = (number("ms")?, number("ops")?);
        Some((rate * millis / 1000.0, millis / 1000.0))
    };
    lines.filter_map(unit).fold((0.0, 0.0), |sum, unit| (sum.0 + unit.0, sum.1 + unit.1))
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().skip(1).find(|argument| argument != "--bench");
    let mut peer = Command::new(path.ok_or("give the path of TDL2048+")?)
        .args(["-n", "4x6patt", "-a", "1.0", "-l", "0.5", "-t", PEER_GAMES, "-e"])
        .arg(format!("1x{GAMES}"))
        .stdout(Stdio::piped())
        .spawn()?;
    let mut report = BufReader::new(peer.stdout.take().ok_or("no pipe")?).lines();
    let peer_training = thread::spawn(move || (work(&mut report, "evaluate"), report));

    let mut weights = Weights::new(Tuples::parse(Size::CLASSIC, TUPLES)?, Fours::CLASSIC);
    let mut trainer =
        Trainer::new(&weights, Hyperparameters { rate: 1.0, restarts: 0.0 }, NonZeroUsize::MIN, 1);
    let start = Instant::now();
    while !peer_training.is_finished() {
        trainer.train(&mut weights, MOVES_AT_ONCE);
    }
    let training = (weights.moves() as f64, start.elapsed().as_secs_f64());

    let network = Network::from_bytes(&weights.export(8, &Trial::play(&weights, 20, 2)))?;
    let simulation = Simulation {
        rules: Rules::default(),
        seed: Seed::from_text("bench"),
        strategy: Strategy::Ai(
            Knowledge::default().with_network(Arc::new(network)),
            Budget::Depth(1),
        ),
        boards: Vec::new(),
        last_stage: None,
        counts_stages: false,
        until: None,
        games: 0..GAMES.into(),
        threads: NonZeroUsize::MIN,
        lanes: true,
    };
    let start = Instant::now();
    let (totals, _) = simulation.run(None, |_, _| {})?;
    let play = (totals.moves.sum as f64, start.elapsed().as_secs_f64());

    let (their_training, mut report) = peer_training.join().map_err(|_| "no report")?;
    let their_play = work(&mut report, "summary");
    let summary = report.next().ok_or("the peer printed no summary")??;
    let their_score =
        summary.split(' ').find_map(|it| it.strip_prefix("avg=")).ok_or("no score")?;
    peer.wait()?;

    println!("{:<26}{:>9}{:>10}{:>7}", "", "twenty48", "TDL2048+", "ratio");
    let row = |name: &str, ours: f64, theirs: f64| {
        println!("{name:<26}{ours:>9.0}{theirs:>10.0}{:>7.2}", ours / theirs);
    };
    let rate = |(moves, seconds): (f64, f64)| moves / seconds;
    row("seconds of training", training.1, their_training.1);
    row("training moves a second", rate(training), rate(their_training));
    row("1-ply moves a second", rate(play), rate(their_play));
    row("1-ply score", totals.score.sum as f64 / f64::from(GAMES), their_score.parse()?);
    Ok(())
}
