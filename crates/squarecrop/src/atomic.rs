//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

const PREFIX: &str = ".squarecrop-";
const SUFFIX: &str = ".part";

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes `path`. A file that is already there is replaced only if `replaceable` agrees.
pub fn write(path: &Path, bytes: &[u8], replaceable: impl Fn(&Path) -> bool) -> io::Result<()> {
    write_with(path, replaceable, |file| file.write_all(bytes))
}

/// As `write`, for a file that `fill` writes piece by piece.
pub fn write_with<T, E: From<io::Error>>(
    path: &Path,
    replaceable: impl Fn(&Path) -> bool,
    fill: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    fs::create_dir_all(folder_of(path))?;
    // On Windows, tempfile can rename to a long path only in its resolved form, `\\?\C:\...`.
    // Some virtual drives have no such form.
    let resolved = cfg!(windows).then(|| folder_of(path).canonicalize().ok()).flatten();
    let folder = resolved.unwrap_or_else(|| folder_of(path).into());
    let path = &folder.join(path.file_name().unwrap_or_default());
    // The file is opened directly to get the usual permissions, since tempfile makes its files
    // private.
    let mut part = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(&folder, |path| File::create_new(path))?;
    // The lock tells `remove_if_abandoned` that the file is in use. Some file systems have no locks.
    let _ = part.as_file().try_lock();
    let filled = fill(part.as_file_mut())?;
    part.as_file().sync_data().or_else(excuse_network_drive)?;

    let Err(refusal) = part.persist_noclobber(path) else { return Ok(filled) };
    // Memory cards and network drives may know only the plain rename.
    if path.symlink_metadata().is_err() || replaceable(path) {
        refusal.file.persist(path).map_err(|refusal| refusal.error)?;
        return Ok(filled);
    }
    Err(io::Error::new(
        ErrorKind::AlreadyExists,
        "another program has just saved a file of that name",
    )
    .into())
}

/// Network drives on macOS cannot flush, and answer EINVAL, ENOTTY or ENOTSUP.
fn excuse_network_drive(error: io::Error) -> io::Result<()> {
    match error.raw_os_error() {
        Some(22 | 25 | 45) if cfg!(target_os = "macos") => Ok(()),
        _ => Err(error),
    }
}

/// Whether this is the name of a file that `write` has not finished.
pub fn is_part(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    name.is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
}

/// Removes an unfinished file, unless a run is still writing it.
pub fn remove_if_abandoned(part: &Path) {
    if part.symlink_metadata().is_ok_and(|about| about.is_file())
        && File::open(part).is_ok_and(|file| file.try_lock().is_ok())
    {
        let _ = fs::remove_file(part);
    }
}

pub fn is_disk_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_at_the_last_moment_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("face-400.jpg");
        fs::write(&path, "original").unwrap();
        assert_eq!(
            write(&path, b"square", |_| false).unwrap_err().kind(),
            ErrorKind::AlreadyExists
        );
        assert_eq!(fs::read(&path).unwrap(), b"original");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
