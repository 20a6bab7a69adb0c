//! A lock on a folder, which ends when its file is closed or its process dies.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::Result;

/// Waits for the lock, and calls `waiting` meanwhile, whose error ends the wait. Gives `None` where
/// the file system has no locks.
pub fn take(folder: &Path, mut waiting: impl FnMut() -> Result<()>) -> Result<Option<File>> {
    loop {
        match try_to_take(folder) {
            Ok(file) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) => waiting()?,
        }
        thread::sleep(Duration::from_millis(20));
    }
}

#[cfg(not(windows))]
fn try_to_take(folder: &Path) -> Result<File, TryLockError> {
    let file = File::open(folder).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

/// Windows cannot lock a folder, so the lock is a file in it that only one process may have open.
#[cfg(windows)]
fn try_to_take(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const HIDDEN: u32 = 2;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const SHARING_VIOLATION: i32 = 32;

    let mut options = File::options();
    options.append(true).create(true).share_mode(0);
    options.attributes(HIDDEN).custom_flags(DELETE_ON_CLOSE);
    let open = || options.open(folder.join(".squarecrop-lock"));
    let opened = open().or_else(|_| {
        // Access is denied for a moment, while the last holder's file is being deleted.
        thread::sleep(Duration::from_millis(50));
        open()
    });
    opened.map_err(|error| match error.raw_os_error() {
        Some(SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}
