//! `twenty48 tables`: builds, lists and removes the endgame tables.

use anyhow::Context;
use indicatif::{DecimalBytes, HumanCount, ProgressBar, ProgressStyle};
use serde_json::json;
use std::io::{self, Write};
use tabwriter::TabWriter;
use twenty48_ai::tables::Plan;
use twenty48_coach::cache_folder;
use twenty48_coach::tables::{Folder, State, formations};

/// About how many boards one core solves in a minute.
const BOARDS_A_MINUTE: u64 = 500_000_000;

const EXAMPLES: &str = "\
Examples:
  twenty48 tables build    Run it again to go on after a stop, or to mend a damaged table
  twenty48 tables list
  twenty48 simulate --nodes 100000 --tables

Hints, reviews and the analysis board use the tables once they are built. TWENTY48_CACHE moves them.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Build the tables that are missing; this takes minutes, and up to 2 GB of disk
    Build,
    /// Check each table, and print its state and size
    List {
        /// Print one line of JSON
        #[arg(long)]
        json: bool,
    },
    /// Delete the tables; they can be built again
    Remove,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let cache = cache_folder().context("there is no cache folder: set TWENTY48_CACHE")?;
    let folder = Folder::in_cache(&cache);
    let path = folder.path().display();
    match args.action {
        Action::Build => build(&folder).with_context(|| format!("cannot build tables in {path}")),
        Action::List { json } => Ok(list(&folder, json)?),
        Action::Remove => {
            let freed = folder.lock().and_then(|lock| lock.remove_all());
            let freed = freed.with_context(|| format!("cannot remove the tables in {path}"))?;
            Ok(writeln!(io::stdout(), "Freed {}", DecimalBytes(freed))?)
        }
    }
}

fn build(folder: &Folder) -> io::Result<()> {
    let lock = folder.lock()?;
    let missing = formations().filter(|formation| folder.state(formation) != State::Built);
    let plans: Vec<_> = missing.map(Plan::new).collect();
    let boards: u64 = plans.iter().map(Plan::boards).sum();
    if boards > 0 {
        let _ = writeln!(
            io::stderr(),
            "Solving {} boards. This takes about {} min, {} in {}, and 300 MB of memory.\n\
             If it is stopped, the same command goes on from there.",
            HumanCount(boards),
            boards.div_ceil(BOARDS_A_MINUTE * rayon::current_num_threads() as u64),
            DecimalBytes(plans.iter().map(|plan| plan.length_with(0)).sum()),
            folder.path().display(),
        );
    }
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::new(boards).with_style(style.expect("a template"));
    for plan in &plans {
        twenty48_lab::tables::build(&lock, plan, &mut |boards| bar.inc(boards))?;
    }
    bar.finish_and_clear();
    writeln!(io::stdout(), "The tables are built. Hints and reviews that start from now use them.")
}

fn list(folder: &Folder, json: bool) -> io::Result<()> {
    let tables = formations().map(|it| (folder.state(&it), folder.bytes(&it), it));
    if json {
        let tables = tables.map(|(state, bytes, formation)| {
            let (cells, goal) = (formation.picture(), formation.goal());
            json!({ "formation": cells, "goal": goal, "state": state.name(), "bytes": bytes })
        });
        let (folder, tables) = (folder.path().to_string_lossy(), tables.collect::<Vec<_>>());
        return writeln!(io::stdout(), "{}", json!({ "folder": folder, "tables": tables }));
    }
    let mut out = TabWriter::new(io::stdout());
    writeln!(out, "Formation\tGoal\tState\tDisk")?;
    for (state, bytes, formation) in tables {
        let (cells, goal) = (formation.picture(), formation.goal());
        writeln!(out, "{cells}\t{goal}\t{}\t{}", state.name(), DecimalBytes(bytes))?;
    }
    writeln!(
        out,
        "\nx is a large tile that stays in place, a one of the goal's size, o a free cell."
    )?;
    writeln!(out, "The tables are kept in {}", folder.path().display())?;
    out.flush()
}
