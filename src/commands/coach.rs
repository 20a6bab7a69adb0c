//! What the commands that ask the coach share: the wait for a solution, and its answers as JSON.

use indicatif::{ProgressBar, ProgressStyle};
use serde::{Serialize, Serializer};
use std::io::{self, Write};
use twenty48_coach::{Chances, Notice};
use twenty48_rules::{Direction, Size, Tile};

/// Does `work`, with a progress bar if a board of this size has to be solved for it.
pub fn showing_progress<T>(size: Size, work: impl FnOnce(&mut dyn FnMut(Notice)) -> T) -> T {
    let mut bar = None;
    let new_bar = || {
        let style = ProgressStyle::with_template("Solving {prefix} {wide_bar} {percent}%");
        ProgressBar::new(1000).with_style(style.expect("a template")).with_prefix(size.to_string())
    };
    let result = work(&mut |notice| {
        let warning = match notice {
            Notice::Solving(share) => {
                return bar.get_or_insert_with(new_bar).set_position((1e3 * share) as u64);
            }
            Notice::NotSaved(error) => format!("the solution will have to be made again: {error}"),
            Notice::NoMemory => crate::spoken::language().solving_no_memory().into(),
        };
        bar.take().inspect(|bar| bar.finish_and_clear());
        drop(writeln!(io::stderr(), "twenty48: {warning}"));
    });
    bar.inspect(ProgressBar::finish_and_clear);
    result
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
