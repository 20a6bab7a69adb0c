//! From the paths on the command line to a list of photos.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use walkdir::WalkDir;

use crate::atomic::folder_of;
use crate::decode;
use crate::format::{self, Content};
use crate::stamp::{Ends, Maker};

pub struct Found {
    pub path: PathBuf,
    /// Its folder, from the one that was named.
    pub sub_folder: PathBuf,
    pub kind: Result<Kind>,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Photo {
        content: Content,
        fingerprint: u64,
    },
    /// Made by squarecrop, and named on the command line, as by `*.jpg`.
    Own,
}

#[derive(Default)]
pub struct Search {
    pub found: Vec<Found>,
    /// Pictures in formats that cannot be read.
    pub unreadable: Vec<PathBuf>,
    /// Real paths, so that a file or folder that is reached twice counts once.
    seen: HashSet<PathBuf>,
}

pub fn search(paths: &[PathBuf]) -> Search {
    let mut search = Search::default();
    for path in paths {
        if path.is_dir() {
            search.walk(path);
        } else if search.is_new_file(path) {
            search.found.push(Found {
                path: path.clone(),
                sub_folder: PathBuf::new(),
                kind: examine(path),
            });
        }
    }
    search
}

impl Search {
    fn walk(&mut self, root: &Path) {
        // Links come last, so that a folder is met under its own name first.
        let mut entries = WalkDir::new(root)
            .follow_links(true)
            .sort_by_key(|entry| (entry.path_is_symlink(), entry.file_name().to_owned()))
            .into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    let hidden = entry.depth() > 0 && is_hidden(entry.file_name());
                    if hidden
                        || entry.path().canonicalize().is_ok_and(|real| !self.seen.insert(real))
                    {
                        entries.skip_current_dir();
                    }
                }
                Ok(entry) if entry.file_type().is_file() => self.visit(root, entry.path()),
                Ok(_) => {}
                Err(error) => self.note_failure(root, &error),
            }
        }
    }

    fn visit(&mut self, root: &Path, path: &Path) {
        // These hold JPEG data without being photos: video thumbnails, backups, partial downloads.
        let sidecar = format::has_ending(path, &["thm", "bak", "tmp", "part", "jpg_original"]);
        if sidecar || path.file_name().is_some_and(is_hidden) || !self.is_new_file(path) {
            return;
        }
        if format::is_named_as_other_picture(path) && examine(path).is_err() {
            return self.unreadable.push(path.into());
        }
        match examine(path) {
            Ok(Kind::Own) => {}
            Err(_) if !format::is_named_as_photo(path) => {}
            kind => {
                let sub_folder = folder_of(path).strip_prefix(root).unwrap_or(Path::new("")).into();
                self.found.push(Found { path: path.into(), sub_folder, kind });
            }
        }
    }

    /// A folder that cannot be listed, or a dead link to a photo, means photos are missing.
    fn note_failure(&mut self, root: &Path, error: &walkdir::Error) {
        let (Some(cause), path) = (error.io_error(), error.path().unwrap_or(root)) else { return };
        let hidden = path != root && path.file_name().is_some_and(is_hidden);
        if !hidden && (path.is_dir() || format::is_named_as_photo(path)) {
            let kind = Err(anyhow!("{cause}"));
            self.found.push(Found { path: path.into(), sub_folder: PathBuf::new(), kind });
        }
    }

    fn is_new_file(&mut self, path: &Path) -> bool {
        self.seen.insert(real_place(path))
    }
}

/// `path` with its folder resolved, so that one place has one spelling.
pub fn real_place(path: &Path) -> PathBuf {
    match (folder_of(path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path.into(),
    }
}

/// Dot files, and the system folders of Windows and of Synology drives.
fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || ["@eaDir", "$RECYCLE.BIN", "System Volume Information"].iter().any(|n| name == *n)
}

fn examine(path: &Path) -> Result<Kind> {
    let ends = Ends::read(path)?;
    let content = decode::identify(&ends.bytes)?;
    if content == Content::Writable(format::Format::Tiff) && format::is_named_as_other_picture(path)
    {
        bail!("camera raw files cannot be read");
    }
    Ok(match ends.maker() {
        Maker::Other => Kind::Photo { content, fingerprint: ends.fingerprint() },
        _ => Kind::Own,
    })
}
