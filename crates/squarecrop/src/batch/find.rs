//! From the paths on the command line to a list of photos.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use glob::{MatchOptions, Pattern};
use indicatif::ProgressBar;
use walkdir::{DirEntry, WalkDir};

use crate::atomic::folder_of;
use crate::format::{Format, has_ending};
use crate::settings::Settings;
use crate::stamp::{Glimpse, Maker};
use crate::{choices, decode};

/// What Windows and network drives keep for themselves: thumbnails, deleted files and snapshots.
const SYSTEM_FOLDERS: [&str; 10] = [
    "@eaDir",
    "#recycle",
    "#snapshot",
    "@Recycle",
    "@Recently-Snapshot",
    "@__thumb",
    "~snapshot",
    "$RECYCLE.BIN",
    "System Volume Information",
    "__MACOSX",
];

pub struct Found {
    pub path: PathBuf,
    /// Its folder, from the one that was named.
    pub sub_folder: PathBuf,
    pub kind: Result<Kind>,
}

impl Found {
    /// Its square's usual format, and its fingerprint.
    pub fn as_photo(&self) -> Option<(Format, u64)> {
        match self.kind {
            Ok(Kind::Photo { output, fingerprint }) => Some((output, fingerprint)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Photo {
        output: Format,
        fingerprint: u64,
    },
    /// Made by squarecrop, and named on the command line, as by `*.jpg`.
    Own,
}

#[derive(Default)]
pub struct Findings {
    pub found: Vec<Found>,
    pub passed_over: PassedOver,
}

/// What the user may want in the book, and can do something about.
#[derive(Default)]
pub struct PassedOver {
    /// Pictures in formats that cannot be read.
    pub unreadable: Vec<PathBuf>,
    pub archives: Vec<PathBuf>,
    /// Photos that iCloud has not downloaded.
    pub placeholders: Vec<PathBuf>,
    pub unused_patterns: Vec<String>,
}

struct Search<'a> {
    findings: Findings,
    /// Real paths, so that a file or folder that is reached twice counts once.
    seen: HashSet<PathBuf>,
    /// Each with the named folder that it is in. They wait, so that whatever also has a name of
    /// its own is met under that one.
    links: VecDeque<(&'a Path, PathBuf)>,
    /// Each with whether it has matched.
    excluded: Vec<(&'a Pattern, bool)>,
    progress: &'a ProgressBar,
}

pub fn search(settings: &Settings, progress: &ProgressBar) -> Findings {
    let mut search = Search {
        findings: Findings::default(),
        seen: HashSet::new(),
        links: VecDeque::new(),
        excluded: settings.excluded.iter().map(|pattern| (pattern, false)).collect(),
        progress,
    };
    for path in &settings.paths {
        // `*old*` is not meant for the only folder that was named, even if that is `Holdings`.
        let is_only_folder = settings.paths.len() == 1 && path.is_dir();
        if !is_only_folder && search.is_excluded(path) {
            continue;
        } else if path.is_dir() {
            search.walk(path, path);
        } else if search.seen.insert(real_place(path)) {
            search.add(folder_of(path), path, examine(path));
        }
    }
    while let Some((root, link)) = search.links.pop_front() {
        search.follow(root, &link);
    }
    let unused = search.excluded.iter().filter(|(_, has_matched)| !has_matched);
    search.findings.passed_over.unused_patterns = unused.map(|(it, _)| it.to_string()).collect();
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
                if is_hidden(&entry) || self.is_excluded(path) || !self.is_new_folder(path) {
                    entries.skip_current_dir();
                }
            } else if let Some(photo) = photo_in_icloud(path) {
                if !photo.exists() && !self.is_excluded(&photo) {
                    self.findings.passed_over.placeholders.push(photo);
                }
            } else if is_hidden(&entry) || self.is_excluded(path) {
                continue;
            } else if kind.is_symlink() {
                self.links.push_back((root, path.into()));
            } else if kind.is_file() {
                self.visit(root, path, real_place(path));
            }
        }
    }

    /// A pattern may match the path's end from any folder on, in either letter case.
    fn is_excluded(&mut self, path: &Path) -> bool {
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            ..MatchOptions::new()
        };
        let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let text = text.trim_end_matches('/');
        let starts = || [0].into_iter().chain(text.match_indices('/').map(|(at, _)| at + 1));
        let mut is_excluded = false;
        for (pattern, has_matched) in &mut self.excluded {
            if starts().any(|start| pattern.matches_with(&text[start..], options)) {
                (*has_matched, is_excluded) = (true, true);
            }
        }
        is_excluded
    }

    fn follow(&mut self, root: &'a Path, link: &Path) {
        match link.canonicalize() {
            // A link to a folder that holds the named one is a loop, by way of all its neighbours.
            Ok(real) if root.canonicalize().is_ok_and(|root| root.starts_with(&real)) => {}
            Ok(real) if real.is_dir() => self.walk(root, link),
            Ok(real) if real.is_file() => self.visit(root, link, real),
            Err(error) if decode::is_named_as_photo(link) => {
                self.add(root, link, Err(anyhow!("a link that leads nowhere: {error}")));
            }
            _ => {}
        }
    }

    fn visit(&mut self, root: &Path, path: &Path, real: PathBuf) {
        if is_sidecar(path) || !self.seen.insert(real) {
            return;
        }
        if is_archive(path) {
            return self.findings.passed_over.archives.push(path.into());
        }
        match examine(path) {
            Ok(Kind::Own) => {}
            Err(_) if decode::is_named_as_other_picture(path) => {
                self.findings.passed_over.unreadable.push(path.into());
            }
            Err(_) if !decode::is_named_as_photo(path) => {}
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

/// Dot files, and the folders that systems and photo managers keep for themselves.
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
        || SYSTEM_FOLDERS.iter().any(|known| name.eq_ignore_ascii_case(known))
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

fn is_archive(path: &Path) -> bool {
    has_ending(path, &["zip", "tgz", "tar", "7z", "rar"])
        || has_ending(path, &["gz"]) && has_ending(&path.with_extension(""), &["tar"])
}

/// The photo that a placeholder such as `.IMG_1.HEIC.icloud` stands for.
fn photo_in_icloud(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?.strip_suffix(".icloud")?;
    let photo = path.with_file_name(name.trim_start_matches('.'));
    decode::is_named_as_photo(&photo).then_some(photo)
}

pub fn examine(path: &Path) -> Result<Kind> {
    if path.ends_with(choices::FILE_NAME) {
        return Ok(Kind::Own);
    }
    let glimpse = Glimpse::read(path)?;
    let reader = match decode::identify(&glimpse.bytes) {
        Err(_) if is_archive(path) => bail!("an archive: unzip it, and name the folder instead"),
        Err(_) if photo_in_icloud(path).is_some() => {
            bail!("only in iCloud: choose Download Now on it in Finder")
        }
        reader => reader?,
    };
    if reader.is_container && decode::is_named_as_other_picture(path) {
        bail!("{}", decode::UNKNOWN_FORMAT);
    }
    Ok(match glimpse.maker() {
        Maker::Other => Kind::Photo { output: reader.output, fingerprint: glimpse.fingerprint() },
        _ => Kind::Own,
    })
}
