//! `twenty48 analyse`: the analysis board.

use crate::commands::play;
use crate::options::Spoken;
use crate::source;
use twenty48_app::{LaunchOptions, Opening, Page, Subject};
use twenty48_coach::Target;
use twenty48_rules::{Board, Fours, Size};

const EXAMPLES: &str = "\
Examples:
  twenty48 analyse '2 4 8 16 / 0 2 4 8 / 0 0 2 4 / 0 0 0 2'
  twenty48 analyse --size 3x4
  twenty48 analyse game.vrs";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A board, a file, a stored game's id, or - for standard input [default: the last position]
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
    /// Start from an empty board of this size: 5, or 3x5 for 3 rows of 5
    #[arg(long, conflicts_with = "board")]
    size: Option<Size>,
    /// How many new tiles in a hundred are a 4 [default: the game's, or 10]
    #[arg(long, value_name = "PERCENT")]
    fours: Option<Fours>,
    /// On 4x4, give the chances of this tile [default: the game's target, or yours]
    #[arg(long, value_name = "TILE")]
    target: Option<Target>,
    /// Work line by line, for screen readers, pipes and dumb terminals
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    spoken: Spoken,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let found = args.board.as_deref().map(source::board).transpose()?;
    let opening = match &found {
        // The game is opened by its id, so that it is marked as assisted if it is still in play.
        Some(source::FoundBoard { id: Some(id), .. }) => {
            let toward = args.target.map(|target| Subject::Toward(*id, target));
            Opening::Screen(Page::Analysis(toward.unwrap_or(Subject::Game(Some(*id)))))
        }
        None if args.size.is_none() && args.fours.is_none() => Opening::Play(LaunchOptions {
            page: Some(Page::Analysis(Subject::Last)),
            target: args.target,
            ..LaunchOptions::default()
        }),
        _ => Opening::Play(LaunchOptions {
            analyse: Some(found.map_or(Board::empty(args.size.unwrap_or_default()), |it| it.board)),
            fours: args.fours.or(found.and_then(|it| it.fours)),
            target: args.target,
            ..LaunchOptions::default()
        }),
    };
    play::open(opening, args.spoken.lang, args.plain)
}
