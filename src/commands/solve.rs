//! `twenty48 solve`: the exact value of perfect play on a small board.

use super::coach::ByDirection;
use crate::options::{GameOptions, Usage};
use indicatif::{HumanCount, ProgressBar};
use serde_json::json;
use std::io::{self, Write};
use twenty48_coach::solve::{Keep, Objective, Progress, SolveError, Start, solve};
use twenty48_rules::{Direction, Fours, Size, Tile};

const EXAMPLES: &str = "\
Examples:
  twenty48 solve --size 2 --goal 32     The best chance of making 32 on 2x2
  twenty48 solve --size 2x4             The best mean score on 2x4
  twenty48 solve --size 3 --goal 1024   The largest case: 49 million positions
  twenty48 solve --board '256 128 64 / 8 16 32 / 2 0 0' --goal 512";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board of up to nine cells: 2, 2x3, 2x4 or 3
    #[arg(long, default_value = "3")]
    size: Size,
    /// Start here: a board as text, a file, - or a stored game's id
    #[arg(long, conflicts_with = "size", allow_hyphen_values = true)]
    board: Option<String>,
    /// Find the best chance of making this tile, instead of the best mean score
    #[arg(long, value_name = "TILE")]
    goal: Option<Tile>,
    /// How many new tiles in a hundred are a 4 [default: 10]
    #[arg(long, value_name = "PERCENT")]
    fours: Option<Fours>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let Args { size, board, goal, fours, json } = args;
    let options = GameOptions { size: Some(size), seed: None, goal, fours };
    let (options, board) = options.starting_at(board.as_deref())?;
    let rules = options.rules()?;
    let (size, objective) = (rules.size(), goal.map_or(Objective::Score, Objective::Reach));
    let bar = ProgressBar::new_spinner();
    let show = |progress| {
        bar.set_message(match progress {
            Progress::Listing(found) => format!("Listing positions: {}", HumanCount(found)),
            Progress::Valuing(share) => format!("Working backward: {:.0}%", 100.0 * share),
        });
    };
    let start = board.as_ref().map_or(Start::Opening(size), Start::Board);
    let solution = solve(start, rules.fours(), objective, Keep::Start, show);
    bar.finish_and_clear();
    let solution = solution.map_err(|error| match error {
        SolveError::Memory => anyhow::Error::from(error),
        SolveError::Cells(_) | SolveError::Sum(_) => Usage(error.to_string()).into(),
    })?;

    let (value, positions) = (solution.value(), solution.positions());
    let after = |direction| solution.move_value(board.as_ref()?, direction);
    let out = &mut io::stdout().lock();
    if json {
        let name = if goal.is_some() { "win_probability" } else { "expected_score" };
        let mut answer = json!({ name: value, "positions": positions });
        if board.is_some() {
            answer["values"] = json!(ByDirection::new(after));
        }
        return Ok(writeln!(out, "{answer}")?);
    }
    let place = if board.is_some() { "from this board".into() } else { format!("on {size}") };
    match goal {
        Some(goal) if positions == 0 && board.is_none() => {
            return Ok(writeln!(out, "A {size} board has too few cells to make {goal}")?);
        }
        Some(goal) => writeln!(out, "Perfect play {place} makes {goal} with chance {value:.9}")?,
        None => writeln!(out, "Perfect play {place} scores {value:.4} on average")?,
    }
    let digits = if goal.is_some() { 9 } else { 4 };
    for (direction, value) in Direction::ALL.into_iter().filter_map(|it| Some((it, after(it)?))) {
        writeln!(out, "  {direction:<6}{value:>12.digits$}")?;
    }
    Ok(writeln!(out, "Solved over {} positions, up to symmetry", HumanCount(positions))?)
}
