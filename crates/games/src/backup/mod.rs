//! One file with every game, the drills' schedule and the settings. `docs/formats.md` states its
//! format.

mod file;
mod merge;

pub use file::{Backup, BackupError, MAX_BYTES, is_backup};
pub use merge::Restored;
