//! What is kept beside a photo and not in it: a photo manager's XMP, Google Takeout's JSON, and a
//! date in the photo's name.

mod takeout;

use std::fs;
use std::path::{Path, PathBuf};

pub use self::takeout::TAKEOUT_ADVICE;
use self::takeout::Takeout;
use crate::decode::Photo;
use crate::geometry::Orientation;
use crate::metadata::{Metadata, Taken, Xmp};

const MAX_BYTES: u64 = 4 << 20;
const XMP_ENDINGS: [&str; 2] = ["xmp", "XMP"];

/// Every path at which `complete` looks for a sidecar.
pub fn candidates(photo: &Path) -> Vec<PathBuf> {
    [&own_xmp_paths(photo)[..], &shared_xmp_paths(photo), &takeout::paths(photo)].concat()
}

pub fn complete(photo: &mut Photo, path: &Path) {
    let [own, shared] = [own_xmp_paths(path), shared_xmp_paths(path)]
        .map(|paths| paths.iter().find_map(|path| read(path)).map(|bytes| Xmp::parse(&bytes)));
    describe(&mut photo.metadata, path, [&own, &shared].into_iter().flatten().collect());
    // `a.xmp` may describe a raw file, whose JPEG was exported upright and cropped.
    if let Some(xmp) = own {
        turn(photo, &xmp);
        let (metadata, regions) = (&mut photo.metadata, xmp.regions());
        metadata.crop = xmp.crop().or(metadata.crop);
        if !regions.list.is_empty() {
            metadata.regions = regions;
        }
    }
}

/// `a.jpg.xmp`.
fn own_xmp_paths(photo: &Path) -> [PathBuf; 2] {
    XMP_ENDINGS.map(|ending| photo.with_added_extension(ending))
}

/// `a.xmp`, which all files called `a` share.
fn shared_xmp_paths(photo: &Path) -> [PathBuf; 2] {
    XMP_ENDINGS.map(|ending| photo.with_extension(ending))
}

/// The date, rating and caption. A photo manager's sidecar holds a person's corrections, so it
/// overrules the photo. Takeout only fills gaps, since its time has lost its zone.
fn describe(metadata: &mut Metadata, path: &Path, xmps: Vec<&Xmp>) {
    if let Some(corrected) = xmps.iter().find_map(|xmp| xmp.taken()) {
        // A sidecar that only repeats the photo's time may leave out its zone and fraction.
        let is_repeated = metadata.taken().is_some_and(|own| {
            own.to_the_second() == corrected.to_the_second()
                && corrected.offset.is_none_or(|offset| own.offset == Some(offset))
        });
        if !is_repeated {
            metadata.set_taken(corrected);
        }
    }
    metadata.offer_taken(xmps.iter().find_map(|xmp| xmp.created()));
    let read_takeout = |sidecar: &PathBuf| Takeout::parse(&read(sidecar)?, path);
    if let Some(takeout) = takeout::paths(path).iter().find_map(read_takeout) {
        metadata.offer_taken(takeout.taken);
        metadata.set_caption(takeout.description.as_deref());
        metadata.rating = takeout.is_favourite.then_some(5).or(metadata.rating);
        metadata.deleted = takeout.is_deleted;
    }
    metadata.rating = xmps.iter().find_map(|xmp| xmp.rating()).or(metadata.rating);
    metadata.set_caption(xmps.iter().flat_map(|xmp| xmp.captions()));
    metadata.date_in_name = Taken::in_name(&path.file_stem().unwrap_or_default().to_string_lossy());
}

fn turn(photo: &mut Photo, xmp: &Xmp) {
    if !photo.is_heic
        && photo.metadata.orientation.is_none()
        && let Some(orientation) = xmp.orientation().filter(|it| *it != Orientation::default())
    {
        // Some exporters turn the pixels and still write the orientation. The size that the
        // sidecar gives shows whether they did, and without one the photo is flagged.
        let is_wide = photo.size.width > photo.size.height;
        let was_wide = xmp.size().map(|size| size.width > size.height);
        if was_wide.is_none_or(|was_wide| was_wide == is_wide) {
            photo.orientation = orientation;
            photo.turned_by_sidecar = true;
        }
    }
}

fn read(path: &Path) -> Option<Vec<u8>> {
    path.metadata().ok().filter(|about| about.is_file() && about.len() <= MAX_BYTES)?;
    fs::read(path).ok()
}
