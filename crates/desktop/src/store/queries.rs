//! The statements. Each function runs inside its caller's transaction.

use rusqlite::types::Type;
use rusqlite::{Connection, Error, OptionalExtension, Result, Row};
use twenty48_games::storage::{Append, GameId, Outcome, StoredGame, StoredSummary};

pub const SETTINGS: &str = "settings";
const LATEST: &str = "latest";

pub fn state(connection: &Connection, name: &str) -> Result<Option<String>> {
    let query = "SELECT value FROM state WHERE name = ?";
    connection.query_row(query, [name], |row| row.get(0)).optional()
}

fn set_state(connection: &Connection, name: &str, value: &str) -> Result<()> {
    let upsert = "INSERT INTO state VALUES (?1, ?2)
                  ON CONFLICT DO UPDATE SET value = ?2 WHERE value != ?2";
    connection.prepare_cached(upsert)?.execute([name, value]).map(drop)
}

pub fn merge_settings(connection: &Connection, changed: &str) -> Result<()> {
    let upsert = "INSERT INTO state VALUES (?1, ?2) ON CONFLICT DO UPDATE
                  SET value = json_patch(iif(json_valid(value), value, '{}'), ?2)";
    connection.execute(upsert, [SETTINGS, changed]).map(drop)
}

/// If it was the latest game, the newest of the rest takes its place.
pub fn delete(connection: &Connection, id: GameId) -> Result<()> {
    let id = id.to_string();
    for table in ["events", "notes", "reviews"] {
        let rows =
            format!("DELETE FROM {table} WHERE game IN (SELECT number FROM games WHERE id = ?)");
        connection.execute(&rows, [&id])?;
    }
    connection.execute("DELETE FROM games WHERE id = ?", [&id])?;
    let newest = "UPDATE state SET value = ifnull((SELECT id FROM games ORDER BY number DESC), '')
                  WHERE name = ? AND value = ?";
    connection.execute(newest, [LATEST, &id]).map(drop)
}

pub fn make_latest(connection: &Connection, id: GameId) -> Result<()> {
    set_state(connection, LATEST, &id.to_string())
}

pub fn summaries(connection: &Connection) -> Result<Vec<StoredSummary>> {
    let mut query = connection.prepare("SELECT id, summary FROM games ORDER BY number")?;
    query.query_map([], |row| Ok(StoredSummary { id: id(row)?, summary: row.get(1)? }))?.collect()
}

pub fn latest(connection: &Connection) -> Result<Option<StoredGame>> {
    state(connection, LATEST)?.map_or(Ok(None), |id| game(connection, &id))
}

pub fn game(connection: &Connection, wanted: &str) -> Result<Option<StoredGame>> {
    let query = "SELECT id, header, events, summary, stamp, number FROM games WHERE id = ?";
    let read = |row: &Row| {
        Ok(StoredGame {
            id: id(row)?,
            header: row.get(1)?,
            events: row.get::<_, u32>(2)? as usize,
            summary: row.get(3)?,
            stamp: row.get(4)?,
            lines: lines(connection, row.get(5)?)?,
        })
    };
    connection.query_row(query, [wanted], read).optional()
}

fn lines(connection: &Connection, game: i64) -> Result<String> {
    let mut query = connection.prepare("SELECT line FROM events WHERE game = ? ORDER BY number")?;
    let mut rows = query.query([game])?;
    let mut lines = String::new();
    while let Some(row) = rows.next()? {
        lines.extend([row.get_ref(0)?.as_str()?, "\n"]);
    }
    lines.pop();
    Ok(lines)
}

pub fn append(connection: &Connection, append: &Append) -> Result<Outcome> {
    let id = append.id.to_string();
    let mut find = connection.prepare_cached("SELECT number, stamp FROM games WHERE id = ?")?;
    let found = find.query_row([&id], |row| <(i64, u32)>::try_from(row)).optional()?;
    let events = (append.first_event + append.lines.len()) as i64;
    let game = match (found, &append.header) {
        (Some((game, stamp)), _) if stamp == append.expects => {
            let update = "UPDATE games SET summary = ?, events = ?, stamp = ? WHERE number = ?";
            let values = (&append.summary, events, append.stamp, game);
            connection.prepare_cached(update)?.execute(values)?;
            game
        }
        (None, Some(header)) if append.expects == 0 => {
            let insert = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)";
            let values = (&id, &append.summary, events, append.stamp, header);
            connection.prepare_cached(insert)?.insert(values)?
        }
        (None, _) => return Ok(Outcome::Missing),
        _ => return Ok(Outcome::Clash),
    };
    let mut insert = connection.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?;
    for (number, line) in (append.first_event as i64..).zip(&append.lines) {
        insert.execute((game, number, line))?;
    }
    set_state(connection, LATEST, &id)?;
    Ok(Outcome::Stored)
}

pub fn id(row: &Row) -> Result<GameId> {
    let id = row.get_ref(0)?.as_str()?.parse();
    id.map_err(|cause: &str| Error::FromSqlConversionFailure(0, Type::Text, cause.into()))
}
