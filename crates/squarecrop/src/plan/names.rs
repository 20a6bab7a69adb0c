//! What squares are called.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;

use crate::decode;
use crate::format::{Format, has_ending};
use crate::settings::OutputSize;

/// The most that common file systems allow.
const MAX_NAME_BYTES: usize = 255;
const DATE_PREFIX: &str = "%Y-%m-%d_%H%M%S_";

/// Names that differ only in case are one file on macOS, Windows and memory cards.
pub fn key(path: &Path) -> Vec<u8> {
    match path.to_str() {
        Some(text) => text.to_lowercase().into_bytes(),
        None => path.as_os_str().to_ascii_lowercase().into_encoded_bytes(),
    }
}

/// The start of each name, for photos in the book's order, given with their times and paths.
/// Photos of one second are numbered if their own names would sort in another order.
pub fn date_prefixes(photos: &[(DateTime, &Path)]) -> Vec<String> {
    let dated = |&(time, path): &(DateTime, &Path)| {
        (time.strftime(DATE_PREFIX).to_string(), sort_name(path))
    };
    let dated = Vec::from_iter(photos.iter().map(dated));
    let mut prefixes = Vec::with_capacity(photos.len());
    for second in dated.chunk_by(|a, b| a.0 == b.0) {
        let (is_sorted, digits) = (second.is_sorted(), second.len().to_string().len());
        prefixes.extend(second.iter().zip(1..).map(|((prefix, _), number)| match is_sorted {
            true => prefix.clone(),
            false => format!("{prefix}{number:0digits$}_"),
        }));
    }
    prefixes
}

/// The part of a square's name that orders photos of the same time.
pub fn sort_name(photo: &Path) -> String {
    format!("{}-", photo.file_stem().unwrap_or_default().to_string_lossy())
}

pub fn date_in(square: &Path) -> Option<DateTime> {
    let name = square.file_name()?.to_string_lossy();
    DateTime::strptime(DATE_PREFIX, name.get(.."2019-06-01_120000_".len())?).ok()
}

/// The size that a square's name states.
pub fn size_in(square: &Path) -> Option<OutputSize> {
    match square.file_stem()?.to_string_lossy().rsplit_once('-')?.1 {
        "max" => Some(OutputSize::Max),
        digits => digits.parse().ok().map(OutputSize::Pixels),
    }
}

/// Whether a file's name could be that of the square of a photo for whose stem `is_photo` holds.
pub fn may_be_square_of(file: &Path, is_photo: impl Fn(&str) -> bool) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let Some((rest, _)) = name.rsplit_once('-') else { return false };
    let before_ending = |(at, _)| {
        let ending = rest[at + 1..].split('-').next().unwrap_or_default();
        let is_ending =
            ending == "photo" || decode::is_named_as_photo(format!("a.{ending}").as_ref());
        is_ending && is_photo(&rest[..at])
    };
    let was_shortened = name.len() + char::MAX.len_utf8() > MAX_NAME_BYTES;
    was_shortened || is_photo(rest) || rest.match_indices('-').any(before_ending)
}

/// The part of a photo's name that its square's starts with.
pub fn stem(photo: &Path) -> &OsStr {
    let stem = if decode::is_named_as_photo(photo) { photo.file_stem() } else { photo.file_name() };
    stem.unwrap_or_default()
}

/// `a-800.jpg`, then `a-heic-800.jpg`, then `a-heic-2-800.jpg` and so on.
pub fn square_name(
    prefix: &str,
    photo: &Path,
    format: Format,
    size: OutputSize,
    attempt: usize,
) -> PathBuf {
    let own_ending = photo.extension().filter(|_| decode::is_named_as_photo(photo));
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
    let mut whole = OsString::from(prefix);
    whole.push(shortened(stem(photo), MAX_NAME_BYTES - prefix.len() - name.len()));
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
