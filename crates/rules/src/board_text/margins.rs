//! Tells a blank cell, which is an empty one, from an indent, a trailing comma or a sheet's margin.

use super::cell::{is_tile, tile};
use super::line::{self, Row};
use crate::{Problem, Size, Tile};

pub fn is_blank(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}

/// Whether the row has an empty cell that is written out, as `0` or `.`.
pub fn spells_empty(row: &[String]) -> bool {
    row.iter().any(|cell| !cell.is_empty() && tile(cell) == Ok(Tile::EMPTY))
}

/// Drops the blank rows and columns that are margins, and refuses those that could be either.
pub fn trim(rows: &[Row], text: &str) -> Result<Vec<Row>, Problem> {
    let filled = || rows.iter().filter(|row| !is_blank(row));
    let width = filled().chain(rows).next().map_or(0, Vec::len);
    // The two readings: `whole` takes blanks at the edge as cells, and `inner` as a margin.
    let whole: Vec<Row> =
        rows.iter().filter(|row| !is_blank(row) || row.len() == width).cloned().collect();
    let inner: Vec<Row> = filled().map(|row| trimmed(row).into()).collect();
    let has_zeros = rows.iter().any(|row| spells_empty(row));
    if !has_zeros {
        check_spaced_columns(text)?;
    }
    let is_square = |rows: &[Row]| size(rows).is_some_and(|it| it.rows() == it.columns());
    if size(&whole).is_some() && !is_square(&whole) && is_split_in_two(&whole) {
        return Err(Problem::TwoBoards);
    }
    if whole == inner {
        return Ok(whole);
    }

    let is_aligned = filled().all(|row| Some(indent(row)) == filled().next().map(|it| indent(it)));
    let is_inner_full = size(&inner).is_some() && !inner.iter().flatten().any(String::is_empty);
    if !is_inner_full || size(&whole).is_some() && !is_aligned {
        // Some blanks must be cells. A blank first or last row is in doubt only if it makes the
        // board taller than it is wide.
        let has_blank_end = is_blank(&whole[0]) || is_blank(&whole[whole.len() - 1]);
        let is_tall = size(&whole).is_some_and(|it| it.rows() > it.columns());
        return if has_blank_end && is_tall { Err(Problem::BlankEdge) } else { Ok(whole) };
    }

    let has_trailing_commas = text.contains(',')
        && !text.contains(';')
        && whole.iter().all(|row| indent(row) == 0 && row.len() <= inner[0].len() + 1);
    if has_trailing_commas && (has_zeros || text.contains(", ") || !is_square(&whole)) {
        return Ok(inner);
    }
    let suggests_margin = has_zeros || size(&inner) == Some(Size::CLASSIC);
    match (suggests_margin, is_square(&whole), is_square(&inner)) {
        (true, true, false) | (false, false, true) => Err(Problem::BlankEdge),
        (true, ..) => Ok(inner),
        (false, ..) => Ok(whole),
    }
}

fn size(rows: &[Row]) -> Option<Size> {
    let columns = rows.first()?.len();
    Size::new(rows.len(), columns).ok().filter(|_| rows.iter().all(|row| row.len() == columns))
}

fn indent(row: &[String]) -> usize {
    row.iter().take_while(|cell| cell.is_empty()).count()
}

fn trimmed(row: &[String]) -> &[String] {
    let end = row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    &row[indent(row).min(end)..end]
}

/// Whether a blank row or column runs through the middle, with room for a square board each side.
fn is_split_in_two(rows: &[Row]) -> bool {
    let (height, width) = (rows.len(), rows[0].len());
    height > 2 * width && is_blank(&rows[height / 2])
        || width > 2 * height && rows.iter().all(|row| row[width / 2].is_empty())
}

/// Refuses space-separated rows that seem to have blank cells, since those cannot be counted.
fn check_spaced_columns(text: &str) -> Result<(), Problem> {
    if text.contains(['\t', ',', ';', '|', '/', '[', '(', '{']) {
        return Ok(());
    }
    let lines = text.lines().filter(|line| line::words(line).all(is_tile));
    let (blank, rows): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.trim().is_empty());
    let mut has_text = Vec::new();
    for (at, character) in rows.iter().flat_map(|row| row.chars().enumerate()) {
        has_text.resize(has_text.len().max(at + 1), false);
        has_text[at] |= !character.is_whitespace();
    }
    let columns = has_text.split(|has_text| !has_text).filter(|it| !it.is_empty()).count();
    let short = rows.iter().position(|row| line::words(row).count() < columns);
    if let Some(index) = short.filter(|_| text.contains("  ")) {
        return Err(Problem::BlankCell { row: index + 1 });
    }

    let Some(first) = rows.first() else { return Ok(()) };
    let is_like_a_row = |line: &&str| {
        line.len() > 1 && [first.len(), first.matches(' ').count()].contains(&line.len())
    };
    let lacks_a_column = rows.len() == line::words(first).count() + 1
        && rows.iter().all(|row| row.trim() != *row)
        && !are_right_aligned(&rows);
    if lacks_a_column || blank.iter().any(is_like_a_row) { Err(Problem::BlankEdge) } else { Ok(()) }
}

/// Whether the rows are as `{:#}` prints a board, where an indent only pads a short number.
fn are_right_aligned(rows: &[&str]) -> bool {
    let width = rows.iter().flat_map(|row| line::words(row)).map(str::len).max().unwrap_or(0);
    rows.iter().all(|row| {
        line::words(row).map(|word| format!("{word:>width$}")).collect::<Vec<_>>().join(" ") == *row
    })
}
