//! Why the store cannot be used, in the player's terms.

use rusqlite::{Error, ErrorCode};
use std::fmt;
use std::path::PathBuf;
use twenty48_app::Language;

#[derive(Clone, Debug)]
pub struct StoreError {
    pub(super) fault: Fault,
    pub(super) path: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Damaged,
    Newer,
    ReadOnly,
    Full,
    /// The system refused a read or a write, which is also how a quota shows itself.
    Disk,
    Busy,
    Homeless,
    Other(String),
}

impl StoreError {
    pub fn cause(&self, language: Language) -> String {
        let path = &self.path.display().to_string();
        match &self.fault {
            Fault::Damaged => language.cause_damaged(path),
            Fault::Newer => language.cause_newer(path),
            Fault::ReadOnly => language.cause_read_only(path),
            Fault::Full => language.cause_full(path),
            Fault::Disk => language.cause_disk(path),
            Fault::Busy => language.cause_busy(path),
            Fault::Homeless => language.cause_homeless().into(),
            Fault::Other(cause) => format!("{path}: {cause}"),
        }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause(Language::English))
    }
}

impl std::error::Error for StoreError {}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::SystemIoFailure) => Self::Disk,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            // Our statements are fixed, so a missing table or a value of the wrong type is damage.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Self::Damaged,
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        match error.kind() {
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            StorageFull | QuotaExceeded => Self::Full,
            _ => Self::Other(error.to_string()),
        }
    }
}
