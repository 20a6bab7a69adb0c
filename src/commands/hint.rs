//! `twenty48 hint`: the AI's advice for one board.

use crate::options::Usage;
use anyhow::Context;
use serde_json::{Map, Value, json};
use std::io::{self, Write};
use twenty48_ai::{Advice, Budget, Network, Search};
use twenty48_desktop::input;
use twenty48_rules::{Board, Direction, Fours};

pub const MAX_NODES: u64 = 1_000_000_000;
const MAX_BOARD_BYTES: usize = 64 << 10;

const EXAMPLES: &str = "\
Examples:
  twenty48 hint '2 4 8 16 / 0 2 4 8 / 0 0 2 4 / 0 0 0 2'
  twenty48 hint '[[0, 2, 2], [4, 8, 0], [0, 0, 0]]' --json
  twenty48 hint - < board.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rows split by / or new lines, or nested lists; - reads standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// How many new tiles in a hundred are a 4
    #[arg(long, value_name = "PERCENT", default_value_t)]
    fours: Fours,
    /// Look at up to this many boards; a million take about a tenth of a second [default: 200000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_NODES))]
    nodes: Option<u64>,
    /// Print the best move and each legal move's value as JSON
    #[arg(long)]
    json: bool,
}

/// Advises on one board after another, and loads the network only when a board needs it.
#[derive(Default)]
pub struct Hinter {
    trained: Option<Search>,
    general: Option<Search>,
}

impl Hinter {
    /// What `hint --json` prints.
    pub fn json(&mut self, board: &Board, fours: Fours, nodes: Option<u64>) -> Value {
        to_json(&self.advise(board, fours, nodes))
    }

    fn advise(&mut self, board: &Board, fours: Fours, nodes: Option<u64>) -> Advice {
        let search = if Search::uses_network(board.size(), fours) {
            self.trained.get_or_insert_with(|| Search::new(Some(Network::shipped())))
        } else {
            self.general.get_or_insert_with(|| Search::new(None))
        };
        search.advise(board, fours, nodes.map_or(Budget::HINT, Budget::Nodes))
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let board = match args.board.as_str() {
        "-" => {
            input::text(io::stdin(), MAX_BOARD_BYTES).context("cannot read the board")?.parse()?
        }
        text => text.parse::<Board>().map_err(|error| Usage(error.to_string()))?,
    };
    let advice = Hinter::default().advise(&board, args.fours, args.nodes);
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", to_json(&advice))?;
    } else if let Some(best) = advice.best() {
        // The general evaluator's values only rank the moves of one board.
        let is_points = Search::uses_network(board.size(), args.fours);
        let unit = if is_points { "Points to come" } else { "Rating" };
        writeln!(out, "Best move: {best}\n\n{:<6} {unit:>16}", "Move")?;
        let mut values: Vec<_> = values(&advice).collect();
        values.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (direction, value) in values {
            writeln!(out, "{direction:<6} {value:>16.1}")?;
        }
    } else {
        writeln!(out, "No move changes this board.")?;
    }
    Ok(())
}

fn values(advice: &Advice) -> impl Iterator<Item = (Direction, f64)> {
    Direction::ALL.into_iter().filter_map(|way| Some((way, advice.value(way)?)))
}

fn to_json(advice: &Advice) -> Value {
    let values: Map<_, _> =
        values(advice).map(|(way, value)| (way.to_string(), value.into())).collect();
    json!({ "best": advice.best().map(Direction::name), "values": values })
}
