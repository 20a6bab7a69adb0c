//! What a store keeps. It treats all text as opaque, so SQLite and IndexedDB hold no rule.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use twenty48_rules::{Game, RecordError};

/// A game's random name: 12 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct GameId(u64);

/// Work for the store, to be done in the order that it is asked for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreRequest"))]
pub enum Request {
    /// Answered by [`Reply::Read`].
    Read(Key),
    /// Answered by [`Reply::Appended`].
    Append(Append),
    /// Removes a game and its notes, if they are there. Answered by [`Reply::Deleted`].
    Delete(GameId),
    /// Replaces the game's note of this kind, if the store has the game. Only a failure is answered.
    SaveNote(Note),
    /// A JSON object of the settings that changed. The other settings stay as they are, since
    /// another program may have set them. Only a failure is answered.
    SaveSettings(String),
}

/// What the store reports. Each error is a cause that is ready to show to the player.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreReply"))]
pub enum Reply {
    Read {
        key: Key,
        value: Result<Value, String>,
    },
    Appended {
        stamp: u32,
        outcome: Outcome,
    },
    Deleted {
        id: GameId,
        failure: Option<String>,
    },
    /// A note or the settings could not be saved.
    Failed(String),
    /// The store that was open has been deleted, or another has been put in its place.
    Replaced,
}

/// What can be read from the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreKey"))]
pub enum Key {
    /// One for each game, in the order that they were first stored.
    Summaries,
    Game(GameId),
    /// Every note but the reviews.
    Notes,
    Review(GameId),
}

/// What the store holds under the [`Key`] of the same name.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreValue"))]
pub enum Value {
    Summaries(Vec<StoredSummary>),
    Game(StoredGame),
    Notes(Vec<Note>),
    Review(Option<String>),
}

/// All that a start needs. A new store gives the default.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stored {
    pub settings: Option<String>,
    pub summaries: Vec<StoredSummary>,
    /// The game of the latest append.
    pub latest: Option<StoredGame>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StoredSummary {
    pub id: GameId,
    pub summary: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StoredGame {
    pub id: GameId,
    pub header: String,
    /// The event lines in order, joined by new lines.
    pub lines: String,
    /// `first_event + lines.len()` of the last append, kept apart so that lost lines are noticed.
    pub events: usize,
    pub summary: String,
    pub stamp: u32,
}

/// One transaction. If the game's stamp in the store (0 if it is not there) is `expects`, create
/// the game if need be, add the lines, keep `summary` and `stamp`, and make it the latest.
/// Otherwise change nothing.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Append {
    pub id: GameId,
    pub expects: u32,
    pub stamp: u32,
    /// Present when the game is new to the store.
    pub header: Option<String>,
    /// The number, from 0, of the first of `lines`, of which there may be none.
    pub first_event: usize,
    pub lines: Vec<String>,
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Outcome {
    Stored,
    /// Another program has written to the game.
    Clash,
    /// The game has been deleted.
    Missing,
    /// Nothing was stored, for this cause. The lines are offered again with the next move.
    Failed(String),
}

/// Something that is kept beside a game, and deleted with it. A game has one of each kind.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    pub game: GameId,
    pub kind: NoteKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum NoteKind {
    /// It is large, so it is loaded only when it is asked for.
    Review,
    Digest,
    Cards,
}

impl Append {
    /// The append that puts all of `game` in a store that does not have it.
    pub fn whole(game: &Game, id: GameId, summary: String) -> Self {
        Self {
            id,
            expects: 0,
            stamp: 1,
            header: Some(game.header()),
            first_event: 0,
            lines: game.log().iter().map(ToString::to_string).collect(),
            summary,
        }
    }
}

impl StoredGame {
    /// Replays the stored record. The text is built in place, since a long game's lines are large.
    pub fn into_game(self) -> Result<Game, RecordError> {
        let mut record = self.lines;
        record.insert_str(0, &self.header);
        record += &format!("\nend {}\n", self.events);
        record.parse()
    }
}

impl GameId {
    pub fn from_random(bits: u64) -> Self {
        Self(bits >> 16)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_id = text.len() == 12 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| is_id);
        bits.map(Self).ok_or("a game's id is 12 hex digits")
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
