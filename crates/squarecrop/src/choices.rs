//! What a person decided about photos, kept in a JSON file under each photo's fingerprint.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::atomic::{self, folder_of};
use crate::geometry::{Square, Turn};
use crate::settings::Settings;
use crate::text::shown;

pub const FILE_NAME: &str = "squarecrop-choices.json";
const VERSION: u64 = 1;
const MAX_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// An earlier choice is withdrawn, also from the squares that were made with it.
    Automatic,
    Square(Square, Turn),
    LeftOut,
}

/// A choice as it is written, in the file and by the review page.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    /// Only for whoever reads the file.
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Square>,
    #[serde(skip_serializing_if = "is_default")]
    turn: Turn,
    #[serde(skip_serializing_if = "is_default")]
    left_out: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl From<Choice> for Entry {
    fn from(choice: Choice) -> Entry {
        match choice {
            Choice::Automatic => Entry::default(),
            Choice::Square(square, turn) => {
                Entry { square: Some(square), turn, ..Entry::default() }
            }
            Choice::LeftOut => Entry { left_out: true, ..Entry::default() },
        }
    }
}

impl Entry {
    pub fn choice(&self) -> Choice {
        match self.square {
            _ if self.left_out => Choice::LeftOut,
            Some(square) => Choice::Square(square, self.turn),
            None => Choice::Automatic,
        }
    }
}

type Entries = BTreeMap<u64, Entry>;

pub struct Choices {
    /// With none, each folder of photos has its own file.
    shared_file: Option<PathBuf>,
    files: BTreeMap<PathBuf, Entries>,
}

impl Choices {
    pub fn load<'a>(
        settings: &Settings,
        photos: impl Iterator<Item = &'a Path>,
    ) -> Result<Choices> {
        let in_out = || Some(settings.out.as_ref()?.join(FILE_NAME));
        let shared_file = settings.choices.clone().or_else(in_out);
        let mut choices = Choices { shared_file, files: BTreeMap::new() };
        for path in BTreeSet::from_iter(photos.map(|photo| choices.file_for(photo))) {
            let entries = read(&path)?;
            if !entries.is_empty() {
                choices.files.insert(path, entries);
            }
        }
        Ok(choices)
    }

    pub fn file_for(&self, photo: &Path) -> PathBuf {
        self.shared_file.clone().unwrap_or_else(|| photo.with_file_name(FILE_NAME))
    }

    /// A photo that was moved to another of the batch's folders keeps its choice.
    pub fn get(&self, photo: &Path, fingerprint: u64) -> Option<Choice> {
        let mut files =
            self.files.get(&self.file_for(photo)).into_iter().chain(self.files.values());
        files.find_map(|entries| entries.get(&fingerprint)).map(Entry::choice)
    }

    /// For this run only.
    pub fn assume(&mut self, photo: &Path, fingerprint: u64, choice: Choice) {
        self.files.entry(self.file_for(photo)).or_default().insert(fingerprint, choice.into());
    }

    pub fn save(&self, photo: &Path, fingerprint: u64, choice: Choice) -> Result<()> {
        let path = self.file_for(photo);
        let unwritable = || format!("cannot write {}", shown(&path));
        // A choices file that is a link stays one.
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        fs::create_dir_all(folder_of(&real)).with_context(unwritable)?;
        // Another run may be choosing too, so the file is read afresh under a lock. Not every
        // system can lock a folder.
        let _lock = File::open(folder_of(&real)).and_then(|folder| folder.lock().map(|()| folder));
        let mut entries = read(&path)?;
        let name = photo.file_name().unwrap_or_default().to_string_lossy().into_owned();
        entries.insert(fingerprint, Entry { name, ..choice.into() });
        atomic::write(&real, render(&entries)?.as_bytes(), |_| true).with_context(unwritable)
    }
}

fn read(path: &Path) -> Result<Entries> {
    let load = || {
        match path.metadata() {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Entries::new());
            }
            // The search reports a folder that cannot be entered.
            Err(_) if fs::read_dir(folder_of(path)).is_err() => return Ok(Entries::new()),
            about => ensure!(about?.is_file(), "it is not an ordinary file"),
        }
        let mut text = String::new();
        File::open(path)?.take(MAX_BYTES + 1).read_to_string(&mut text)?;
        ensure!(text.len() as u64 <= MAX_BYTES, "larger than the limit of {} MiB", MAX_BYTES >> 20);
        parse(text.trim_start_matches('\u{FEFF}'))
    };
    load().map_err(|cause| {
        let path = shown(path);
        anyhow!("cannot read the choices in {path}: {cause:#}. Mend that file, or move it away.")
    })
}

fn parse(text: &str) -> Result<Entries> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Contents {
        #[serde(rename = "version")]
        _version: u64,
        photos: BTreeMap<String, Entry>,
    }
    match serde_json::from_str::<Versioned>(text)?.version {
        VERSION => {}
        other => bail!("it is version {other}, and this squarecrop reads version {VERSION}"),
    }
    let keyed = |(key, entry): (String, Entry)| {
        let fingerprint = u64::from_str_radix(&key, 16);
        Ok((fingerprint.map_err(|_| anyhow!("{key:?} is not a photo's fingerprint"))?, entry))
    };
    serde_json::from_str::<Contents>(text)?.photos.into_iter().map(keyed).collect()
}

/// A line for each photo, in the order of their names.
fn render(entries: &Entries) -> Result<String> {
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|(_, entry)| &entry.name);
    let line = |(key, entry)| Ok(format!("    \"{key:016x}\": {}", serde_json::to_string(entry)?));
    let lines = entries.into_iter().map(line).collect::<Result<Vec<_>>>()?.join(",\n");
    Ok(format!("{{\n  \"version\": {VERSION},\n  \"photos\": {{\n{lines}\n  }}\n}}\n"))
}
