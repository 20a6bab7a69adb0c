//! `twenty48 replay`: steps through a game in the terminal.

use crate::commands::play;
use crate::options::Spoken;
use crate::source;
use std::path::PathBuf;
use twenty48_app::Opening;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  twenty48 replay\n  twenty48 replay game.txt")]
pub struct Args {
    /// A stored game's id, or any file that `import` reads [default: the last game]
    #[arg(value_name = "ID|FILE")]
    game: Option<PathBuf>,
    /// Step line by line, for screen readers, pipes and dumb terminals
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let source::Found { game, imported } = source::named(args.game.as_deref())?;
    play::open(Opening::Replay { game: Box::new(game), imported }, args.spoken.lang, args.plain)
}
