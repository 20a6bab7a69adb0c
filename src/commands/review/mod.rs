//! `twenty48 review`: judges every move of a game, and says where it was decided.

mod page;
mod text;

use crate::options::{Spoken, Usage};
use crate::source;
use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use twenty48_ai::review::judge;
use twenty48_ai::{Network, Search};
use twenty48_app::Language;
use twenty48_app::report::Report;
use twenty48_rules::Game;

const EXAMPLES: &str = "\
Examples:
  twenty48 review                           The last game
  twenty48 review game.vrs --html game.html A page to keep or send
  twenty48 review --json | jq .accuracy";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A stored game's id, or any file that `import` reads [default: the last game]
    #[arg(value_name = "ID|FILE")]
    game: Option<PathBuf>,
    /// Print the accuracy and every move's verdict as JSON
    #[arg(long)]
    json: bool,
    /// Also write the review as one self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if let (Some(game), Some(html)) = (&args.game, &args.html)
        && fs::canonicalize(game)
            .is_ok_and(|game| fs::canonicalize(html).is_ok_and(|html| html == game))
    {
        return Err(Usage("--html names the game's own file, which it would replace".into()).into());
    }
    let game = source::named(args.game.as_deref())?.game;
    ensure!(game.moves() > 0, "this game has no moves to review; twenty48 hint judges a board");
    let (report, language) = (report(&game)?, args.spoken.language());
    if let Some(path) = &args.html {
        let page = page::render(&game, &report, language);
        fs::write(path, page).with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut out = io::stdout().lock();
    match args.json {
        true => writeln!(out, "{}", to_json(&report, language))?,
        false => text::write(&mut out, &game, &report, language)?,
    }
    Ok(())
}

fn report(game: &Game) -> anyhow::Result<Report> {
    let (size, fours) = (game.rules().size(), game.rules().fours());
    let network = Search::uses_network(size, fours).then(Network::shipped);
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
    let progress = ProgressBar::new(game.moves() as u64).with_style(style);
    let judge_move = |search: &mut Search, index| {
        let step = game.steps(index).next()?;
        progress.inc(1);
        judge(search, &step.before.board, step.direction, step.spawn, fours)
    };
    let moves = (0..game.moves()).into_par_iter().with_min_len(32);
    let judgements: Option<_> =
        moves.map_init(|| Search::new(network.clone()), judge_move).collect();
    progress.finish_and_clear();
    Ok(Report::new(judgements.context("a move of the game is illegal")?))
}

fn to_json(report: &Report, language: Language) -> Value {
    let moves = report.moves().iter().enumerate().map(|(index, judged)| {
        json!({
            "number": index + 1,
            "played": judged.played,
            "best": judged.best,
            "loss": judged.loss,
            "verdict": judged.verdict,
            "prospects": judged.prospects,
            "luck": judged.luck,
            "reason": report.reason(index, language),
        })
    });
    json!({
        "accuracy": report.review().accuracy(),
        "luck": report.review().luck(),
        "moments": report.moments().iter().map(|index| index + 1).collect::<Value>(),
        "moves": moves.collect::<Value>(),
    })
}
