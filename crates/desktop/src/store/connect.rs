//! Opening the database: nothing is written until it is known to be ours, or empty.

use super::error::Fault;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, Instant};

/// "2048" in ASCII.
const APPLICATION_ID: i32 = 0x3230_3438;
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(2);

/// Step `n` takes a store from version `n` to the next. Released steps never change.
const MIGRATIONS: [&str; 2] = [
    "
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        summary TEXT NOT NULL,
        events INTEGER NOT NULL,
        stamp INTEGER NOT NULL,
        header TEXT NOT NULL
    ) STRICT;
    CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
",
    "
    CREATE TABLE notes (
        game INTEGER NOT NULL REFERENCES games,
        kind TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (game, kind)
    ) STRICT;
    CREATE TABLE reviews (game INTEGER PRIMARY KEY REFERENCES games, deflated BLOB NOT NULL) STRICT;
",
];
/// A store that cannot be written cannot be migrated, and has no notes before this version.
pub const NOTES_VERSION: usize = 2;

pub fn writable(path: &Path) -> Result<Connection, Fault> {
    // SQLite says only that it cannot open a file; the system says why.
    if !path.exists() {
        path.parent().map(fs::create_dir_all).transpose()?;
        File::options().create(true).append(true).open(path)?;
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let mut connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    // Check this before any read, which would leave read-only side files that break a later open.
    if connection.is_readonly("main")? {
        return Err(Fault::ReadOnly);
    }
    leave_log_on_close(&connection, true);
    let is_current = version(&connection)? == MIGRATIONS.len();
    leave_log_on_close(&connection, false);
    connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -512")?;
    // On macOS a plain sync does not reach the disk, so a power cut could damage the file.
    connection.pragma_update(None, "checkpoint_fullfsync", true)?;
    if !is_current {
        use_log(&connection)?;
        migrate(&mut connection)?;
    }
    Ok(connection)
}

/// Closing would otherwise copy the log into a file that must not be changed.
pub fn leave_log_on_close(connection: &Connection, leaves: bool) {
    let _ = connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, leaves);
}

/// For reading where nothing can be written, not even the index that SQLite keeps of its log.
pub fn read_only(path: &Path) -> Result<Connection, Fault> {
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    // SQLite ignores the log of an immutable database, so the flag is set only if there is no log.
    let is_immutable = !fs::metadata(log).is_ok_and(|log| log.len() > 0);
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let address = format!("file:{escaped}?immutable={is_immutable}");
    let connection = Connection::open_with_flags(address, flags)?;
    if version(&connection)? > 0 { Ok(connection) } else { Err(Fault::ReadOnly) }
}

/// The store's version, if this release knows it. An empty database has version 0.
pub fn version(connection: &Connection) -> Result<usize, Fault> {
    let query = "SELECT application_id, user_version, EXISTS (SELECT 1 FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    let read = |row: &rusqlite::Row| <(i32, u32, bool)>::try_from(row);
    match connection.prepare_cached(query)?.query_row([], read)? {
        (0, 0, false) => Ok(0),
        (APPLICATION_ID, version, _) if version as usize > MIGRATIONS.len() => Err(Fault::Newer),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(Fault::Damaged),
    }
}

/// SQLite does not wait for a lock here, and two programs may be making the store at once.
fn use_log(connection: &Connection) -> Result<(), Fault> {
    let start = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "WAL").map_err(Fault::from) {
            Err(Fault::Busy) if start.elapsed() < LOCK_TIMEOUT => {
                std::thread::sleep(Duration::from_millis(2));
            }
            result => return result,
        }
    }
}

fn migrate(connection: &mut Connection) -> Result<(), Fault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for step in &MIGRATIONS[version(&transaction)?..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
