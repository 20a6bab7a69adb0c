//! What the commands that ask the AI share: loading its knowledge, and its answers as JSON.

use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};
use std::io::{self, Write};
use std::sync::{Arc, LazyLock};
use twenty48_ai::{Chances, Knowledge, tables::Table};
use twenty48_lab::coach::{Notice, Shelf};
use twenty48_rules::{Board, Direction, Fours, Size, Tile};

static SHELF: LazyLock<Shelf> = LazyLock::new(Shelf::in_cache_folder);

/// The best that can be known of `board`. It waits for a small board to be solved.
pub fn knowledge(board: &Board, fours: Fours) -> Knowledge {
    showing_progress(board.size(), |notify| SHELF.for_board(board, fours, notify))
}

/// The same, for every board of a game from its opening.
pub fn whole_game_knowledge(size: Size, fours: Fours) -> Knowledge {
    showing_progress(size, |notify| SHELF.for_games(size, fours, notify))
}

/// The endgame tables that have been built.
pub fn tables() -> Arc<[Table]> {
    SHELF.tables()
}

fn showing_progress(
    size: Size,
    load: impl FnOnce(&mut dyn FnMut(Notice)) -> Knowledge,
) -> Knowledge {
    let mut bar = None;
    let new_bar = || {
        let style = ProgressStyle::with_template("Solving {prefix} {wide_bar} {percent}%");
        ProgressBar::new(1000).with_style(style.expect("a template")).with_prefix(size.to_string())
    };
    let knowledge = load(&mut |notice| match notice {
        Notice::Solving(share) => {
            bar.get_or_insert_with(new_bar).set_position((1e3 * share) as u64)
        }
        Notice::NotSaved(error) => {
            bar.take().inspect(|bar| bar.finish_and_clear());
            drop(writeln!(
                io::stderr(),
                "twenty48: the solution will have to be made again: {error}"
            ));
        }
    });
    bar.inspect(ProgressBar::finish_and_clear);
    knowledge
}

/// A number for each legal move, as an object.
pub struct ByDirection([Option<f64>; 4]);

impl ByDirection {
    pub fn new(value: impl FnMut(Direction) -> Option<f64>) -> Self {
        Self(Direction::ALL.map(value))
    }
}

impl Serialize for ByDirection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = Direction::ALL.into_iter().zip(self.0);
        serializer.collect_map(entries.filter_map(|(way, value)| Some((way.name(), value?))))
    }
}

#[derive(Serialize)]
pub struct ChancesJson {
    tile: Tile,
    values: ByDirection,
}

impl From<Chances> for ChancesJson {
    fn from(chances: Chances) -> Self {
        Self { tile: chances.tile(), values: ByDirection::new(|way| chances.after(way)) }
    }
}
