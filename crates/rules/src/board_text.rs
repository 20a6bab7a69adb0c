//! The ways people write a board down.

use crate::{Board, Invalid, Problem, Size};
use std::{fmt, str::FromStr};

const MAX_BYTES: usize = 64 * 1024;
const OPENERS: [char; 2] = ['[', '('];
const CLOSERS: [char; 2] = [']', ')'];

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

/// Reads rows split by `/` or new lines, nested lists as JSON, Python or Lisp print them, or 16
/// hex exponents in reading order. The text may be up to 64 KiB.
impl FromStr for Board {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        if text.len() > MAX_BYTES {
            return Err(Problem::BoardTooLong.into());
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Err(Problem::BlankBoard.into());
        }
        if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) && text.len() > 10 {
            return hex_board(text);
        }
        let list = text.trim_start_matches('\'');
        let rows = if list.starts_with(OPENERS) {
            list_rows(list)?
        } else {
            text.split(['/', '\n', '\r']).map(str::trim).filter(|row| !row.is_empty()).collect()
        };
        let rows: Result<Vec<_>, _> = rows.into_iter().zip(1..).map(cells).collect();
        Self::from_rows(&rows?, |cell| cell.parse())
    }
}

fn hex_board(text: &str) -> Result<Board, Invalid> {
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    let exponents: Option<Vec<u8>> =
        digits.chars().map(|digit| digit.to_digit(16).map(|exponent| exponent as u8)).collect();
    exponents
        .and_then(|exponents| Board::from_exponents(Size::CLASSIC, &exponents))
        .ok_or_else(|| Problem::NotBoard(text.into()).into())
}

fn list_rows(list: &str) -> Result<Vec<&str>, Invalid> {
    let mut rest = &list[1..];
    let mut rows = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        if rest.strip_prefix(CLOSERS) == Some("") {
            return Ok(rows);
        }
        let split = rest.strip_prefix(OPENERS).and_then(|inside| inside.split_once(CLOSERS));
        let (row, after) = split.ok_or(Problem::Brackets { row: rows.len() + 1 })?;
        rows.push(row.trim());
        rest = after;
    }
}

fn cells((row, number): (&str, usize)) -> Result<Vec<&str>, Invalid> {
    // Skipping a spreadsheet's blank cell would shift its neighbours without a word.
    if row.contains("\t\t") && !row.contains(['\n', '\r'])
        || row.split_terminator(',').any(is_blank)
    {
        return Err(Problem::BlankCell { row: number }.into());
    }
    Ok(row.split(',').flat_map(str::split_whitespace).collect())
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
