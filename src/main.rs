//! The `twenty48` program: arguments in, one subcommand run, an exit code out.

mod commands;
mod complaint;
mod options;
mod source;
mod spoken;
mod state;
mod weights;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use complaint::{complain, harmless};
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  twenty48                          Play in the terminal, where you left off
  twenty48 --size 5 --mode blitz    Three minutes on a 5x5 board
  twenty48 window                   The same game in a window
  twenty48 learn                    Short lessons, from merging to escaping a jam
  twenty48 review                   See where the last game was decided
  twenty48 simulate --games 100000  Play many games at random

TWENTY48_HOME moves the saved games and settings to another folder.";

/// 2048 on any board, with a coach, a simulator and an engine for bots.
#[derive(Parser)]
#[command(name = "twenty48", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: commands::play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a desktop window
    #[cfg(feature = "window")]
    #[command(after_help = commands::window::EXAMPLES)]
    Window(commands::play::PlayOptions),
    /// Print the game last played or imported
    Show(commands::show::Args),
    /// Print best scores, totals, and past games with their ids
    Stats(commands::stats::Args),
    /// Print a game's record, or a backup of all games
    Export(commands::export::Args),
    /// Restore a backup, or read records, boards or other programs' games
    Import(commands::import::Args),
    /// Delete stored games for good
    Delete(commands::delete::Args),
    /// Step through a game
    Replay(commands::replay::Args),
    /// Judge every move of a game, and show where it was decided
    Review(commands::review::Args),
    /// Learn to make 2048, in short lessons that you play
    Learn(commands::learn::Args),
    /// Try your own mistakes again, when they are due
    Drill(commands::study::DrillArgs),
    /// Print your accuracy game by game, and the habits that cost the most
    Progress(commands::study::ProgressArgs),
    /// Set up any position, see every move's chances, and try lines
    #[command(alias = "analyze")]
    Analyse(commands::analyse::Args),
    /// Play by JSON Lines on standard input and output, for bots
    #[command(after_help = commands::engine::EXAMPLES)]
    Engine,
    /// Print the best move for a board
    Hint(commands::hint::Args),
    /// Play many games with a random, greedy or AI player, and report on them
    Simulate(commands::simulate::Args),
    /// Find the exact value of perfect play on a board of up to nine cells
    Solve(commands::solve::Args),
    /// Make weights for the AI by self-play
    Train(commands::train::Args),
    /// Print a script that completes commands in your shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, in roff
    Man,
}

fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.command {
        #[cfg(feature = "window")]
        None if twenty48_desktop::double_click::happened() => commands::window::run_from_desktop(),
        None => commands::play::run(cli.play),
        #[cfg(feature = "window")]
        Some(Command::Window(options)) => commands::window::run(options),
        Some(Command::Completions { shell }) => {
            commands::manual::completions(Cli::command(), shell)
        }
        Some(Command::Hint(args)) => commands::hint::run(args),
        Some(Command::Show(args)) => commands::show::run(args),
        Some(Command::Stats(args)) => commands::stats::run(args),
        Some(Command::Export(args)) => commands::export::run(args),
        Some(Command::Import(args)) => commands::import::run(args),
        Some(Command::Delete(args)) => commands::delete::run(args),
        Some(Command::Replay(args)) => commands::replay::run(args),
        Some(Command::Review(args)) => commands::review::run(args),
        Some(Command::Learn(args)) => commands::learn::run(args),
        Some(Command::Drill(args)) => commands::study::drill(args),
        Some(Command::Progress(args)) => commands::study::progress(args),
        Some(Command::Analyse(args)) => commands::analyse::run(args),
        Some(Command::Engine) => commands::engine::run(),
        Some(Command::Simulate(args)) => commands::simulate::run(args),
        Some(Command::Solve(args)) => commands::solve::run(args),
        Some(Command::Train(args)) => commands::train::run(args),
        Some(Command::Man) => commands::manual::page(Cli::command()),
    }
}

fn main() -> ExitCode {
    let parsed = Cli::command().try_get_matches().and_then(|arguments| {
        spoken::follow(&arguments, &Cli::command());
        Cli::from_arg_matches(&arguments)
    });
    let cli = match parsed {
        Ok(cli) => cli,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            for line in error.render().to_string().lines() {
                let _ = writeln!(io::stderr(), "{}", harmless(line));
            }
            return ExitCode::from(2);
        }
    };
    let Err(error) = run(cli) else { return ExitCode::SUCCESS };
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    complain(&error);
    ExitCode::from(if error.is::<options::Usage>() { 2 } else { 1 })
}

fn is_closed_pipe(cause: &(dyn std::error::Error + 'static)) -> bool {
    let from_json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
    let kind = cause.downcast_ref().map(io::Error::kind).or_else(from_json);
    kind == Some(io::ErrorKind::BrokenPipe)
}
