//! Tells a row of cells from the other lines that come with a board, and splits it.

use super::cell::is_tile;

/// A blank cell is an empty string.
pub type Row = Vec<String>;

pub enum Line {
    Row(Row),
    /// A row whose cells are between bars.
    Drawn(Row),
    /// A title, a score or the columns' names.
    Caption(Row),
    /// A horizontal line of a drawn grid.
    Rule,
    Blank,
    /// The end of a list of rows.
    End,
}

pub fn lines(text: &str) -> Vec<Line> {
    // Markdown's shortest rule, `|-|-|`, is a row of empty cells only if other rows have dashes too.
    let is_dashes = |line: &str| line.contains('|') && words(line).all(|word| word == "-");
    let has_dashes = |line: &str| words(line).any(|word| word == "-");
    let dashes_are_cells = text.lines().filter(|line| has_dashes(line)).count() > 1;
    let read = |line| match is_dashes(line) && has_dashes(line) && !dashes_are_cells {
        true => vec![Line::Rule],
        false => read(line),
    };
    text.lines().flat_map(read).collect()
}

/// Classifies one line of text, which may hold several rows.
pub fn read(line: &str) -> Vec<Line> {
    let line = match line.split_once(':') {
        Some((label, rest)) if is_caption(label) && is_row(rest) && !is_grouped(rest.trim()) => {
            rest.trim_start()
        }
        _ => line,
    };
    if is_rule(line) {
        vec![Line::Rule]
    } else if is_caption(line) {
        vec![Line::Caption(words(line).map(String::from).collect())]
    } else if line.contains('|') {
        vec![Line::Drawn(drawn_cells(line))]
    } else if line.trim().is_empty() && !line.contains('\t') {
        vec![Line::Blank]
    } else {
        let rows = rows(line);
        // A line of several rows may be a whole board, so a gap sets it apart from the next.
        let gap = (rows.len() > 1).then_some(Line::Blank);
        rows.into_iter().map(Line::Row).chain(gap).collect()
    }
}

/// Whether this is several tiles and nothing else.
pub fn is_row(line: &str) -> bool {
    words(line).nth(1).is_some() && words(line).all(is_tile)
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| it.is_whitespace() || ",;|/".contains(it)).filter(|it| !it.is_empty())
}

fn is_rule(line: &str) -> bool {
    let is_stroke = |it| ('─'..='╿').contains(&it);
    let has_strokes = ["--", "==", "__", ":-", "-:", "-+"].iter().any(|it| line.contains(it));
    (has_strokes || line.contains(is_stroke)) && !line.contains(char::is_alphanumeric)
}

/// A line that might be a mistyped row is not a caption, since skipping it would shrink the board.
fn is_caption(line: &str) -> bool {
    let parts = line.split([' ', '\t']).filter(|part| !is_grouped(part));
    let words: Vec<&str> = parts.flat_map(words).collect();
    // The game's own captions put `·` between their parts, so here it is not an empty cell.
    let is_cell = |word: &&str| is_tile(word) && *word != "·";
    let letters = |word: &&str| word.matches(char::is_alphabetic).map(str::len).sum::<usize>();
    let most_letters = words.iter().filter(|word| !is_tile(word)).map(letters).max().unwrap_or(0);
    let has_prose = most_letters > usize::from(words.iter().any(is_cell));
    let is_one_word_repeated = words.len() > 1 && words.iter().all(|word| *word == words[0]);
    has_prose && !is_one_word_repeated && !words.windows(2).any(|pair| pair.iter().all(is_cell))
}

/// A score such as `4,128`, which would otherwise pass for two cells.
fn is_grouped(number: &str) -> bool {
    let mut groups = number.split([',', '\u{a0}', '\u{202f}']).skip(1).peekable();
    groups.peek().is_some() && groups.all(|group| group.len() == 3 && group.parse::<u16>().is_ok())
}

fn drawn_cells(line: &str) -> Row {
    let line = line.trim();
    let inside = line.strip_prefix('|').and_then(|it| it.strip_suffix('|')).unwrap_or(line);
    match inside.contains('|') {
        true => inside.split('|').map(|cell| cell.trim().into()).collect(),
        false => cells(inside),
    }
}

/// A semicolon ends a row, as in MATLAB, if something else splits the cells.
fn rows(line: &str) -> Vec<Row> {
    let ends_row = line.split([';', '/']).any(|part| words(part).nth(1).is_some());
    let parts: Vec<&str> = line.split(|it| it == '/' || it == ';' && ends_row).collect();
    match parts[..] {
        [row] => vec![cells(row)],
        _ => parts.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).map(cells).collect(),
    }
}

/// Splits a row. A run of spaces is one separator, but two tabs, commas or semicolons have a
/// blank cell between them.
fn cells(row: &str) -> Row {
    let row = row.replace(",\t", ", ");
    let is_only_indented = !row.trim().contains('\t') && words(&row).nth(1).is_some();
    let row = if is_only_indented { row.trim() } else { &row };
    let words = |field: &str| -> Row {
        match field.trim() {
            "" => vec![String::new()],
            field => field.split_whitespace().map(String::from).collect(),
        }
    };
    row.split(['\t', ',', ';']).flat_map(words).collect()
}
