//! PNG, which is decoded whole.

use std::io::{Cursor, ErrorKind};

use anyhow::{Context, Result, anyhow};
use moxcms::{Chromaticity, ColorPrimaries, XyY};
use png::{BitDepth, DecodingError, Info, Limits, ScaledFloat, Transformations};
use xxhash_rust::xxh3::Xxh3Default;

use super::photo::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::colour::{Curve, Gamut, Signal, Space};
use crate::geometry::{Rect, Size};
use crate::limits::{self, MAX_METADATA_BYTES};
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

type Reader<'a> = png::Reader<Cursor<&'a [u8]>>;

struct Png<'a> {
    file: &'a [u8],
    size: Size,
    /// Grey or RGB, and then perhaps alpha.
    samples: usize,
    is_deep: bool,
    signal: Option<Signal>,
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let mut reader = reader(file)?;
    let size = Size::new(reader.info().width, reader.info().height);
    limits::check_size(size)?;
    let (colour, depth) = reader.output_color_type();
    // Metadata may follow the pixels. If the file is damaged there, decoding will say so.
    let _ = reader.finish();
    let info = reader.info();
    let exif = info.exif_metadata.as_deref().map(<[u8]>::to_vec).or_else(|| exif_in_text(info));
    let xmp = text(info, "XML:com.adobe.xmp");
    let metadata = Metadata::read(exif.as_deref(), xmp.as_deref().map(str::as_bytes), None);

    let space = declared_space(info.icc_profile.as_deref().map(<[u8]>::to_vec), &metadata);
    // The standard's order is cICP, iCCP, sRGB, and last gAMA with cHRM.
    let (space, signal) = match info.coding_independent_code_points {
        Some(codes) => {
            let curve = Curve::from_code(codes.transfer_function.into());
            (Space::Srgb, Signal::new(curve, Gamut::from_code(codes.color_primaries.into())))
        }
        None if space != Space::Srgb || info.srgb.is_some() => (space, None),
        None => (space, gamma_and_primaries(info)),
    };
    let png =
        Png { file, size, samples: colour.samples(), is_deep: depth == BitDepth::Sixteen, signal };
    let (across, down) = info.pixel_dims.map_or((1, 1), |density| (density.xppu, density.yppu));
    Ok(Photo::new(size, space, metadata, png).with_density(across.into(), down.into()))
}

pub fn hash(file: &[u8], hash: &mut Xxh3Default) -> Result<()> {
    let mut rest = file.get(8..).context(CUT_OFF)?;
    loop {
        let (&[a, b, c, d, name @ ..], after) = rest.split_first_chunk::<8>().context(CUT_OFF)?;
        let length = u32::from_be_bytes([a, b, c, d]) as usize;
        match &name {
            b"IEND" => return Ok(()),
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" => {
                hash.update(after.get(..length).context(CUT_OFF)?);
            }
            _ => {}
        }
        // A checksum follows the body.
        rest = after.get(length.saturating_add(4)..).context(CUT_OFF)?;
    }
}

fn reader(file: &[u8]) -> Result<Reader<'_>> {
    let limits = Limits { bytes: MAX_METADATA_BYTES };
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), limits);
    decoder.set_transformations(Transformations::EXPAND);
    decoder.read_info().map_err(explain)
}

fn text(info: &Info, keyword: &str) -> Option<String> {
    let plain = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == keyword);
    let compressed = || {
        let mut chunk =
            info.compressed_latin1_text.iter().find(|it| it.keyword == keyword)?.clone();
        chunk.decompress_text().and_then(|()| chunk.get_text()).ok()
    };
    let international = || {
        let mut chunk = info.utf8_text.iter().find(|it| it.keyword == keyword)?.clone();
        chunk.decompress_text().and_then(|()| chunk.get_text()).ok()
    };
    plain.map(|chunk| chunk.text.clone()).or_else(compressed).or_else(international)
}

/// EXIF as ImageMagick and GIMP wrote it before PNG had a chunk for it: a name, a length and hex.
fn exif_in_text(info: &Info) -> Option<Vec<u8>> {
    let text =
        text(info, "Raw profile type exif").or_else(|| text(info, "Raw profile type APP1"))?;
    let digits = text.split_whitespace().skip(2).flat_map(str::chars).map_while(|c| c.to_digit(16));
    let digits: Vec<u32> = digits.collect();
    Some(digits.as_chunks().0.iter().map(|[high, low]| (high << 4 | low) as u8).collect())
}

fn gamma_and_primaries(info: &Info) -> Option<Signal> {
    let curve = match info.gama_chunk.map(|gamma| 1.0 / f64::from(gamma.into_value())) {
        // A gamma of 2.2 is treated as sRGB, since programs write that value for sRGB pixels.
        Some(power) if (0.1..10.0).contains(&power) && (power - 2.2).abs() > 0.05 => {
            Curve::Power(power)
        }
        _ => Curve::Srgb,
    };
    let point =
        |(x, y): (ScaledFloat, ScaledFloat)| Chromaticity::new(x.into_value(), y.into_value());
    let gamut = info.chrm_chunk.map_or(Gamut::SRGB, |stated| {
        let [white, red, green, blue] =
            [stated.white, stated.red, stated.green, stated.blue].map(point);
        Gamut(XyY::new(white.x.into(), white.y.into(), 1.0), ColorPrimaries { red, green, blue })
    });
    Signal::new(curve, gamut)
}

impl Png<'_> {
    fn channels(&self) -> Channels {
        if self.samples.is_multiple_of(2) { Channels::Rgba } else { Channels::Rgb }
    }

    fn stored_bytes(&self) -> usize {
        self.samples << usize::from(self.is_deep)
    }

    /// Whether the decoder's bytes are already a `Picture`'s.
    fn is_plain(&self) -> bool {
        self.samples >= 3 && !self.is_deep && self.signal.is_none()
    }

    fn repack(&self, stored: &[u8]) -> Picture {
        let mut picture = Picture::filled(self.size, self.channels(), 0);
        let pixels = picture.data.chunks_exact_mut(self.channels().count());
        let sources = if self.samples < 3 { [0; 3] } else { [0, 1, 2] };
        let narrowed = |sample: u16| ((u32::from(sample) + 128) / 257) as u8;
        for (pixel, stored) in pixels.zip(stored.chunks_exact(self.stored_bytes())) {
            let sample = |index: usize| match self.is_deep {
                true => u16::from_be_bytes(stored.as_chunks().0[index]),
                false => 257 * u16::from(stored[index]),
            };
            let rgb = sources.map(sample);
            let rgb = self.signal.as_ref().map_or_else(|| rgb.map(narrowed), |it| it.to_srgb(rgb));
            pixel[..3].copy_from_slice(&rgb);
            if let Some(alpha) = pixel.get_mut(3) {
                *alpha = narrowed(sample(self.samples - 1));
            }
        }
        picture
    }
}

impl Pixels for Png<'_> {
    fn signal(&self) -> Option<&Signal> {
        self.signal.as_ref()
    }

    fn decode(&self, _scale: f64, _wanted: Rect) -> Result<Reduced> {
        let mut data = vec![0; self.size.pixels() as usize * self.stored_bytes()];
        reader(self.file)?.next_frame(&mut data).map_err(explain)?;
        let picture = match self.is_plain() {
            true => Picture { size: self.size, channels: self.channels(), data },
            false => self.repack(&data),
        };
        Ok(Reduced { picture, scale: 1.0 })
    }

    fn memory(&self, _scale: f64) -> u64 {
        // The decoder's pixels and ours. Resizing with transparency makes a copy too.
        let per_pixel = match self.channels() {
            Channels::Rgba => self.stored_bytes().max(4) + 4,
            _ if self.is_plain() => 3,
            _ => self.stored_bytes() + 3,
        };
        self.size.pixels() * per_pixel as u64
    }
}

fn explain(error: DecodingError) -> anyhow::Error {
    match error {
        DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            anyhow!(CUT_OFF)
        }
        DecodingError::LimitsExceeded => {
            anyhow!("its metadata takes more than {} MiB to read", MAX_METADATA_BYTES >> 20)
        }
        other => anyhow!("damaged PNG: {other}"),
    }
}
