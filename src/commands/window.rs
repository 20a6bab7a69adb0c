//! `twenty48 window`: the game in a desktop window.

use super::play::PlayOptions;
use twenty48_app::Opening;

pub const EXAMPLES: &str = "\
Examples:
  twenty48 window                        Carry on where you left off
  twenty48 window --size 5 --mode blitz  Three minutes on a 5x5 board
  twenty48 window --mode daily           Today's game, the same for everyone";

pub fn run(options: PlayOptions) -> anyhow::Result<()> {
    let opening = Opening::Play(options.checked()?);
    twenty48_window::run(opening, options.lang).map_err(anyhow::Error::msg)
}
