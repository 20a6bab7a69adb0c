//! `twenty48 export`: a stored game's record.

use crate::source;
use std::io::{self, Write};
use twenty48_games::storage::GameId;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  twenty48 export > game.txt")]
pub struct Args {
    /// A game's id, as `twenty48 stats` lists it [default: the last game]
    id: Option<GameId>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(source::stored(args.id)?.game.to_string().as_bytes())?)
}
