//! How squarecrop knows its own files: a line in their EXIF `Software` field.
//!
//! Names prove nothing, since an original may be called `face-400.jpg`, and a list kept elsewhere
//! would not follow the files when they are moved.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::framing::{Flag, Framing, Placed};
use crate::geometry::Square;
use crate::settings::{Crop, Fill, Group, OutputSize, Recipe, Small};

const OPENING: &str = "squarecrop (";
pub const SHEET: &str = "squarecrop (sheet)";

/// Every format keeps its EXIF this close to one end of the file.
const END_BYTES: u64 = 8 << 10;

/// Which photo a square shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    /// The hash of its picture, with digests of the metadata that changes the square's pixels, and
    /// of the metadata that is copied into the square.
    Picture { picture: u64, appearance: u64, tags: u64 },
    /// The photo's fingerprint, as used by stamp versions 1 and 2.
    Fingerprint(u64),
}

impl Identity {
    pub fn picture(self) -> Option<u64> {
        if let Identity::Picture { picture, .. } = self { Some(picture) } else { None }
    }

    /// What decides the photo's upright pixels.
    pub fn pixels(self) -> Option<(u64, u64)> {
        match self {
            Identity::Picture { picture, appearance, .. } => Some((picture, appearance)),
            Identity::Fingerprint(_) => None,
        }
    }
}

/// What a square was made from, and how, as digests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The photo's name, for a square that lies beside it. 0 for a square in a book's folder.
    pub name: u64,
    pub photo: Identity,
    pub recipe: u64,
    /// The options that place a square among faces.
    pub rules: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Stamp {
    pub origin: Origin,
    pub framing: Framing,
    /// A digest of the picture as it was written. Version 1 has none.
    pub picture: Option<u64>,
}

/// Each version adds words to the end of the one before.
impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Origin { name, photo, recipe, rules } = self.origin;
        let Framing { square: Square { x, y, side }, turn, placed, cut_off, .. } = self.framing;
        let flag = self.framing.flag.map_or("-", Flag::name);
        let [padded, guessed] = [self.framing.padded, self.framing.guessed].map(u8::from);
        let (placed, turn) = (placed.name(), u16::from(turn));
        let picture = self.picture.map_or("-".into(), |digest| format!("{digest:x}"));
        let (version, key, third) = match photo {
            Identity::Fingerprint(key) => (2, key, String::new()),
            Identity::Picture { picture, appearance, tags } => {
                (3, picture, format!(" {appearance:x} {tags:x} {cut_off}"))
            }
        };
        write!(f, "{OPENING}v{version} {name:x} {key:x} {recipe:x} {x} {y} {side} {padded} ")?;
        write!(f, "{guessed} {flag} {placed} {turn} {rules:x} {picture}{third})")
    }
}

impl From<Stamp> for String {
    fn from(stamp: Stamp) -> String {
        stamp.to_string()
    }
}

impl TryFrom<String> for Stamp {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Stamp, &'static str> {
        let words = text.strip_prefix(OPENING).and_then(|rest| rest.strip_suffix(')'));
        words.and_then(Stamp::parse).ok_or("not a square's stamp")
    }
}

impl Stamp {
    fn parse(words: &str) -> Option<Stamp> {
        let words: Vec<&str> = words.split(' ').collect();
        let (&[version, name, key, recipe, x, y, side, padded, guessed, flag], later) =
            words.split_first_chunk()?;
        let hex = |word| u64::from_str_radix(word, 16).ok();
        let unstated = [if guessed == "1" { "interest" } else { "faces" }, "0", "0", "-"];
        let (&[placed, turn, rules, picture], third) = match version {
            "v1" => (&unstated, later),
            _ => later.split_first_chunk()?,
        };
        let (photo, cut_off) = match (version, third) {
            ("v1" | "v2", []) => (Identity::Fingerprint(hex(key)?), 0),
            ("v3", &[appearance, tags, cut_off]) => {
                let (picture, appearance, tags) = (hex(key)?, hex(appearance)?, hex(tags)?);
                (Identity::Picture { picture, appearance, tags }, cut_off.parse().ok()?)
            }
            _ => return None,
        };
        Some(Stamp {
            origin: Origin { name: hex(name)?, photo, recipe: hex(recipe)?, rules: hex(rules)? },
            framing: Framing {
                square: [x.parse().ok()?, y.parse().ok()?, side.parse().ok()?].try_into().ok()?,
                turn: turn.parse::<u16>().ok()?.try_into().ok()?,
                placed: Placed::ALL.into_iter().find(|known| known.name() == placed)?,
                padded: padded == "1",
                guessed: guessed == "1",
                flag: Flag::ALL.into_iter().find(|known| known.name() == flag),
                cut_off,
            },
            picture: hex(picture),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    Other,
    Square(Stamp),
    Sheet,
    /// Stamped in a form that this release does not know.
    LaterRelease,
}

/// A file's start, middle and end: enough to tell what it is and who made it.
pub struct Sample {
    pub bytes: Vec<u8>,
    pub length: u64,
}

impl Sample {
    pub fn read(path: &Path) -> io::Result<Sample> {
        // Opening a pipe would wait for ever.
        let about = path.metadata()?;
        if !about.is_file() {
            return Err(io::Error::other("not an ordinary file"));
        }
        let mut file = File::open(path)?;
        let mut bytes = Vec::with_capacity(3 * END_BYTES as usize);
        let (last, mut read_to) = (about.len().saturating_sub(END_BYTES), 0);
        for start in [0, last / 2, last] {
            let start = file.seek(SeekFrom::Start(start.max(read_to)))?;
            (&mut file).take(END_BYTES).read_to_end(&mut bytes)?;
            read_to = start + END_BYTES;
        }
        Ok(Sample { bytes, length: about.len() })
    }

    pub fn maker(&self) -> Maker {
        let stamp_at = |at: usize| {
            let rest = &self.bytes[at + OPENING.len()..];
            let end = rest.iter().position(|&byte| byte == b')')?;
            match (str::from_utf8(&rest[..end]).ok()?, rest.get(end + 1)) {
                ("sheet", _) => Some(Maker::Sheet),
                // EXIF text ends in a zero. A copy in an editor's XMP history does not.
                (words, Some(0)) if words.starts_with('v') => {
                    Some(Stamp::parse(words).map_or(Maker::LaterRelease, Maker::Square))
                }
                _ => None,
            }
        };
        memchr::memmem::find_iter(&self.bytes, OPENING).find_map(stamp_at).unwrap_or(Maker::Other)
    }
}

/// Who made the file at `path`. A link is never ours, whatever it points at.
pub fn maker_of(path: &Path) -> Maker {
    match Sample::read(path) {
        Ok(sample) if !path.is_symlink() => sample.maker(),
        _ => Maker::Other,
    }
}

pub fn digest(parts: &[&[u8]]) -> u64 {
    let hash = parts.iter().fold(Sha256::new(), Digest::chain_update).finalize();
    hash[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Options that 0.1.0 lacked count only when they are used, so its squares stay finished.
pub fn recipe_digest(recipe: &Recipe) -> u64 {
    let Recipe { crop, fill, resize, small, quality, dpi, .. } = *recipe;
    let size = if let OutputSize::Pixels(size) = recipe.size { size } else { 0 };
    let switches = [crop == Crop::Faces, resize, small == Small::Pad].map(u8::from);
    let [filled, red, green, blue] = match fill {
        Fill::Blur => [0; 4],
        Fill::Colour([red, green, blue]) => [1, red, green, blue],
    };
    let later = [
        &[u8::from(crop == Crop::Whole), filled, red, green, blue][..],
        &dpi.unwrap_or(0).to_le_bytes(),
        &rules_digest(recipe).to_le_bytes(),
    ]
    .concat();
    let later = if later.iter().all(|&byte| byte == 0) { &[][..] } else { &later };
    digest(&[&size.to_le_bytes(), &switches, &[quality], later])
}

pub fn rules_digest(recipe: &Recipe) -> u64 {
    let micrometres = (recipe.trim_inches * 25_400.0).round() as u64;
    micrometres << 1 | u64::from(recipe.group == Group::Fit)
}

/// The trim that a `rules_digest` holds.
pub fn trim_of(rules: u64) -> u64 {
    rules >> 1
}

pub fn name_digest(photo: &Path) -> u64 {
    digest(&[photo.file_name().unwrap_or_default().as_encoded_bytes()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Turn;

    fn maker(text: &str) -> Maker {
        Sample { bytes: format!("II*\0{text}\0pixels").into(), length: 0 }.maker()
    }

    #[test]
    fn the_first_release_s_stamp_is_read() {
        let text = "squarecrop (v1 a1 b2 c3 40 -7 600 1 0 faces_left_out)";
        let stamp = Stamp {
            origin: Origin {
                name: 0xa1,
                photo: Identity::Fingerprint(0xb2),
                recipe: 0xc3,
                rules: 0,
            },
            framing: Framing {
                square: Square { x: 40, y: -7, side: 600 },
                turn: Turn::NONE,
                placed: Placed::Faces,
                padded: true,
                guessed: false,
                flag: Some(Flag::FacesLeftOut),
                cut_off: 0,
            },
            picture: None,
        };
        assert_eq!(maker(text), Maker::Square(stamp));
        assert_eq!(Stamp::try_from(stamp.to_string()), Ok(stamp));
    }

    #[test]
    fn the_second_version_reads_and_writes_the_same() {
        let text = "squarecrop (v2 a1 b2 c3 40 -7 600 0 0 - chosen 270 1771 d4)";
        let Maker::Square(stamp) = maker(text) else { panic!("not read as a square") };
        assert_eq!((stamp.framing.placed, stamp.picture), (Placed::Chosen, Some(0xd4)));
        assert_eq!(stamp.to_string(), text);
    }

    #[test]
    fn the_third_version_reads_and_writes_the_same() {
        let text = "squarecrop (v3 0 b2 c3 40 -7 600 0 0 - faces 0 1 d4 e5 f6 12)";
        let Maker::Square(stamp) = maker(text) else { panic!("not read as a square") };
        let photo = Identity::Picture { picture: 0xb2, appearance: 0xe5, tags: 0xf6 };
        assert_eq!((stamp.origin.photo, stamp.framing.cut_off), (photo, 12));
        assert_eq!(stamp.to_string(), text);
    }

    #[test]
    fn a_later_release_s_square_is_not_taken_for_an_original() {
        assert_eq!(maker("squarecrop (v4 something new)"), Maker::LaterRelease);
    }

    #[test]
    fn a_mention_of_the_program_is_not_a_stamp() {
        assert_eq!(maker("try squarecrop (it is quick)"), Maker::Other);
        assert_eq!(maker("<Tool>squarecrop (v1 a b c 0 0 9 0 0 -)</Tool>"), Maker::Other);
    }
}
