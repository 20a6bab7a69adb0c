//! The work on single files: reading a photo, making its square, and checking or removing one.

use std::cell::Cell;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::OnceLock;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use jiff::civil::Time;

use super::find::FileState;
use crate::crop::Cropper;
use crate::decode::{self, Photo};
use crate::encode::{Tags, encode};
use crate::facts::Facts;
use crate::fault::contained;
use crate::format::Format;
use crate::framing::Framing;
use crate::geometry::{Orientation, Size};
use crate::limits::{Budget, MAX_FILE_BYTES, Reservation, check_available};
use crate::metadata::Taken;
use crate::picture::Picture;
use crate::place::Detector;
use crate::plan::{Make, Placement, names};
use crate::record::{PhotoFile, SquareFile};
use crate::settings::{Crop, OutputSize, Recipe, Settings};
use crate::stamp::{Sample, Stamp};
use crate::text::shown;
use crate::{atomic, legacy, model, retouch, sidecar, signature};

const UNDECODABLE: &str = "damaged in a way that cannot be decoded";

/// Draws a thumbnail from the overview of a photo that has this size.
pub type Thumbnailer = fn(&Picture, Size, Option<Framing>) -> Result<Vec<u8>>;

/// A square's file, checked just before it is replaced or removed.
pub enum Checked {
    Missing,
    /// With a hash of the file, to notice an editor that saves it while the new one is made.
    Untouched(u64),
    Retouched,
}

pub struct Made {
    pub square: SquareFile,
    pub sketch: Option<String>,
    pub thumbnail: Option<Vec<u8>>,
}

pub struct Worker {
    pub is_dry_run: bool,
    is_offline: bool,
    detector: OnceLock<Option<Detector>>,
    thumbnailer: Option<Thumbnailer>,
    /// The memory budgets are always reserved in this order, so that two threads cannot deadlock.
    files: Budget,
    pixels: Budget,
}

impl Worker {
    pub fn new(
        settings: &Settings,
        detector: Option<Detector>,
        thumbnailer: Option<Thumbnailer>,
    ) -> Worker {
        Worker {
            is_dry_run: settings.dry_run,
            is_offline: settings.offline,
            detector: detector.map(|given| Some(given).into()).unwrap_or_default(),
            thumbnailer,
            files: Budget::new(16 << 20, 256 << 20),
            pixels: Budget::new(32 << 20, 512 << 20),
        }
    }

    /// The first call may download the model.
    pub fn detector(&self) -> Option<&Detector> {
        self.detector.get_or_init(|| model::standard(self.is_offline, self.is_dry_run)).as_ref()
    }

    /// Whether the model has been loaded so far.
    pub fn has_model(&self) -> bool {
        self.detector.get().is_some_and(Option::is_some)
    }

    pub fn draws_thumbnails(&self) -> bool {
        self.thumbnailer.is_some()
    }

    /// Opens a photo, with what its sidecars add.
    pub fn read<T>(&self, path: &Path, then: impl FnOnce(&mut Photo) -> Result<T>) -> Result<T> {
        self.read_as_stored(path, |photo| {
            sidecar::complete(photo, path);
            then(photo)
        })
    }

    pub fn read_as_stored<T>(
        &self,
        path: &Path,
        then: impl FnOnce(&mut Photo) -> Result<T>,
    ) -> Result<T> {
        let (file, _memory) = self.load(path)?;
        contained(|| then(&mut decode::open(&file)?), UNDECODABLE)
    }

    /// Waits for memory to decode in.
    pub fn reserve(&self, bytes: u64) -> Result<Reservation<'_>> {
        let reservation = self.pixels.reserve(bytes);
        check_available(bytes)?;
        Ok(reservation)
    }

    fn load(&self, path: &Path) -> Result<(Vec<u8>, Reservation<'_>)> {
        let length = path.metadata()?.len();
        ensure!(length <= MAX_FILE_BYTES, "larger than the limit of {} GiB", MAX_FILE_BYTES >> 30);
        let memory = self.files.reserve(length);
        check_available(length)?;
        Ok((fs::read(path)?, memory))
    }

    /// A photo's entry for the record, from its headers and its hash.
    pub fn describe(
        &self,
        path: &Path,
        sample: &Sample,
        format: Format,
        revision: u64,
        sidecars: u64,
    ) -> Result<PhotoFile> {
        let (file, _memory) = self.load(path)?;
        let modified = path.metadata()?.modified().unwrap_or(UNIX_EPOCH);
        let local = Taken::in_own_zone(modified.try_into().unwrap_or_default()).local;
        let describe = || {
            let mut photo = decode::open(&file)?;
            sidecar::complete(&mut photo, path);
            let is_orientation =
                |exif: &u8| Orientation::from_exif((*exif).into()) == photo.orientation;
            Ok(PhotoFile {
                id: 0,
                path: path.into(),
                revision,
                sidecars,
                bytes: sample.length,
                picture: decode::picture_hash(&file).unwrap_or_else(|_| decode::bytes_hash(&file)),
                fingerprint: legacy::fingerprint(sample),
                format,
                is_heic: photo.is_heic,
                orientation: (1..=8).find(is_orientation).unwrap_or(1),
                facts: Facts::of(&photo),
                // To the second, as a square's name keeps it.
                file_time: Taken {
                    local: local.with().subsec_nanosecond(0).build()?,
                    offset: None,
                },
                shot: None,
                sketch: None,
            })
        };
        contained(describe, UNDECODABLE)
    }

    /// Whether the new picture at an old one's path is an edit of it, and not another photo, such
    /// as the next memory card's.
    pub fn is_edit(&self, old: &PhotoFile, new: &PhotoFile) -> bool {
        if let (Some(old), Some(new)) = (old.facts.date, new.facts.date) {
            let is_same_time = old.to_the_second() == new.to_the_second();
            // Equal times prove little at midnight, which is what a date with no time or an unset
            // clock gives.
            if !is_same_time || old.local.time() != Time::midnight() {
                return is_same_time;
            }
        }
        let sketch = || self.sketch(&new.path);
        old.sketch
            .as_ref()
            .is_some_and(|old| sketch().is_ok_and(|new| signature::is_same_scene(old, &new)))
    }

    pub fn sketch(&self, photo: &Path) -> Result<String> {
        self.with_cropper(photo, &Recipe::default(), |it| signature::sketch(it.overview()?))
    }

    pub fn with_cropper<T>(
        &self,
        path: &Path,
        recipe: &Recipe,
        then: impl FnOnce(&mut Cropper) -> Result<T>,
    ) -> Result<T> {
        self.read(path, |photo| {
            let mut cropper = Cropper::new(photo, recipe);
            let _memory = self.reserve(cropper.memory(None))?;
            then(&mut cropper)
        })
    }

    /// Makes the thumbnail of a photo that gets no new square in this run.
    pub fn thumbnail(
        &self,
        photo: &PhotoFile,
        recipe: &Recipe,
        framing: Option<Framing>,
    ) -> Result<Option<Vec<u8>>> {
        let draw = |draw: Thumbnailer| {
            self.with_cropper(&photo.path, recipe, |it| {
                draw(it.overview()?, photo.facts.upright, framing)
            })
        };
        self.thumbnailer.map(draw).transpose()
    }

    /// Whether a square no longer shows the picture that its stamp has the digest of.
    pub fn shows_other_picture(&self, path: &Path, stamp: &Stamp) -> Result<bool> {
        Ok(stamp.picture.is_some() && stamp.picture != retouch::shown_picture(&self.load(path)?.0))
    }

    /// A square of 0.1.0 can be checked only against its `photo`.
    pub fn check(&self, square: &SquareFile, photo: Option<&PhotoFile>) -> Result<Checked> {
        let SquareFile { path, stamp, .. } = square;
        if path.symlink_metadata().is_err() {
            return Ok(Checked::Missing);
        }
        let written = match (stamp.picture, photo, names::size_in(path), Format::named_by(path)) {
            (None, Some(photo), Some(OutputSize::Pixels(size)), Some(format)) => self
                .read_as_stored(&photo.path, |photo| {
                    let recipe = Recipe { size: OutputSize::Pixels(size), ..Recipe::default() };
                    let side = Some(stamp.framing.square.side);
                    let _memory = self.reserve(Cropper::new(photo, &recipe).memory(side))?;
                    legacy::first_release_picture(photo, stamp, size, format)
                })?,
            (digest, ..) => digest,
        };
        let (file, _memory) = self.load(path)?;
        Ok(match written.is_some() && written == retouch::shown_picture(&file) {
            true => Checked::Untouched(decode::bytes_hash(&file)),
            false => Checked::Retouched,
        })
    }

    /// `earlier` is the photo's square so far, and `replaced` the hash of the file that may be
    /// replaced. Only a book's photos are sketched.
    pub fn make(
        &self,
        file: &PhotoFile,
        make: &Make,
        recipe: &Recipe,
        earlier: Option<&Path>,
        replaced: Option<u64>,
    ) -> Result<Made> {
        // A square is written with no XMP, so any there is a person's: stars, a caption, keywords.
        let take_xmp = |path| self.read_as_stored(path, |it| Ok(it.metadata.xmp.take())).ok()?;
        let xmp = earlier.and_then(take_xmp);
        let is_in_book = make.origin.name == 0;
        self.read(&file.path, |photo| {
            make.date.into_iter().for_each(|date| photo.metadata.set_taken(date));
            let mut cropper = Cropper::new(photo, recipe);
            let chosen = match make.placement {
                Placement::Chosen(square, turn) => Some(cropper.frame_chosen(square, turn)?),
                Placement::Automatic(_) => None,
            };
            let _memory =
                self.reserve(cropper.memory(chosen.map(|framing| framing.square.side)))?;
            let framing = match (chosen, make.placement) {
                (Some(framing), _) => framing,
                _ if recipe.crop != Crop::Faces => cropper.frame(None)?,
                (_, Placement::Automatic(Some(by_model))) if self.detector().is_none() => {
                    cropper.frame_like(by_model)
                }
                _ => cropper.frame(self.detector())?,
            };
            let thumbnail = self
                .thumbnailer
                .map(|draw| draw(cropper.overview()?, photo.upright(), Some(framing)));
            let thumbnail = thumbnail.transpose()?;
            let sketch = match &file.sketch {
                None if is_in_book => Some(signature::sketch(cropper.overview()?)?),
                known => known.clone(),
            };
            // A dry run decodes too, so that it finds the same broken files.
            let picture = cropper.cut(framing)?;
            let stamp = Cell::new(Stamp { origin: make.origin, framing, picture: None });
            let mut revision = 0;
            if !self.is_dry_run {
                let write_stamp = |digest| {
                    stamp.set(Stamp { picture: Some(digest), ..stamp.get() });
                    stamp.get().to_string()
                };
                let tags = Tags {
                    metadata: Some(&photo.metadata),
                    dpi: recipe.dpi,
                    xmp: xmp.as_deref(),
                    stamp: &write_stamp,
                };
                let bytes = encode(picture, make.format, recipe.quality, &tags)?;
                let is_unchanged = |path: &Path| {
                    fs::read(path).is_ok_and(|now| Some(decode::bytes_hash(&now)) == replaced)
                };
                atomic::write(&make.path, &bytes, is_unchanged)
                    .map_err(|error| explain_write(error, &make.path, is_in_book))?;
                // Sorting by time then keeps dated and undated photos in order. Not every drive
                // lets the time be set.
                let date = make.date.or(file.facts.date).unwrap_or(file.file_time);
                let _ = date.instant().map(|time| set_time(&make.path, time));
                revision = FileState::at(&make.path).map_or(0, |state| state.revision);
            }
            let (path, stamp, photo) = (make.path.clone(), stamp.get(), Some(file.id));
            let square = SquareFile {
                path,
                revision,
                stamp,
                photo,
                side: Some(recipe.output_side(framing.square.side)),
                is_retouched: false,
                has_own_name: false,
            };
            Ok(Made { square, sketch, thumbnail })
        })
    }

    /// Returns false for a square that turns out to be retouched, and stays.
    pub fn remove(&self, square: &SquareFile, photo: Option<&PhotoFile>) -> Result<bool> {
        match self.check(square, photo)? {
            Checked::Retouched => return Ok(false),
            Checked::Untouched(_) if !self.is_dry_run => {
                fs::remove_file(&square.path)
                    .with_context(|| format!("cannot remove {}", shown(&square.path)))?;
            }
            _ => {}
        }
        Ok(true)
    }

    pub fn rename(&self, square: &mut SquareFile, to: &Path) -> io::Result<()> {
        if !self.is_dry_run {
            // Where letter case does not count, the new name may be this very file's.
            let revision = |path| FileState::at(path).ok().map(|state| state.revision);
            if to.symlink_metadata().is_ok() && revision(to) != revision(&square.path) {
                return Err(ErrorKind::AlreadyExists.into());
            }
            fs::create_dir_all(atomic::folder_of(to))?;
            fs::rename(&square.path, to)?;
            square.revision = revision(to).unwrap_or(0);
        }
        square.path = to.into();
        Ok(())
    }
}

fn explain_write(error: io::Error, path: &Path, is_in_book: bool) -> anyhow::Error {
    let locked =
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem);
    let hint = if locked && !is_in_book { " (try --out)" } else { "" };
    anyhow::Error::new(error).context(format!("cannot write {}{hint}", shown(path)))
}

fn set_time(square: &Path, time: SystemTime) -> io::Result<()> {
    fs::File::options().write(true).open(square)?.set_modified(time)
}
