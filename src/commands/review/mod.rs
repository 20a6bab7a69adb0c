//! `twenty48 review`: judges every move of a game, and says where it was decided.

mod json;
mod page;
mod text;

use super::coach::showing_progress;
use crate::options::{Spoken, Usage};
use crate::source;
use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use twenty48_app::report::Report;
use twenty48_coach::{Coach, Review, Target};
use twenty48_desktop::Store;
use twenty48_games::storage::GameId;
use twenty48_games::study::{Studies, read_review, write_review};
use twenty48_rules::{Game, Size};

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
    /// On 4x4, judge by the chance of this tile [default: the target that the game was played with,
    /// or else the first tile that it missed]
    #[arg(long, value_name = "TILE")]
    target: Option<Target>,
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
    if let Some(html) = &args.html {
        check_replaceable(html, args.game.as_deref())?;
    }
    let source::Found { game, id, target, .. } = source::named(args.game.as_deref())?;
    let language = args.spoken.language();
    ensure!(game.moves() > 0, language.command_no_moves());
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")?;
    let progress = ProgressBar::new(game.moves() as u64).with_style(style);
    let asked = args.target.filter(|_| game.rules().size() == Size::CLASSIC).unwrap_or(target);
    let review = match id.filter(|_| asked == target) {
        Some(id) => stored_review(id, &game, target, &progress)?,
        None => review(&game, asked, &progress),
    };
    // Rounded as the store rounds it, so that a game gives the same output from anywhere.
    let report =
        Report::new(read_review(&write_review(&game, &review), &game, asked).unwrap_or(review));
    if let Some(path) = &args.html {
        let page = page::render(&game, &report, language);
        fs::write(path, page)
            .with_context(|| language.command_cannot_write(&path.to_string_lossy()))?;
    }
    let mut out = io::BufWriter::new(io::stdout().lock());
    match args.json {
        true => json::write(&mut out, &game, &report, language)?,
        false => text::write(&mut out, &game, &report, language)?,
    }
    Ok(out.flush()?)
}

/// Refuses to overwrite anything but an earlier review page, since `--html game.txt` is an easy
/// slip.
fn check_replaceable(html: &Path, game: Option<&Path>) -> Result<(), Usage> {
    let ending = html.extension().unwrap_or_default().to_ascii_lowercase();
    let is_game = game.map(|game| fs::canonicalize(game).ok()) == Some(fs::canonicalize(html).ok());
    let is_page = (ending == "html" || ending == "htm") && !is_game;
    if !is_page && html.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Err(Usage(format!("--html would replace {}, which is not a page", html.display())));
    }
    Ok(())
}

/// The game's stored review, which is made and stored first if need be.
fn stored_review(
    id: GameId,
    game: &Game,
    target: Target,
    progress: &ProgressBar,
) -> anyhow::Result<Review> {
    let mut store = Store::open()?;
    if let Some(review) = store.review(id)?.and_then(|text| read_review(&text, game, target)) {
        return Ok(review);
    }
    let review = review(game, target, progress);
    let notes = Studies::new(&store.notes()?).add(id, game, &review);
    // A store that cannot be written only means that the next review takes as long.
    if let Err(error) = notes.iter().try_for_each(|note| store.save_note(note)) {
        crate::complaint::complain(&error.into());
    }
    Ok(review)
}

pub fn review(game: &Game, target: Target, progress: &ProgressBar) -> Review {
    let (coach, rules) = (Coach::installed(), game.rules());
    let first = game.position(0).board;
    showing_progress(rules.size(), |notify| coach.prepare(&first, rules.fours(), notify));
    let review = coach.review(game, target, &|| progress.inc(1));
    progress.finish_and_clear();
    review
}
