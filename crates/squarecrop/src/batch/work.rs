//! Carrying out one task.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use super::plan::{Action, Placement, Target, Task};
use crate::crop::Cropper;
use crate::decode::{self, Photo};
use crate::encode::{Tags, encode};
use crate::fault::contained;
use crate::framing::Framing;
use crate::geometry::Size;
use crate::limits::{Budget, MAX_FILE_BYTES, Reservation, check_available};
use crate::outcome::{Outcome, Status};
use crate::picture::Picture;
use crate::place::Detector;
use crate::settings::{Crop, Settings};
use crate::stamp::{self, Maker, Stamp};
use crate::text::shown;
use crate::{atomic, model, retouch, sidecar};

const UNDECODABLE: &str = "damaged in a way that cannot be decoded";

/// Draws a thumbnail from the overview of a photo that has this size.
pub type Thumbnailer = fn(&Picture, Size, Option<Framing>) -> Result<Vec<u8>>;

/// What has the name of a photo's square.
enum Earlier {
    NoSquare,
    /// With a digest of the file, to notice an editor that saves it while the new one is made.
    Untouched(u64),
    /// With how that is known.
    Edited(&'static str, Framing),
}

pub struct Worker<'a> {
    settings: &'a Settings,
    detector: OnceLock<Option<Detector>>,
    thumbnailer: Option<Thumbnailer>,
    /// Always reserved in this order, so that two threads cannot wait for each other.
    files: Budget,
    pixels: Budget,
}

impl<'a> Worker<'a> {
    pub fn new(
        settings: &'a Settings,
        detector: Option<Detector>,
        thumbnailer: Option<Thumbnailer>,
    ) -> Worker<'a> {
        let (files, pixels) = (Budget::new(16 << 20, 256 << 20), Budget::new(32 << 20, 512 << 20));
        let detector = detector.map(|given| Some(given).into()).unwrap_or_default();
        Worker { settings, detector, thumbnailer, files, pixels }
    }

    /// The first call may download the model.
    pub fn detector(&self) -> Option<&Detector> {
        self.detector.get_or_init(|| model::standard(self.settings)).as_ref()
    }

    pub fn perform(&self, task: &Task) -> Outcome {
        self.attempt(task).unwrap_or_else(|error| {
            let full = error.downcast_ref().is_some_and(atomic::is_disk_full);
            let status = if full { Status::DiskFull } else { Status::Failed };
            Outcome::new(&task.input, status(format!("{error:#}")))
        })
    }

    /// Opens a photo, with what its sidecars add.
    pub fn read<T>(&self, path: &Path, then: impl FnOnce(&Photo) -> Result<T>) -> Result<T> {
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

    /// How it is known that the photo's square was changed in another program, if it was.
    pub fn edit_of(&self, input: &Path, target: &Target) -> Result<Option<&'static str>> {
        Ok(match self.earlier(input, target)? {
            Earlier::Edited(how, _) => Some(how),
            _ => None,
        })
    }

    fn load(&self, path: &Path) -> Result<(Vec<u8>, Reservation<'_>)> {
        let length = path.metadata()?.len();
        ensure!(length <= MAX_FILE_BYTES, "larger than the limit of {} GiB", MAX_FILE_BYTES >> 30);
        let memory = self.files.reserve(length);
        check_available(length)?;
        Ok((fs::read(path)?, memory))
    }

    fn attempt(&self, Task { input, action }: &Task) -> Result<Outcome> {
        let mut outcome = match action {
            Action::Fail(error) => Outcome::new(input, Status::Failed(error.clone())),
            Action::SkipOwn => Outcome::new(input, Status::OwnFile),
            Action::SkipCopy(best, None) => Outcome::new(input, Status::Duplicate(best.clone())),
            Action::SkipCopy(best, Some(target)) => {
                self.remove(input, target, Status::Duplicate(best.clone()))?
            }
            Action::LeaveOut(target) => self.remove(input, target, Status::LeftOut)?,
            Action::Done(target, framing) => {
                let square = Some((target.path.clone(), *framing));
                Outcome { square, ..Outcome::new(input, Status::AlreadyDone) }
            }
            Action::Crop(target, placement) => match self.earlier(input, target)? {
                Earlier::Edited(how, framing) => kept_as_edited(input, target, how, framing),
                earlier => {
                    self.read(input, |photo| self.crop(input, photo, target, *placement, &earlier))?
                }
            },
        };
        if self.thumbnailer.is_some() && outcome.thumbnail.is_none() && outcome.square.is_some() {
            outcome.thumbnail = self.read(input, |photo| {
                let mut cropper = Cropper::new(photo, &self.settings.recipe);
                let _memory = self.reserve(cropper.memory(None))?;
                self.thumbnail(photo, &mut cropper, outcome.framing())
            })?;
        }
        Ok(outcome)
    }

    fn earlier(&self, input: &Path, target: &Target) -> Result<Earlier> {
        let Maker::Square(stamp) = stamp::maker_of(&target.path) else {
            return Ok(Earlier::NoSquare);
        };
        let (written, how) = match stamp.picture {
            Some(digest) => (Some(digest), retouch::EDITED),
            None => {
                let (recipe, format) = (&self.settings.recipe, target.format);
                let size = recipe.output_side(stamp.framing.square.side);
                let remade = self.read_as_stored(input, |photo| {
                    let side = Some(stamp.framing.square.side);
                    let _memory = self.reserve(Cropper::new(photo, recipe).memory(side))?;
                    retouch::picture_of_first_release(photo, &stamp, size, format)
                })?;
                (remade, retouch::UNPROVEN)
            }
        };
        let (file, _memory) = self.load(&target.path)?;
        Ok(match written.is_some() && written == retouch::shown_picture(&file) {
            true => Earlier::Untouched(stamp::digest(&[&file])),
            false => Earlier::Edited(how, stamp.explained(self.settings).framing),
        })
    }

    fn remove(&self, input: &Path, target: &Target, status: Status) -> Result<Outcome> {
        let removed = match self.earlier(input, target)? {
            Earlier::Edited(how, framing) => {
                return Ok(kept_as_edited(input, target, how, framing));
            }
            Earlier::NoSquare => None,
            Earlier::Untouched(_) => Some(target.path.clone()),
        };
        if let Some(path) = removed.as_ref().filter(|_| !self.settings.dry_run) {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", shown(path)))?;
        }
        Ok(Outcome { removed, ..Outcome::new(input, status) })
    }

    fn crop(
        &self,
        input: &Path,
        photo: &Photo,
        target: &Target,
        placement: Placement,
        earlier: &Earlier,
    ) -> Result<Outcome> {
        let recipe = &self.settings.recipe;
        let mut cropper = Cropper::new(photo, recipe);
        let chosen = match placement {
            Placement::Chosen(square, turn) => Some(cropper.frame_chosen(square, turn)?),
            Placement::Automatic(_) => None,
        };
        let _memory = self.reserve(cropper.memory(chosen.map(|framing| framing.square.side)))?;
        let framing = match (chosen, placement) {
            (Some(framing), _) => framing,
            _ if recipe.skips_as_small(photo.size.short()) => {
                let thumbnail = self.thumbnail(photo, &mut cropper, None)?;
                return Ok(Outcome { thumbnail, ..Outcome::new(input, Status::TooSmall) });
            }
            _ if recipe.crop != Crop::Faces => cropper.frame(None)?,
            (_, Placement::Automatic(Some(by_model))) if self.detector().is_none() => {
                cropper.frame_like(by_model)
            }
            _ => cropper.frame(self.detector())?,
        };
        let thumbnail = self.thumbnail(photo, &mut cropper, Some(framing))?;
        // A dry run decodes too, so that it finds the same broken files.
        let picture = cropper.cut(framing)?;
        let status = if self.settings.dry_run {
            Status::WouldWrite
        } else {
            let stamp = |digest| {
                Stamp { origin: target.origin, framing, picture: Some(digest) }.to_string()
            };
            let tags = Tags { metadata: Some(&photo.metadata), dpi: recipe.dpi, stamp: &stamp };
            let file = encode(picture, target.format, recipe.quality, &tags)?;
            let is_unchanged = |path: &Path| match earlier {
                Earlier::Untouched(digest) => {
                    fs::read(path).is_ok_and(|now| stamp::digest(&[&now]) == *digest)
                }
                _ => false,
            };
            atomic::write(&target.path, &file, is_unchanged)
                .map_err(|error| self.explain_write(error, &target.path))?;
            // Not every drive lets the time be set.
            let _ = set_time(&target.path, photo, input);
            Status::Written
        };
        let square = Some((target.path.clone(), framing));
        Ok(Outcome { square, thumbnail, ..Outcome::new(input, status) })
    }

    fn explain_write(&self, error: io::Error, path: &Path) -> anyhow::Error {
        let locked =
            matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem);
        let hint = if locked && self.settings.out.is_none() { " (try --out)" } else { "" };
        anyhow::Error::new(error).context(format!("cannot write {}{hint}", shown(path)))
    }

    fn thumbnail(
        &self,
        photo: &Photo,
        cropper: &mut Cropper,
        framing: Option<Framing>,
    ) -> Result<Option<Vec<u8>>> {
        self.thumbnailer.map(|draw| draw(cropper.overview()?, photo.upright(), framing)).transpose()
    }
}

fn kept_as_edited(input: &Path, target: &Target, how: &'static str, framing: Framing) -> Outcome {
    let square = Some((target.path.clone(), framing));
    Outcome { square, ..Outcome::new(input, Status::Edited(how)) }
}

/// Gives a square the time when its photo was taken, or else the photo file's time, so that
/// sorting by time keeps both kinds in order.
fn set_time(square: &Path, photo: &Photo, input: &Path) -> io::Result<()> {
    let time = match photo.metadata.best_date().and_then(|taken| taken.instant()) {
        Some(instant) => instant,
        None => input.metadata()?.modified()?,
    };
    fs::File::options().write(true).open(square)?.set_modified(time)
}
