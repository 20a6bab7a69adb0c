//! `twenty48 import`: a game from a file into the store.

use crate::commands::show;
use crate::options::{Spoken, random_bits};
use crate::source;
use anyhow::{Context, ensure};
use std::io::{self, Write};
use std::path::PathBuf;
use twenty48_app::stats::Summary;
use twenty48_app::storage::{Append, GameId, Outcome};
use twenty48_desktop::{Store, now};

const EXAMPLES: &str = "\
Examples:
  twenty48 import game.vrs && twenty48 review
  echo '2 4 8 16 / 0 2 4 8 / 0 0 2 4 / 0 0 0 2' | twenty48 import - && twenty48";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A record, a board, a shared link, a 2048verse replay, or a save of the web game or GNOME
    /// 2048; - reads standard input
    file: PathBuf,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = source::from_file(&args.file)?;
    let id = GameId::from_random(random_bits());
    let (mut store, now) = (Store::open()?, now().unix_seconds());
    let order = Some(source::history(&store)?.next_order(id, now));
    let summary = Summary { order, ..Summary::of(&game, now, true) };
    let outcome = store.append(&Append::whole(&game, id, &summary));
    let is_stored = outcome.context("the game was not imported")? == Outcome::Stored;
    ensure!(is_stored, "the game drew an id that is taken; import it again");
    let language = args.spoken.language();
    let imported = match game.is_over() {
        true => language.imported_finished(&id.to_string()),
        false => language.imported_as(&id.to_string()),
    };
    Ok(writeln!(io::stdout(), "{}\n{imported}", show::describe(&game, language))?)
}
