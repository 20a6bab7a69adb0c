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
    let folder = folder_of(path);
    fs::create_dir_all(folder)?;
    // Made by hand to get the usual permissions, where a temporary file's are private.
    let mut part = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    // The lock tells `sweep` that the file is in use. Some file systems have no locks.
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

/// Removes the unfinished files that a killed run left in `folder`.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_part = name.to_str().is_some_and(|n| n.starts_with(PREFIX) && n.ends_with(SUFFIX));
        if is_part
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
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
