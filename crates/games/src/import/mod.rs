//! Reads a game in any form that we know, telling them apart by content.

mod gnome;
mod json;
mod order;
mod start;
mod text;
mod verse;

pub use gnome::GnomeError;
pub use json::JsonError;
pub use order::order;
pub use verse::{VerseError, VerseFault};

use crate::backup::{self, BackupError};
use start::starting_at;
use text::after_word;
use twenty48_rules::{Board, Game, Invalid, Position, Problem, RecordError, Seed};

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
    /// A photo, or any other file that is not text.
    Binary,
    Backup(BackupError),
    /// A backup, where one game is wanted.
    NotOneGame,
    /// A record that ends in the middle of a line.
    CutOff,
    Record(RecordError),
    Verse(VerseError),
    Json(JsonError),
    Gnome(GnomeError),
    /// It is in none of the formats, and this is why it is no board either.
    Board(Invalid),
    /// It is a board, but no game can start from it.
    Start(Invalid),
}

#[derive(Clone, Copy)]
enum Format {
    Backup,
    Record,
    Verse,
    Json,
    Gnome,
}

impl ImportError {
    /// The error for a file that begins with `start`, and is past its [`max_bytes`].
    pub fn of_oversized(start: &str) -> Self {
        match Format::of(start) {
            Some(Format::Backup) => Self::Backup(BackupError::TooLarge),
            Some(_) => Self::TooLarge,
            None => foreign_file(start).unwrap_or(Self::TooLarge),
        }
    }

    /// Whether the file is something else altogether, and not a game with a fault in it.
    pub fn is_no_game(&self) -> bool {
        use ImportError::*;
        matches!(self, Empty | TooLarge | Workbook | Binary | Board(_) | Json(JsonError::NoBoard))
    }
}

impl Format {
    /// `None` for a board, or for what is no game.
    fn of(text: &str) -> Option<Self> {
        let start = text.trim_start();
        Some(match () {
            () if backup::is_backup(start) => Self::Backup,
            () if after_word("twenty48 record", start).is_some() => Self::Record,
            () if verse::is_replay(start) => Self::Verse,
            () if json::is_save(start) => Self::Json,
            () if gnome::is_save(start) => Self::Gnome,
            () => return None,
        })
    }
}

/// The limit for a file whose text begins with `start`, so that the rest need not be read.
pub fn max_bytes(start: &str) -> usize {
    match Format::of(start) {
        Some(Format::Backup) => backup::MAX_BYTES,
        Some(Format::Record | Format::Verse) => MAX_BYTES,
        _ => MAX_POSITION_BYTES,
    }
}

/// The encoding of a file that begins with `start` when it is read as UTF-8, by its name on the web.
pub fn encoding(start: &str) -> &'static str {
    if verse::is_download(start.trim_start()) { "latin1" } else { "utf-8" }
}

/// `seed` deals the later tiles of a game that brings no seed of its own.
pub fn read(text: &str, seed: Seed) -> Result<Game, ImportError> {
    let text = unwrapped(text);
    if text.len() > max_bytes(text) {
        return Err(ImportError::of_oversized(text));
    }
    match Format::of(text) {
        Some(Format::Backup) => Err(ImportError::NotOneGame),
        Some(Format::Record) => text.parse().map_err(|error| record_error(error, text)),
        Some(Format::Verse) => verse::read(text.trim_start(), seed).map_err(ImportError::Verse),
        Some(Format::Json) => json::read(text.trim(), seed).map_err(ImportError::Json),
        Some(Format::Gnome) => gnome::read(text, seed).map_err(ImportError::Gnome),
        None if text.trim().is_empty() => Err(ImportError::Empty),
        None => {
            foreign_file(text).map_or(Ok(()), Err)?;
            let board: Board = text.parse().map_err(ImportError::Board)?;
            starting_at(Position { board, score: 0 }, seed).map_err(ImportError::Start)
        }
    }
}

/// What is inside a Markdown code fence, if that is a save. Otherwise all of `text`.
pub fn unwrapped(text: &str) -> &str {
    let fenced = || {
        let (_, inside) = text.split_once("```")?;
        let inside = inside.rsplit_once("```").map_or(inside, |(inside, _)| inside);
        // The rest of the fence's first line may name a language.
        let code = inside.split_once('\n').map(|(_, code)| code);
        [Some(inside), code].into_iter().flatten().find(|it| Format::of(it).is_some())
    };
    if Format::of(text).is_some() { text } else { fenced().unwrap_or(text) }
}

/// Whether the text is one short word, such as a date, which only by chance spells a board's code.
pub fn is_stray_word(text: &str) -> bool {
    let word = text.trim();
    word.len() < 16 && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// Why a file that is no plain text is refused.
fn foreign_file(text: &str) -> Option<ImportError> {
    let is_workbook = WORKBOOKS.iter().any(|signature| text.starts_with(signature));
    is_workbook
        .then_some(ImportError::Workbook)
        .or(text.contains('\0').then_some(ImportError::Binary))
}

/// An error in a record's last line means that the file was cut off, unless that line is a complete
/// end line.
fn record_error(error: RecordError, text: &str) -> ImportError {
    let lines = || text.trim_end().lines().flat_map(|line| line.split('\r'));
    let last = lines().next_back().unwrap_or_default().trim();
    let is_cut_off = match *error.cause().problem() {
        Problem::CutOff | Problem::Version { .. } | Problem::AfterEnd(_) => false,
        Problem::WrongCount { stated, found } => found.to_string().starts_with(&stated.to_string()),
        _ => error.line() >= lines().count() && after_word("end ", last).is_none(),
    };
    if is_cut_off { ImportError::CutOff } else { ImportError::Record(error) }
}
