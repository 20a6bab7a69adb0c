//! Dates and orientations that are kept in a file beside the photo: a photo manager's XMP, or
//! Google Takeout's JSON.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

use crate::decode::Photo;
use crate::geometry::Orientation;
use crate::metadata::{Taken, Xmp};

const MAX_BYTES: u64 = 4 << 20;
/// Takeout cuts a sidecar's name to this many characters, before any `(1)` and `.json`.
const TAKEOUT_NAME_LENGTH: usize = 46;

/// Adds what the photo does not say itself.
pub fn complete(photo: &mut Photo, path: &Path) {
    if photo.metadata.taken().is_none()
        && let Some(taken) = date(path)
    {
        photo.metadata.set_taken(taken);
    }
    // `a.xmp` is not asked: it may describe a raw file, whose JPEG was exported upright.
    if !photo.is_heic
        && photo.metadata.orientation.is_none()
        && let Some(xmp) = xmp(|ending| path.with_added_extension(ending))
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

pub fn date(photo: &Path) -> Option<Taken> {
    let in_xmp = |name: &dyn Fn(&str) -> PathBuf| xmp(name)?.taken();
    in_xmp(&|ending| photo.with_added_extension(ending))
        .or_else(|| in_xmp(&|ending| photo.with_extension(ending)))
        .or_else(|| takeout_date(photo))
}

fn read(path: &Path) -> Option<String> {
    path.metadata().ok().filter(|about| about.is_file() && about.len() <= MAX_BYTES)?;
    fs::read_to_string(path).ok()
}

fn xmp(name: impl Fn(&str) -> PathBuf) -> Option<Xmp> {
    ["xmp", "XMP"].into_iter().find_map(|ending| read(&name(ending))).map(Xmp)
}

fn takeout_date(photo: &Path) -> Option<Taken> {
    let stem = photo.file_stem()?.to_str()?;
    let ending = photo.extension().unwrap_or_default().to_str()?;
    let date = |stem: &str, ending: &str, number: &str| {
        let names = [format!("{stem}.{ending}.supplemental-metadata"), format!("{stem}.{ending}")];
        names.iter().map(String::as_str).chain([stem]).find_map(|name| {
            let name: String = name.chars().take(TAKEOUT_NAME_LENGTH).collect();
            date_in_json(&photo.with_file_name(format!("{name}{number}.json")), stem)
        })
    };
    let (unnumbered, number) = split_number(stem);
    date(stem, ending, "").or_else(|| date(unnumbered, ending, number)).or_else(|| {
        // An edit shares its original's sidecar, and is a JPEG even if the original is not. The
        // word for "edited" follows the account's language.
        let (original, word) = unnumbered.rsplit_once('-')?;
        word.chars().all(|c| !c.is_ascii_digit() && !c.is_ascii_punctuation()).then_some(())?;
        [ending, "HEIC", "heic", "JPG"].into_iter().find_map(|it| date(original, it, number))
    })
}

/// `a(1)` is `a` and `(1)`.
fn split_number(stem: &str) -> (&str, &str) {
    let number = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match number {
        Some((name, digits)) if digits.parse::<u32>().is_ok() => stem.split_at(name.len()),
        _ => (stem, ""),
    }
}

fn date_in_json(path: &Path, stem: &str) -> Option<Taken> {
    let json: Value = serde_json::from_str(read(path)?.trim_start_matches('\u{FEFF}')).ok()?;
    // Long names that begin alike are cut to the same one, but the title is whole.
    let letters = |text: &str| text.chars().filter(char::is_ascii_alphanumeric).collect::<String>();
    let is_another_s = stem.chars().count() > TAKEOUT_NAME_LENGTH
        && json["title"].as_str().is_some_and(|title| {
            !letters(title).starts_with(&letters(stem))
                && !letters(stem).starts_with(&letters(title))
        });
    let time = &json["photoTakenTime"]["timestamp"];
    let seconds = time.as_i64().or_else(|| time.as_str()?.parse().ok())?;
    let instant = Timestamp::from_second(seconds).ok().filter(|_| seconds != 0 && !is_another_s)?;
    Some(Taken::in_own_zone(instant))
}
