//! The game in the terminal, which is what the program does when no command is named.

use crate::options::{GameOptions, Usage};
use crate::source;
use anyhow::Context;
use twenty48_app::{Day, Language, LaunchOptions, ModeName, Opening};
use twenty48_coach::Target;
use twenty48_desktop::now;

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
    /// The day of a daily game, in UTC [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// Practise from this board, file or stored game: an assisted game to the next big tile
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// On 4x4, the tile that the coach helps you toward [default: from the settings, or your games]
    #[arg(long, value_name = "TILE")]
    target: Option<Target>,
    /// Start a new game; the last one is kept, and can be resumed from the menu
    #[arg(long)]
    new: bool,
    /// A language tag, such as en, de or pt-BR [default: from the settings, or the locale]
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
    pub fn checked(&self) -> anyhow::Result<LaunchOptions> {
        let GameOptions { size, seed, goal, fours } = self.game;
        let Self { mode, seconds, date, new, target, .. } = *self;
        let found = self.board.as_deref().map(source::board).transpose()?;
        let (board, fours) = (found.map(|it| it.board), fours.or(found.and_then(|it| it.fours)));
        let options = LaunchOptions {
            new,
            size,
            seed,
            goal,
            fours,
            mode,
            seconds,
            date,
            board,
            analyse: None,
            page: None,
            target,
        };
        options
            .rules(now().day())
            .map_err(|error| Usage(crate::spoken::describe(&error.into())))?;
        Ok(options)
    }
}

pub fn run(play: Play) -> anyhow::Result<()> {
    open(Opening::Play(play.options.checked()?), play.options.lang, play.plain)
}

pub fn open(opening: Opening, language: Option<Language>, plain: bool) -> anyhow::Result<()> {
    twenty48_terminal::play(opening, language, plain)
        .context(crate::spoken::language().command_no_terminal())
}
