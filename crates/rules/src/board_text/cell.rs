//! The ways to spell one cell.

use crate::{Invalid, Tile, text};

const EMPTY_WORDS: [&str; 6] = ["", "·", "none", "null", "nil", "nan"];
const THOUSANDS_SEPARATORS: [char; 7] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}'];

/// Rewrites `text` with ASCII digits and bars, LF line ends, no thousands separators, and a point
/// for each decimal comma. Any comma or space that is left separates cells.
pub fn normalize(text: &str) -> String {
    let plain = |character| match character {
        '`' => None,
        '│' | '┃' | '║' => Some('|'),
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        _ => Some(character),
    };
    let text = Vec::from_iter(text::lines(text)).join("\n");
    let text: String = text.chars().filter_map(plain).collect();
    let mut normal = String::new();
    for (at, character) in text.char_indices() {
        let after = &text[at + character.len_utf8()..];
        match character {
            _ if THOUSANDS_SEPARATORS.contains(&character) && splits_thousands(&normal, after) => {}
            ',' if is_decimal_comma(&normal, after) => normal.push('.'),
            _ => normal.push(character),
        }
    }
    normal
}

/// Whether the digits on both sides join into a tile, or the start of one. No later group of a
/// tile's digits is itself a tile, so `2,048` cannot also be two cells.
fn splits_thousands(before: &str, after: &str) -> bool {
    let head = &before[before.trim_end_matches(is_digit).len()..];
    let group = after.split(|it: char| !it.is_ascii_alphanumeric()).next().unwrap_or_default();
    let (3, Ok(head @ 1..), Ok(group)) = (group.len(), head.parse::<u32>(), group.parse::<u64>())
    else {
        return false;
    };
    let start = u64::from(head) * 1000 + group;
    tiles().any(|tile| [1, 1000, 1_000_000].iter().any(|unit| tile.value() / unit == start))
}

/// Whether a comma is that of `2,00`, or of `2,0` beside a tab, a semicolon or a quote.
fn is_decimal_comma(before: &str, after: &str) -> bool {
    let (outside, rest) = (before.trim_end_matches(is_digit), after.trim_start_matches('0'));
    // A tab that only indents the line ends no cell.
    let line = outside.rsplit('\n').next().unwrap_or_default().trim_start();
    let is_beside = |marks: &[char]| line.ends_with(marks) || rest.starts_with(marks);
    let zeros = after.len() - rest.len();
    let is_number = outside.len() < before.len() && zeros > 0 && !rest.starts_with(is_digit);
    is_number && !is_beside(&[',']) && (zeros > 1 || is_beside(&['\t', ';', '"']))
}

pub fn tile(cell: &str) -> Result<Tile, Invalid> {
    let cell = cell.trim_matches(['"', '\'', '*']);
    if EMPTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell)) {
        return Ok(Tile::EMPTY);
    }
    in_thousands(cell).map(Ok).or(whole_number(cell).map(Tile::from_value)).unwrap_or(cell.parse())
}

pub fn is_tile(cell: &str) -> bool {
    tile(cell).is_ok()
}

/// Both `64k` and `65k` are 65536.
fn in_thousands(cell: &str) -> Option<Tile> {
    let count = cell.strip_suffix(['k', 'K'])?.parse().ok().filter(|&count| count > 0)?;
    tiles().find(|tile| [tile.value() / 1024, tile.value() / 1000].contains(&count))
}

/// A whole number that may be written as a float: `2.`, `2.00`, `2E+00` or `2.048e+03`.
fn whole_number(cell: &str) -> Option<u64> {
    let number: f64 = cell.parse().ok()?;
    (number == f64::from(number as u32)).then_some(number as u64)
}

fn tiles() -> impl Iterator<Item = Tile> {
    (1..).map_while(Tile::from_exponent)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
