//! Reads a game in any form that we know, telling them apart by content.

mod gnome;
mod json;
mod start;
mod text;
mod verse;

pub use gnome::GnomeError;
pub use json::JsonError;
pub use verse::{VerseError, VerseFault};

use start::starting_at;
use text::after_word;
use twenty48_rules::{Board, Game, Invalid, Position, RecordError, Seed};

/// The limit for a record or a replay, which hold every move.
pub const MAX_BYTES: usize = Game::MAX_RECORD_BYTES;
/// The limit for anything else.
pub const MAX_POSITION_BYTES: usize = 1 << 20;
/// The most files that are imported together.
pub const MAX_FILES: usize = 10_000;

/// How a spreadsheet's other formats begin when they are read as UTF-8: zip (`.xlsx`, `.ods`),
/// `.xls`, SYLK, DIF, XML, HTML and PDF.
const WORKBOOKS: [&str; 9] = [
    "PK\x03\x04",
    "\u{fffd}\u{fffd}\x11\u{fffd}",
    "ID;P",
    "TABLE\n0,1",
    "TABLE\r\n0,1",
    "<?xml",
    "<!DOCTYPE",
    "<html",
    "%PDF",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// The file could not be read, for this cause.
    Unreadable(String),
    Empty,
    TooLarge,
    Workbook,
    Record(RecordError),
    Verse(VerseError),
    Json(JsonError),
    Gnome(GnomeError),
    /// It is in none of the formats, and this is why it is no board either.
    Board(Invalid),
    /// It is a board, but no game can start from it.
    Start(Invalid),
}

impl ImportError {
    /// The error for a file that begins with `start`, and is past its [`max_bytes`].
    pub fn of_oversized(start: &str) -> Self {
        if is_workbook(start) { Self::Workbook } else { Self::TooLarge }
    }
}

/// The limit for a file whose text begins with `start`, so that the rest need not be read.
pub fn max_bytes(start: &str) -> usize {
    let start = start.trim_start();
    if is_record(start) || verse::is_replay(start) { MAX_BYTES } else { MAX_POSITION_BYTES }
}

/// The encoding of a file that begins with `start` when it is read as UTF-8, by its name on the web.
pub fn encoding(start: &str) -> &'static str {
    if verse::is_download(start.trim_start()) { "latin1" } else { "utf-8" }
}

/// `seed` deals the later tiles of a game that brings no seed of its own.
pub fn read(text: &str, seed: Seed) -> Result<Game, ImportError> {
    let start = text.trim_start();
    if is_workbook(text) {
        Err(ImportError::Workbook)
    } else if text.len() > max_bytes(start) {
        Err(ImportError::TooLarge)
    } else if start.is_empty() {
        Err(ImportError::Empty)
    } else if is_record(start) {
        text.parse().map_err(ImportError::Record)
    } else if verse::is_replay(start) {
        verse::read(start, seed).map_err(ImportError::Verse)
    } else if json::is_save(start) {
        json::read(start.trim_end(), seed).map_err(ImportError::Json)
    } else if gnome::is_save(text) {
        gnome::read(text, seed).map_err(ImportError::Gnome)
    } else {
        let board: Board = text.parse().map_err(ImportError::Board)?;
        starting_at(Position { board, score: 0 }, seed).map_err(ImportError::Start)
    }
}

fn is_workbook(text: &str) -> bool {
    WORKBOOKS.iter().any(|signature| text.starts_with(signature))
}

fn is_record(text: &str) -> bool {
    after_word("twenty48", text).is_some()
}
