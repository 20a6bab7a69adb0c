//! `twenty48 replay`: steps through a game in the terminal.

use crate::commands::play;
use crate::options::{Spoken, Usage};
use crate::source;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use twenty48_app::{Opening, Page, ReplayOf};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  twenty48 replay\n  twenty48 replay game.txt")]
pub struct Args {
    /// A stored game's id, or any file that `import` reads [default: the last game]
    #[arg(value_name = "ID|FILE")]
    game: Option<PathBuf>,
    /// Open a stored game's review at this move
    #[arg(long = "move", value_name = "N")]
    number: Option<NonZeroUsize>,
    /// Step line by line, for screen readers, pipes and dumb terminals
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let source::Found { game, imported, id, .. } = source::named(args.game.as_deref())?;
    let opening = match (args.number.map(usize::from), id) {
        (None, None) => Opening::Replay { game: Box::new(game), imported },
        (None, Some(_)) => Opening::Screen(Page::Replay(ReplayOf { game: id, review: false })),
        (Some(_), None) => Err(Usage("--move needs a stored game: import the file first".into()))?,
        (Some(number), _) if number > game.moves() => {
            Err(Usage(format!("--move is {number}, but the game has {} moves", game.moves())))?
        }
        (Some(number), Some(id)) => Opening::Screen(Page::Moment(id, number - 1)),
    };
    play::open(opening, args.spoken.lang, args.plain)
}
