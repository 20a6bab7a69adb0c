//! The game in the terminal, which is what the program does when no command is named.

use crate::options::{GameOptions, Usage};
use anyhow::Context;
use twenty48_app::{Language, ModeName, Opening, Wishes};

/// Which game to open, in any front end.
#[derive(clap::Args)]
pub struct PlayOptions {
    #[command(flatten)]
    game: GameOptions,
    /// classic, sprint (race to the goal), blitz (score against the clock) or daily
    #[arg(long)]
    mode: Option<ModeName>,
    /// How long a blitz lasts [default: 180]
    #[arg(long)]
    seconds: Option<u32>,
    /// Start a new game; the last one is kept, and can be resumed from the menu
    #[arg(long)]
    new: bool,
    /// en or zh [default: from the settings, or the locale]
    #[arg(long)]
    pub lang: Option<Language>,
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    options: PlayOptions,
    /// Play line by line, for screen readers, pipes and dumb terminals
    #[arg(long)]
    plain: bool,
}

impl PlayOptions {
    pub fn wishes(&self) -> Result<Wishes, Usage> {
        let GameOptions { size, seed, goal, fours } = self.game;
        let Self { mode, seconds, new, .. } = *self;
        let wishes = Wishes { new, size, seed, goal, fours, mode, seconds };
        wishes.check().map(|()| wishes).map_err(Usage)
    }
}

pub fn run(play: Play) -> anyhow::Result<()> {
    open(Opening::Play(play.options.wishes()?), play.options.lang, play.plain)
}

pub fn open(opening: Opening, language: Option<Language>, plain: bool) -> anyhow::Result<()> {
    twenty48_terminal::play(opening, language, plain).context("the terminal cannot be used")
}
