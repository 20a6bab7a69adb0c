//! `twenty48 train`: makes the AI's weights by self-play.

use crate::{options::Usage, weights};
use anyhow::Context;
use clap::value_parser;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{num::NonZeroUsize, thread};
use twenty48_ai::{Network, symmetry::landscape};
use twenty48_lab::train::{Hyperparameters, Trainer, Trial, Tuples, Weights, replace_file};
use twenty48_rules::{Fours, Seed, Size};

const MILLION: u64 = 1_000_000;
const USUAL_THREADS: NonZeroUsize = NonZeroUsize::new(4).expect("it is not zero");
/// How many moves each thread learns from alone.
const BETWEEN_MERGES: u64 = 4 * MILLION;
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(120);

const EXAMPLES: &str = "\
Examples:
  twenty48 train weights.bin --moves 50           A strong player in a minute or so
  twenty48 train weights.bin --moves 500          Go on from its checkpoint
  twenty48 train small.bin --from weights.bin.checkpoint --step 64 --moves 0
  twenty48 train more.bin --from shipped --rate 20   Go on from the built-in weights
  twenty48 train 3x4.bin --size 3x4 --final-rate 5
  twenty48 simulate --weights small.bin --depth 1

The checkpoint is written beside the weights every two minutes, and takes up to 540 MB. Run the same
command again to go on from it.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The weights file to write
    #[arg(default_value = "weights.bin")]
    out: PathBuf,
    /// Train until the weights have learnt from this many million moves in all
    #[arg(long, value_name = "MILLIONS", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u64).range(..=1_000_000_000))]
    moves: u64,
    /// Start from this checkpoint or weights file, or from `shipped`, unless the weights file to
    /// write has a checkpoint of its own
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The board, of up to 5x5 [default: 4]
    #[arg(long)]
    size: Option<Size>,
    /// How many new tiles in a hundred are a 4 [default: 10]
    #[arg(long, value_name = "PERCENT")]
    fours: Option<Fours>,
    /// Each tuple's 4 or 6 cells, numbered 0 to 9 and then a to o, such as 0123,012345 [default: the
    /// shipped ones]
    #[arg(long, conflicts_with = "from")]
    tuples: Option<String>,
    /// The share of moves that are played on from weaker players' boards
    #[arg(long, value_name = "PERCENT", default_value_t = 25)]
    #[arg(value_parser = value_parser!(u8).range(..=100))]
    restarts: u8,
    /// How fast to learn, in percent
    #[arg(long, value_name = "PERCENT", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u8).range(1..=100))]
    rate: u8,
    /// Let the rate fall to this as the moves near --moves [default: it does not fall]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=100))]
    final_rate: Option<u8>,
    /// First drop, for good, all but this many of the 6-tuple weights; each takes about a byte
    #[arg(long, value_name = "N")]
    keep: Option<usize>,
    /// How coarsely to round the file's weights; coarser is smaller and weaker
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = value_parser!(u16).range(1..=1024))]
    step: u16,
    /// How many games to play at the end, to measure the weights
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// How many threads learn at once; each takes 540 MB [default: one a core, up to 4]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=64))]
    threads: Option<u16>,
    /// Any text; the same seed and threads give the same weights
    #[arg(long, value_name = "TEXT", default_value = "train", allow_negative_numbers = true)]
    seed: Seed,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if args.out.is_dir() || args.out.file_name().is_none() {
        Err(Usage(format!("{} is a folder: name the weights file to write", args.out.display())))?;
    }
    if args.out.metadata().is_ok_and(|file| file.len() > 0) && weights::read(&args.out).is_err() {
        Err(Usage(format!("{} is not a weights file, and would be replaced", args.out.display())))?;
    }
    let checkpoint = args.out.with_added_extension("checkpoint");
    let mut weights = start(&args, &checkpoint)?;
    if let Some(keep) = args.keep {
        weights.prune(keep);
    }
    // A folder that cannot be written should fail now, not after the work.
    save(&weights, &checkpoint)?;
    learn(&args, &mut weights, &checkpoint)?;

    let trial = Trial::play(&weights, args.games, args.seed.nth(1).bits());
    let file = weights.export(args.step, &trial);
    replace_file(&args.out, |out| out.write_all(&file))
        .with_context(|| format!("cannot write {}", args.out.display()))?;
    let count = |number: usize| HumanCount(number as u64);
    let mut out = io::stdout().lock();
    writeln!(out, "Moves learnt from  {}", HumanCount(weights.moves()))?;
    writeln!(out, "Score at depth 1   {} over {} games", count(trial.mean() as usize), args.games)?;
    writeln!(out, "6-tuple weights    {}", count(weights.in_use()))?;
    writeln!(out, "Written            {}, {} bytes", args.out.display(), count(file.len()))?;
    Ok(())
}

fn start(args: &Args, own: &Path) -> anyhow::Result<Weights> {
    let tuples = |size| match &args.tuples {
        Some(text) => Tuples::parse(size, text).map_err(Usage),
        None => Tuples::shipped(size).map_err(Usage),
    };
    let (size, fours) = (args.size.unwrap_or_default(), args.fours.unwrap_or_default());
    let Some(path) = own.exists().then_some(own).or(args.from.as_deref()) else {
        return Ok(Weights::new(tuples(size)?, fours));
    };
    let weights = if path == Path::new("shipped") && !path.exists() {
        let missing = || Usage(format!("no weights are shipped for {size} with {fours}% fours"));
        Weights::resume(&*Network::shipped_for(size, fours).ok_or_else(missing)?)
    } else if let Some(network) =
        (path != own).then(|| weights::read_if_any(path)).transpose()?.flatten()
    {
        Weights::resume(&network)
    } else {
        Weights::load(path).with_context(|| format!("cannot read {}", path.display()))?
    };
    let (size, fours) = (weights.size(), weights.fours());
    if landscape(args.size.unwrap_or(size)) != size || args.fours.unwrap_or(fours) != fours {
        let path = path.display();
        Err(Usage(format!("{path} is for {size} with {fours}% fours: name a new weights file")))?;
    }
    if args.tuples.is_some() && !weights.has(&tuples(size)?) {
        Err(Usage(format!("{} has other tuples: name a new weights file", path.display())))?;
    }
    let _ = writeln!(io::stderr(), "Going on from {}", path.display());
    Ok(weights)
}

fn learn(args: &Args, weights: &mut Weights, checkpoint: &Path) -> anyhow::Result<()> {
    let goal = args.moves * MILLION;
    if weights.moves() >= goal {
        return Ok(());
    }
    let threads = args.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = threads.unwrap_or(cores.min(USUAL_THREADS));
    let needed = weights.bytes().saturating_mul(threads.get());
    // Check that the memory is available first, since running out later would abort the program.
    std::hint::black_box(&mut Vec::<u8>::new()).try_reserve_exact(needed).ok().with_context(
        || {
            format!(
                "--threads {threads} needs {} MB of memory, which is more than is free",
                needed / 1_000_000
            )
        },
    )?;
    let [rate, final_rate, restarts] =
        [args.rate, args.final_rate.unwrap_or(args.rate), args.restarts]
            .map(|percent| f32::from(percent) / 100.0);
    let parameters = Hyperparameters { rate, restarts };
    let mut trainer = Trainer::new(weights, parameters, threads, args.seed.nth(0).bits());

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} moves, {eta} left")?;
    let bar = ProgressBar::new(goal).with_style(style).with_position(weights.moves());
    bar.reset_eta();
    let mut saved = Instant::now();
    while weights.moves() < goal {
        let left = 1.0 - weights.moves() as f32 / goal as f32;
        trainer.set_rate(final_rate + (rate - final_rate) * left * left);
        trainer.train(weights, (goal - weights.moves()).min(BETWEEN_MERGES * threads.get() as u64));
        bar.set_position(weights.moves());
        if weights.moves() == goal || saved.elapsed() >= BETWEEN_CHECKPOINTS {
            save(weights, checkpoint)?;
            saved = Instant::now();
        }
    }
    bar.finish_and_clear();
    Ok(())
}

fn save(weights: &Weights, path: &Path) -> anyhow::Result<()> {
    weights.save(path).with_context(|| format!("cannot write {}", path.display()))
}
