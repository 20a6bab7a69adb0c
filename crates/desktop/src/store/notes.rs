//! The statements for notes. A review is many times its game's size as text, so it is compressed.

use super::queries;
use miniz_oxide::{deflate, inflate};
use rusqlite::{Connection, OptionalExtension, Result, Row};
use twenty48_games::storage::{GameId, Note, NoteKind};

/// The quickest level, since a key may be waiting.
const COMPRESSION: u8 = 1;
/// A longer review is not stored. It is that of about half a million moves.
const MAX_REVIEW_BYTES: usize = 256 << 20;

pub fn save(connection: &Connection, Note { game, kind, text }: &Note) -> Result<()> {
    let note = "REPLACE INTO notes SELECT number, ?2, ?3 FROM games WHERE id = ?1";
    let review = "REPLACE INTO reviews SELECT number, ?2 FROM games WHERE id = ?1";
    let id = game.to_string();
    match kind {
        NoteKind::Review if text.len() > MAX_REVIEW_BYTES => Ok(0),
        NoteKind::Review => connection
            .execute(review, (id, deflate::compress_to_vec_zlib(text.as_bytes(), COMPRESSION))),
        _ => connection.prepare_cached(note)?.execute((id, String::from(*kind), text)),
    }
    .map(drop)
}

pub fn all(connection: &Connection) -> Result<Vec<Note>> {
    let query = "SELECT id, kind, text FROM notes JOIN games ON game = number";
    // A kind that only a later release knows is passed over.
    let read = |row: &Row| {
        let (game, text) = (queries::id(row)?, row.get(2)?);
        Ok(row.get::<_, String>(1)?.try_into().ok().map(|kind| Note { game, kind, text }))
    };
    connection.prepare(query)?.query_map([], read)?.filter_map(Result::transpose).collect()
}

/// The stored review. A damaged one is treated as missing, since it can be made again.
pub fn review(connection: &Connection, id: GameId) -> Result<Option<String>> {
    let query = "SELECT deflated FROM reviews JOIN games ON game = number WHERE id = ?";
    let deflated: Option<Vec<u8>> =
        connection.query_row(query, [id.to_string()], |row| row.get(0)).optional()?;
    let inflate =
        |bytes: Vec<u8>| inflate::decompress_to_vec_zlib_with_limit(&bytes, MAX_REVIEW_BYTES).ok();
    Ok(deflated.and_then(inflate).and_then(|bytes| String::from_utf8(bytes).ok()))
}
