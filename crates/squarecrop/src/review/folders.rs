//! The folders and the recent books that the page may choose from. Each gets a number when it is
//! first offered.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::fault::lock;
use crate::settings::cache_folder;
use crate::text::shown;
use crate::{atomic, batch, decode, record, stored};

const MAX_RECENT: usize = 8;

#[derive(Default)]
pub struct Folders(Mutex<Vec<PathBuf>>);

#[derive(Serialize)]
pub struct Folder {
    id: usize,
    name: String,
    path: String,
    is_book: bool,
}

#[derive(Serialize)]
pub struct Home {
    /// Where browsing starts. New books are saved in the first.
    places: Vec<Folder>,
    /// The recent books. An entry that is not marked as a book is currently missing.
    recent: Vec<Folder>,
}

#[derive(Serialize)]
pub struct Listing {
    /// From the root down to the folder itself.
    trail: Vec<Folder>,
    folders: Vec<Folder>,
    /// The number of photos directly in the folder, not counting sub-folders.
    photos: usize,
}

#[derive(Serialize, Deserialize)]
struct Recent(#[serde(with = "stored::path")] PathBuf);

impl Folders {
    pub fn path(&self, id: u32) -> Result<PathBuf> {
        let offered = lock(&self.0);
        offered.get(id as usize).cloned().context("there is no such folder")
    }

    fn offer(&self, path: &Path) -> Folder {
        let mut offered = lock(&self.0);
        offered.push(path.into());
        let name = shown(path.file_name().map_or(path, Path::new));
        let is_book = path.join(record::FILE_NAME).is_file();
        Folder { id: offered.len() - 1, name, path: shown(path), is_book }
    }

    pub fn home(&self) -> Home {
        let home = dirs::home_dir().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let usual = [
            ("Pictures", dirs::picture_dir()),
            ("Desktop", dirs::desktop_dir()),
            ("Downloads", dirs::download_dir()),
        ];
        let [pictures, desktop, downloads] =
            usual.map(|(name, known)| known.unwrap_or_else(|| home.join(name)));
        let mut places = Vec::new();
        for place in [pictures, home, desktop, downloads].into_iter().chain(drives()) {
            if place.is_dir() && !places.contains(&place) {
                places.push(place);
            }
        }
        Home {
            places: places.iter().map(|place| self.offer(place)).collect(),
            recent: recent().iter().map(|book| self.offer(&book.0)).collect(),
        }
    }

    pub fn list(&self, id: u32) -> Result<Listing> {
        let folder = self.path(id)?;
        fs::read_dir(&folder).with_context(|| format!("cannot look in {}", shown(&folder)))?;
        let entries = WalkDir::new(&folder).min_depth(1).max_depth(1).into_iter().flatten();
        let (mut folders, mut photos) = (Vec::new(), 0);
        for entry in entries.filter(|entry| !batch::is_hidden(entry)) {
            if decode::is_named_as_photo(entry.path()) && !entry.file_type().is_dir() {
                photos += 1;
            } else if entry.path().is_dir() {
                folders.push(self.offer(entry.path()));
            }
        }
        folders.sort_by_cached_key(|folder| folder.name.to_lowercase());
        let mut trail = Vec::from_iter(folder.ancestors().map(|it| self.offer(it)));
        trail.reverse();
        Ok(Listing { trail, folders, photos })
    }
}

/// Memory cards and other drives, where each system shows them.
fn drives() -> Vec<PathBuf> {
    if cfg!(windows) {
        return ('C'..='Z').map(|letter| format!("{letter}:\\").into()).collect();
    }
    let user = std::env::var_os("USER").unwrap_or_default();
    let mounts =
        [Path::new("/media").join(&user), Path::new("/run/media").join(&user), "/Volumes".into()];
    mounts.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path()).collect()
}

fn recent_file() -> Option<PathBuf> {
    Some(cache_folder()?.join("recent-books.json"))
}

fn recent() -> Vec<Recent> {
    let books = recent_file().and_then(|file| serde_json::from_slice(&fs::read(file).ok()?).ok());
    books.unwrap_or_default()
}

/// The list is only a convenience, so a failure is not reported.
pub fn remember(book: &Path) {
    let others = recent().into_iter().filter(|it| it.0 != book);
    let books = Vec::from_iter([Recent(book.into())].into_iter().chain(others).take(MAX_RECENT));
    if let (Some(file), Ok(bytes)) = (recent_file(), serde_json::to_vec(&books)) {
        let _ = atomic::write(&file, &bytes, |_| true);
    }
}

/// A name for a file or folder that every system allows.
pub fn name_for(title: &str) -> String {
    let is_allowed = |c: &char| !c.is_control() && !r#"<>:"/\|?*"#.contains(*c);
    let name: String = title.chars().filter(is_allowed).take(50).collect();
    match name.trim_matches([' ', '.']) {
        "" => "Photo book".into(),
        name => name.into(),
    }
}

/// `name` in `folder`, or else `name 2` and so on: the first for which `is_usable` holds.
pub fn numbered(
    folder: &Path,
    name: &str,
    ending: &str,
    is_usable: impl Fn(&Path) -> bool,
) -> PathBuf {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut paths =
        [name.to_owned()].into_iter().chain(numbered).map(|it| folder.join(it + ending));
    paths.find(|path| is_usable(path)).expect("the numbers never end")
}
