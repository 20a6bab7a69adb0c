//! The endgame tables in the cache folder: opening, listing and removing them.

use memmap2::Mmap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use twenty48_ai::tables::{Formation, Table};
use twenty48_rules::Tile;

/// The two usual ways to hold six large tiles: the snake, which the shipped network plays, and a
/// block in the corner, which is the safer.
const PICTURES: [&str; 2] = ["xxxx-xaoo-oooo-oooo", "xxxo-xxao-oooo-oooo"];

/// The formations that get tables. Each makes the 512 that sets off the merges to 32768.
pub fn formations() -> impl Iterator<Item = Formation> {
    PICTURES.into_iter().map(|picture| {
        let formation = Tile::from_exponent(9).and_then(|goal| Formation::new(picture, goal));
        formation.expect("the formations are sound")
    })
}

/// The finished tables under the cache folder `cache`.
pub fn open_all(cache: &Path) -> Arc<[Table]> {
    formations().filter_map(|formation| Folder::in_cache(cache).open(formation)).collect()
}

/// How far a table has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Missing,
    /// Its build was stopped, and can go on.
    Unfinished,
    /// It fails its checks, or is from another release.
    Damaged,
    Built,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unfinished => "unfinished",
            Self::Damaged => "damaged",
            Self::Built => "built",
        }
    }
}

/// A folder of tables.
pub struct Folder(PathBuf);

impl Folder {
    /// The one inside the cache folder.
    pub fn in_cache(cache: &Path) -> Self {
        Self(cache.join("tables"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn finished(&self, formation: &Formation) -> PathBuf {
        self.0.join(format!("{formation}.table"))
    }

    fn unfinished(&self, formation: &Formation) -> PathBuf {
        self.0.join(format!("{formation}.part"))
    }

    /// Maps a finished table. Its layers are checked as they are first read.
    pub fn open(&self, formation: Formation) -> Option<Table> {
        let bytes = File::open(self.finished(&formation)).and_then(|file| map(&file)).ok()?;
        Table::new(formation, bytes).ok()
    }

    /// Reads the whole table to check it.
    pub fn state(&self, formation: &Formation) -> State {
        match self.open(formation.clone()) {
            Some(table) if table.is_whole() => State::Built,
            _ if self.unfinished(formation).exists() => State::Unfinished,
            _ if self.finished(formation).exists() => State::Damaged,
            _ => State::Missing,
        }
    }

    /// The disk that a table takes now, finished or not.
    pub fn bytes(&self, formation: &Formation) -> u64 {
        let paths = [self.finished(formation), self.unfinished(formation)];
        paths.iter().filter_map(|path| path.metadata().ok()).map(|file| file.len()).sum()
    }

    /// Makes the folder, and keeps other builds out of it while the result lives.
    pub fn lock(&self) -> io::Result<Lock<'_>> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join("lock"))?;
        match file.try_lock() {
            Ok(()) => Ok(Lock { folder: self, _file: file }),
            Err(TryLockError::WouldBlock) => Err(io::Error::other("another build is running")),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }
}

/// The right to change a [`Folder`].
pub struct Lock<'a> {
    folder: &'a Folder,
    _file: File,
}

impl Lock<'_> {
    /// Calls `finish` to write the rest of an unfinished table, and only then gives the file its
    /// final name.
    pub fn write(
        &self,
        formation: &Formation,
        finish: impl FnOnce(&File) -> io::Result<()>,
    ) -> io::Result<()> {
        let finished = self.folder.finished(formation);
        let unfinished = self.folder.unfinished(formation);
        remove_if_there(&finished)?;
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        finish(&options.open(&unfinished)?)?;
        fs::rename(unfinished, finished)
    }

    /// Removes every table, also those of other releases, and gives the bytes freed.
    pub fn remove_all(&self) -> io::Result<u64> {
        let mut freed = 0;
        for entry in fs::read_dir(&self.folder.0)? {
            let path = entry?.path();
            if path.extension().is_some_and(|it| it == "table" || it == "part") {
                freed += path.metadata()?.len();
                fs::remove_file(path)?;
            }
        }
        Ok(freed)
    }
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    }
}

/// Maps a table's file.
#[allow(unsafe_code)]
pub fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: a finished table is never written to, only removed or replaced by another file. An
    // unfinished one is mapped only under the folder's lock, and not while it is written.
    unsafe { Mmap::map(file) }
}
