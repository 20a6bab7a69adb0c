//! How squarecrop knows its own files: a line in their EXIF `Software` field.
//!
//! Names prove nothing, since an original may be called `face-400.jpg`, and a list kept elsewhere
//! would not follow the files when they are moved.

use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::cli::{Crop, Recipe, Small};
use crate::crop::{Flag, Framing};
use crate::geometry::Square;

const OPENING: &str = "squarecrop (";
pub const SHEET: &str = "squarecrop (sheet)";

/// Every format keeps its EXIF this close to one end of the file.
const END_BYTES: u64 = 8 << 10;

/// What a square was made from, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub place: u64,
    pub content: u64,
    pub recipe: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub origin: Origin,
    pub framing: Framing,
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Origin { place, content, recipe } = self.origin;
        let Square { x, y, side } = self.framing.square;
        let flag = self.framing.flag.map_or("-", Flag::name);
        let [padded, guessed] = [self.framing.padded, self.framing.guessed].map(u8::from);
        write!(
            f,
            "{OPENING}v1 {place:x} {content:x} {recipe:x} {x} {y} {side} {padded} {guessed} {flag})"
        )
    }
}

impl Stamp {
    fn parse(words: &str) -> Option<Stamp> {
        let words: Vec<&str> = words.split(' ').collect();
        let ["v1", place, content, recipe, x, y, side, padded, guessed, flag] = words[..] else {
            return None;
        };
        let hex = |word| u64::from_str_radix(word, 16).ok();
        Some(Stamp {
            origin: Origin { place: hex(place)?, content: hex(content)?, recipe: hex(recipe)? },
            framing: Framing {
                square: Square { x: x.parse().ok()?, y: y.parse().ok()?, side: side.parse().ok()? },
                padded: padded == "1",
                guessed: guessed == "1",
                flag: Flag::ALL.into_iter().find(|known| known.name() == flag),
            },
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

pub fn recipe_digest(recipe: &Recipe) -> u64 {
    let Recipe { size, crop, resize, small, quality } = *recipe;
    let choices = [crop == Crop::Faces, resize, small == Small::Pad].map(u8::from);
    digest(&[&size.to_le_bytes(), &choices, &[quality]])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn maker(text: &str) -> Maker {
        Glimpse { bytes: format!("II*\0{text}\0pixels").into(), length: 0 }.maker()
    }

    #[test]
    fn the_first_release_s_stamp_reads_and_writes_the_same() {
        let text = "squarecrop (v1 a1 b2 c3 40 -7 600 1 0 faces_left_out)";
        let stamp = Stamp {
            origin: Origin { place: 0xa1, content: 0xb2, recipe: 0xc3 },
            framing: Framing {
                square: Square { x: 40, y: -7, side: 600 },
                padded: true,
                guessed: false,
                flag: Some(Flag::FacesLeftOut),
            },
        };
        assert_eq!(maker(text), Maker::Square(stamp));
        assert_eq!(stamp.to_string(), text);
    }

    #[test]
    fn a_later_release_s_square_is_not_taken_for_an_original() {
        assert_eq!(maker("squarecrop (v2 something new)"), Maker::LaterRelease);
    }

    #[test]
    fn a_mention_of_the_program_is_not_a_stamp() {
        assert_eq!(maker("try squarecrop (it is quick)"), Maker::Other);
        assert_eq!(maker("<Tool>squarecrop (v1 a b c 0 0 9 0 0 -)</Tool>"), Maker::Other);
    }
}
