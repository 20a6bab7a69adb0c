//! What a person decided about a picture, and the JSON file that holds such choices.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use crate::atomic::{self, folder_of};
use crate::folder_lock;
use crate::geometry::{Orientation, Size, Square, Turn};
use crate::metadata::Taken;
use crate::stored::{self, is_default};
use crate::text::shown;

pub const FILE_NAME: &str = "squarecrop-choices.json";
const VERSION: u64 = 2;
const MAX_BYTES: u64 = 64 << 20;

/// An empty one withdraws earlier choices, also from the squares that were made with them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    /// The photo's name when the choice was made, for whoever reads the file.
    #[serde(skip_serializing_if = "is_default")]
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub square: Option<Square>,
    #[serde(skip_serializing_if = "is_default")]
    pub turn: Turn,
    /// The EXIF orientation that the photo had when `square` was chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub orientation: Option<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub left_out: bool,
    /// If not empty, only these files of the picture are left out.
    #[serde(skip_serializing_if = "is_default", with = "stored::paths")]
    pub only: BTreeSet<PathBuf>,
    /// Under `--unique`, every other copy of the shot is left out too.
    #[serde(skip_serializing_if = "is_default")]
    pub with_copies: bool,
    /// `--unique` takes it for no other photo's copy.
    #[serde(skip_serializing_if = "is_default")]
    pub distinct: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<Taken>,
    #[serde(skip_serializing_if = "is_default")]
    pub caption: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub position: Option<Position>,
}

/// A place in the book's order. A moved page takes its neighbour's date and name, and a `step`
/// before or after it, so it stays put when other photos come and go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub date: Taken,
    pub name: String,
    pub step: f64,
}

impl Choice {
    pub fn leaves_out(&self, file: &Path) -> bool {
        self.left_out && (self.only.is_empty() || self.only.contains(file))
    }

    /// The chosen square on a photo that now has this orientation and upright size. If the photo
    /// has been turned since, the square turns with it, and the chosen turn is no longer needed.
    pub fn crop(&self, orientation: u8, upright: Size) -> Option<(Square, Turn)> {
        let square = self.square?;
        let [then, now] = [self.orientation.unwrap_or(orientation), orientation]
            .map(|exif| Orientation::from_exif(exif.into()));
        if then == now {
            return Some((square, self.turn));
        }
        let flipped = |Square { x, y, side }, by: Orientation, size: Size| {
            let flip = |start, length: u32| length as i32 - start - side as i32;
            let x = if by.flip_x { flip(x, size.width) } else { x };
            Square { x, y: if by.flip_y { flip(y, size.height) } else { y }, side }
        };
        let Square { x, y, side } = flipped(square, then, then.turn(now.turn(upright)));
        let (x, y) = if then.transpose == now.transpose { (x, y) } else { (y, x) };
        Some((flipped(Square { x, y, side }, now, upright), Turn::NONE))
    }
}

/// By the hash of each picture.
pub type Choices = BTreeMap<u64, Choice>;

#[derive(Default)]
pub struct ChoicesFile {
    pub photos: Choices,
    /// Version 1's choices, by fingerprint, whose photos have not been met since.
    pub unmatched: Choices,
}

impl ChoicesFile {
    /// A file that does not exist is empty.
    pub fn read(path: &Path) -> Result<ChoicesFile> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Contents {
            version: u64,
            photos: BTreeMap<String, Choice>,
            #[serde(default)]
            unmatched: BTreeMap<String, Choice>,
        }
        let by_number = |entries: BTreeMap<String, Choice>| -> Result<Choices> {
            let keyed = |(key, choice): (String, Choice)| match u64::from_str_radix(&key, 16) {
                Ok(number) => Ok((number, choice)),
                Err(_) => Err(anyhow!("{key:?} is not a photo's hash")),
            };
            entries.into_iter().map(keyed).collect()
        };
        let load = || -> Result<ChoicesFile> {
            let Some(contents) = stored::read::<Contents>(path, VERSION, MAX_BYTES)? else {
                return Ok(ChoicesFile::default());
            };
            let photos = by_number(contents.photos)?;
            Ok(match contents.version {
                1 => ChoicesFile { photos: Choices::new(), unmatched: photos },
                _ => ChoicesFile { photos, unmatched: by_number(contents.unmatched)? },
            })
        };
        load().map_err(|cause| {
            let path = shown(path);
            anyhow!(
                "cannot read the choices in {path}: {cause:#}. Mend that file, or move it away."
            )
        })
    }

    /// Another run may be choosing too, so the file is read afresh, under a lock on its folder.
    /// `locked` is the folder that this run has locked already.
    pub fn update(
        path: &Path,
        locked: Option<&Path>,
        change: impl FnOnce(&mut ChoicesFile),
    ) -> Result<()> {
        let unwritable = || format!("cannot write {}", shown(path));
        // A choices file that is a link stays one.
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        fs::create_dir_all(folder_of(&real)).with_context(unwritable)?;
        let folder = folder_of(&real).canonicalize().unwrap_or_else(|_| folder_of(&real).into());
        let _lock = (locked != Some(&folder)).then(|| folder_lock::take(&folder, || Ok(())));
        let mut file = ChoicesFile::read(path)?;
        change(&mut file);
        atomic::write(&real, file.render()?.as_bytes(), |_| true).with_context(unwritable)
    }

    /// A line for each photo, in the order of their names.
    fn render(&self) -> Result<String> {
        let section = |title: &str, choices: &Choices| -> Result<String> {
            let mut entries = Vec::from_iter(choices);
            entries.sort_by_key(|(_, choice)| &choice.name);
            let line =
                |(key, it)| Ok(format!("    \"{key:016x}\": {}", serde_json::to_string(it)?));
            let lines = entries.into_iter().map(line).collect::<Result<Vec<_>>>()?.join(",\n");
            Ok(format!(",\n  \"{title}\": {{\n{lines}\n  }}"))
        };
        let mut sections = section("photos", &self.photos)?;
        if !self.unmatched.is_empty() {
            sections += &section("unmatched", &self.unmatched)?;
        }
        Ok(format!("{{\n  \"version\": {VERSION}{sections}\n}}\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_covers_the_same_pixels_however_its_photo_is_turned_later() {
        let stored = Size::new(300, 200);
        let square = Square { x: 10, y: 30, side: 50 };
        let in_stored = |square: Square, exif: u8| {
            let orientation = Orientation::from_exif(exif.into());
            let upright = orientation.turn(stored);
            orientation.to_stored(square.within(upright), upright)
        };
        for (then, now) in (1..=8).flat_map(|then| (1..=8).map(move |now| (then, now))) {
            let choice =
                Choice { square: Some(square), orientation: Some(then), ..Choice::default() };
            let upright = Orientation::from_exif(now.into()).turn(stored);
            let (moved, _) = choice.crop(now, upright).unwrap();
            assert_eq!(in_stored(moved, now), in_stored(square, then), "{then} to {now}");
        }
    }
}
