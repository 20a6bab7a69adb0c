//! From the paths on the command line to a list of photos.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use indicatif::ProgressBar;
use walkdir::{DirEntry, WalkDir};

use crate::atomic::folder_of;
use crate::decode;
use crate::format::{self, Content, Format, has_ending};
use crate::stamp::{Glimpse, Maker};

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
pub struct Findings {
    pub found: Vec<Found>,
    /// Pictures in formats that cannot be read.
    pub unreadable: Vec<PathBuf>,
}

struct Search<'a> {
    findings: Findings,
    /// Real paths, so that a file or folder that is reached twice counts once.
    seen: HashSet<PathBuf>,
    /// Each with the named folder that it is in. They wait, so that whatever also has a name of
    /// its own is met under that one.
    links: VecDeque<(&'a Path, PathBuf)>,
    progress: &'a ProgressBar,
}

pub fn search(paths: &[PathBuf], progress: &ProgressBar) -> Findings {
    let mut search = Search {
        findings: Findings::default(),
        seen: HashSet::new(),
        links: VecDeque::new(),
        progress,
    };
    for path in paths {
        if path.is_dir() {
            search.walk(path, path);
        } else if search.seen.insert(real_place(path)) {
            search.add(folder_of(path), path, examine(path));
        }
    }
    while let Some((root, link)) = search.links.pop_front() {
        search.follow(root, &link);
    }
    search.findings
}

impl<'a> Search<'a> {
    fn walk(&mut self, root: &'a Path, folder: &Path) {
        if !self.is_new_folder(folder) {
            return;
        }
        let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.note_failure(root, &error);
                    continue;
                }
            };
            let (path, kind) = (entry.path(), entry.file_type());
            if kind.is_dir() {
                if is_hidden(&entry) || !self.is_new_folder(path) {
                    entries.skip_current_dir();
                }
            } else if is_hidden(&entry) {
                continue;
            } else if kind.is_symlink() {
                self.links.push_back((root, path.into()));
            } else if kind.is_file() {
                self.visit(root, path, real_place(path));
            }
        }
    }

    fn follow(&mut self, root: &'a Path, link: &Path) {
        match link.canonicalize() {
            // A link to a folder that holds the named one is a loop, by way of all its neighbours.
            Ok(real) if root.canonicalize().is_ok_and(|root| root.starts_with(&real)) => {}
            Ok(real) if real.is_dir() => self.walk(root, link),
            Ok(real) if real.is_file() => self.visit(root, link, real),
            Err(error) if format::is_named_as_photo(link) => {
                self.add(root, link, Err(anyhow!("a link that leads nowhere: {error}")));
            }
            _ => {}
        }
    }

    fn visit(&mut self, root: &Path, path: &Path, real: PathBuf) {
        if is_sidecar(path) || !self.seen.insert(real) {
            return;
        }
        match examine(path) {
            Ok(Kind::Own) => {}
            Err(_) if format::is_named_as_other_picture(path) => {
                self.findings.unreadable.push(path.into());
            }
            Err(_) if !format::is_named_as_photo(path) => {}
            kind => self.add(root, path, kind),
        }
    }

    /// A folder that cannot be listed may hold photos.
    fn note_failure(&mut self, root: &Path, error: &walkdir::Error) {
        if let Some(cause) = error.io_error() {
            let path = error.path().unwrap_or(root);
            self.add(root, path, Err(anyhow!("cannot look in this folder: {cause}")));
        }
    }

    fn add(&mut self, root: &Path, path: &Path, kind: Result<Kind>) {
        let sub_folder = folder_of(path).strip_prefix(root).unwrap_or(Path::new("")).into();
        self.findings.found.push(Found { path: path.into(), sub_folder, kind });
        self.progress.inc(1);
    }

    fn is_new_folder(&mut self, path: &Path) -> bool {
        self.seen.insert(path.canonicalize().unwrap_or_else(|_| path.into()))
    }
}

/// `path` with its folder resolved, so that one place has one spelling.
pub fn real_place(path: &Path) -> PathBuf {
    match (folder_of(path).canonicalize(), path.file_name()) {
        (Ok(folder), Some(name)) => folder.join(name),
        _ => path.into(),
    }
}

/// Dot files, and the folders that Windows, Synology drives and photo managers keep for themselves.
fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|about| about.file_attributes() & HIDDEN != 0) {
            return true;
        }
    }
    let name = entry.file_name();
    name.as_encoded_bytes().starts_with(b".")
        || ["@eaDir", "#recycle", "$RECYCLE.BIN", "System Volume Information"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
        || has_ending(name.as_ref(), &["photoslibrary", "photolibrary", "lrdata"])
}

/// Some of these start like a photo without being one: videos' thumbnails, backups, part downloads.
/// Videos are not even opened, since in a cloud folder that would download them.
fn is_sidecar(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().as_encoded_bytes();
    has_ending(path, &["thm", "mjpeg", "mjpg", "bak", "tmp", "part", "crdownload"])
        || has_ending(
            path,
            &["mov", "mp4", "m4v", "3gp", "avi", "mts", "mkv", "mpg", "wmv", "webm"],
        )
        || ending.ends_with(b"_original")
        || ending.ends_with(b"~")
}

fn examine(path: &Path) -> Result<Kind> {
    let glimpse = Glimpse::read(path)?;
    let content = decode::identify(&glimpse.bytes)?;
    // Most raw files are TIFFs whose first picture is a thumbnail, and an AVIF can be a HEIF.
    if matches!(content, Content::Writable(Format::Tiff) | Content::Heic)
        && format::is_named_as_other_picture(path)
    {
        bail!("{}", decode::UNKNOWN_FORMAT);
    }
    Ok(match glimpse.maker() {
        Maker::Other => Kind::Photo { content, fingerprint: glimpse.fingerprint() },
        _ => Kind::Own,
    })
}
