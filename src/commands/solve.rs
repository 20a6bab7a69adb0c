//! `twenty48 solve`: the exact value of perfect play on a small board.

use crate::options::{GameOptions, Usage};
use indicatif::{HumanCount, ProgressBar};
use serde_json::json;
use std::io::{self, Write};
use twenty48_lab::solve::{Objective, Progress, solve};
use twenty48_rules::{Fours, Size, Tile};

const EXAMPLES: &str = "\
Examples:
  twenty48 solve --size 2 --goal 32     The best chance of making 32 on 2x2
  twenty48 solve --size 2x4             The best mean score on 2x4
  twenty48 solve --size 3 --goal 1024   The largest case: 49 million positions";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board of up to nine cells: 2, 2x3, 2x4 or 3
    #[arg(long, default_value = "3")]
    size: Size,
    /// Find the best chance of making this tile, instead of the best mean score
    #[arg(long, value_name = "TILE")]
    goal: Option<Tile>,
    /// How many new tiles in a hundred are a 4
    #[arg(long, value_name = "PERCENT", default_value_t = Fours::CLASSIC)]
    fours: Fours,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Args { size, goal, fours, json } = args;
    GameOptions { size: Some(size), seed: None, goal, fours: Some(fours) }.rules()?;
    let bar = ProgressBar::new_spinner();
    let solution =
        solve(size, fours, goal.map_or(Objective::Score, Objective::Reach), |progress| {
            bar.set_message(match progress {
                Progress::Listing(found) => format!("Listing positions: {}", HumanCount(found)),
                Progress::Valuing(share) => format!("Working backward: {:.0}%", 100.0 * share),
            });
        });
    bar.finish_and_clear();
    let solution = solution.map_err(|error| Usage(error.to_string()))?;

    let (value, positions) = (solution.value(), solution.positions());
    let out = &mut io::stdout().lock();
    if json {
        let name = if goal.is_some() { "win_probability" } else { "expected_score" };
        return Ok(writeln!(out, "{}", json!({ name: value, "positions": positions }))?);
    }
    match goal {
        Some(goal) if positions == 0 => {
            return Ok(writeln!(out, "A {size} board has too few cells to make {goal}")?);
        }
        Some(goal) => writeln!(out, "Perfect play on {size} makes {goal} with chance {value:.9}")?,
        None => writeln!(out, "Perfect play on {size} scores {value:.4} on average")?,
    }
    Ok(writeln!(out, "Solved over {} positions, up to symmetry", HumanCount(positions))?)
}
