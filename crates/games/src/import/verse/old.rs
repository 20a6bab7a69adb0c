//! The older format, which has no times: a header such as `replay_3x3`, then a character a record.

use super::records::{Record, VerseFault};
use crate::import::text::after_word;
use twenty48_rules::Direction::{Down, Left, Right, Up};
use twenty48_rules::Tile;

/// The digits after the 95 of printable ASCII.
const HIGH_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";

/// The size and the records. Nothing separates the two, but `x` is never an opening tile.
pub fn header(text: &str) -> Option<(&str, &str)> {
    let rest = after_word("replay", text)?;
    let is_opening_tile = |digit| (' '..='?').contains(&digit);
    let opens = |body: &str| body.chars().take(2).all(is_opening_tile);
    let marked = rest.strip_prefix(['_', ':']);
    match marked.map(|it| (it, it.as_bytes())) {
        Some((sized, [b'0'..=b'9', b'x' | b'X', b'0'..=b'9', ..])) => Some(sized.split_at(3)),
        Some((body, _)) if rest.starts_with('_') || opens(body) => Some(("4x4", body)),
        // The word may also begin a board's title.
        _ => opens(rest).then_some(("4x4", rest)),
    }
}

/// A space is a digit, so only line ends are passed over.
pub fn records(body: &str) -> impl Iterator<Item = Result<Record, VerseFault>> {
    body.chars().filter(|character| !matches!(character, '\r' | '\n')).map(|character| {
        let bits = (' '..='~').chain(HIGH_DIGITS.chars()).position(|digit| digit == character);
        let bits = bits.ok_or_else(|| VerseFault::not_digit(character))?;
        Ok(Record {
            row: bits & 3,
            column: bits >> 2 & 3,
            tile: [Tile::TWO, Tile::FOUR][bits >> 4 & 1],
            direction: [Up, Right, Down, Left][bits >> 5],
            millis_waited: 0,
        })
    })
}
