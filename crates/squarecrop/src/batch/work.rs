//! Carrying out one task.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::plan::{Action, Target, Task};
use crate::atomic;
use crate::cli::{Settings, Small};
use crate::crop::{Cropper, Framing};
use crate::decode::{self, Photo};
use crate::encode::encode;
use crate::fault::contained;
use crate::limits::{Budget, MAX_FILE_BYTES, check_available};
use crate::place::Detector;
use crate::sheet::Thumbnail;
use crate::stamp::{self, Maker, Stamp};
use crate::text::shown;

#[derive(Clone, PartialEq, Eq)]
pub enum Status {
    Written,
    WouldWrite,
    AlreadyDone,
    TooSmall,
    OwnFile,
    Failed(String),
    /// A failure that every later photo would share.
    DiskFull(String),
}

pub struct Outcome {
    pub input: PathBuf,
    pub status: Status,
    pub square: Option<(PathBuf, Framing)>,
    pub thumbnail: Option<Thumbnail>,
}

impl Outcome {
    fn bare(task: &Task, status: Status) -> Outcome {
        Outcome { input: task.input.clone(), status, square: None, thumbnail: None }
    }

    pub fn framing(&self) -> Option<Framing> {
        self.square.as_ref().map(|(_, framing)| *framing)
    }

    pub fn error(&self) -> Option<&str> {
        match &self.status {
            Status::Failed(error) | Status::DiskFull(error) => Some(error),
            _ => None,
        }
    }

    /// The side that the square was scaled up from, if it was.
    pub fn enlarged_from(&self, size: u32) -> Option<u32> {
        self.framing().map(|framing| framing.square.side).filter(|&side| side < size)
    }
}

pub struct Worker<'a> {
    settings: &'a Settings,
    detector: Option<Detector>,
    /// Always reserved in this order, so that two threads cannot wait for each other.
    files: Budget,
    pixels: Budget,
}

impl<'a> Worker<'a> {
    pub fn new(settings: &'a Settings, detector: Option<Detector>) -> Worker<'a> {
        let (files, pixels) = (Budget::new(16 << 20, 256 << 20), Budget::new(32 << 20, 512 << 20));
        Worker { settings, detector, files, pixels }
    }

    pub fn perform(&self, task: &Task) -> Outcome {
        let result = contained(|| self.attempt(task), "damaged in a way that cannot be decoded");
        result.unwrap_or_else(|error| {
            let full = error.downcast_ref().is_some_and(atomic::is_disk_full);
            let status = if full { Status::DiskFull } else { Status::Failed };
            Outcome::bare(task, status(format!("{error:#}")))
        })
    }

    fn attempt(&self, task: &Task) -> Result<Outcome> {
        match &task.action {
            Action::Fail(error) => Ok(Outcome::bare(task, Status::Failed(error.clone()))),
            Action::SkipOwn => Ok(Outcome::bare(task, Status::OwnFile)),
            Action::Crop(target) => self
                .with_photo(&task.input, |photo, cropper| self.crop(task, target, photo, cropper)),
            Action::Done(target, framing) => {
                let thumbnail = match self.settings.sheet {
                    Some(_) => self.with_photo(&task.input, |_, mut cropper| {
                        self.thumbnail(&mut cropper, Some(*framing))
                    })?,
                    None => None,
                };
                let square = Some((target.path.clone(), *framing));
                Ok(Outcome { square, thumbnail, ..Outcome::bare(task, Status::AlreadyDone) })
            }
        }
    }

    fn with_photo<T>(
        &self,
        path: &Path,
        then: impl FnOnce(&Photo, Cropper) -> Result<T>,
    ) -> Result<T> {
        let length = path.metadata()?.len();
        ensure!(length <= MAX_FILE_BYTES, "larger than the limit of {} GiB", MAX_FILE_BYTES >> 30);
        let _file_memory = self.files.reserve(length);
        check_available(length)?;
        let file = fs::read(path)?;
        let photo = decode::open(&file)?;
        let cropper = Cropper::new(&photo, &self.settings.recipe);
        let _pixel_memory = self.pixels.reserve(cropper.memory());
        check_available(cropper.memory())?;
        then(&photo, cropper)
    }

    fn crop(
        &self,
        task: &Task,
        target: &Target,
        photo: &Photo,
        mut cropper: Cropper,
    ) -> Result<Outcome> {
        let recipe = &self.settings.recipe;
        if recipe.small == Small::Skip && photo.size.short() < recipe.size {
            let thumbnail = self.thumbnail(&mut cropper, None)?;
            return Ok(Outcome { thumbnail, ..Outcome::bare(task, Status::TooSmall) });
        }
        let framing = cropper.frame(self.detector.as_ref())?;
        let thumbnail = self.thumbnail(&mut cropper, Some(framing))?;
        // A dry run decodes too, so that it finds the same broken files.
        let picture = cropper.cut(framing)?;
        let status = if self.settings.dry_run {
            Status::WouldWrite
        } else {
            let stamp = Stamp { origin: target.origin, framing }.to_string();
            let file = encode(picture, target.format, recipe.quality, &photo.metadata, &stamp)?;
            let is_square = |path: &Path| matches!(stamp::maker_of(path), Maker::Square(_));
            atomic::write(&target.path, &file, is_square)
                .map_err(|error| self.explain_write(error, &target.path))?;
            if photo.metadata.dates.is_empty() {
                // Scans and chat photos sort by the file's time. Not every drive lets it be set.
                let _ = copy_time(&task.input, &target.path);
            }
            Status::Written
        };
        let square = Some((target.path.clone(), framing));
        Ok(Outcome { square, thumbnail, ..Outcome::bare(task, status) })
    }

    fn explain_write(&self, error: io::Error, path: &Path) -> anyhow::Error {
        let locked =
            matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem);
        let hint = if locked && self.settings.out.is_none() { " (try --out)" } else { "" };
        anyhow::Error::new(error).context(format!("cannot write {}{hint}", shown(path)))
    }

    fn thumbnail(
        &self,
        cropper: &mut Cropper,
        framing: Option<Framing>,
    ) -> Result<Option<Thumbnail>> {
        if self.settings.sheet.is_none() {
            return Ok(None);
        }
        let upright = cropper.upright();
        Thumbnail::new(cropper.overview()?, upright, framing).map(Some)
    }
}

fn copy_time(from: &Path, to: &Path) -> io::Result<()> {
    fs::File::options().write(true).open(to)?.set_modified(from.metadata()?.modified()?)
}
