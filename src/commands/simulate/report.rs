//! A run's results, as text and as JSON.

use indicatif::HumanCount;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, io, io::Write};
use twenty48_lab::simulate::{Spread, Stages, Totals, Tries};
use twenty48_rules::{Board, Fours, Seed, Size, Tile};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerName {
    /// An even choice among the moves that change the board
    Random,
    /// The move that scores most at once
    Greedy,
    /// The built-in search
    Ai,
}

/// All that decides the games. Shards of one run agree on it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    pub version: String,
    pub player: PlayerName,
    pub depth: Option<u8>,
    pub nodes: Option<u64>,
    /// A checksum of the weights, if they came from a file.
    pub weights: Option<String>,
    #[serde(default)]
    pub stages: bool,
    pub stage: Option<u64>,
    /// A checksum of the boards on which games began that stage.
    pub entries: Option<String>,
    pub board: Option<Board>,
    pub until: Option<Tile>,
    pub size: Size,
    pub fours: Fours,
    pub goal: Tile,
    pub max_moves: u32,
    pub seed: Seed,
}

/// A run of at least one game.
pub struct Batch {
    pub settings: Settings,
    pub first_game: u64,
    pub totals: Totals,
    pub seconds: f64,
    /// The last board of a run of one game.
    pub board: Option<Board>,
}

/// The part of the JSON that shards are added up from.
#[derive(Serialize, Deserialize)]
pub struct Exact {
    pub games: u64,
    pub first_game: u64,
    pub seconds: f64,
    pub settings: Settings,
    pub totals: Sums,
}

#[derive(Serialize, Deserialize)]
pub struct Sums {
    pub score: Spread,
    pub moves: Spread,
    pub largest_tile: BTreeMap<Tile, u64>,
    pub cut_short: u64,
    #[serde(default)]
    pub stages: Stages,
}

#[derive(Serialize)]
struct Json {
    moves: u64,
    mean_score: f64,
    mean_moves: f64,
    score_deviation: Option<f64>,
    moves_deviation: Option<f64>,
    score_margin: Option<f64>,
    moves_margin: Option<f64>,
    won: f64,
    reached: BTreeMap<Tile, f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    #[serde(flatten)]
    exact: Exact,
}

impl Batch {
    pub fn write_json(&self, out: &mut impl Write) -> anyhow::Result<()> {
        let Totals { games, score, moves, cut_short, .. } = self.totals;
        let largest_tile: BTreeMap<_, _> = self.totals.largest_tiles().collect();
        let stages = self.totals.stages.clone();
        let last = largest_tile.keys().copied().fold(self.settings.goal, Tile::max);
        let json = Json {
            moves: moves.sum,
            mean_score: score.mean(games),
            mean_moves: moves.mean(games),
            score_deviation: score.deviation(games),
            moves_deviation: moves.deviation(games),
            score_margin: score.margin(games),
            moves_margin: moves.margin(games),
            won: self.totals.reached(self.settings.goal),
            reached: self.reached(Tile::FOUR, last).collect(),
            board: self.board,
            exact: Exact {
                games,
                first_game: self.first_game,
                seconds: self.seconds,
                settings: self.settings.clone(),
                totals: Sums { score, moves, largest_tile, cut_short, stages },
            },
        };
        // One write, so that shards which share a pipe do not cut into each other's lines.
        Ok(out.write_all((serde_json::to_string(&json)? + "\n").as_bytes())?)
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Totals { games, score, moves, cut_short, .. } = self.totals;
        let Settings { size, seed, max_moves, .. } = self.settings;
        let (count, plural) = (HumanCount(games), if games == 1 { "" } else { "s" });
        writeln!(out, "{count} game{plural} on {size} by {}, seed {seed}\n", self.player())?;
        if let Some(board) = self.board {
            let (score, moves) = (HumanCount(score.sum), HumanCount(moves.sum));
            writeln!(out, "{board:#}\n\nScore {score} in {moves} moves")?;
        } else {
            self.write_tables(out)?;
            let rate = HumanCount((moves.sum as f64 / self.seconds) as u64);
            let (moves, seconds) = (HumanCount(moves.sum), self.seconds);
            writeln!(out, "\n{moves} moves in {seconds:.2} s, or {rate} a second")?;
        }
        if self.settings.stages {
            self.write_stages(out)?;
        }
        if cut_short > 0 {
            let (cut, limit) = (HumanCount(cut_short), HumanCount(max_moves.into()));
            writeln!(out, "The limit of {limit} moves ended {cut} of {count} game{plural}")?;
        }
        Ok(())
    }

    fn write_tables(&self, out: &mut impl Write) -> io::Result<()> {
        let games = self.totals.games;
        let heads = ["Mean", "± (95%)", "Deviation", "Least", "Most"];
        writeln!(out, "     {}", heads.map(|head| format!("{head:>14}")).concat())?;
        for (name, spread) in [("Score", self.totals.score), ("Moves", self.totals.moves)] {
            let figures = [Some(spread.mean(games)), spread.margin(games), spread.deviation(games)];
            write!(out, "{name}")?;
            for figure in figures {
                write!(out, " {:>13}", figure.map_or("-".into(), |figure| format!("{figure:.2}")))?;
            }
            writeln!(out, " {:>13} {:>13}", spread.min, spread.max)?;
        }
        writeln!(out, "\n{:>10}{:>12}{:>20}", "Tile", "Reached", "Games ending on it")?;
        let tiles = || self.totals.largest_tiles().map(|(tile, _)| tile);
        let (first, last) = (tiles().min().unwrap_or_default(), tiles().max().unwrap_or_default());
        for (tile, share) in self.reached(first, last) {
            let ended = HumanCount(self.totals.tops[usize::from(tile.exponent())]).to_string();
            let goal = if tile == self.settings.goal { "  (the goal)" } else { "" };
            writeln!(out, "{tile:>10}{:>11.3}%{ended:>20}{goal}", 100.0 * share)?;
        }
        Ok(())
    }

    fn write_stages(&self, out: &mut impl Write) -> io::Result<()> {
        let figures = |tries: Tries| {
            let share = 100.0 * tries.passed as f64 / tries.games() as f64;
            format!("{:>12}{:>12}{share:>11.3}%", tries.games(), tries.lost)
        };
        let heads = format!("{:>12}{:>12}{:>12}{:>12}", "Big tiles", "Tries", "Lost", "Passed");
        writeln!(out, "\n{:>10}{heads}", "Stage")?;
        for (stage, &tries) in self.totals.stages.0.iter().filter(|(_, tries)| tries.lost > 0) {
            writeln!(out, "{stage:>10}{:>12}{}", stage.count_ones(), figures(tries))?;
        }
        for (big_tiles, tries) in self.totals.stages.by_big_tiles() {
            writeln!(out, "{:>10}{big_tiles:>12}{}", "All", figures(tries))?;
        }
        Ok(())
    }

    fn reached(&self, first: Tile, last: Tile) -> impl Iterator<Item = (Tile, f64)> {
        let tiles = (first.exponent()..=last.exponent()).filter_map(Tile::from_exponent);
        tiles.map(|tile| (tile, self.totals.reached(tile)))
    }

    fn player(&self) -> String {
        match (self.settings.player, self.settings.nodes) {
            (PlayerName::Random, _) => "the random player".into(),
            (PlayerName::Greedy, _) => "the greedy player".into(),
            (PlayerName::Ai, Some(nodes)) => format!("the AI at {} nodes", HumanCount(nodes)),
            (PlayerName::Ai, None) => {
                format!("the AI at depth {}", self.settings.depth.unwrap_or(1))
            }
        }
    }
}
