//! GNOME 2048's save: the size, a line a row, and the score.

use super::start::starting_at;
use twenty48_rules::{Board, Game, Invalid, Position, Problem, Seed, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GnomeError {
    NoScore,
    Rules(Invalid),
}

impl<T: Into<Invalid>> From<T> for GnomeError {
    fn from(invalid: T) -> Self {
        Self::Rules(invalid.into())
    }
}

fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

/// Rows and columns. GNOME allows a single one, which we do not.
fn sides(line: &str) -> Option<(usize, usize)> {
    let (rows, columns) = line.split_once(' ')?;
    let side = |text: &str| text.parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side));
    side(rows).zip(side(columns.trim()))
}

/// A typed board of two columns can begin the same way, but all its lines are as wide.
pub fn is_save(text: &str) -> bool {
    let mut lines = lines(text);
    let (Some((_, columns)), Some(row), Some(last)) =
        (lines.next().and_then(sides), lines.next(), lines.next_back())
    else {
        return false;
    };
    last.parse::<u64>().is_ok() || (columns > 2 && row.split_whitespace().count() == columns)
}

pub fn read(text: &str, seed: Seed) -> Result<Game, GnomeError> {
    let mut lines = lines(text);
    let (rows, columns) = lines.next().and_then(sides).unwrap_or_default();
    let stated = Size::new(rows, columns)?;
    let score = lines.next_back().and_then(|line| line.parse().ok()).ok_or(GnomeError::NoScore)?;
    let rows: Vec<&str> = lines.take(Size::MAX_SIDE + 1).collect();
    let board: Board = rows.join("/").parse()?;
    if board.size() != stated {
        let (found, stated) = (board.size().to_string(), stated.to_string());
        return Err(Problem::WrongSize { found, stated }.into());
    }
    Ok(starting_at(Position { board, score }, seed)?)
}
