//! Files to pixels. Opening reads only headers, so that limits come before memory is taken.

mod heic;
mod jpeg;
mod png;
mod tiff;
mod webp;

use anyhow::{Context, Result, ensure};

use crate::colour::Space;
use crate::format::{Content, Format};
use crate::geometry::{Orientation, Rect, Size};
use crate::limits;
use crate::metadata::Metadata;
use crate::picture::Picture;

pub const CUT_OFF: &str = "the file is cut off before the end of the picture";
pub const UNKNOWN_FORMAT: &str = "not a JPEG, HEIC, PNG, WebP or TIFF picture";

pub struct Photo<'a> {
    /// As stored, before turning.
    pub size: Size,
    pub orientation: Orientation,
    pub space: Space,
    pub metadata: Metadata,
    pub pixels: Box<dyn Pixels + 'a>,
}

/// A whole photo as stored, at `scale` times its size.
pub struct Reduced {
    pub picture: Picture,
    pub scale: f64,
}

pub trait Pixels {
    /// Decodes at `scale` or larger, whichever is cheapest. Pixels outside `wanted` may be wrong.
    fn decode(&self, scale: f64, wanted: Rect) -> Result<Reduced>;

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

pub fn identify(head: &[u8]) -> Result<Content> {
    ensure!(!head.is_empty(), "the file is empty");
    Content::sniff(head).context(UNKNOWN_FORMAT)
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let photo = match identify(file)? {
        Content::Writable(Format::Jpeg) => jpeg::open(file),
        Content::Writable(Format::Png) => png::open(file),
        Content::Writable(Format::Webp) => webp::open(file),
        Content::Writable(Format::Tiff) => tiff::open(file),
        Content::Heic => heic::open(file),
    }?;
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
