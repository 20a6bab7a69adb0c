//! Finds the rows of one board among a text's lines.

use super::cell::is_tile;
use super::line::{Line, Row};
use super::margins::{is_blank, spells_empty};
use crate::Problem;

pub fn find(mut lines: Vec<Line>) -> Result<Vec<Row>, Problem> {
    drop_padding(&mut lines);
    drop_blank_header(&mut lines)?;
    let width = lines.iter().find_map(cells).map_or(0, Vec::len);
    let is_row = |line: &Line| match line {
        Line::Caption(words) => words.len() == width && is_tile(&words[0]),
        line => cells(line).is_some(),
    };
    let Some(last) = lines.iter().rposition(is_row) else { return Ok(Vec::new()) };
    lines.truncate(last + 1);
    lines.drain(..lines.iter().position(is_row).unwrap_or(0));

    let count = lines.iter().filter_map(cells).count();
    // `gaps` has the number of lines between each row and the next.
    let (mut rows, mut gaps, mut gap) = (Vec::new(), Vec::new(), 0);
    for line in lines {
        let row = match line {
            Line::Rule | Line::Blank => {
                gap += 1;
                continue;
            }
            Line::End => return Err(Problem::TwoBoards),
            Line::Caption(_) if rows.len() >= 2 && count >= rows.len() + 2 => {
                return Err(Problem::TwoBoards);
            }
            Line::Row(row) | Line::Caption(row) => row,
            Line::Drawn(row) => row
                .into_iter()
                .map(|cell| if cell.is_empty() { "0".into() } else { cell })
                .collect(),
        };
        gaps.extend((!rows.is_empty()).then_some(std::mem::take(&mut gap)));
        rows.push(row);
    }
    let spacing = gaps.iter().min().copied().unwrap_or(0);
    let paragraphs = gaps.split(|&gap| gap > spacing).filter(|gaps| !gaps.is_empty());
    // If all the rows make a square, a wider gap is taken for a stray blank line.
    if paragraphs.count() > 1 && rows.len() != width { Err(Problem::TwoBoards) } else { Ok(rows) }
}

fn cells(line: &Line) -> Option<&Row> {
    match line {
        Line::Row(row) | Line::Drawn(row) => Some(row),
        _ => None,
    }
}

/// A grid with tall cells has blank lines above and below each row's numbers.
fn drop_padding(lines: &mut Vec<Line>) {
    let bands = lines.split(|line| !matches!(line, Line::Drawn(_))).filter(|it| !it.is_empty());
    let bands: Vec<Vec<&Row>> = bands.map(|it| it.iter().filter_map(cells).collect()).collect();
    let one_row = |band: &Vec<&Row>| {
        let mut filled = band.iter().filter(|row| !is_blank(row));
        let row = filled.next().unwrap_or(&band[0]);
        (band.len() == bands[0].len() && filled.next().is_none()).then(|| Line::Drawn(row.to_vec()))
    };
    let is_tall = bands.len() > 1 && bands[0].len() > 1;
    if let Some(rows) = bands.iter().map(one_row).collect::<Option<_>>().filter(|_| is_tall) {
        *lines = rows;
    }
}

/// Markdown requires a header row. A blank one is dropped only if empty cells are written out,
/// since otherwise it could be the board's empty top row.
fn drop_blank_header(lines: &mut Vec<Line>) -> Result<(), Problem> {
    let Some(top) = lines.iter().position(|line| cells(line).is_some()) else { return Ok(()) };
    if let [Line::Drawn(header), Line::Rule, Line::Drawn(_), Line::Drawn(_), ..] = &lines[top..]
        && is_blank(header)
    {
        if !lines.iter().filter_map(cells).any(|row| spells_empty(row)) {
            return Err(Problem::BlankEdge);
        }
        lines.remove(top);
    }
    Ok(())
}
