//! A 2048verse replay, in either of its formats: two opening tiles, then a record a move.

mod current;
mod old;
mod records;

pub use current::is_download;
pub use records::{VerseError, VerseFault};

use records::replay;
use twenty48_rules::{Game, Seed};

pub fn is_replay(text: &str) -> bool {
    current::header(text).or(old::header(text)).is_some()
}

pub fn read(text: &str, seed: Seed) -> Result<Game, VerseError> {
    match (current::header(text), old::header(text)) {
        (Some((size, body)), _) => replay(size, &mut current::records(body), seed),
        (_, Some((size, body))) => replay(size, &mut old::records(body), seed),
        _ => Err(VerseFault::CutOff.into()),
    }
}
