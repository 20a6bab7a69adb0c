//! Internal to twenty48, with no promised API: the game in a terminal, full screen or line by line.

mod draw;
mod full_screen;
mod input;
mod kind;
mod plain;
mod screen;
#[cfg(unix)]
mod signals;

pub use screen::Screen;

use std::io::{self, IsTerminal};
use twenty48_app::{Language, Opening};

/// Plays until the player quits: line by line if `plain`, or if there is no screen to draw on.
pub fn play(opening: Opening, language: Option<Language>, plain: bool) -> io::Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if plain || is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        plain::play(opening, language)
    } else {
        full_screen::play(opening, language)
    }
}
