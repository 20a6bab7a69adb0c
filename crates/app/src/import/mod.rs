//! Reads a game in any form that we know, telling them apart by content.

mod gnome;
mod json;
mod verse;

use crate::launch::fair_goal;
use twenty48_rules::{Board, Game, Position, Rules, Seed};

pub const MAX_BYTES: usize = Game::MAX_RECORD_BYTES;

/// A file. Of one that is too large, `MAX_BYTES + 1` bytes are enough.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub struct File {
    pub bytes: Vec<u8>,
    /// As the platform decodes the bytes.
    pub text: String,
}

impl From<String> for File {
    fn from(text: String) -> Self {
        Self { bytes: text.clone().into_bytes(), text }
    }
}

/// `seed` deals the later tiles of a game that brings no seed of its own.
pub fn read(File { bytes, text }: &File, seed: Seed) -> Result<Game, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("a game's file may be at most {} MiB", MAX_BYTES >> 20));
    }
    let text = text.trim_start_matches('\u{feff}');
    let start = text.trim_start();
    if start.is_empty() {
        Err("it is empty".into())
    } else if start.get(..8).is_some_and(|word| word.eq_ignore_ascii_case("twenty48")) {
        text.parse().map_err(|error| format!("twenty48 record: {error}"))
    } else if verse::is_replay(start) {
        verse::read(bytes, start, seed).map_err(|cause| format!("2048verse replay: {cause}"))
    } else if json::is_save(start) {
        json::read(start.trim_end(), seed).map_err(|cause| format!("JSON save: {cause}"))
    } else if gnome::is_save(start) {
        let game = gnome::read(start).and_then(|position| starting_at(position, seed));
        game.map_err(|cause| format!("GNOME 2048 save: {cause}"))
    } else {
        let board: Board = text.parse().map_err(|error| {
            format!(
                "it is not a twenty48 record, a 2048verse replay or a save of the web game or \
                 GNOME 2048; as a board: {error}"
            )
        })?;
        starting_at(Position { board, score: 0 }, seed)
    }
}

fn starting_at(position: Position, seed: Seed) -> Result<Game, String> {
    let rules = Rules::default().with_goal(fair_goal(position.board.size()));
    let game = rules.and_then(|rules| Game::from_position(rules, seed, position));
    game.map_err(|error| error.to_string())
}
