//! Files to pixels. Opening reads only headers, so that limits come before memory is taken.

mod heic;
mod jpeg;
mod photo;
mod png;
mod stretch;
#[cfg(test)]
mod tests;
mod tiff;
mod webp;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

pub use self::jpeg::bare as bare_jpeg;
pub use self::photo::{Photo, Reduced};
pub use self::webp::chunks as webp_chunks;
use crate::fault::contained;
use crate::format::{Format, has_ending};
use crate::limits;

pub const UNKNOWN_FORMAT: &str = "not a JPEG, HEIC, PNG, WebP or TIFF picture";

pub struct Reader {
    endings: &'static [&'static str],
    begins: fn(&[u8]) -> bool,
    open: fn(&[u8]) -> Result<Photo<'_>>,
    /// Feeds the coded picture, and none of the metadata, to a hash.
    hash: fn(&[u8], &mut Xxh3Default) -> Result<()>,
    /// What its squares are written as, unless `--format` says.
    pub output: Format,
    /// Other formats begin in the same way: most raw files are TIFFs whose first picture is a
    /// thumbnail, and an AVIF can be a HEIF.
    pub is_container: bool,
}

static READERS: [Reader; 5] = [
    Reader {
        endings: Format::Jpeg.endings(),
        begins: |head| head.starts_with(b"\xFF\xD8\xFF"),
        open: jpeg::open,
        hash: jpeg::hash,
        output: Format::Jpeg,
        is_container: false,
    },
    Reader {
        endings: Format::Png.endings(),
        begins: |head| head.starts_with(b"\x89PNG"),
        open: png::open,
        hash: png::hash,
        output: Format::Png,
        is_container: false,
    },
    Reader {
        endings: Format::Webp.endings(),
        begins: webp::begins,
        open: webp::open,
        hash: webp::hash,
        output: Format::Webp,
        is_container: false,
    },
    Reader {
        endings: Format::Tiff.endings(),
        begins: tiff::begins,
        open: tiff::open,
        hash: tiff::hash,
        output: Format::Tiff,
        is_container: true,
    },
    Reader {
        endings: &["heic", "heif", "hif"],
        begins: heic::begins,
        open: heic::open,
        hash: heic::hash,
        output: Format::Jpeg,
        is_container: true,
    },
];

pub fn identify(head: &[u8]) -> Result<&'static Reader> {
    ensure!(!head.is_empty(), "the file is empty");
    READERS.iter().find(|reader| (reader.begins)(head)).context(UNKNOWN_FORMAT)
}

pub fn is_named_as_photo(path: &Path) -> bool {
    READERS.iter().any(|reader| has_ending(path, reader.endings))
}

/// Whether its ending is that of a picture format that cannot be read.
pub fn is_named_as_other_picture(path: &Path) -> bool {
    let raw = [
        "3fr", "arw", "cr2", "cr3", "crw", "dcr", "dng", "erf", "fff", "gpr", "iiq", "kdc", "mef",
        "mos", "mrw", "nef", "nrw", "orf", "pef", "raf", "raw", "rw2", "rwl", "sr2", "srf", "srw",
        "x3f",
    ];
    has_ending(path, &raw) || has_ending(path, &["avif", "bmp", "gif", "jxl", "psd"])
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let photo = (identify(file)?.open)(file)?;
    limits::check_size(photo.size)?;
    Ok(photo)
}

/// A photo's identity: a hash of its whole coded picture, which no change of metadata alters.
/// Books store it, so what it covers must never change.
pub fn picture_hash(file: &[u8]) -> Result<u64> {
    let mut hash = Xxh3Default::new();
    contained(|| (identify(file)?.hash)(file, &mut hash), "damaged")?;
    Ok(hash.digest())
}

pub fn bytes_hash(file: &[u8]) -> u64 {
    xxh3_64(file)
}
