//! TIFF, in the layouts that scanners and editors write. Only the first page is read.

use std::io::{Cursor, ErrorKind};

use anyhow::{Result, anyhow, bail, ensure};
use tiff::decoder::{BufferLayoutPreference, Decoder, Limits};
use tiff::tags::{SampleFormat, Tag};
use tiff::{ColorType, TiffError};

use super::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::geometry::{Orientation, Rect, Size};
use crate::limits;
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

/// For a tag's values, each of which the decoder holds in 32 bytes.
const MAX_TAG_BYTES: usize = 128 << 20;
const PREMULTIPLIED: u16 = 1;

struct Tiff<'a> {
    file: &'a [u8],
    size: Size,
    colour: ColorType,
    channels: Channels,
    /// Which of a pixel's samples each channel comes from.
    sources: [usize; 4],
    premultiplied: bool,
    layout: BufferLayoutPreference,
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let mut decoder = decoder(file)?;
    let (width, height) = decoder.dimensions().map_err(explain)?;
    let size = Size::new(width, height);
    limits::check_size(size)?;

    let colour = decoder.colortype().map_err(explain)?;
    let (channels, sources) = match colour {
        ColorType::Gray(_) => (Channels::Rgb, [0; 4]),
        ColorType::GrayA(_) | ColorType::Multiband { num_samples: 2, .. } => {
            (Channels::Rgba, [0, 0, 0, 1])
        }
        ColorType::RGB(_) | ColorType::YCbCr(_) => (Channels::Rgb, [0, 1, 2, 3]),
        ColorType::RGBA(_) => (Channels::Rgba, [0, 1, 2, 3]),
        ColorType::CMYK(_) => (Channels::Cmyk, [0, 1, 2, 3]),
        other => bail!("{UNSUPPORTED}: its colours are {other:?}"),
    };
    let layout = decoder.image_buffer_layout().map_err(explain)?;
    ensure!(
        matches!(
            (layout.sample_format, colour.bit_depth()),
            (SampleFormat::Uint, 1 | 2 | 4 | 8 | 16) | (SampleFormat::IEEEFP, 32)
        ),
        "{UNSUPPORTED}: its samples are {}-bit {:?}",
        colour.bit_depth(),
        layout.sample_format
    );
    // The decoder drops a channel that is not transparency too early, and garbles the others.
    let mut number = |tag| decoder.get_tag_u32(tag).unwrap_or(1);
    ensure!(
        number(Tag::Predictor) == 1
            || number(Tag::SamplesPerPixel) == u32::from(colour.num_samples()),
        "{UNSUPPORTED}: it is compressed and has an extra channel that is not transparency"
    );
    let extra = decoder.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples).ok().flatten();
    let premultiplied = channels == Channels::Rgba && extra.is_some_and(|e| e == [PREMULTIPLIED]);

    const XMP: Tag = Tag::Unknown(700);
    let [icc, xmp] = [Tag::IccProfile, XMP].map(|tag| decoder.get_tag_u8_vec(tag).ok());
    // A TIFF is its own EXIF block, which the reader copies.
    limits::check_available(file.len() as u64)?;
    let metadata = Metadata::read(Some(file), xmp.as_deref());
    Ok(Photo {
        size,
        orientation: Orientation::from_exif(decoder.get_tag_u32(Tag::Orientation).unwrap_or(1)),
        space: declared_space(icc, &metadata),
        metadata,
        pixels: Box::new(Tiff { file, size, colour, channels, sources, premultiplied, layout }),
    })
}

fn decoder(file: &[u8]) -> Result<Decoder<Cursor<&[u8]>>> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MAX_TAG_BYTES;
    // One strip may be the whole picture.
    limits.intermediate_buffer_size = file.len().max(MAX_TAG_BYTES);
    Ok(Decoder::new(Cursor::new(file)).map_err(explain)?.with_limits(limits))
}

impl Tiff<'_> {
    /// Whether the decoder's bytes are already a `Picture`'s.
    fn is_plain(&self) -> bool {
        self.layout.planes == 1
            && self.colour.bit_depth() == 8
            && usize::from(self.colour.num_samples()) == self.channels.count()
    }

    fn repack(&self, stored: &[u8]) -> Picture {
        let [row_stride, plane_stride] = [self.layout.row_stride, self.layout.plane_stride]
            .map(|stride| stride.map_or(0, usize::from));
        let mut picture = Picture::filled(self.size, self.channels, 0);
        let (stride, count) = (picture.stride(), self.channels.count());
        for (y, row) in picture.data.chunks_exact_mut(stride).enumerate() {
            for (channel, &source) in self.sources[..count].iter().enumerate() {
                let (plane, first, step) = match self.layout.planes {
                    1 => (0, source, self.colour.num_samples().into()),
                    _ => (source, 0, 1),
                };
                let samples = &stored[plane * plane_stride + y * row_stride..];
                for (x, value) in row[channel..].iter_mut().step_by(count).enumerate() {
                    *value = sample(samples, first + x * step, self.colour.bit_depth());
                }
            }
        }
        picture
    }
}

/// The sample at `index`, scaled to eight bits.
#[inline]
fn sample(samples: &[u8], index: usize, bits: u8) -> u8 {
    match usize::from(bits) {
        8 => samples[index],
        16 => ((u32::from(u16::from_ne_bytes(samples.as_chunks().0[index])) + 128) / 257) as u8,
        32 => (255.0 * f32::from_ne_bytes(samples.as_chunks().0[index]) + 0.5) as u8,
        bits => {
            let (at, most) = (index * bits, (1 << bits) - 1);
            (samples[at / 8] >> (8 - bits - at % 8) & most) * (255 / most)
        }
    }
}

impl Pixels for Tiff<'_> {
    fn decode(&self, _scale: f64, _wanted: Rect) -> Result<Reduced> {
        let mut data = vec![0; self.layout.complete_len];
        decoder(self.file)?.read_image_bytes(&mut data).map_err(explain)?;
        let mut picture = match self.is_plain() {
            true => Picture { size: self.size, channels: self.channels, data },
            false => self.repack(&data),
        };
        if let ColorType::YCbCr(_) = self.colour {
            for pixel in picture.data.as_chunks_mut::<3>().0 {
                let [y, cb, cr] = pixel.map(f32::from);
                let (cb, cr) = (cb - 128.0, cr - 128.0);
                let rgb = [y + 1.402 * cr, y - 0.344_136 * cb - 0.714_136 * cr, y + 1.772 * cb];
                *pixel = rgb.map(|value| (value + 0.5) as u8);
            }
        }
        if self.premultiplied {
            for [colours @ .., alpha] in picture.data.as_chunks_mut::<4>().0 {
                let alpha = f32::from(*alpha).max(1.0);
                *colours = colours.map(|value| (255.0 * f32::from(value) / alpha + 0.5) as u8);
            }
        }
        Ok(Reduced { picture, scale: 1.0 })
    }

    fn memory(&self, _scale: f64) -> u64 {
        // Resizing with transparency makes a copy, as repacking does.
        let copied = !self.is_plain() || self.channels == Channels::Rgba;
        let picture = self.size.pixels() * self.channels.count() as u64;
        (self.layout.complete_len as u64).max(picture) + if copied { picture } else { 0 }
    }
}

const UNSUPPORTED: &str = "a kind of TIFF that cannot be read";

fn explain(error: TiffError) -> anyhow::Error {
    match error {
        TiffError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => anyhow!(CUT_OFF),
        TiffError::UnsupportedError(what) => anyhow!("{UNSUPPORTED}: {what}"),
        other => anyhow!("damaged TIFF: {other}"),
    }
}
