//! How squarecrop knows its own files: a line in their EXIF `Software` field.
//!
//! Names prove nothing, since an original may be called `face-400.jpg`, and a list kept elsewhere
//! would not follow the files when they are moved.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::framing::{Flag, Framing, Placed};
use crate::geometry::Square;
use crate::settings::{Crop, Fill, Group, OutputSize, Recipe, Settings, Small};

const OPENING: &str = "squarecrop (";
pub const SHEET: &str = "squarecrop (sheet)";

/// Every format keeps its EXIF this close to one end of the file.
const END_BYTES: u64 = 8 << 10;

const NO_PLACE: u64 = 0;

/// What a square was made from, and how, as digests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// The photo's name, for a square that lies beside it.
    pub place: u64,
    pub content: u64,
    pub recipe: u64,
    /// The options that place a square among faces: 0 for the usual ones.
    pub rules: u64,
}

impl Origin {
    pub fn new(photo: &Path, content: u64, settings: &Settings) -> Origin {
        let Settings { recipe, out, .. } = settings;
        let name = photo.file_name().unwrap_or_default().as_encoded_bytes();
        // With `--out` a place says nothing: the next memory card brings other photos to it.
        let place = if out.is_some() { NO_PLACE } else { digest(&[name]) };
        Origin { place, content, recipe: recipe_digest(recipe), rules: rules_digest(recipe) }
    }

    /// Whether it is that photo, or an earlier version of it.
    pub fn is_of_same_photo(self, other: Origin) -> bool {
        self.content == other.content || self.place == other.place && self.place != NO_PLACE
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub origin: Origin,
    pub framing: Framing,
    /// A digest of the picture as it was written. Version 1 has none.
    pub picture: Option<u64>,
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Origin { place, content, recipe, rules } = self.origin;
        let Framing { square: Square { x, y, side }, turn, placed, .. } = self.framing;
        let flag = self.framing.flag.map_or("-", Flag::name);
        let [padded, guessed] = [self.framing.padded, self.framing.guessed].map(u8::from);
        let first =
            format!("{place:x} {content:x} {recipe:x} {x} {y} {side} {padded} {guessed} {flag}");
        let (placed, turn) = (placed.name(), u16::from(turn));
        match self.picture {
            None => write!(f, "{OPENING}v1 {first})"),
            Some(picture) => {
                write!(f, "{OPENING}v2 {first} {placed} {turn} {rules:x} {picture:x})")
            }
        }
    }
}

impl Stamp {
    fn parse(words: &str) -> Option<Stamp> {
        let words: Vec<&str> = words.split(' ').collect();
        let (&[version, place, content, recipe, x, y, side, padded, guessed, flag], later) =
            words.split_first_chunk()?;
        let hex = |word| u64::from_str_radix(word, 16).ok();
        let (placed, turn, rules, picture) = match (version, later) {
            ("v1", []) => (if guessed == "1" { "interest" } else { "faces" }, "0", 0, None),
            ("v2", &[placed, turn, rules, picture]) => {
                (placed, turn, hex(rules)?, Some(hex(picture)?))
            }
            _ => return None,
        };
        Some(Stamp {
            origin: Origin {
                place: hex(place)?,
                content: hex(content)?,
                recipe: hex(recipe)?,
                rules,
            },
            framing: Framing {
                square: [x.parse().ok()?, y.parse().ok()?, side.parse().ok()?].try_into().ok()?,
                turn: turn.parse::<u16>().ok()?.try_into().ok()?,
                placed: Placed::ALL.into_iter().find(|known| known.name() == placed)?,
                padded: padded == "1",
                guessed: guessed == "1",
                flag: Flag::ALL.into_iter().find(|known| known.name() == flag),
                cut_off: 0,
            },
            picture,
        })
    }

    /// Version 1 does not say that a square was centred, but its options do.
    pub fn explained(mut self, Settings { recipe, .. }: &Settings) -> Stamp {
        if self.picture.is_none() {
            let size = recipe.output_side(self.framing.square.side);
            let is_current = self.origin.recipe == recipe_digest(recipe);
            let used = is_current.then_some(*recipe);
            let used = used.or_else(|| first_release_recipe(size, self.origin.recipe));
            if used.is_some_and(|recipe| recipe.crop == Crop::Centre) {
                self.framing.placed = Placed::Centre;
            }
        }
        self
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

/// A file's start, middle and end: enough to tell what it is, who made it and which photo it is.
pub struct Glimpse {
    pub bytes: Vec<u8>,
    length: u64,
}

impl Glimpse {
    pub fn read(path: &Path) -> io::Result<Glimpse> {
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
        Ok(Glimpse { bytes, length: about.len() })
    }

    pub fn fingerprint(&self) -> u64 {
        digest(&[&self.length.to_le_bytes(), &self.bytes])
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
    match Glimpse::read(path) {
        Ok(glimpse) if !path.is_symlink() => glimpse.maker(),
        _ => Maker::Other,
    }
}

pub fn digest(parts: &[&[u8]]) -> u64 {
    let hash = parts.iter().fold(Sha256::new(), Digest::chain_update).finalize();
    hash[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Options that 0.1.0 lacked count only when they are used, so its squares stay finished.
fn recipe_digest(recipe: &Recipe) -> u64 {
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

fn rules_digest(recipe: &Recipe) -> u64 {
    let micrometres = (recipe.trim_inches * 25_400.0).round() as u64;
    micrometres << 1 | u64::from(recipe.group == Group::Fit)
}

/// The options of 0.1.0 that have this digest. There are only 800 to try.
pub fn first_release_recipe(size: u32, digest: u64) -> Option<Recipe> {
    let recipe = |quality, switches: u8| Recipe {
        size: OutputSize::Pixels(size),
        crop: if switches & 1 == 0 { Crop::Faces } else { Crop::Centre },
        resize: switches & 2 == 0,
        small: if switches & 4 == 0 { Small::Enlarge } else { Small::Pad },
        quality,
        ..Recipe::default()
    };
    let mut all = (1..=100).rev().flat_map(|quality| (0..8).map(move |it| recipe(quality, it)));
    all.find(|recipe| recipe_digest(recipe) == digest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Turn;

    fn maker(text: &str) -> Maker {
        Glimpse { bytes: format!("II*\0{text}\0pixels").into(), length: 0 }.maker()
    }

    #[test]
    fn the_first_release_s_stamp_reads_and_writes_the_same() {
        let text = "squarecrop (v1 a1 b2 c3 40 -7 600 1 0 faces_left_out)";
        let stamp = Stamp {
            origin: Origin { place: 0xa1, content: 0xb2, recipe: 0xc3, rules: 0 },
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
        assert_eq!(stamp.to_string(), text);
    }

    #[test]
    fn the_second_version_reads_and_writes_the_same() {
        let text = "squarecrop (v2 a1 b2 c3 40 -7 600 0 0 - chosen 270 1771 d4)";
        let Maker::Square(stamp) = maker(text) else { panic!("not read as a square") };
        assert_eq!((stamp.framing.placed, stamp.picture), (Placed::Chosen, Some(0xd4)));
        assert_eq!(stamp.to_string(), text);
    }

    #[test]
    fn a_later_release_s_square_is_not_taken_for_an_original() {
        assert_eq!(maker("squarecrop (v3 something new)"), Maker::LaterRelease);
    }

    #[test]
    fn a_mention_of_the_program_is_not_a_stamp() {
        assert_eq!(maker("try squarecrop (it is quick)"), Maker::Other);
        assert_eq!(maker("<Tool>squarecrop (v1 a b c 0 0 9 0 0 -)</Tool>"), Maker::Other);
    }
}
