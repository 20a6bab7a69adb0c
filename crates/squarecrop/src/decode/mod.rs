//! Files to pixels. Opening reads only headers, so that limits come before memory is taken.

mod heic;
mod jpeg;
mod png;
mod stretch;
mod tiff;
mod webp;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::colour::{Space, to_srgb};
use crate::format::{Format, has_ending};
use crate::geometry::{Orientation, Rect, Size};
use crate::limits;
use crate::metadata::Metadata;
use crate::picture::{Filter, Picture};

pub const CUT_OFF: &str = "the file is cut off before the end of the picture";
pub const UNKNOWN_FORMAT: &str = "not a JPEG, HEIC, PNG, WebP or TIFF picture";

pub struct Reader {
    endings: &'static [&'static str],
    begins: fn(&[u8]) -> bool,
    open: fn(&[u8]) -> Result<Photo<'_>>,
    /// What its squares are written as, unless `--format` says.
    pub output: Format,
    /// Other formats begin in the same way: most raw files are TIFFs whose first picture is a
    /// thumbnail, and an AVIF can be a HEIF.
    pub is_container: bool,
}

const fn writable(
    format: Format,
    begins: fn(&[u8]) -> bool,
    open: fn(&[u8]) -> Result<Photo<'_>>,
) -> Reader {
    let is_container = matches!(format, Format::Tiff);
    Reader { endings: format.endings(), begins, open, output: format, is_container }
}

static READERS: [Reader; 5] = [
    writable(Format::Jpeg, |head| head.starts_with(b"\xFF\xD8\xFF"), jpeg::open),
    writable(Format::Png, |head| head.starts_with(b"\x89PNG"), png::open),
    writable(Format::Webp, webp::begins, webp::open),
    writable(Format::Tiff, tiff::begins, tiff::open),
    Reader {
        endings: &["heic", "heif", "hif"],
        begins: heic::begins,
        open: heic::open,
        output: Format::Jpeg,
        is_container: true,
    },
];

pub struct Photo<'a> {
    /// As stored, before turning.
    pub size: Size,
    pub orientation: Orientation,
    pub space: Space,
    pub metadata: Metadata,
    pub pixels: Box<dyn Pixels + 'a>,
    pub is_heic: bool,
    pub turned_by_sidecar: bool,
}

impl<'a> Photo<'a> {
    fn new(size: Size, space: Space, metadata: Metadata, pixels: impl Pixels + 'a) -> Photo<'a> {
        let (orientation, pixels) = (metadata.orientation.unwrap_or_default(), Box::new(pixels));
        Photo {
            size,
            orientation,
            space,
            metadata,
            pixels,
            is_heic: false,
            turned_by_sidecar: false,
        }
    }

    pub fn upright(&self) -> Size {
        self.orientation.turn(self.size)
    }

    /// Colour and turning come last, when there are fewest pixels.
    pub fn finish(&self, picture: Picture) -> Result<Picture> {
        Ok(to_srgb(picture, &self.space)?.turned(self.orientation))
    }

    /// All of it, upright, opaque and in sRGB, with a long side of at most `long`.
    pub fn view(&self, long: u32) -> Result<Picture> {
        let (whole, size) = (self.size.into(), self.size.fit(long.min(self.size.long())));
        let Reduced { picture, scale } = self.pixels.decode(self.view_scale(long), whole)?;
        Ok(self.finish(picture.resize(whole, scale, size, Filter::Lanczos)?)?.flattened())
    }

    pub fn view_memory(&self, long: u32) -> u64 {
        self.pixels.memory(self.view_scale(long))
    }

    fn view_scale(&self, long: u32) -> f64 {
        (f64::from(long) / f64::from(self.size.long())).min(1.0)
    }
}

/// A whole photo as stored, at `scale` times its size.
pub struct Reduced {
    pub picture: Picture,
    pub scale: f64,
}

pub trait Pixels {
    /// Decodes at `scale` or larger, whichever is cheapest. Pixels outside `wanted` may be wrong.
    fn decode(&self, scale: f64, wanted: Rect) -> Result<Reduced>;

    /// All of it at the `small` scale, and at the `large` one too if that costs little more.
    fn decode_both(
        &self,
        small: f64,
        _large: f64,
        whole: Rect,
    ) -> Result<(Reduced, Option<Reduced>)> {
        Ok((self.decode(small, whole)?, None))
    }

    /// The most bytes that decoding at `scale` holds at once.
    fn memory(&self, scale: f64) -> u64;

    /// Whether a small decode and then `region` cost less than one full decode.
    fn has_cheap_regions(&self) -> bool {
        false
    }

    /// Original pixels.
    fn region(&self, rect: Rect) -> Result<Picture> {
        Ok(self.decode(1.0, rect)?.picture.crop(rect))
    }
}

pub fn identify(head: &[u8]) -> Result<&'static Reader> {
    ensure!(!head.is_empty(), "the file is empty");
    READERS.iter().find(|reader| (reader.begins)(head)).context(UNKNOWN_FORMAT)
}

pub fn is_named_as_photo(path: &Path) -> bool {
    READERS.iter().any(|reader| has_ending(path, reader.endings))
}

/// Pictures that cannot be read.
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

fn declared_space(icc: Option<Vec<u8>>, metadata: &Metadata) -> Space {
    match icc {
        Some(icc) => Space::Icc(icc),
        None if metadata.adobe_rgb => Space::AdobeRgb,
        None => Space::Srgb,
    }
}
