//! Rows in brackets, as programming languages print them.

use super::line::{self, Line};
use crate::Problem;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// Whether brackets hold the rows. Those in a title, such as `(again)`, do not count.
pub fn enclose_rows(text: &str) -> bool {
    let mut innermost = text.split(OPENERS).skip(1).filter_map(|it| it.split_once(CLOSERS));
    text.trim_start().starts_with("[[") || innermost.any(|(inside, _)| line::is_row(inside))
}

pub fn lines(text: &str) -> Result<Vec<Line>, Problem> {
    let mut lines = Vec::new();
    let (mut depth, mut rows, mut previous) = (0, 0, None);
    for part in text.split_inclusive(|it| OPENERS.contains(&it) || CLOSERS.contains(&it)) {
        let bracket = part.chars().last().filter(|it| OPENERS.contains(it) || CLOSERS.contains(it));
        let part = &part[..part.len() - usize::from(bracket.is_some())];
        let is_closed = bracket.is_some_and(|it| CLOSERS.contains(&it));
        if is_closed && previous.is_some_and(|it| OPENERS.contains(&it)) {
            rows += 1;
            lines.extend(row(part, depth));
        } else {
            lines.extend(between_rows(part, depth));
            lines.extend((is_closed && bracket == previous).then_some(Line::End));
        }
        depth += i32::from(bracket.is_some()) * if is_closed { -1 } else { 1 };
        if depth < 0 {
            break;
        }
        previous = bracket;
    }
    if depth == 0 { Ok(lines) } else { Err(Problem::Brackets { row: rows + 1 }) }
}

/// Reads the text of an innermost pair of brackets. In an outer list it is a row whatever it holds,
/// so that a mistyped row is an error and is not skipped.
fn row(inside: &str, depth: i32) -> Vec<Line> {
    let unwrapped = inside.lines().map(str::trim).collect::<Vec<_>>().join(" ");
    let lines = line::read(unwrapped.trim().trim_end_matches(','));
    let in_outer_list = |line| match line {
        Line::Caption(cells) if depth > 1 => Line::Row(cells),
        Line::Blank if depth > 1 && inside.trim().is_empty() => Line::Row(Vec::new()),
        line => line,
    };
    lines.into_iter().map(in_outer_list).collect()
}

/// Inside the brackets, words such as `array` and `dtype=int32` are passed over.
fn between_rows(text: &str, depth: i32) -> Vec<Line> {
    let gap = text.contains("\n\n").then_some(Line::Blank);
    let mut lines =
        line::lines(text.trim_matches(|it: char| it.is_whitespace() || ",;'\"".contains(it)));
    lines.retain(|line| depth == 0 || !matches!(line, Line::Caption(_)));
    lines.into_iter().chain(gap).collect()
}
