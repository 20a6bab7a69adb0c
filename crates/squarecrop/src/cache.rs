//! Per-book files in the cache folder, which are removed once they have long been unchanged.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::atomic;
use crate::settings::cache_folder;

const KEPT_FOR: Duration = Duration::from_secs(90 * 24 * 60 * 60);

pub fn file(book: u64, ending: &str) -> Option<PathBuf> {
    Some(cache_folder()?.join("books").join(format!("{book:016x}.{ending}")))
}

/// A cache that cannot be written costs only time, so failures are not reported.
pub fn write(path: &Path, bytes: &[u8]) {
    let _ = atomic::write(path, bytes, |_| true);
    for entry in fs::read_dir(atomic::folder_of(path)).into_iter().flatten().flatten() {
        let age = entry.metadata().ok().and_then(|about| about.modified().ok()?.elapsed().ok());
        if age.is_some_and(|age| age > KEPT_FOR) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
