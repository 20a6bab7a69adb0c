//! Naming each photo's square, so that no two share a name and none takes an original's.

use std::collections::{HashMap, HashSet};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use super::find::{Found, real_place};
use crate::decode;
use crate::format::{Format, has_ending};
use crate::settings::{Names, OutputSize, Settings};
use crate::stamp::{self, Maker, Origin, Stamp};

/// The most that common file systems allow.
const MAX_NAME_BYTES: usize = 255;
const DATE_PREFIX: &str = "%Y-%m-%d_%H%M%S_";

/// A name for a square, and the stamp of the photo's earlier square if that has the name.
pub type Claim = (PathBuf, Option<Stamp>);

pub struct Namer<'a> {
    settings: &'a Settings,
    taken: HashSet<u64>,
    /// For `--names date`: earlier squares by their photos' fingerprints. Finding them this way
    /// spares reading every photo for its date.
    dated: HashMap<u64, Vec<(PathBuf, Stamp)>>,
}

impl<'a> Namer<'a> {
    pub fn new(settings: &'a Settings) -> Namer<'a> {
        let taken = settings.sheet.iter().map(|path| key(path)).collect();
        let mut dated: HashMap<u64, Vec<_>> = HashMap::new();
        if let (Names::Date, Some(out)) = (settings.names, &settings.out) {
            let entries = fs::read_dir(out).into_iter().flatten().flatten();
            let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
            paths.sort();
            for path in paths.into_iter().filter(|path| is_dated_name(path, settings.recipe.size)) {
                if let Maker::Square(stamp) = stamp::maker_of(&path) {
                    dated.entry(stamp.origin.content).or_default().push((path, stamp));
                }
            }
        }
        Namer { settings, taken, dated }
    }

    /// For `--names date`: the photo's earlier square, whatever the photo was called then.
    pub fn claim_dated(&mut self, format: Format, origin: Origin) -> Option<Claim> {
        let squares = self.dated.get_mut(&origin.content)?;
        let index = squares.iter().position(|(path, _)| Format::named_by(path) == Some(format))?;
        let (path, stamp) = squares.remove(index);
        self.taken.insert(key(&path));
        Some((path, Some(stamp)))
    }

    /// The photo's earlier square, or else the first free name. With a `date`, in the flat folder.
    pub fn claim(
        &mut self,
        photo: &Found,
        date: Option<DateTime>,
        format: Format,
        origin: Origin,
    ) -> Claim {
        // Look past a free name or two: the photo that once had it may have been deleted.
        const LOOK_AHEAD: usize = 2;
        let folder = match &self.settings.out {
            Some(out) if date.is_some() => out.clone(),
            Some(out) => out.join(&photo.sub_folder),
            None => photo.path.with_file_name(""),
        };
        let prefix = date.map(|date| date.strftime(DATE_PREFIX).to_string()).unwrap_or_default();
        let size = self.settings.recipe.size;
        let mut free = Vec::new();
        for attempt in 0.. {
            let path = folder.join(square_name(&prefix, &photo.path, format, size, attempt));
            if self.taken.contains(&key(&path)) {
                continue;
            }
            if path.symlink_metadata().is_err() {
                free.push(path);
                if free.len() > LOOK_AHEAD {
                    break;
                }
            } else if let Maker::Square(stamp) = stamp::maker_of(&path)
                && stamp.origin.is_of_same_photo(origin)
            {
                self.taken.insert(key(&path));
                return (path, Some(stamp));
            }
        }
        let path = free.swap_remove(0);
        self.taken.insert(key(&path));
        (path, None)
    }
}

fn is_dated_name(path: &Path, size: OutputSize) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let prefix = stem.get(.."2019-06-01_120000_".len()).unwrap_or_default();
    stem.ends_with(&format!("-{size}")) && DateTime::strptime(DATE_PREFIX, prefix).is_ok()
}

/// Names that differ only in case are one file on macOS, Windows and memory cards.
fn key(path: &Path) -> u64 {
    let path = real_place(path);
    match path.to_str() {
        Some(text) => stamp::digest(&[text.to_lowercase().as_bytes()]),
        None => stamp::digest(&[path.as_os_str().to_ascii_lowercase().as_encoded_bytes()]),
    }
}

/// `a-800.jpg`, then `a-heic-800.jpg`, then `a-heic-2-800.jpg` and so on.
fn square_name(
    prefix: &str,
    photo: &Path,
    format: Format,
    size: OutputSize,
    attempt: usize,
) -> PathBuf {
    let own_ending = photo.extension().filter(|_| decode::is_named_as_photo(photo));
    let stem = if own_ending.is_some() { photo.file_stem() } else { photo.file_name() };
    let mut name = OsString::new();
    if attempt > 0 {
        name.push("-");
        name.push(own_ending.unwrap_or(OsStr::new("photo")).to_ascii_lowercase());
    }
    if attempt > 1 {
        name.push(format!("-{attempt}"));
    }
    name.push(format!("-{size}."));
    // Print shops refuse the rare endings of JPEG.
    let is_rare = has_ending(photo, &["jpe", "jfif"]);
    let kept_ending = own_ending.filter(|_| has_ending(photo, format.endings()) && !is_rare);
    name.push(kept_ending.unwrap_or(OsStr::new(format.endings()[0])));
    let mut whole = OsString::from(prefix);
    whole.push(shortened(stem.unwrap_or_default(), MAX_NAME_BYTES - prefix.len() - name.len()));
    whole.push(name);
    whole.into()
}

fn shortened(stem: &OsStr, bytes: usize) -> OsString {
    if stem.len() <= bytes {
        return stem.into();
    }
    let text = stem.to_string_lossy();
    text[..text.floor_char_boundary(bytes)].into()
}
