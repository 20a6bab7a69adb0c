//! `twenty48 show`: the last game's board.

use crate::options::Spoken;
use crate::source;
use crate::state::State;
use std::io::{self, Write};
use twenty48_app::Language;
use twenty48_games::stats::Summary;
use twenty48_rules::Game;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  twenty48 show --json | jq .score")]
pub struct Args {
    /// Print the board, score, moves, won, over and legal moves as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = source::present()?.game;
    let text = match args.json {
        true => serde_json::to_string(&State::of(&game))?,
        false => describe(&game, args.spoken.language()),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

pub fn describe(game: &Game, language: Language) -> String {
    let progress = language.progress(&Summary::of(game, 0, false));
    let (score, moves) = (language.score(), language.moves());
    format!(
        "{:#}\n\n{score} {} · {moves} {} · {progress}",
        game.board(),
        language.number(game.score()),
        language.number(game.moves())
    )
}
