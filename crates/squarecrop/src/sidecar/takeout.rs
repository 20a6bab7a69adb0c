//! The JSON file that Google Takeout writes beside each photo.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

use crate::metadata::Taken;

/// A photo and its sidecar are often in different zips of one Takeout.
pub const TAKEOUT_ADVICE: &str =
    "unzip them all into one folder, so that each photo lies beside the file with its date";

/// Takeout cuts a sidecar's name to this many characters, before any `(1)` and `.json`.
const NAME_LENGTH: usize = 46;

pub struct Takeout {
    pub taken: Option<Taken>,
    pub description: Option<String>,
    pub is_favourite: bool,
    pub is_deleted: bool,
}

impl Takeout {
    /// `None` if the file is not Takeout's sidecar for this photo.
    pub fn parse(bytes: &[u8], photo: &Path) -> Option<Takeout> {
        let json: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).ok()?;
        if is_for_another_photo(json["title"].as_str(), photo.file_stem()?.to_str()?) {
            return None;
        }
        let time = &json["photoTakenTime"]["timestamp"];
        let seconds = time.as_i64().or_else(|| time.as_str()?.parse().ok())?;
        let instant = Timestamp::from_second(seconds).ok().filter(|_| seconds != 0);
        Some(Takeout {
            taken: instant.map(Taken::in_own_zone),
            description: json["description"].as_str().map(String::from),
            is_favourite: json["favorited"] == true,
            is_deleted: json["trashed"] == true,
        })
    }
}

/// The paths that a photo's sidecar may have, the likeliest first.
pub fn paths(photo: &Path) -> Vec<PathBuf> {
    let stem = photo.file_stem().unwrap_or_default().to_string_lossy();
    let ending = photo.extension().unwrap_or_default().to_string_lossy();
    let mut paths = Vec::new();
    let mut add = |stem: &str, ending: &str, number: &str| {
        for base in [&format!("{stem}.{ending}"), stem] {
            for name in [&format!("{base}.supplemental-metadata"), base] {
                let end = name.char_indices().nth(NAME_LENGTH).map_or(name.len(), |(at, _)| at);
                paths.push(photo.with_file_name(format!("{}{number}.json", &name[..end])));
            }
        }
    };
    add(&stem, &ending, "");
    let (unnumbered, number) = split_number(&stem);
    if !number.is_empty() {
        add(unnumbered, &ending, number);
    }
    // An edit shares its original's sidecar, and is a JPEG even if the original is not. The word
    // for "edited" follows the account's language.
    if let Some((original, word)) = unnumbered.rsplit_once('-')
        && word.chars().all(|c| !c.is_ascii_digit() && !c.is_ascii_punctuation())
    {
        [&ending, "HEIC", "heic", "JPG"].into_iter().for_each(|it| add(original, it, number));
    }
    paths
}

/// Splits `a(1)` into `a` and `(1)`.
fn split_number(stem: &str) -> (&str, &str) {
    let number = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match number {
        Some((name, digits)) if digits.parse::<u32>().is_ok() => stem.split_at(name.len()),
        _ => (stem, ""),
    }
}

/// Long names that begin alike are cut to the same sidecar name, but the title in it is whole.
fn is_for_another_photo(title: Option<&str>, stem: &str) -> bool {
    let letters = |text: &str| text.chars().filter(char::is_ascii_alphanumeric).collect::<String>();
    let title = title.map(|title| title.rsplit_once('.').map_or(title, |(stem, _)| stem));
    stem.chars().count() > NAME_LENGTH
        && title.map(letters).is_some_and(|title| {
            !title.starts_with(&letters(stem)) && !letters(stem).starts_with(&title)
        })
}
