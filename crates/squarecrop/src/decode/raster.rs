//! PNG, WebP and TIFF, which are decoded whole.

use std::io::{Cursor, ErrorKind};

use anyhow::{Result, anyhow, ensure};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::format::Format;
use crate::geometry::{Orientation, Size};
use crate::limits::{self, MAX_PIXELS};
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

/// For profiles and text, which may be compressed and so larger than the file.
const MAX_METADATA_BYTES: u64 = 64 << 20;

struct Raster<'a> {
    file: &'a [u8],
    format: ImageFormat,
    size: Size,
    decoded_bytes: u64,
}

pub fn open(file: &[u8], format: Format) -> Result<Photo<'_>> {
    let format = match format {
        Format::Png => ImageFormat::Png,
        Format::Webp => ImageFormat::WebP,
        _ => ImageFormat::Tiff,
    };
    // A TIFF's buffers are sized from the limit when it is opened, and filled only when decoded.
    let allowance = if format == ImageFormat::Tiff { MAX_PIXELS * 16 } else { 0 };
    let mut decoder = decoder(file, format, allowance)?;
    let (width, height) = decoder.dimensions();
    let size = Size::new(width, height);
    limits::check_size(size)?;
    if let (ImageFormat::WebP, Some(length)) = (format, file[4..].first_chunk()) {
        ensure!(file.len() as u64 >= u64::from(u32::from_le_bytes(*length)), CUT_OFF);
    }

    let (exif, xmp) =
        (decoder.exif_metadata().ok().flatten(), decoder.xmp_metadata().ok().flatten());
    // A TIFF is its own EXIF block.
    let exif = if format == ImageFormat::Tiff { Some(file) } else { exif.as_deref() };
    let metadata = Metadata::read(exif, xmp.as_deref());
    let orientation = match (format, decoder.orientation()) {
        (ImageFormat::Tiff, Ok(stated)) => Orientation::from_exif(stated.to_exif().into()),
        _ => metadata.orientation,
    };
    Ok(Photo {
        size,
        orientation,
        space: declared_space(decoder.icc_profile().ok().flatten(), &metadata),
        metadata,
        pixels: Box::new(Raster { file, format, size, decoded_bytes: decoder.total_bytes() }),
    })
}

fn decoder(file: &[u8], format: ImageFormat, allowance: u64) -> Result<impl ImageDecoder> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(allowance + MAX_METADATA_BYTES);
    reader.limits(limits);
    reader.into_decoder().map_err(explain)
}

impl Pixels for Raster<'_> {
    fn decode(&self, _scale: f64) -> Result<Reduced> {
        let decoder = decoder(self.file, self.format, 2 * self.decoded_bytes)?;
        let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
        let (channels, data) = if image.color().has_alpha() {
            (Channels::Rgba, image.into_rgba8().into_raw())
        } else {
            (Channels::Rgb, image.into_rgb8().into_raw())
        };
        Ok(Reduced { picture: Picture { size: self.size, channels, data }, scale: 1.0 })
    }

    fn memory(&self, _scale: f64) -> u64 {
        // The decoder's copy and ours; resizing with transparency makes one more.
        2 * self.decoded_bytes.max(4 * self.size.pixels())
    }
}

fn explain(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => anyhow!(CUT_OFF),
        ImageError::Limits(_) => anyhow!("its header claims more memory than the limit allows"),
        ImageError::Unsupported(error) => anyhow!("cannot be read: {error}"),
        other => anyhow!("damaged or cut off: {other}"),
    }
}
