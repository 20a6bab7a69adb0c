//! JPEG, which can be decoded at any number of eighths of its size.

mod entropy;
mod reduced;

use anyhow::{Result, anyhow};
use libjpeg_turbo_rs::{ColorSpace, Decoder, JpegError, PixelFormat, ScalingFactor};

use super::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::geometry::{Rect, Size};
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

struct Jpeg<'a> {
    file: &'a [u8],
    size: Size,
    channels: Channels,
    /// A progressive file's coefficients are all held until its last scan.
    progressive: bool,
    ycbcr: bool,
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let decoder = Decoder::new(file).map_err(explain)?;
    let header = decoder.header();
    let size = Size::new(header.width.into(), header.height.into());
    let channels = if header.components.len() == 4 { Channels::Cmyk } else { Channels::Rgb };
    let ycbcr = decoder.jpeg_color_space() == ColorSpace::YCbCr;
    let metadata = Metadata::read(decoder.exif_data(), decoder.xmp_data());
    Ok(Photo {
        size,
        orientation: metadata.orientation,
        space: declared_space(decoder.icc_profile().ok().flatten(), &metadata),
        metadata,
        pixels: Box::new(Jpeg { file, size, channels, progressive: header.is_progressive, ycbcr }),
    })
}

fn eighths(scale: f64) -> u32 {
    ((scale * 8.0).ceil() as u32).clamp(1, 8)
}

fn factor(eighths: u32) -> ScalingFactor {
    let mut factors = ScalingFactor::SUPPORTED.into_iter();
    factors.find(|factor| factor.scale_dim(8) == eighths as usize).unwrap_or_default()
}

impl Jpeg<'_> {
    fn run(&self, set_up: impl FnOnce(&mut Decoder)) -> Result<Picture> {
        let cmyk = self.channels == Channels::Cmyk;
        let mut decoder = Decoder::new(self.file).map_err(explain)?;
        decoder.set_output_format(if cmyk { PixelFormat::Cmyk } else { PixelFormat::Rgb });
        set_up(&mut decoder);
        let mut image = decoder.decode_image().map_err(explain)?;
        if cmyk {
            // Every writer follows Photoshop, which stores ink inverted.
            image.data.iter_mut().for_each(|value| *value = !*value);
        }
        let size = Size::new(image.width as u32, image.height as u32);
        Ok(Picture { size, channels: self.channels, data: image.data })
    }
}

impl Pixels for Jpeg<'_> {
    fn decode(&self, scale: f64) -> Result<Reduced> {
        let eighths = eighths(scale);
        let quick = self.ycbcr.then(|| reduced::decode(self.file, eighths as usize)).flatten();
        let picture =
            quick.map_or_else(|| self.run(|decoder| decoder.set_scale(factor(eighths))), Ok)?;
        // Lossless and 12-bit files come back at full size whatever was asked.
        let scale = if picture.size == self.size { 1.0 } else { f64::from(eighths) / 8.0 };
        Ok(Reduced { picture, scale })
    }

    fn memory(&self, scale: f64) -> u64 {
        let samples = self.size.pixels() * self.channels.count() as u64;
        let planes_and_pixels = 2 * samples * u64::from(eighths(scale).pow(2)) / 64;
        planes_and_pixels + if self.progressive { 2 * samples } else { 0 }
    }

    fn has_cheap_regions(&self) -> bool {
        !self.progressive
    }

    fn region(&self, rect: Rect) -> Result<Picture> {
        // Colour is interpolated from neighbours, so decode a margin too, from a block's edge.
        const ALIGN: u32 = 96;
        let left = rect.x.saturating_sub(2) / ALIGN * ALIGN;
        let right = (rect.x + rect.size.width + 2).min(self.size.width);
        let top = rect.y.saturating_sub(2);
        let bottom = (rect.y + rect.size.height + 2).min(self.size.height);
        let [x, y, width, height] = [left, top, right - left, bottom - top].map(|n| n as usize);
        let part = self.run(|decoder| decoder.set_crop_region(x, y, width, height))?;
        Ok(part.crop(Rect { x: rect.x - left, y: rect.y - top, size: rect.size }))
    }
}

fn explain(error: JpegError) -> anyhow::Error {
    match error {
        JpegError::UnexpectedEof => anyhow!("{CUT_OFF}, or damaged"),
        JpegError::Unsupported(what) => anyhow!("a kind of JPEG that cannot be read: {what}"),
        other => anyhow!("damaged JPEG: {other}"),
    }
}
