//! From the paths that were named to a list of files. No file is opened.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};
use std::fs::Metadata;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::time::UNIX_EPOCH;

use glob::{MatchOptions, Pattern};
use indicatif::ProgressBar;
use walkdir::{DirEntry, WalkDir};

use crate::atomic::folder_of;
use crate::format::has_ending;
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

/// What the file system says about a file.
#[derive(Clone, Copy)]
pub struct FileState {
    /// A digest of its length and times.
    pub revision: u64,
    /// Its contents are not on this machine, and opening it would download them.
    pub is_in_cloud: bool,
}

impl FileState {
    pub fn of(about: &Metadata) -> FileState {
        let modified = about.modified().ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        // Include the inode's change time. Tagging programs often restore the modified time, but
        // they cannot restore this one.
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            about.ctime().wrapping_mul(1_000_000_000).wrapping_add(about.ctime_nsec()) as u64
        };
        #[cfg(not(unix))]
        let changed = 0;
        let numbers = [about.len(), modified.unwrap_or_default().as_nanos() as u64, changed];
        let revision = decode::bytes_hash(numbers.map(u64::to_le_bytes).as_flattened());
        FileState { revision, is_in_cloud: is_in_cloud(about) }
    }

    pub fn at(path: &Path) -> io::Result<FileState> {
        path.metadata().map(|about| FileState::of(&about))
    }
}

#[cfg(target_os = "macos")]
fn is_in_cloud(about: &Metadata) -> bool {
    const SF_DATALESS: u32 = 0x4000_0000;
    std::os::macos::fs::MetadataExt::st_flags(about) & SF_DATALESS != 0
}

#[cfg(windows)]
fn is_in_cloud(about: &Metadata) -> bool {
    const RECALL_ON_DATA_ACCESS: u32 = 0x40_0000;
    std::os::windows::fs::MetadataExt::file_attributes(about) & RECALL_ON_DATA_ACCESS != 0
}

#[cfg(not(any(target_os = "macos", windows)))]
fn is_in_cloud(_: &Metadata) -> bool {
    false
}

/// A file or folder as it was named, and as the record spells it.
#[derive(Clone)]
pub struct Root {
    pub shown: PathBuf,
    pub path: PathBuf,
    pub is_folder: bool,
}

impl Root {
    /// A path that leads through one of the book's `sources` is spelled from that source on, as a
    /// search of it would spell it.
    pub fn new(shown: &Path, sources: &BTreeSet<PathBuf>) -> Root {
        let is_folder = shown.is_dir();
        let real = if is_folder { resolved(shown) } else { real_place(shown) };
        let through_source = |ancestor: &Path| {
            let source = sources.get(&ancestor.canonicalize().ok()?)?;
            let rest = shown.strip_prefix(ancestor).ok()?;
            rest.components()
                .all(|it| matches!(it, Component::Normal(_)))
                .then(|| source.join(rest))
        };
        let is_plain = sources.is_empty() || real.ancestors().any(|it| sources.contains(it));
        let linked = (!is_plain).then(|| shown.ancestors().skip(1).find_map(through_source));
        Root { shown: shown.into(), path: linked.flatten().unwrap_or(real), is_folder }
    }

    fn spell(&self, shown: &Path) -> PathBuf {
        self.path.join(shown.strip_prefix(&self.shown).unwrap_or(shown))
    }
}

pub struct Found {
    pub shown: PathBuf,
    pub path: PathBuf,
    /// Named on the command line, so it is a failure if it is not a photo.
    pub is_named: bool,
    pub state: Result<FileState, String>,
}

#[derive(Default)]
pub struct Listing {
    pub found: Vec<Found>,
    /// The revision of each sidecar in the folders that were searched, by its shown path.
    pub sidecars: HashMap<PathBuf, u64>,
    pub choices_files: BTreeSet<PathBuf>,
    pub passed_over: PassedOver,
}

/// Files that were skipped, but that the user may want in the book and can do something about.
#[derive(Clone, Default)]
pub struct PassedOver {
    /// Pictures in formats that cannot be read.
    pub unreadable: Vec<PathBuf>,
    pub archives: Vec<PathBuf>,
    /// Photos that a cloud service has not downloaded.
    pub placeholders: Vec<PathBuf>,
    pub unused_patterns: Vec<String>,
    /// The book's sources that are not there.
    pub missing: Vec<PathBuf>,
}

/// The patterns of `--exclude`, each with whether it has matched.
pub struct Exclusions(Vec<(Pattern, bool)>);

impl Exclusions {
    pub fn new(patterns: &[String]) -> Exclusions {
        Exclusions(patterns.iter().filter_map(|it| Some((Pattern::new(it).ok()?, false))).collect())
    }

    /// A pattern may match the path's end from any folder on, in either letter case.
    pub fn matches(&mut self, path: &Path) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            ..MatchOptions::new()
        };
        let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let text = text.trim_end_matches('/');
        let starts = || [0].into_iter().chain(text.match_indices('/').map(|(at, _)| at + 1));
        let mut is_excluded = false;
        for (pattern, has_matched) in &mut self.0 {
            if starts().any(|start| pattern.matches_with(&text[start..], options)) {
                (*has_matched, is_excluded) = (true, true);
            }
        }
        is_excluded
    }

    pub fn unused(&self) -> Vec<String> {
        self.0.iter().filter(|(_, has_matched)| !has_matched).map(|it| it.0.to_string()).collect()
    }
}

struct Search<'a> {
    listing: Listing,
    /// Real paths, so that a file or folder that is reached twice counts once.
    seen: HashSet<PathBuf>,
    /// Links are followed last, so that a file is found under its own name if it can be.
    links: VecDeque<(&'a Root, PathBuf)>,
    excluded: &'a mut Exclusions,
    progress: &'a ProgressBar,
}

pub fn search(roots: &[Root], excluded: &mut Exclusions, progress: &ProgressBar) -> Listing {
    let (listing, seen, links) = Default::default();
    let mut search = Search { listing, seen, links, excluded, progress };
    for root in roots {
        if root.is_folder {
            search.walk(root, &root.shown);
        } else if search.seen.insert(root.path.clone()) {
            let state = FileState::at(&root.shown).map_err(|error| error.to_string());
            let (shown, path) = (root.shown.clone(), root.path.clone());
            search.listing.found.push(Found { shown, path, is_named: true, state });
        }
    }
    while let Some((root, link)) = search.links.pop_front() {
        search.follow(root, &link);
    }
    search.listing
}

impl<'a> Search<'a> {
    fn walk(&mut self, root: &'a Root, folder: &Path) {
        let real_folder = resolved(folder);
        if !self.seen.insert(real_folder.clone()) {
            return;
        }
        let real = |path: &Path| real_folder.join(path.strip_prefix(folder).unwrap_or(path));
        let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                // A folder that cannot be listed may hold photos.
                Err(error) => {
                    let cause = error.io_error().map(io::Error::to_string).unwrap_or_default();
                    let failure = Err(format!("cannot look in this folder: {cause}"));
                    self.add(root, error.path().unwrap_or(folder), failure);
                    continue;
                }
            };
            let (path, kind) = (entry.path(), entry.file_type());
            if kind.is_dir() {
                if is_hidden(&entry) || self.excluded.matches(path) || !self.seen.insert(real(path))
                {
                    entries.skip_current_dir();
                }
            } else if let Some(photo) = photo_in_icloud(path) {
                if !photo.exists() && !self.excluded.matches(&photo) {
                    self.listing.passed_over.placeholders.push(photo);
                }
            } else if entry.file_name() == choices::FILE_NAME {
                self.listing.choices_files.insert(root.spell(path));
            } else if has_ending(path, &["xmp", "json"]) {
                let revision = FileState::at(path).map_or(0, |state| state.revision);
                self.listing.sidecars.insert(path.into(), revision);
            } else if is_hidden(&entry) || self.excluded.matches(path) {
                continue;
            } else if kind.is_symlink() {
                self.links.push_back((root, path.into()));
            } else if kind.is_file() {
                self.visit(root, path, real(path));
            }
        }
    }

    fn follow(&mut self, root: &'a Root, link: &Path) {
        match link.canonicalize() {
            // A link to a folder that holds the named one is a loop, by way of all its neighbours.
            Ok(real) if root.path.starts_with(&real) => {}
            Ok(real) if real.is_dir() => self.walk(root, link),
            Ok(real) if real.is_file() => self.visit(root, link, real),
            Err(error) if decode::is_named_as_photo(link) => {
                self.add(root, link, Err(format!("a link that leads nowhere: {error}")));
            }
            _ => {}
        }
    }

    fn visit(&mut self, root: &Root, path: &Path, real: PathBuf) {
        if is_never_a_photo(path) || !self.seen.insert(real) {
            return;
        }
        match is_archive(path) {
            true => self.listing.passed_over.archives.push(path.into()),
            false => self.add(root, path, FileState::at(path).map_err(|error| error.to_string())),
        }
    }

    fn add(&mut self, root: &Root, shown: &Path, state: Result<FileState, String>) {
        let path = root.spell(shown);
        self.listing.found.push(Found { shown: shown.into(), path, is_named: false, state });
        self.progress.inc(1);
    }
}

/// An absolute path with no links in it, as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| match path.file_name() {
        Some(name) => resolved(folder_of(path)).join(name),
        None => std::path::absolute(path).unwrap_or_else(|_| path.into()),
    })
}

/// `path` with its folder resolved, so that one place has one spelling.
pub fn real_place(path: &Path) -> PathBuf {
    path.file_name().map_or_else(|| resolved(path), |name| resolved(folder_of(path)).join(name))
}

/// Dot files, and the folders that systems and photo managers keep for themselves.
pub fn is_hidden(entry: &DirEntry) -> bool {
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
/// Videos and documents are not worth opening.
fn is_never_a_photo(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().as_encoded_bytes();
    has_ending(path, &["thm", "mjpeg", "mjpg", "bak", "tmp", "part", "crdownload"])
        || has_ending(
            path,
            &["mov", "mp4", "m4v", "3gp", "avi", "mts", "mkv", "mpg", "wmv", "webm"],
        )
        || has_ending(path, &["aae", "pdf", "txt", "html"])
        || ending.ends_with(b"_original")
        || ending.ends_with(b"~")
}

pub fn is_archive(path: &Path) -> bool {
    has_ending(path, &["zip", "tgz", "tar", "7z", "rar"])
        || has_ending(path, &["gz"]) && has_ending(&path.with_extension(""), &["tar"])
}

/// The photo that a placeholder such as `.IMG_1.HEIC.icloud` stands for.
pub fn photo_in_icloud(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str()?.strip_suffix(".icloud")?;
    let photo = path.with_file_name(name.trim_start_matches('.'));
    decode::is_named_as_photo(&photo).then_some(photo)
}
