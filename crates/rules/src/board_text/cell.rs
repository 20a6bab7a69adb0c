//! The ways to spell one cell.

use crate::{Invalid, Tile};

const EMPTY_WORDS: [&str; 8] = ["", "·", "–", "—", "none", "null", "nil", "nan"];
/// What locales put between thousands. The last is a no-break space that was saved in a code page.
const GROUP_MARKS: [char; 8] = [',', '.', ' ', '\'', '’', '\u{a0}', '\u{202f}', '\u{fffd}'];

/// The text with plain digits, bars and line ends, and no comma or space inside a number.
pub fn respelt(text: &str) -> String {
    let plain = |character| match character {
        '\u{feff}' | '`' => None,
        '\r' => Some('\n'),
        '、' => Some(','),
        '│' | '┃' | '║' => Some('|'),
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!')),
        _ => Some(character),
    };
    let text: String = text.replace("\r\n", "\n").chars().filter_map(plain).collect();
    let mut respelt = String::new();
    for (at, character) in text.char_indices() {
        let after = &text[at + character.len_utf8()..];
        match character {
            _ if GROUP_MARKS.contains(&character) && splits_thousands(&respelt, after) => {}
            ',' if is_decimal_comma(&respelt, after) => respelt.push('.'),
            _ => respelt.push(character),
        }
    }
    respelt
}

/// No group of digits after a tile's first is itself a tile, so `2,048` is never two cells.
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

/// `2,00`, or `2,0` where something other than a comma ends the cell.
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
    in_thousands(cell).map(Ok).or(whole_decimal(cell).map(Tile::from_value)).unwrap_or(cell.parse())
}

pub fn is_tile(cell: &str) -> bool {
    tile(cell).is_ok()
}

/// Both `64k` and `65k` are 65536.
fn in_thousands(cell: &str) -> Option<Tile> {
    let count = cell.strip_suffix(['k', 'K'])?.parse().ok().filter(|&count| count > 0)?;
    tiles().find(|tile| [tile.value() / 1024, tile.value() / 1000].contains(&count))
}

/// `2.`, `2.00` or `2.048e+03`. Parsing it as a float would round a near miss to a tile.
fn whole_decimal(cell: &str) -> Option<u64> {
    let (digits, exponent) = cell.split_once(['e', 'E']).unwrap_or((cell, "0"));
    let (whole, fraction) = digits.split_once('.')?;
    let fraction = fraction.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(fraction.len() as u32)?;
    [whole, fraction].concat().parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

fn tiles() -> impl Iterator<Item = Tile> {
    (1..).map_while(Tile::from_exponent)
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
