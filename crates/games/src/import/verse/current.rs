//! The `.vrs` format: a header such as `4x4-1_`, then three base-128 digits a record.

use super::records::{Record, VerseFault};
use twenty48_rules::{Direction, Tile};

const MAX_HEADER_BYTES: usize = 256;

/// For each time bucket: its first millisecond, and the milliseconds in one step.
const BUCKETS: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16_384, 192),
    (65_536, 768),
    (266_734, 3072),
    (1_053_166, 12_288),
];

/// The size and the records. The mode between them does not change how the records are read.
pub fn header(text: &str) -> Option<(&str, &str)> {
    let end = text.bytes().take(MAX_HEADER_BYTES).position(|byte| byte == b'_')?;
    let (size, _mode) = text[..end].split_once('-')?;
    let (rows, columns) = size.split_once(['x', 'X'])?;
    [rows, columns].iter().all(|it| it.parse::<u32>().is_ok()).then_some((size, &text[end + 1..]))
}

/// The format has two spellings: UTF-8 when pasted, and Latin-1 as downloaded. Says whether a text
/// that was read as UTF-8 is really the second. UTF-8 that is cut off inside a character is not.
pub fn is_download(text: &str) -> bool {
    let fault = header(text).and_then(|(_, body)| body.split_once(char::REPLACEMENT_CHARACTER));
    fault.is_some_and(|(before, after)| before.is_ascii() || !after.trim().is_empty())
}

pub fn records(body: &str) -> impl Iterator<Item = Result<Record, VerseFault>> {
    let mut characters = body.chars().filter(|c| !c.is_whitespace()).peekable();
    std::iter::from_fn(move || {
        characters.peek()?;
        let add_digit =
            |bits: u32, _| Ok(bits << 7 | digit(characters.next().ok_or(VerseFault::CutOff)?)?);
        Some((0..3).try_fold(0, add_digit).and_then(record))
    })
}

fn digit(character: char) -> Result<u32, VerseFault> {
    Ok(match character {
        '0'..='9' => u32::from(character) - u32::from('0'),
        'a'..='z' => u32::from(character) - u32::from('a') + 10,
        'A'..='Z' => u32::from(character) - u32::from('A') + 36,
        'À'..='ÿ' => u32::from(character) - u32::from('À') + 62,
        '¤' => 126,
        '¾' => 127,
        // What a decoder makes of half a character.
        char::REPLACEMENT_CHARACTER => return Err(VerseFault::CutOff),
        _ => return Err(VerseFault::not_digit(character)),
    })
}

fn record(bits: u32) -> Result<Record, VerseFault> {
    let field = |first: u32, width: u32| (bits >> first) as usize % (1 << width);
    Ok(Record {
        direction: Direction::ALL[field(0, 2)],
        tile: *[Tile::TWO, Tile::FOUR].get(field(2, 2)).ok_or(VerseFault::NotNewTile)?,
        column: field(4, 3),
        row: field(7, 3),
        millis_waited: match (field(10, 3), field(13, 8) as u32) {
            // No time is known.
            (7, 255) => 0,
            (bucket, code) => BUCKETS[bucket].0 + BUCKETS[bucket].1 * code,
        },
    })
}
