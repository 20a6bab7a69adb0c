//! Reads a game in any form that we know, telling them apart by content.

mod gnome;
mod json;
mod verse;

pub use gnome::GnomeError;
pub use json::JsonError;
pub use verse::{VerseError, VerseFault};

use crate::Language;
use crate::options::fair_goal;
use twenty48_rules::{Board, Game, Invalid, Position, RecordError, Rules, Seed};

/// The limit for a record or a replay, which hold every move.
pub const MAX_BYTES: usize = Game::MAX_RECORD_BYTES;
/// The limit for anything else.
pub const MAX_POSITION_BYTES: usize = 1 << 20;
/// The most files that are imported together.
pub const MAX_FILES: usize = 10_000;

/// How a spreadsheet's other formats begin: zip (`.xlsx`, `.ods`), `.xls`, SYLK, DIF, XML, HTML and PDF.
const WORKBOOKS: [&[u8]; 9] = [
    b"PK\x03\x04",
    b"\xd0\xcf\x11\xe0",
    b"ID;P",
    b"TABLE\n0,1",
    b"TABLE\r\n0,1",
    b"<?xml",
    b"<!DOCTYPE",
    b"<html",
    b"%PDF",
];

/// A file. Of one that is past its [`max_bytes`], one byte more is enough.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub bytes: Vec<u8>,
    /// As the platform decodes the bytes.
    pub text: String,
}

/// What a screen may take in place of the router, which would open it as a game.
pub(crate) enum Incoming {
    One(File),
    OneOfMany { index: usize, count: usize, name: String, file: Result<File, String> },
}

impl From<String> for File {
    fn from(text: String) -> Self {
        Self { bytes: text.clone().into_bytes(), text }
    }
}

/// The command line prints the rules' own errors, which are fuller than a screen's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is empty")]
    Empty,
    #[error("{}", self.in_english())]
    TooLarge,
    #[error("{}", self.in_english())]
    Workbook,
    #[error("twenty48 record: {0}")]
    Record(RecordError),
    #[error("{}", self.in_english())]
    Verse(VerseError),
    #[error("{}", self.in_english())]
    Json(JsonError),
    #[error("{}", self.in_english())]
    Gnome(GnomeError),
    #[error(
        "it is not a twenty48 record, a 2048verse replay or a save of the web game or GNOME 2048; \
         as a board: {0}"
    )]
    Board(Invalid),
    /// It is a board, but no game can start from it.
    #[error("{0}")]
    Start(Invalid),
}

impl ImportError {
    fn in_english(&self) -> String {
        Language::English.import_error(self).trim_end_matches('.').into()
    }
}

/// The limit for a file whose text begins with `start`, so that the rest need not be read.
pub fn max_bytes(start: &str) -> usize {
    let start = start.trim_start_matches('\u{feff}').trim_start();
    if is_record(start) || verse::is_replay(start) { MAX_BYTES } else { MAX_POSITION_BYTES }
}

/// `seed` deals the later tiles of a game that brings no seed of its own.
pub fn read(File { bytes, text }: &File, seed: Seed) -> Result<Game, ImportError> {
    let text = text.trim_start_matches('\u{feff}');
    let start = text.trim_start();
    if WORKBOOKS.iter().any(|signature| bytes.starts_with(signature)) {
        Err(ImportError::Workbook)
    } else if bytes.len() > max_bytes(start) {
        Err(ImportError::TooLarge)
    } else if start.is_empty() {
        Err(ImportError::Empty)
    } else if is_record(start) {
        text.parse().map_err(ImportError::Record)
    } else if verse::is_replay(start) {
        verse::read(bytes, start, seed).map_err(ImportError::Verse)
    } else if json::is_save(start) {
        json::read(start.trim_end(), seed).map_err(ImportError::Json)
    } else if gnome::is_save(text) {
        gnome::read(text, seed).map_err(ImportError::Gnome)
    } else {
        let board: Board = text.parse().map_err(ImportError::Board)?;
        starting_at(Position { board, score: 0 }, seed).map_err(ImportError::Start)
    }
}

fn is_record(text: &str) -> bool {
    after_word("twenty48", text).is_some()
}

/// What follows `word`, if the text begins with it in any letter case.
fn after_word<'a>(word: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

fn starting_at(position: Position, seed: Seed) -> Result<Game, Invalid> {
    let rules = Rules::default().with_goal(fair_goal(position.board.size()))?;
    Game::from_position(rules, seed, position)
}
