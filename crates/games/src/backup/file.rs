//! A backup as text: a signature, a line of JSON for the settings and for each game, and an end
//! line with a checksum.

use crate::stats::Summary;
use crate::storage::{Contents, GameId, StoredGame, stamp_of};
use crate::study::cards::{Card, Cards};
use crc32fast::Hasher;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const SIGNATURE: &str = "twenty48 backup";
const VERSION: u32 = 1;
/// The page's limit is lower, since browsers hold no string of more than 512 MiB.
pub const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 500 << 20 } else { 2000 << 20 };

pub struct Backup {
    pub(super) head: Head,
    pub(super) games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Head {
    /// Seconds since 1970.
    pub made: i64,
    pub settings: Map<String, Value>,
}

/// A game as the store has it, with its drills.
#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub id: GameId,
    pub summary: String,
    pub header: String,
    pub events: usize,
    pub lines: String,
    pub cards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    CutOff,
    Newer,
    /// The backup was changed or cut short after it was written.
    Damaged,
    TooLarge,
}

pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with(SIGNATURE)
}

impl Backup {
    /// `made` is the time, in seconds since 1970. Boards that were only dealt are left out.
    pub fn new(Contents { settings, games, notes }: Contents, made: i64) -> Self {
        let cards = Cards::new(&notes);
        let saved = |StoredGame { id, summary, header, events, lines, .. }| {
            let is_listed = Summary::read(&summary, &header).is_some_and(|it| !it.is_untouched());
            let cards = cards.of_game(id).collect();
            is_listed.then_some(SavedGame { id, summary, header, events, lines, cards })
        };
        let head = Head { made, settings: fields(settings.as_deref()) };
        Self { head, games: games.into_iter().filter_map(saved).collect() }
    }

    /// A backup that could not be read back is not written.
    pub fn write(self) -> Result<String, BackupError> {
        let (mut text, mut checksum) = (format!("{SIGNATURE} {VERSION}\n"), Hasher::new());
        let count = self.games.len();
        for line in [to_json(&self.head)].into_iter().chain(self.games.into_iter().map(to_json)) {
            checksum.update(line.as_bytes());
            text.extend([&line, "\n"]);
        }
        text += &end_line(count, checksum);
        text.push('\n');
        if text.len() > MAX_BYTES { Err(BackupError::TooLarge) } else { Ok(text) }
    }

    /// The games are not replayed, which would take most of the time: the checksum shows that they
    /// are as a store had them.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        if text.len() > MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let lines = text.split('\n').flat_map(|line| line.split('\r'));
        let lines: Vec<&str> = lines.map(str::trim).filter(|line| !line.is_empty()).collect();
        let version =
            lines.first().and_then(|line| line.strip_prefix(SIGNATURE)?.trim().parse().ok());
        let (head, games, end) = match (version, &lines[..]) {
            (Some(version), _) if version > VERSION => return Err(BackupError::Newer),
            (Some(VERSION), [_, head, games @ .., end]) => (head, games, end),
            (_, [] | [_] | [_, _]) => return Err(BackupError::CutOff),
            _ => return Err(BackupError::Damaged),
        };
        let mut checksum = Hasher::new();
        [head].into_iter().chain(games).for_each(|line| checksum.update(line.as_bytes()));
        match end_line(games.len(), checksum) {
            right if right == *end => {}
            right if right.starts_with(end) || end.starts_with('{') => {
                return Err(BackupError::CutOff);
            }
            _ => return Err(BackupError::Damaged),
        }
        let game = |line: &&str| {
            let game: SavedGame = serde_json::from_str(line).ok()?;
            Summary::read(&game.summary, &game.header).map(|_| game)
        };
        let games = games.iter().map(game).collect();
        let whole = serde_json::from_str(head).ok().zip(games);
        whole.map(|(head, games)| Self { head, games }).ok_or(BackupError::Damaged)
    }
}

impl SavedGame {
    pub fn to_stored(&self) -> StoredGame {
        let Self { id, summary, header, events, lines, .. } = self;
        let (summary, header, lines) = (summary.clone(), header.clone(), lines.clone());
        StoredGame { id: *id, stamp: stamp_of(&summary), summary, header, events: *events, lines }
    }
}

/// The fields of stored settings. Text that is no JSON object has none.
pub(super) fn fields(settings: Option<&str>) -> Map<String, Value> {
    settings.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
}

fn to_json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("a backup is plain data")
}

fn end_line(games: usize, checksum: Hasher) -> String {
    format!("end {games} {:08x}", checksum.finalize())
}
