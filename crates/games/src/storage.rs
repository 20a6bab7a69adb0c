//! What a store keeps. It treats all text as opaque, so SQLite and IndexedDB hold no rule.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use twenty48_rules::{Game, RecordError, Seed};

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
    /// Answered by [`Reply::Merged`].
    Merge(Batch),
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
    Merged(Outcome),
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
    /// All that a backup is made from.
    Everything,
}

/// What the store holds under the [`Key`] of the same name.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreValue"))]
pub enum Value {
    Summaries(Vec<StoredSummary>),
    Game(StoredGame),
    Notes(Vec<Note>),
    Review(Option<String>),
    Everything(Contents),
}

/// A store's contents at one instant, but for the reviews.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreContents"))]
pub struct Contents {
    pub settings: Option<String>,
    /// In the order that they were first stored.
    pub games: Vec<StoredGame>,
    pub notes: Vec<Note>,
}

/// One transaction, which leaves the latest game as it is. If any game's stamp is not the one
/// expected, it is a [`Outcome::Clash`] and changes nothing.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreBatch"))]
pub struct Batch {
    pub games: Vec<Write>,
    /// As for [`Request::SaveNote`].
    pub notes: Vec<Note>,
    /// As for [`Request::SaveSettings`].
    pub settings: Option<String>,
}

/// A whole game, to add or to put in place of the one with its id.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "StoreWrite"))]
pub struct Write {
    pub game: StoredGame,
    /// The stamp that the store has for this id, or 0 if it is new.
    pub expects: u32,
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
    /// The header of the game's record, which has its seed.
    pub header: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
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
#[serde(into = "String", try_from = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum NoteKind {
    /// It is large, so it is loaded only when it is asked for.
    Review,
    Digest,
    /// When the mistake after this many moves is drilled next. Each has a note of its own, so that
    /// two open drills do not overwrite each other's answers.
    Card(usize),
    /// All of a game's cards in one list, as release 0.2.0 wrote them.
    Cards,
}

impl Write {
    /// Adds a game that the store does not have.
    pub fn new(game: StoredGame) -> Self {
        Self { game, expects: 0 }
    }
}

impl StoredGame {
    pub fn new(id: GameId, game: &Game, summary: String) -> Self {
        let lines: Vec<String> = game.log().iter().map(ToString::to_string).collect();
        let (header, events, stamp) = (game.header(), lines.len(), stamp_of(&summary));
        Self { id, header, lines: lines.join("\n"), events, summary, stamp }
    }

    /// Replays the stored record. The text is built in place, since a long game's lines are large.
    pub fn into_game(self) -> Result<Game, RecordError> {
        let mut record = self.lines;
        record.insert_str(0, &self.header);
        record += &format!("\nend {}\n", self.events);
        record.parse()
    }
}

/// The stamp of a game that is written whole. It differs for each state of the game, as the
/// summary does, and is never 0.
pub(crate) fn stamp_of(summary: &str) -> u32 {
    crc32fast::hash(summary.as_bytes()).max(1)
}

impl From<NoteKind> for String {
    fn from(kind: NoteKind) -> Self {
        match kind {
            NoteKind::Review => "review".into(),
            NoteKind::Digest => "digest".into(),
            NoteKind::Card(index) => format!("card {index}"),
            NoteKind::Cards => "cards".into(),
        }
    }
}

impl TryFrom<String> for NoteKind {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let card = text.strip_prefix("card ").and_then(|index| index.parse().ok()).map(Self::Card);
        let mut kinds = [Self::Review, Self::Digest, Self::Cards].into_iter().chain(card);
        kinds.find(|&kind| String::from(kind) == text).ok_or("not a kind of note")
    }
}

impl GameId {
    /// Endless ids that depend only on `text`. Two programs that add the same game at once pick
    /// the same id from them, so the store takes only one.
    pub(crate) fn derived_from(text: &str) -> impl Iterator<Item = Self> + use<> {
        let series = Seed::from_text(text);
        (0..).map(move |index| Self::from_random(series.nth(index).bits()))
    }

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
