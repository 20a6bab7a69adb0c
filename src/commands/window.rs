//! `twenty48 window`: the game in a desktop window.

use super::play::PlayOptions;
use twenty48_app::{LaunchOptions, Opening};
use twenty48_desktop::double_click;

pub const EXAMPLES: &str = "\
Examples:
  twenty48 window                        Carry on where you left off
  twenty48 window --size 5 --mode blitz  Three minutes on a 5x5 board
  twenty48 window --mode daily           Today's game, the same for everyone";

pub fn run(options: PlayOptions) -> anyhow::Result<()> {
    let opening = Opening::Play(options.checked()?);
    twenty48_window::run(opening, options.lang).map_err(anyhow::Error::msg)
}

/// After a double click nobody would see an error, so Windows without OpenGL gets the terminal game.
pub fn run_from_desktop() -> anyhow::Result<()> {
    let opening = || Opening::Play(LaunchOptions::default());
    double_click::close_console();
    match twenty48_window::run(opening(), None) {
        Err(_) if double_click::open_console() => super::play::open(opening(), None, false),
        result => result.map_err(anyhow::Error::msg),
    }
}
