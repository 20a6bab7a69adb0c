//! PNG, which is decoded whole.

use std::io::{Cursor, ErrorKind};

use anyhow::{Result, anyhow};
use image::codecs::png::PngDecoder;
use image::{ColorType, DynamicImage, ImageDecoder, ImageError, Limits};

use super::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::geometry::{Rect, Size};
use crate::limits::MAX_METADATA_BYTES;
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

struct Png<'a> {
    file: &'a [u8],
    size: Size,
    colour: ColorType,
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let mut decoder = decoder(file)?;
    let (width, height) = decoder.dimensions();
    let size = Size::new(width, height);
    // The decoder sees only what comes before the pixels, and EXIF often comes after.
    let metadata = Metadata::read_file(file, decoder.xmp_metadata().ok().flatten().as_deref());
    Ok(Photo {
        size,
        orientation: metadata.orientation,
        space: declared_space(decoder.icc_profile().ok().flatten(), &metadata),
        metadata,
        pixels: Box::new(Png { file, size, colour: decoder.color_type() }),
    })
}

fn decoder(file: &[u8]) -> Result<impl ImageDecoder> {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_METADATA_BYTES as u64);
    PngDecoder::with_limits(Cursor::new(file), limits).map_err(explain)
}

impl Pixels for Png<'_> {
    fn decode(&self, _scale: f64, _wanted: Rect) -> Result<Reduced> {
        let image = DynamicImage::from_decoder(decoder(self.file)?).map_err(explain)?;
        let (channels, data) = if self.colour.has_alpha() {
            (Channels::Rgba, image.into_rgba8().into_raw())
        } else {
            (Channels::Rgb, image.into_rgb8().into_raw())
        };
        Ok(Reduced { picture: Picture { size: self.size, channels, data }, scale: 1.0 })
    }

    fn memory(&self, _scale: f64) -> u64 {
        // The decoder's pixels and ours. Resizing with transparency makes a copy too.
        let per_pixel = match self.colour {
            ColorType::Rgb8 => 3,
            colour if colour.has_alpha() => colour.bytes_per_pixel().max(4) + 4,
            colour => colour.bytes_per_pixel() + 3,
        };
        self.size.pixels() * u64::from(per_pixel)
    }
}

fn explain(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => anyhow!(CUT_OFF),
        ImageError::Limits(_) => {
            anyhow!("its metadata takes more than {} MiB to read", MAX_METADATA_BYTES >> 20)
        }
        ImageError::Decoding(error) => {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            anyhow!("damaged PNG: {cause}")
        }
        other => anyhow!("damaged PNG: {other}"),
    }
}
