//! The statements. Each function runs inside its caller's transaction.

use rusqlite::types::Type;
use rusqlite::{Connection, Error, OptionalExtension, Result, Row};
use twenty48_games::storage::{Append, GameId, Outcome, StoredGame, StoredSummary, Write};

pub const SETTINGS: &str = "settings";
const LATEST: &str = "latest";
const GAMES: &str = "SELECT id, header, events, summary, stamp, number FROM games";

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
    let mut query = connection.prepare("SELECT id, summary, header FROM games ORDER BY number")?;
    query
        .query_map([], |row| {
            Ok(StoredSummary { id: id(row)?, summary: row.get(1)?, header: row.get(2)? })
        })?
        .collect()
}

pub fn latest(connection: &Connection) -> Result<Option<StoredGame>> {
    state(connection, LATEST)?.map_or(Ok(None), |id| game(connection, &id))
}

pub fn game(connection: &Connection, wanted: &str) -> Result<Option<StoredGame>> {
    let query = format!("{GAMES} WHERE id = ?");
    connection.query_row(&query, [wanted], |row| read_game(connection, row)).optional()
}

pub fn games(connection: &Connection) -> Result<Vec<StoredGame>> {
    let mut query = connection.prepare(&format!("{GAMES} ORDER BY number"))?;
    query.query_map([], |row| read_game(connection, row))?.collect()
}

fn read_game(connection: &Connection, row: &Row) -> Result<StoredGame> {
    Ok(StoredGame {
        id: id(row)?,
        header: row.get(1)?,
        events: row.get::<_, u32>(2)? as usize,
        summary: row.get(3)?,
        stamp: row.get(4)?,
        lines: lines(connection, row.get(5)?)?,
    })
}

fn lines(connection: &Connection, game: i64) -> Result<String> {
    let mut query =
        connection.prepare_cached("SELECT line FROM events WHERE game = ? ORDER BY number")?;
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
    let found = number_and_stamp(connection, append.id)?;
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

/// Writes every game, or says false and writes none if any stamp is not the one expected.
pub fn write_games(connection: &Connection, writes: &[Write]) -> Result<bool> {
    for Write { game, expects } in writes {
        if number_and_stamp(connection, game.id)?.map_or(0, |(_, stamp)| stamp) != *expects {
            return Ok(false);
        }
    }
    let upsert = "INSERT INTO games VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE
                  SET summary = ?2, events = ?3, stamp = ?4, header = ?5 RETURNING number";
    for Write { game, .. } in writes {
        let values =
            (game.id.to_string(), &game.summary, game.events as i64, game.stamp, &game.header);
        let number: i64 = connection.prepare_cached(upsert)?.query_row(values, |row| row.get(0))?;
        connection.prepare_cached("DELETE FROM events WHERE game = ?")?.execute([number])?;
        // One row holds all the lines, which is many times quicker than a row each.
        if !game.lines.is_empty() {
            connection
                .prepare_cached("INSERT INTO events VALUES (?, 0, ?)")?
                .execute((number, &game.lines))?;
        }
    }
    Ok(true)
}

fn number_and_stamp(connection: &Connection, id: GameId) -> Result<Option<(i64, u32)>> {
    let mut find = connection.prepare_cached("SELECT number, stamp FROM games WHERE id = ?")?;
    find.query_row([id.to_string()], |row| row.try_into()).optional()
}

pub fn id(row: &Row) -> Result<GameId> {
    let id = row.get_ref(0)?.as_str()?.parse();
    id.map_err(|cause: &str| Error::FromSqlConversionFailure(0, Type::Text, cause.into()))
}
