//! A book's record: its sources and options, its photos, its squares and what was decided.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::choices::{Choice, Choices};
use crate::facts::Facts;
use crate::format::Format;
use crate::geometry::{Square, Turn};
use crate::metadata::Taken;
use crate::settings::{Options, Printing, Selection};
use crate::signature::is_same_shape;
use crate::stamp::Stamp;
use crate::stored::{self, is_default};
use crate::text::shown;

pub const FILE_NAME: &str = ".squarecrop-book.json";
const VERSION: u64 = 1;
const MAX_BYTES: u64 = 1 << 30;

/// A photo keeps its number when it is renamed, tagged or saved again.
pub type PhotoId = u32;

/// Every path in it is absolute.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    version: u64,
    /// The folder of squares. With none, each square lies beside its photo.
    #[serde(with = "stored::optional_path")]
    pub folder: Option<PathBuf>,
    /// The folders and files that were named. None lies within another.
    #[serde(with = "stored::paths")]
    pub sources: BTreeSet<PathBuf>,
    pub options: Options,
    pub design: Design,
    /// Set while a run writes squares. If it is still set, that run was killed.
    pub is_unfinished: bool,
    pub next_id: PhotoId,
    pub photos: Vec<PhotoFile>,
    pub squares: Vec<SquareFile>,
    /// A choice outlasts its photo, which may come back.
    pub choices: Choices,
}

/// What was decided about the book as a whole, mostly on the page. Unlike the options, it holds
/// when a command line leaves it out.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Design {
    /// The design's selection of photos. The selection in the options applies as well.
    pub selection: Selection,
    /// The design's PDF layout. Any layout given in the options takes priority.
    pub printing: Printing,
    /// Squares are placed to fill a PDF's page, with their heads inside its safe margin.
    pub keeps_safe_margin: bool,
    /// The hash of the picture on the title page.
    pub cover: Option<u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PhotoFile {
    pub id: PhotoId,
    #[serde(with = "stored::path")]
    pub path: PathBuf,
    /// A digest of the file's length and times. While it holds, the file is not read again.
    pub revision: u64,
    /// The same kind of digest as `revision`, covering all of the photo's sidecars.
    pub sidecars: u64,
    pub bytes: u64,
    /// The hash of its picture, without the metadata.
    pub picture: u64,
    /// The fingerprint by which releases 0.1.0 and 0.2.0 identified the file.
    pub fingerprint: u64,
    /// Its square's format, unless `--format` names one.
    pub format: Format,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_heic: bool,
    /// As in EXIF.
    pub orientation: u8,
    pub facts: Facts,
    /// The file's time when it was first seen, which dates a photo that has no date.
    pub file_time: Taken,
    /// Copies of one shot share this number. `None` until `--unique` has compared it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shot: Option<u64>,
    /// A rough outline of the picture, used to tell an edit of this photo from a different photo
    /// saved under its name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sketch: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SquareFile {
    #[serde(with = "stored::path")]
    pub path: PathBuf,
    /// A digest of the file's length and times.
    pub revision: u64,
    /// Kept here even if an editor strips it from the file.
    pub stamp: Stamp,
    pub photo: Option<PhotoId>,
    /// In pixels, which tells the size of a square that a person has renamed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_retouched: bool,
    /// A person renamed or moved it, so its name no longer follows the photo's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_own_name: bool,
}

impl Record {
    pub fn new(folder: Option<PathBuf>) -> Record {
        Record { version: VERSION, folder, ..Record::default() }
    }

    pub fn read(path: &Path) -> Result<Option<Record>> {
        stored::read(path, VERSION, MAX_BYTES).map_err(|cause| {
            anyhow!(
                "cannot read the book's record in {}: {cause:#}. Move that file away and name the \
                 photos again, to have it rebuilt from the squares and the choices.",
                shown(path)
            )
        })
    }

    /// Follows a book that is now in `folder`. A source that moved with it, as on a drive with a
    /// new letter, is found at the same place relative to the book.
    pub fn relocate(&mut self, folder: &Path, exists: impl Fn(&Path) -> bool) {
        let Some(old) = self.folder.replace(folder.into()).filter(|old| old != folder) else {
            return;
        };
        let moved = |path: &Path| {
            let mut pairs = old.ancestors().zip(folder.ancestors());
            pairs.find_map(|(old, new)| Some(new.join(path.strip_prefix(old).ok()?)))
        };
        let follow = |path: &Path| {
            let new = moved(path).filter(|new| !exists(path) && exists(new));
            new.unwrap_or_else(|| path.into())
        };
        for square in &mut self.squares {
            square.path = moved(&square.path).unwrap_or_default();
        }
        self.sources = self.sources.iter().map(|source| follow(source)).collect();
        self.options.choices = self.options.choices.as_deref().map(follow);
        self.photos.iter_mut().for_each(|photo| photo.path = follow(&photo.path));
        for choice in self.choices.values_mut() {
            choice.only = choice.only.iter().map(|file| follow(file)).collect();
        }
    }

    pub fn source_of(&self, path: &Path) -> Option<&Path> {
        path.ancestors().find_map(|it| self.sources.get(it)).map(PathBuf::as_path)
    }

    pub fn add_source(&mut self, source: &Path) {
        if self.source_of(source).is_none() {
            let later = self.sources.range(source.to_owned()..);
            let within: Vec<_> = later.take_while(|it| it.starts_with(source)).cloned().collect();
            within.iter().for_each(|it| _ = self.sources.remove(it));
            self.sources.insert(source.into());
        }
    }

    /// Where the square of the photo at `path` lies, unless squares are named by date.
    pub fn square_folder(&self, path: &Path) -> PathBuf {
        let own = path.parent().unwrap_or(path);
        let Some(folder) = &self.folder else { return own.into() };
        let within = self.source_of(own).and_then(|source| own.strip_prefix(source).ok());
        folder.components().chain(within.into_iter().flat_map(Path::components)).collect()
    }

    pub fn index_of(&self, id: PhotoId) -> Option<usize> {
        self.photos.iter().position(|photo| photo.id == id)
    }

    /// For each photo, the indices of its squares.
    pub fn squares_by_photo(&self) -> Vec<Vec<usize>> {
        let index: HashMap<_, usize> = self.photos.iter().map(|photo| photo.id).zip(0..).collect();
        let mut squares = vec![Vec::new(); self.photos.len()];
        for (at, square) in self.squares.iter().enumerate() {
            if let Some(&photo) = square.photo.and_then(|id| index.get(&id)) {
                squares[photo].push(at);
            }
        }
        squares
    }

    pub fn choice(&self, photo: &PhotoFile) -> Option<&Choice> {
        self.choices.get(&photo.picture)
    }

    pub fn choice_mut(&mut self, photo: usize) -> &mut Choice {
        let photo = &self.photos[photo];
        let new = || Choice { name: photo.name(), ..Choice::default() };
        self.choices.entry(photo.picture).or_insert_with(new)
    }

    pub fn crop(&self, photo: &PhotoFile) -> Option<(Square, Turn)> {
        self.choice(photo)?.crop(photo.orientation, photo.facts.upright)
    }

    pub fn is_left_out(&self, photo: &PhotoFile) -> bool {
        self.choice(photo).is_some_and(|choice| choice.leaves_out(&photo.path))
    }
}

impl PhotoFile {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// `choice`, made for this photo, as it applies to another version or copy of it. A square
    /// passes only to a picture of the same shape.
    pub fn carry(&self, choice: &Choice, to: &PhotoFile) -> Choice {
        let (from_size, to_size) = (self.facts.upright, to.facts.upright);
        let crop = choice.crop(self.orientation, from_size);
        let crop = crop.filter(|_| is_same_shape(from_size, to_size));
        Choice {
            name: to.name(),
            square: crop.map(|(square, _)| square.scaled(from_size, to_size)),
            turn: crop.map_or(Turn::NONE, |(_, turn)| turn),
            orientation: crop.map(|_| to.orientation),
            ..choice.clone()
        }
    }
}
