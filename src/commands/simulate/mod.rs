//! `twenty48 simulate`: many games by one player, and what they came to.

mod entries;
mod report;
mod shards;

pub use shards::MAX_GAMES;

use crate::commands::coach::showing_progress;
use crate::commands::hint::MAX_NODES;
use crate::options::{GameOptions, Usage};
use crate::weights;
use anyhow::Context;
use clap::value_parser;
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use report::{Batch, PlayerName, Settings};
use std::path::{Path, PathBuf};
use std::{fs, io, num::NonZeroUsize, sync::Arc, thread, time::Instant};
use twenty48_ai::{Budget, Knowledge, Network, Solution};
use twenty48_coach::Coach;
use twenty48_lab::simulate::{Recorder, Simulation, Strategy};
use twenty48_rules::{Board, Game, Rules, Seed, Tile};

const DEFAULT_DEPTH: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  twenty48 simulate --games 10000000              Random play, on all cores
  twenty48 simulate --games 1                     One game, with its last board
  twenty48 simulate --player ai --depth 1 --games 100 --records games
  twenty48 simulate --depth 2 --board '1024 512 256 0/0 0 0 0/0 0 0 0/0 0 0 2' --until 2048
  twenty48 simulate --nodes 20000 --games 500 --entries games --stage 31
  twenty48 simulate --seed 7 --first-game 1000 --games 1000 --json > second.json
  twenty48 simulate --merge first.json second.json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
    /// How many games to play [default: 1000, or 10 for the AI]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// Who plays [default: random, or ai with --depth, --nodes or --weights]
    #[arg(long, ignore_case = true)]
    player: Option<PlayerName>,
    /// How many moves the AI looks ahead; 1 is its evaluator alone [default: 2]
    #[arg(long, value_name = "D", value_parser = value_parser!(u8).range(1..=12))]
    depth: Option<u8>,
    /// How many positions the AI may search for a move; it takes far fewer where little is at stake
    #[arg(long, value_name = "N", conflicts_with = "depth")]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_NODES))]
    nodes: Option<u64>,
    /// Let the AI use this file from `train`, instead of what it knows already
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Start every game here: a board as text, a file, - or a stored game's id
    #[arg(long, conflicts_with = "size", allow_hyphen_values = true)]
    board: Option<String>,
    /// End a game when it makes this tile, which is also the goal unless --goal is given
    #[arg(long, value_name = "TILE")]
    until: Option<Tile>,
    /// Also report how many games pass each stage: the play from one new 512 to the next
    #[arg(long)]
    stages: bool,
    /// Play only this stage, from the boards on which the games in --entries began it
    #[arg(long, value_name = "N", requires = "entries", conflicts_with_all = ["board", "until"])]
    stage: Option<u64>,
    /// A folder that --records has filled
    #[arg(long, value_name = "DIR", requires = "stage")]
    entries: Option<PathBuf>,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The number of the first game, to play one shard of a larger run
    #[arg(long, value_name = "I", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u64).range(..=MAX_GAMES))]
    first_game: u64,
    /// End a game after this many moves; on large boards play may never end
    #[arg(long, value_name = "N", default_value_t = Rules::MAX_MOVES)]
    max_moves: u32,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Play by the plain rules alone: the same games, more slowly
    #[arg(long)]
    no_lanes: bool,
    /// Play nothing, and add up the --json output of shards; - is stdin
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = [
        "size", "seed", "goal", "fours", "games", "player", "depth", "nodes", "weights",
        "threads", "first_game", "max_moves", "records", "no_lanes", "board", "until", "stages", "stage",
        "entries",
    ])]
    merge: Vec<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let batch = if args.merge.is_empty() { play(&args)? } else { shards::merge(&args.merge)? };
    let out = &mut io::stdout().lock();
    if args.json { batch.write_json(out) } else { Ok(batch.write_text(out)?) }
}

fn play(args: &Args) -> anyhow::Result<Batch> {
    let (options, board) = args.game.starting_at(args.board.as_deref())?;
    let options = GameOptions { goal: options.goal.or(args.until), ..options };
    let rules = options.rules()?.with_move_limit(args.max_moves);
    let rules = rules.map_err(|error| Usage(error.to_string()))?;
    let mut settings = settings(args, rules, board)?;
    let (network, checksum) = args.weights.as_deref().map(weights::read).transpose()?.unzip();
    settings.weights = checksum;
    if let Some(network) = network.as_ref().filter(|it| !it.is_for(rules.size(), rules.fours())) {
        let (layout, fours) = network.parts();
        Err(Usage(format!(
            "these --weights are for the {} board with {fours}% fours",
            layout.size()
        )))?;
    }
    let mut boards = Vec::from_iter(board);
    if let Some((folder, stage)) = args.entries.as_deref().zip(args.stage) {
        boards = entries::read(folder, stage, rules.size())?;
        let text: String = boards.iter().map(|board| format!("{board}\n")).collect();
        settings.entries = Some(Seed::from_text(&text).to_string());
    }
    let games = args.games.unwrap_or(if settings.player == PlayerName::Ai { 10 } else { 1000 });
    let simulation = Simulation {
        rules,
        seed: settings.seed,
        strategy: strategy(&settings, network),
        boards,
        until: args.until,
        last_stage: args.stage,
        counts_stages: settings.stages,
        games: args.first_game..args.first_game + games,
        threads: threads(args.threads),
        lanes: !args.no_lanes,
    };
    if let Some(folder) = &args.records {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    }
    let write = args
        .records
        .as_deref()
        .map(|folder| move |number: u64, game: &Game| write_record(folder, number, game));

    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {msg}")?;
    let bar = ProgressBar::new(games).with_style(style);
    let start = Instant::now();
    let run = simulation.run(write.as_ref().map(|write| write as Recorder), |games, moves| {
        bar.set_position(games);
        let left = indicatif::HumanDuration(bar.eta());
        let left = if games == 0 { String::new() } else { format!(", {left} left") };
        bar.set_message(format!("{} moves{left}", HumanCount(moves)));
    });
    bar.finish_and_clear();
    let (totals, board) = run?;
    let seconds = start.elapsed().as_secs_f64();
    Ok(Batch { settings, first_game: args.first_game, totals, seconds, board })
}

/// Threads past a few a core would add nothing but memory.
fn threads(asked: Option<u16>) -> NonZeroUsize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = asked.map_or(cores, |asked| usize::from(asked).min(4 * cores));
    NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN)
}

fn settings(args: &Args, rules: Rules, board: Option<Board>) -> Result<Settings, Usage> {
    let has_budget = args.depth.is_some() || args.nodes.is_some();
    let needs_ai = has_budget || args.weights.is_some();
    let player = args.player.unwrap_or(if needs_ai { PlayerName::Ai } else { PlayerName::Random });
    if needs_ai && player != PlayerName::Ai {
        return Err(Usage("--depth, --nodes and --weights are for --player ai".into()));
    }
    if let Some(until) = args.until.filter(|&until| board.is_some_and(|it| it.top() >= until)) {
        return Err(Usage(format!("the board has reached {until} already: give a larger --until")));
    }
    let default_depth = (player == PlayerName::Ai && !has_budget).then_some(DEFAULT_DEPTH);
    Ok(Settings {
        version: env!("CARGO_PKG_VERSION").into(),
        player,
        depth: args.depth.or(default_depth),
        nodes: args.nodes,
        weights: None,
        stages: args.stages || args.stage.is_some(),
        stage: args.stage,
        entries: None,
        board,
        until: args.until,
        size: rules.size(),
        fours: rules.fours(),
        goal: rules.goal(),
        max_moves: rules.move_limit(),
        seed: args.game.seed(),
    })
}

fn strategy(settings: &Settings, network: Option<Arc<Network>>) -> Strategy {
    match settings.player {
        PlayerName::Random => Strategy::Random,
        PlayerName::Greedy => Strategy::Greedy,
        PlayerName::Ai => {
            let is_solvable = settings.size.cells() <= Solution::MAX_CELLS;
            let known = match (network, settings.board) {
                (Some(network), _) => Knowledge::default().with_network(network),
                (None, Some(board)) if is_solvable => showing_progress(settings.size, |notify| {
                    Coach::installed().knowledge_from(&board, settings.fours, notify)
                }),
                (None, _) => showing_progress(settings.size, |notify| {
                    Coach::installed().knowledge_for_games(settings.size, settings.fours, notify)
                }),
            };
            let depth = Budget::Depth(settings.depth.unwrap_or(DEFAULT_DEPTH));
            Strategy::Ai(known, settings.nodes.map_or(depth, Budget::Nodes))
        }
    }
}

/// A shard can be run again over its own records, whole or cut off, but another game is kept.
fn write_record(folder: &Path, number: u64, game: &Game) -> io::Result<()> {
    let (path, record) = (folder.join(format!("game-{number:06}.txt")), game.to_string());
    let written = match fs::read(&path) {
        Ok(old) if !record.as_bytes().starts_with(&old) => {
            Err(io::Error::other("it holds another game; choose an empty folder"))
        }
        _ => fs::write(&path, record),
    };
    written.map_err(|error| io::Error::other(format!("cannot write {}: {error}", path.display())))
}
