//! Reads and writes a board as text.
//!
//! This is all that is read. Letter case, line ends, backticks and full-width forms make no
//! difference, and a text with two readings is refused.
//!
//! ```text
//! board   = code | caption* rows caption*
//! code    = 16, 12, 9 or 8 exponents, alone, after 0x or in a 2048verse.com/p/ link     code.rs
//! rows    = a row a line; or rows split by / or ;                                       line.rs
//!         | each row in [], () or {}, with any words between them                   brackets.rs
//!         | one row of 9, 16, 25, ... cells, which is a square board
//! row     = [label :] cells split by spaces, tabs, commas, semicolons or bars
//! caption = a line that has a word, and no two cells side by side
//! cell    = tile | empty, perhaps in quotes or asterisks                                cell.rs
//! tile    = 2048 | 2,048 | 2 048 | 2.048 | 2'048 | 2048.00 | 2048,00 | 2.048e+03 | 2k
//! empty   = 0 | . | - | _ | · | none | null | nil | nan
//!         | nothing, between separators other than spaces
//! ```
//!
//! - Blank lines, a drawn grid's rules and the padding of its tall cells are skipped. A caption or
//!   a wider gap between rows means two boards (`rows.rs`).
//! - A blank row or column at the edge is a margin if the other empty cells are written out, or if
//!   it borders a full 4x4 block. Otherwise it is empty cells (`margins.rs`).

mod brackets;
mod cell;
mod code;
mod line;
mod margins;
mod rows;

use crate::{Board, Invalid, Problem};
use line::Row;
use std::{fmt, str::FromStr};

const MAX_BYTES: usize = 64 * 1024;
/// Fewer cells in one line are more likely one row of a board than all of it.
const SHORTEST_FLAT_LIST: usize = 8;

/// `0 2 / 2 4`; the alternate form, `{:#}`, is a row a line, in columns.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (between_rows, width) =
            if f.alternate() { ("\n", self.top().to_string().len()) } else { (" / ", 0) };
        for (cell, tile) in self.cells().iter().enumerate() {
            let gap = match cell {
                0 => "",
                _ if cell % self.size().columns() == 0 => between_rows,
                _ => " ",
            };
            if f.alternate() && tile.is_empty() {
                write!(f, "{gap}{:>width$}", ".")?;
            } else {
                write!(f, "{gap}{tile:>width$}")?;
            }
        }
        Ok(())
    }
}

/// Reads a board as it is typed, drawn, printed by a program or saved by a spreadsheet, or as a
/// code of one exponent a cell. A text with two readings is refused. It may be up to 64 KiB.
///
/// ```
/// use twenty48_rules::Board;
///
/// let board: Board = "0 2 4 / 0 0 2 / 1024 8 0".parse()?;
/// for text in ["My board:\n,2,4\n,,2\n1k,8,", "[0, 2, 4, 0, 0, 2, 1024, 8, 0]", "012001a30"] {
///     assert_eq!(text.parse(), Ok(board));
/// }
/// # Ok::<(), twenty48_rules::Invalid>(())
/// ```
impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text.len() > MAX_BYTES {
            return Err(Problem::BoardTooLong.into());
        }
        let text = cell::normalize(text);
        if text.trim().is_empty() {
            return Err(Problem::BlankBoard.into());
        }
        if let Some(board) = code::read(&text) {
            return Ok(board?);
        }
        let lines = if brackets::enclose_rows(&text) {
            brackets::lines(&text)?
        } else {
            line::lines(&text)
        };
        let rows = match &rows::find(lines)?[..] {
            [] => return Err(Problem::NotBoard(text.trim().into()).into()),
            [cells] if cells.len() >= SHORTEST_FLAT_LIST => square(cells)?,
            rows => margins::trim(rows, &text)?,
        };
        Self::from_rows(&rows, |cell| cell::tile(cell))
    }
}

fn square(cells: &[String]) -> Result<Vec<Row>, Problem> {
    let side = cells.len().isqrt();
    match &cells[side * side..] {
        [] => {}
        [after_last_comma] if after_last_comma.is_empty() => {}
        _ => return Err(Problem::NotSquare(cells.len())),
    }
    Ok(cells.chunks_exact(side).map(Row::from).collect())
}
