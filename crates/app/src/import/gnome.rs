//! GNOME 2048's save: the size, a line a row, and the score.

use twenty48_rules::{Board, Position, Size};

fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty())
}

fn size(line: &str) -> Option<Size> {
    let (rows, columns) = line.split_once(char::is_whitespace)?;
    Size::new(rows.parse().ok()?, columns.trim().parse().ok()?).ok()
}

/// A typed board of two columns can begin the same way, but all its lines are as wide.
pub fn is_save(text: &str) -> bool {
    let mut lines = lines(text);
    let width = |line: &str| line.split_whitespace().count();
    let (Some(size), Some(row), Some(last)) =
        (lines.next().and_then(size), lines.next(), lines.next_back())
    else {
        return false;
    };
    width(last) == 1 || (size.columns() > 2 && width(row) == size.columns())
}

pub fn read(text: &str) -> Result<Position, String> {
    let mut lines = lines(text);
    let size = lines.next().and_then(size).ok_or("line 1 is not a size")?;
    let score = lines.next_back().and_then(|line| line.parse().ok());
    let score = score.ok_or("the last line is not a score")?;
    let rows: Vec<&str> = lines.take(Size::MAX_SIDE + 1).collect();
    let board: Board = rows.join("\n").parse().map_err(|error| format!("{error}"))?;
    if board.size() != size {
        return Err(format!("line 1 says {size}, but the board is {}", board.size()));
    }
    Ok(Position { board, score })
}
