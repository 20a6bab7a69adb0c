//! `twenty48 hint`: the strongest move on one board, or advice for a person.

use super::coach::{ByDirection, ChancesJson, showing_progress};
use crate::source;
use serde_json::{Value, json};
use std::io::{self, Write};
use twenty48_ai::{Advice, Budget, Source};
use twenty48_app::{Language, report};
use twenty48_coach::{Coach, Hint, Target};
use twenty48_rules::{Board, Direction, Fours, Size};

pub const MAX_NODES: u64 = 1_000_000_000;

const EXAMPLES: &str = "\
Examples:
  twenty48 hint '2 4 8 16 / 0 2 4 8 / 0 0 2 4 / 0 0 0 2'
  twenty48 hint '4 2 0 0 / 8 0 2 0 / 64 0 0 0 / 8 128 256 1024' --target 2048
  twenty48 hint '[[0, 2, 2], [4, 8, 0], [0, 0, 0]]' --json
  twenty48 show | twenty48 hint -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board, a file, a stored game's id, or - for standard input
    #[arg(allow_hyphen_values = true)]
    board: String,
    /// How many new tiles in a hundred are a 4 [default: the game's, or 10]
    #[arg(long, value_name = "PERCENT")]
    fours: Option<Fours>,
    /// Advise a person who is trying for this tile, as the game's hints do [default: give the
    /// strongest move]
    #[arg(long, value_name = "TILE", conflicts_with = "nodes")]
    target: Option<Target>,
    /// Look at up to this many boards; a million take about a tenth of a second [default: 200000
    /// with a network of up to 4x4, else 60000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_NODES))]
    nodes: Option<u64>,
    /// Print the best move and each legal move's value and chance as JSON
    #[arg(long)]
    json: bool,
}

/// Advises on one board after another.
pub struct Hinter(Coach);

impl Default for Hinter {
    fn default() -> Self {
        Self(Coach::installed())
    }
}

impl Hinter {
    /// What `hint --json` prints.
    pub fn json(&mut self, board: &Board, fours: Fours, nodes: Option<u64>) -> Value {
        to_json(&self.advise(board, fours, nodes))
    }

    /// What `hint --target --json` prints.
    pub fn json_toward(&mut self, board: &Board, fours: Fours, target: Target) -> Value {
        let hint = self.hint(board, fours, target);
        json!({
            "best": hint.best.map(Direction::name),
            "values": ByDirection::new(|way| hint.prospects.after(way)),
            "unit": if hint.prospects.measure.tile().is_some() { "chance" } else { "rating" },
            "source": hint.source,
            "chances": hint.chances().map(ChancesJson::from),
            "target": (board.size() == Size::CLASSIC).then(|| target.on(board)),
            "reason": hint.aim(board, fours).map(|aim| report::aim(aim, Language::English)),
        })
    }

    fn hint(&mut self, board: &Board, fours: Fours, target: Target) -> Hint {
        showing_progress(board.size(), |notify| self.0.prepare(board, fours, notify));
        self.0.hint(board, fours, target)
    }

    fn advise(&mut self, board: &Board, fours: Fours, nodes: Option<u64>) -> Advice {
        showing_progress(board.size(), |notify| self.0.prepare(board, fours, notify));
        self.0.strongest(board, fours, nodes.map(Budget::Nodes))
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let found = source::board(&args.board)?;
    let fours = args.fours.or(found.fours).unwrap_or_default();
    let (board, mut hinter, out) = (&found.board, Hinter::default(), &mut io::stdout().lock());
    Ok(match (args.target, args.json) {
        (None, true) => writeln!(out, "{}", hinter.json(board, fours, args.nodes)),
        (Some(target), true) => writeln!(out, "{}", hinter.json_toward(board, fours, target)),
        (None, false) => write_advice(out, &hinter.advise(board, fours, args.nodes)),
        (Some(target), false) => write_hint(out, &hinter.hint(board, fours, target), board, fours),
    }?)
}

fn write_hint(out: &mut impl Write, hint: &Hint, board: &Board, fours: Fours) -> io::Result<()> {
    let language = Language::English;
    let Some((best, aim)) = hint.best.zip(hint.aim(board, fours)) else {
        return writeln!(out, "{}", language.no_legal_move());
    };
    let chances = report::chances(hint, language);
    let chances = chances.unwrap_or_else(|| report::meaning(hint.prospects.measure, language));
    writeln!(out, "Best move: {best}\n{}\n\n{chances}", report::aim(aim, language))
}

fn write_advice(out: &mut impl Write, advice: &Advice) -> io::Result<()> {
    let Some(best) = advice.best() else {
        return writeln!(out, "{}", Language::English.no_legal_move());
    };
    let unit = if advice.is_points() { "Points to come" } else { "Rating" };
    let chances = advice.chances();
    let heading = chances.map(|it| format!("{:>18}", format!("Chance of {}", it.tile())));
    writeln!(out, "Best move: {best}\n\n{:<6} {unit:>16}{}", "Move", heading.unwrap_or_default())?;
    let mut values: Vec<_> = Direction::ALL
        .into_iter()
        .filter_map(|way| Some((way, advice.value(way)?.amount())))
        .collect();
    values.sort_by(|a, b| b.1.total_cmp(&a.1));
    for (direction, value) in values {
        let chance =
            chances.and_then(|it| Some(format!("{:>17.1}%", 100.0 * it.after(direction)?)));
        writeln!(out, "{direction:<6} {value:>16.1}{}", chance.unwrap_or_default())?;
    }
    let source = match (advice.source(), chances) {
        (Source::Exact, _) => "Exact: this is what perfect play does.",
        (Source::Table, _) => {
            "From the endgame table: perfect play for as long as the five largest tiles stay in place."
        }
        (Source::Trained, Some(_)) => {
            "An estimate. The chances are those of the AI playing on; --target gives a person's."
        }
        (Source::Trained, None) => "An estimate, from the games that the AI has learnt from.",
        _ => "A rough guide: the AI has not learnt this kind of game.",
    };
    writeln!(out, "\n{source}")
}

fn to_json(advice: &Advice) -> Value {
    json!({
        "best": advice.best().map(Direction::name),
        "values": ByDirection::new(|way| Some(advice.value(way)?.amount())),
        "unit": if advice.is_points() { "points" } else { "rating" },
        "source": advice.source(),
        "chances": advice.chances().map(ChancesJson::from),
    })
}
