//! JPEG, which can be decoded at any number of eighths of its size.

mod entropy;
mod reduced;
mod segments;

use std::borrow::Cow;

use anyhow::{Result, anyhow, ensure};
use libjpeg_turbo_rs::decode::marker::{JpegMetadata, MarkerReader};
use libjpeg_turbo_rs::{ColorSpace, DecodeLimits, Decoder, JpegError, PixelFormat, ScalingFactor};
use xxhash_rust::xxh3::Xxh3Default;

use self::segments::{Segment, segments};
use super::photo::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::geometry::{Rect, Size};
use crate::limits::MAX_JPEG_SCANS;
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

struct Jpeg<'a> {
    file: Cow<'a, [u8]>,
    size: Size,
    channels: Channels,
    /// Whether it has eight bits in one Huffman scan, as cameras write. For any other JPEG, the
    /// decoder holds all coefficients in memory.
    plain: bool,
    ycbcr: bool,
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let file = with_end_marker(without_blank_tail(file));
    let decoder = decoder(&file)?;
    let header = decoder.header();
    let size = Size::new(header.width.into(), header.height.into());
    let channels = if header.components.len() == 4 { Channels::Cmyk } else { Channels::Rgb };
    let unusual = header.is_lossless || decoder.is_arithmetic() || decoder.has_multiple_scans();
    let plain = header.precision == 8 && !unusual;
    let ycbcr = decoder.jpeg_color_space() == ColorSpace::YCbCr;
    let metadata = Metadata::read(decoder.exif_data(), decoder.xmp_data(), decoder.iptc_data());
    let space = declared_space(decoder.icc_profile().ok().flatten(), &metadata);
    let (across, down) = (decoder.density().x, decoder.density().y);
    drop(decoder);
    let pixels = Jpeg { file, size, channels, plain, ycbcr };
    Ok(Photo::new(size, space, metadata, pixels).with_density(across.into(), down.into()))
}

pub fn hash(file: &[u8], hash: &mut Xxh3Default) -> Result<()> {
    let mut coded: Vec<Segment> = segments(file).filter(|it| !it.is_metadata()).collect();
    ensure!(coded.iter().any(Segment::is_scan), CUT_OFF);
    // A program that rewrites the metadata may put the tables in another order.
    coded.sort_by_key(|segment| segment.marker);
    coded.iter().for_each(|segment| hash.update(segment.body()));
    Ok(())
}

/// The same coded picture with no metadata, if `file` is a whole, ordinary colour JPEG of `size`.
pub fn bare(file: &[u8], size: Size) -> Option<Vec<u8>> {
    const JFIF: u8 = 0xE0;
    const ADOBE: u8 = 0xEE;
    const END: &[u8] = b"\xFF\xD9";
    let decoder = decoder(file).ok()?;
    let header = decoder.header();
    let is_ordinary = header.components.len() == 3
        && header.precision == 8
        && !header.is_lossless
        && !decoder.is_arithmetic()
        && Size::new(header.width.into(), header.height.into()) == size;
    // These two segments say whether the channels are RGB or YCbCr.
    let is_needed = |it: &Segment| !it.is_metadata() || matches!(it.marker, JFIF | ADOBE);
    let kept = segments(file).filter(is_needed).map(|segment| segment.bytes);
    (is_ordinary && file.ends_with(END))
        .then(|| [&file[..2]].into_iter().chain(kept).chain([END]).collect::<Vec<_>>().concat())
}

/// A copy that was stopped can leave a file of the full length that ends in zeros. They would
/// decode, as grey. A few stay, since real data may end in some.
fn without_blank_tail(file: &[u8]) -> &[u8] {
    let zeros = file.iter().rev().take_while(|&&byte| byte == 0).count();
    &file[..file.len() - zeros.saturating_sub(4)]
}

/// The decoder refuses a progressive file with no end marker, even when all its scans are there.
fn with_end_marker(file: &[u8]) -> Cow<'_, [u8]> {
    if !matches!(MarkerReader::new(file).read_markers(), Err(JpegError::UnexpectedEof)) {
        return file.into();
    }
    let ended = [file, &[0xFF, 0xD9]].concat();
    match MarkerReader::new(&ended).read_markers() {
        Ok(header) if has_last_scans(&header) => ended.into(),
        _ => file.into(),
    }
}

fn has_last_scans(header: &JpegMetadata) -> bool {
    let last_scans =
        header.scans.iter().filter(|scan| scan.header.spec_end == 63 && scan.header.succ_low == 0);
    let finished: Vec<u8> =
        last_scans.flat_map(|scan| &scan.header.components).map(|c| c.component_id).collect();
    header.frame.components.iter().all(|component| finished.contains(&component.id))
}

fn decoder(file: &[u8]) -> Result<Decoder<'_>> {
    let limits = DecodeLimits { max_scans: MAX_JPEG_SCANS, ..DecodeLimits::default() };
    Decoder::new_with_limits(file, limits).map_err(explain)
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
        let mut decoder = decoder(&self.file)?;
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
    fn decode(&self, scale: f64, wanted: Rect) -> Result<Reduced> {
        let eighths = eighths(scale);
        let quick = (self.plain && self.ycbcr)
            .then(|| reduced::decode(&self.file, eighths as usize, wanted))
            .flatten();
        let picture =
            quick.map_or_else(|| self.run(|decoder| decoder.set_scale(factor(eighths))), Ok)?;
        // Lossless and 12-bit files are decoded at full size, whatever scale was requested.
        let scale = if picture.size == self.size { 1.0 } else { f64::from(eighths) / 8.0 };
        Ok(Reduced { picture, scale })
    }

    fn memory(&self, scale: f64) -> u64 {
        let samples = self.size.pixels() * self.channels.count() as u64;
        let planes_and_pixels = 2 * samples * u64::from(eighths(scale).pow(2)) / 64;
        planes_and_pixels + if self.plain { self.file.len() as u64 } else { 2 * samples }
    }

    fn has_cheap_regions(&self) -> bool {
        self.plain
    }

    fn region(&self, rect: Rect) -> Result<Picture> {
        // Colour is interpolated from neighbours, so decode a margin too, from a block's edge.
        const ALIGN: u32 = 96;
        let Rect { x, y: top, size } = rect.grown(2, self.size);
        let left = x / ALIGN * ALIGN;
        let [x, y, width, height] =
            [left, top, x + size.width - left, size.height].map(|n| n as usize);
        let part = self.run(|decoder| decoder.set_crop_region(x, y, width, height))?;
        Ok(part.crop(Rect { x: rect.x - left, y: rect.y - top, size: rect.size }))
    }
}

fn explain(error: JpegError) -> anyhow::Error {
    match error {
        JpegError::UnexpectedEof => anyhow!("{CUT_OFF}, or damaged"),
        JpegError::Unsupported(what) => {
            anyhow!("a kind of JPEG that cannot be read: {what}; save it again in an editor first")
        }
        JpegError::AllocationFailed { .. } => anyhow!("it needs more memory than is free"),
        JpegError::LimitExceeded { what, limit, .. } => {
            anyhow!("over a limit for JPEG: {what} may be at most {limit}")
        }
        other => anyhow!("damaged JPEG: {other}"),
    }
}
