//! Naming each photo's square, so that no two share a name and none takes an original's.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::find::{Found, Kind, real_place};
use crate::cli::{Settings, Small};
use crate::crop::Framing;
use crate::format::{Format, has_ending};
use crate::stamp::{self, Maker, Origin};

/// The most that common file systems allow.
const MAX_NAME_BYTES: usize = 255;
const NO_PLACE: u64 = 0;

pub struct Task {
    pub input: PathBuf,
    pub action: Action,
}

pub enum Action {
    Crop(Target),
    /// An earlier run made this square.
    Done(Target, Framing),
    SkipOwn,
    Fail(String),
}

pub struct Target {
    pub path: PathBuf,
    pub format: Format,
    pub origin: Origin,
}

pub fn plan(found: Vec<Found>, settings: &Settings) -> Vec<Task> {
    // Of `a.heic` and `a.jpg`, the one that keeps its format gets the plain name.
    let mut order: Vec<usize> = (0..found.len()).collect();
    order.sort_by_key(|&index| {
        Format::named_by(&found[index].path) != output_format(&found[index], settings)
    });
    let mut namer =
        Namer { settings, taken: settings.sheet.iter().map(|path| key(path)).collect() };
    let mut actions: Vec<_> = order.into_iter().map(|i| (i, namer.action(&found[i]))).collect();
    actions.sort_by_key(|(index, _)| *index);
    found
        .into_iter()
        .zip(actions)
        .map(|(found, (_, action))| Task { input: found.path, action })
        .collect()
}

fn output_format(found: &Found, settings: &Settings) -> Option<Format> {
    let Ok(Kind::Photo { content, .. }) = found.kind else { return None };
    Some(settings.format.unwrap_or(content.default_output()))
}

/// Names that differ only in case are one file on macOS, Windows and memory cards.
fn key(path: &Path) -> u64 {
    let path = real_place(path);
    match path.to_str() {
        Some(text) => stamp::digest(&[text.to_lowercase().as_bytes()]),
        None => stamp::digest(&[path.as_os_str().to_ascii_lowercase().as_encoded_bytes()]),
    }
}

struct Namer<'a> {
    settings: &'a Settings,
    taken: HashSet<u64>,
}

impl Namer<'_> {
    fn action(&mut self, found: &Found) -> Action {
        match (&found.kind, output_format(found, self.settings)) {
            (Ok(Kind::Photo { fingerprint, .. }), Some(format)) => {
                self.name(found, format, *fingerprint)
            }
            (Ok(_), _) => Action::SkipOwn,
            (Err(error), _) => Action::Fail(format!("{error:#}")),
        }
    }

    fn name(&mut self, found: &Found, format: Format, content: u64) -> Action {
        let Settings { out, recipe, force, .. } = self.settings;
        let name = found.path.file_name().unwrap_or_default().as_encoded_bytes();
        // With `--out` a place says nothing: the next memory card brings other photos to it.
        let (folder, place) = match out {
            Some(out) => (out.join(&found.sub_folder), NO_PLACE),
            None => (found.path.with_file_name(""), stamp::digest(&[name])),
        };
        let origin = Origin { place, content, recipe: stamp::recipe_digest(recipe) };

        // Look past a free name or two: the photo that once had it may have been deleted.
        const LOOK_AHEAD: usize = 2;
        let mut free = Vec::new();
        for attempt in 0.. {
            let path = folder.join(square_name(&found.path, format, recipe.size, attempt));
            if self.taken.contains(&key(&path)) {
                continue;
            }
            if path.symlink_metadata().is_err() {
                free.push(path);
                if free.len() > LOOK_AHEAD {
                    break;
                }
            } else if let Maker::Square(stamp) = stamp::maker_of(&path)
                && (stamp.origin.content == content
                    || stamp.origin.place == place && place != NO_PLACE)
            {
                self.taken.insert(key(&path));
                let is_unwanted =
                    recipe.small == Small::Skip && stamp.framing.square.side < recipe.size;
                let current = Origin { place, ..stamp.origin } == origin && !force && !is_unwanted;
                let target = Target { path, format, origin };
                return if current {
                    Action::Done(target, stamp.framing)
                } else {
                    Action::Crop(target)
                };
            }
        }
        let path = free.swap_remove(0);
        self.taken.insert(key(&path));
        Action::Crop(Target { path, format, origin })
    }
}

/// `a-800.jpg`, then `a-heic-800.jpg`, then `a-heic-2-800.jpg` and so on.
fn square_name(photo: &Path, format: Format, size: u32, attempt: usize) -> PathBuf {
    let own_ending = photo.extension().filter(|_| crate::format::is_named_as_photo(photo));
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
    let mut whole = shortened(stem.unwrap_or_default(), MAX_NAME_BYTES - name.len());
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
