//! Reads a game in any form that we know, telling them apart by content.

mod gnome;
mod json;
mod verse;

use crate::options::fair_goal;
use twenty48_rules::{Board, Game, Invalid, Position, RecordError, Rules, Seed};

pub const MAX_BYTES: usize = Game::MAX_RECORD_BYTES;
/// The most files that are imported together.
pub const MAX_FILES: usize = 10_000;

/// A file. Of one that is too large, `MAX_BYTES + 1` bytes are enough.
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

/// The command line prints these in full. A screen has shorter words for each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is empty")]
    Empty,
    #[error("a game's file may be at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("twenty48 record: {0}")]
    Record(RecordError),
    #[error("2048verse replay: {0}")]
    Verse(String),
    #[error("JSON save: {0}")]
    Json(String),
    #[error("GNOME 2048 save: {0}")]
    Gnome(String),
    #[error(
        "it is not a twenty48 record, a 2048verse replay or a save of the web game or GNOME 2048; \
         as a board: {0}"
    )]
    Board(Invalid),
    /// It is a board, but no game can start from it.
    #[error("{0}")]
    Start(Invalid),
}

/// `seed` deals the later tiles of a game that brings no seed of its own.
pub fn read(File { bytes, text }: &File, seed: Seed) -> Result<Game, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let start = text.trim_start();
    if start.is_empty() {
        Err(ImportError::Empty)
    } else if start.get(..8).is_some_and(|word| word.eq_ignore_ascii_case("twenty48")) {
        text.parse().map_err(ImportError::Record)
    } else if verse::is_replay(start) {
        verse::read(bytes, start, seed).map_err(ImportError::Verse)
    } else if json::is_save(start) {
        json::read(start.trim_end(), seed).map_err(ImportError::Json)
    } else if gnome::is_save(start) {
        let position = gnome::read(start).map_err(ImportError::Gnome)?;
        starting_at(position, seed).map_err(|error| ImportError::Gnome(error.to_string()))
    } else {
        let board: Board = text.parse().map_err(ImportError::Board)?;
        starting_at(Position { board, score: 0 }, seed).map_err(ImportError::Start)
    }
}

fn starting_at(position: Position, seed: Seed) -> Result<Game, Invalid> {
    let rules = Rules::default().with_goal(fair_goal(position.board.size()))?;
    Game::from_position(rules, seed, position)
}
