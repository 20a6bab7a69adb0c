//! Every game and the settings, in one SQLite file.

mod connect;
mod error;
mod notes;
mod queries;
#[cfg(test)]
mod tests;

pub use error::StoreError;

use error::Fault;
use rusqlite::{Connection, TransactionBehavior};
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::Duration;
use twenty48_games::storage::{
    Append, Batch, Contents, GameId, Note, Outcome, Stored, StoredGame, StoredSummary,
};

pub struct Store {
    path: PathBuf,
    connection: Connection,
    identity: Option<(u64, u64)>,
    is_writable: bool,
    /// Once damage has been seen, nothing more is written.
    is_damaged: Cell<bool>,
}

impl Store {
    pub const FILE_NAME: &str = "games.sqlite";

    /// Opens or makes the store in `TWENTY48_HOME`, or else in the platform's data folder.
    pub fn open() -> Result<Self, StoreError> {
        let homeless = || StoreError { fault: Fault::Homeless, path: PathBuf::new() };
        Self::open_in(&crate::files::data_folder().ok_or_else(homeless)?)
    }

    /// A store that cannot be written to still opens, if it can be read.
    pub fn open_in(folder: &Path) -> Result<Self, StoreError> {
        let path = folder.join(Self::FILE_NAME);
        let opened = match connect::writable(&path) {
            Ok(connection) => Ok((connection, true)),
            Err(fault @ (Fault::Damaged | Fault::Newer | Fault::Busy)) => Err(fault),
            Err(fault) => connect::read_only(&path).map(|reader| (reader, false)).or(Err(fault)),
        };
        match opened {
            Ok((connection, is_writable)) => {
                let identity = identity(&path);
                Ok(Self { path, connection, identity, is_writable, is_damaged: Cell::new(false) })
            }
            Err(fault) => Err(StoreError { fault, path }),
        }
    }

    /// Whether the file has been deleted or replaced since it was opened. Writes to it would still
    /// succeed, and be lost.
    pub(crate) fn is_replaced(&self) -> bool {
        identity(&self.path) != self.identity
    }

    /// All that a start needs, as of one instant.
    pub fn stored(&self) -> Result<Stored, StoreError> {
        self.read(|connection| {
            Ok(Stored {
                settings: queries::state(connection, queries::SETTINGS)?,
                summaries: queries::summaries(connection)?,
                latest: queries::latest(connection)?,
            })
        })
    }

    /// The game of the latest append.
    pub fn latest(&self) -> Result<Option<StoredGame>, StoreError> {
        self.read(queries::latest)
    }

    pub fn game(&self, id: GameId) -> Result<Option<StoredGame>, StoreError> {
        self.read(|connection| queries::game(connection, &id.to_string()))
    }

    /// One for each game, the oldest first.
    pub fn summaries(&self) -> Result<Vec<StoredSummary>, StoreError> {
        self.read(queries::summaries)
    }

    pub fn append(&mut self, append: &Append) -> Result<Outcome, StoreError> {
        self.write(|connection| queries::append(connection, append))
    }

    /// All that a backup is made from, as of one instant.
    pub fn contents(&self) -> Result<Contents, StoreError> {
        let has_notes = self.has_notes();
        self.read(|connection| {
            Ok(Contents {
                settings: queries::state(connection, queries::SETTINGS)?,
                games: queries::games(connection)?,
                notes: if has_notes { notes::all(connection)? } else { Vec::new() },
            })
        })
    }

    pub fn merge(&mut self, batch: &Batch) -> Result<Outcome, StoreError> {
        self.write(|connection| {
            if !queries::write_games(connection, &batch.games)? {
                return Ok(Outcome::Clash);
            }
            batch.notes.iter().try_for_each(|note| notes::save(connection, note))?;
            batch.settings.iter().try_for_each(|it| queries::merge_settings(connection, it))?;
            Ok(Outcome::Stored)
        })
    }

    /// Makes this the game that the next start resumes.
    pub fn make_latest(&mut self, id: GameId) -> Result<(), StoreError> {
        self.write(|connection| queries::make_latest(connection, id))
    }

    /// Every note but the reviews.
    pub fn notes(&self) -> Result<Vec<Note>, StoreError> {
        if self.has_notes() { self.read(notes::all) } else { Ok(Vec::new()) }
    }

    pub fn review(&self, id: GameId) -> Result<Option<String>, StoreError> {
        if self.has_notes() {
            self.read(|connection| notes::review(connection, id))
        } else {
            Ok(None)
        }
    }

    fn has_notes(&self) -> bool {
        !connect::version(&self.connection).is_ok_and(|version| version < connect::NOTES_VERSION)
    }

    pub fn save_note(&mut self, note: &Note) -> Result<(), StoreError> {
        self.write(|connection| notes::save(connection, note))
    }

    /// Deletes all of these games, or none.
    pub fn delete(&mut self, ids: &[GameId]) -> Result<(), StoreError> {
        self.write(|connection| ids.iter().try_for_each(|&id| queries::delete(connection, id)))
    }

    /// `changed` is a JSON object. Settings that it does not name stay as they are.
    pub fn save_settings(&mut self, changed: &str) -> Result<(), StoreError> {
        self.write(|connection| queries::merge_settings(connection, changed))
    }

    fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let result = self.connection.unchecked_transaction().and_then(|snapshot| query(&snapshot));
        result.map_err(|error| self.failure(error.into()))
    }

    fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        let result = self.transact(change);
        // After one wait for a lock has timed out, stop waiting, so that later keys are not
        // delayed.
        let is_locked = matches!(result, Err(Fault::Busy));
        let _ = self.connection.busy_timeout(if is_locked {
            Duration::ZERO
        } else {
            connect::LOCK_TIMEOUT
        });
        result.map_err(|fault| self.failure(fault))
    }

    fn transact<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Fault> {
        if self.is_damaged.get() {
            return Err(Fault::Damaged);
        }
        if !self.is_writable {
            self.connection = connect::writable(&self.path)?;
            self.is_writable = true;
        }
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // A newer release may have upgraded the store since it was opened.
        connect::version(&transaction)?;
        let result = change(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }

    fn failure(&self, fault: Fault) -> StoreError {
        if fault == Fault::Damaged {
            self.is_damaged.set(true);
            connect::leave_log_on_close(&self.connection, true);
        }
        StoreError { fault, path: self.path.clone() }
    }
}

/// The file's device and inode. It is not opened, since closing it would drop SQLite's locks.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<(u64, u64)> {
    None
}
