//! `twenty48 delete`: removes stored games.

use crate::commands::stats;
use crate::options::Spoken;
use crate::source;
use anyhow::{Context, ensure};
use std::io::{self, Write};
use tabwriter::TabWriter;
use twenty48_app::{Language, daily_deleted};
use twenty48_desktop::{Store, input, now};
use twenty48_games::stats::Listed;
use twenty48_games::storage::GameId;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  twenty48 stats && twenty48 delete 3f9c01a2b7de")]
pub struct Args {
    /// Games' ids, as `twenty48 stats` lists them
    #[arg(value_name = "ID", required = true)]
    ids: Vec<GameId>,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(Args { mut ids, yes, spoken }: Args) -> anyhow::Result<()> {
    let (mut store, language) = (Store::open()?, spoken.language());
    ids.sort();
    ids.dedup();
    let history = source::history(&store)?;
    let find = |&id: &GameId| {
        Ok((id, history.find(id).cloned().with_context(|| source::no_such_game(id))?))
    };
    let games: Vec<Listed> = ids.iter().map(find).collect::<anyhow::Result<_>>()?;
    ensure!(yes || is_confirmed(&games, language)?, language.nothing_deleted());

    store.delete(&ids).context(language.nothing_deleted())?;
    if let Some(change) = games.iter().find_map(|(_, game)| daily_deleted(game.mode, now().day())) {
        store.save_settings(&change)?;
    }
    Ok(writeln!(io::stdout(), "{}", language.deleted_games(ids.len()))?)
}

/// Lists the games and asks. The end of the input is a no.
fn is_confirmed(games: &[Listed], language: Language) -> io::Result<bool> {
    let mut out = TabWriter::new(io::stderr()).padding(3);
    stats::write_games(&mut out, games, usize::MAX, language)?;
    write!(out, "{} ", language.delete_prompt(games.len()))?;
    out.flush()?;
    let line = input::lines(io::stdin().lock()).next().transpose()?.and_then(Result::ok);
    let answer = input::text(&line.unwrap_or_default()[..], input::MAX_LINE_BYTES + 1)?;
    let answer = answer.trim().to_lowercase();
    let mut spellings = ["y", "yes"].into_iter().chain(language.typed_yes().split(' '));
    Ok(spellings.any(|yes| yes == answer))
}
