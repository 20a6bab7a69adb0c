//! `twenty48 export`: a stored game's record, or a backup of everything.

use crate::source;
use crate::spoken::language;
use anyhow::anyhow;
use std::io::{self, Write};
use twenty48_app::backed_up;
use twenty48_desktop::{Store, now};
use twenty48_games::backup::Backup;
use twenty48_games::storage::GameId;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  twenty48 export > game.txt\n  twenty48 export --all > twenty48-backup.txt"
)]
pub struct Args {
    /// A game's id, as `twenty48 stats` lists it [default: the last game]
    id: Option<GameId>,
    /// Print a backup of every game, the drills' schedule and the settings, for `twenty48 import`
    #[arg(long, conflicts_with = "id")]
    all: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    if !args.all {
        return Ok(io::stdout().write_all(source::stored(args.id)?.game.to_string().as_bytes())?);
    }
    let (mut store, now) = (Store::open()?, now().unix_seconds());
    let backup = Backup::new(store.contents()?, now).write();
    io::stdout()
        .write_all(backup.map_err(|error| anyhow!(language().backup_error(error)))?.as_bytes())?;
    io::stdout().flush()?;
    // The backup is whole even if its date cannot be noted, as in a read-only store.
    backed_up(now).into_iter().for_each(|change| _ = store.save_settings(&change));
    Ok(())
}
