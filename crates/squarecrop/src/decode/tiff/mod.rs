//! TIFF, in the layouts that scanners and editors write. Only the first page is read.

mod fax;
mod library;
mod retag;

use std::borrow::Cow;

use anyhow::{Context, Result, bail, ensure};
use tiff::ColorType;
use tiff::decoder::ifd::Value;
use tiff::decoder::{BufferLayoutPreference, ChunkType};
use tiff::tags::{PhotometricInterpretation as Model, SampleFormat, Tag};
use xxhash_rust::xxh3::Xxh3Default;

use self::fax::Fax;
use self::library::{Decoder, decoder, explain, unsupported};
use super::photo::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::colour::lab::{self, White};
use crate::geometry::{Orientation, Rect, Size};
use crate::limits;
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

const PHOTOSHOP: Tag = Tag::Unknown(34377);
const XMP: Tag = Tag::Unknown(700);
const IPTC: Tag = Tag::Unknown(33723);
const MAX_COUNTED_PAGES: u32 = 1000;
const PREMULTIPLIED: u16 = 1;
const UNASSOCIATED_ALPHA: u16 = 2;

struct Tiff<'a> {
    file: Cow<'a, [u8]>,
    size: Size,
    model: Model,
    colour: ColorType,
    channels: Channels,
    /// Which of a pixel's samples each channel comes from.
    sources: [usize; 4],
    premultiplied: bool,
    /// All the reds, then the greens, then the blues.
    palette: Vec<u16>,
    white: White,
    layout: BufferLayoutPreference,
}

pub fn begins(head: &[u8]) -> bool {
    matches!(head, [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..])
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    let mut decoder = decoder(file)?;
    let (width, height) = decoder.dimensions().map_err(explain)?;
    let size = Size::new(width, height);
    limits::check_size(size)?;

    let [icc, xmp] = [Tag::IccProfile, XMP].map(|tag| decoder.get_tag_u8_vec(tag).ok());
    // A TIFF is its own EXIF block, which the reader copies.
    limits::check_available(file.len() as u64)?;
    let mut metadata =
        Metadata::read(Some(file), xmp.as_deref(), iptc(file, &mut decoder).as_deref());
    // The EXIF reader does not know BigTIFF.
    let orientation = decoder.get_tag_u32(Tag::Orientation).ok().map(Orientation::from_exif);
    metadata.orientation = orientation.or(metadata.orientation);
    let space = declared_space(icc, &metadata);
    let [across, down] =
        [Tag::XResolution, Tag::YResolution].map(|tag| match decoder.get_tag(tag) {
            Ok(Value::Rational(dots, units)) => f64::from(dots) / f64::from(units),
            _ => 0.0,
        });
    let photo = match Fax::open(file, &mut decoder, size)? {
        Some(fax) => Photo::new(size, space, metadata, fax),
        None => Photo::new(size, space, metadata, Tiff::open(file, &mut decoder, size)?),
    };
    Ok(Photo { pages: count_pages(&mut decoder), ..photo.with_density(across, down) })
}

/// IPTC is a run of bytes, but Photoshop and exiftool declare it as 32-bit numbers.
fn iptc(file: &[u8], decoder: &mut Decoder) -> Option<Vec<u8>> {
    let bytes = if file.starts_with(b"MM") { u32::to_be_bytes } else { u32::to_le_bytes };
    let as_bytes = decoder.get_tag_u8_vec(IPTC).ok();
    as_bytes
        .or_else(|| Some(decoder.get_tag_u32_vec(IPTC).ok()?.into_iter().flat_map(bytes).collect()))
}

/// Moves the decoder to the last page. Thumbnails and masks are not counted.
fn count_pages(decoder: &mut Decoder) -> u32 {
    const THUMBNAIL_OR_MASK: u32 = 0b101;
    let mut pages = 1;
    for _ in 1..MAX_COUNTED_PAGES {
        if !decoder.more_images() || decoder.next_image().is_err() {
            break;
        }
        let kind = decoder.get_tag_u32(Tag::NewSubfileType).unwrap_or(0);
        pages += u32::from(kind & THUMBNAIL_OR_MASK == 0);
    }
    pages
}

pub fn hash(file: &[u8], hash: &mut Xxh3Default) -> Result<()> {
    let mut decoder = decoder(file)?;
    let [offsets, lengths] = match decoder.get_chunk_type() {
        ChunkType::Strip => [Tag::StripOffsets, Tag::StripByteCounts],
        ChunkType::Tile => [Tag::TileOffsets, Tag::TileByteCounts],
    };
    let mut numbers = |tag| decoder.get_tag_u64_vec(tag).unwrap_or_default();
    let layout = [
        Tag::ImageWidth,
        Tag::ImageLength,
        Tag::BitsPerSample,
        Tag::PhotometricInterpretation,
        Tag::ColorMap,
    ];
    layout.into_iter().flat_map(&mut numbers).for_each(|it| hash.update(&it.to_le_bytes()));
    let (offsets, lengths) = (numbers(offsets), numbers(lengths));
    // Strips that overlap could make the work far larger than the file.
    let total = lengths.iter().copied().fold(0, u64::saturating_add);
    ensure!((1..=file.len() as u64).contains(&total), CUT_OFF);
    for (start, length) in offsets.into_iter().zip(lengths) {
        let strip = file.get(start as usize..).and_then(|rest| rest.get(..length as usize));
        hash.update(strip.context(CUT_OFF)?);
    }
    Ok(())
}

impl<'a> Tiff<'a> {
    fn open(file: &'a [u8], tags: &mut Decoder, size: Size) -> Result<Tiff<'a>> {
        let model = tags.get_tag_unsigned(Tag::PhotometricInterpretation).map_err(explain)?;
        let model =
            Model::from_u16(model).with_context(|| unsupported("its colours are unknown"))?;
        let colours = match model {
            Model::WhiteIsZero | Model::BlackIsZero | Model::RGBPalette => 1,
            Model::RGB | Model::YCbCr | Model::CIELab | Model::IccLab => 3,
            Model::CMYK => 4,
            other => bail!(unsupported(&format!("its colours are {other:?}"))),
        };
        let samples = tags.get_tag_u32(Tag::SamplesPerPixel).unwrap_or(1) as usize;
        ensure!(
            (colours..=8).contains(&samples),
            unsupported(&format!("it has {samples} channels"))
        );
        // Old writers leave out the tag that says what an extra channel is. It is then alpha.
        let extra = tags.get_tag_u16_vec(Tag::ExtraSamples).ok().and_then(|it| it.first().copied());
        let has_alpha =
            samples > colours && matches!(extra, None | Some(PREMULTIPLIED | UNASSOCIATED_ALPHA));
        let channels = match model {
            Model::CMYK if has_alpha => bail!(unsupported("it has both ink and transparency")),
            Model::CMYK => Channels::Cmyk,
            _ if has_alpha => Channels::Rgba,
            _ => Channels::Rgb,
        };

        let mut changes = Vec::new();
        // The library refuses these models, and garbles a pixel from which it drops a channel.
        // If it is told that the picture is grey, it returns every sample as stored.
        let is_refused = matches!(model, Model::RGBPalette | Model::CIELab | Model::IccLab);
        if is_refused || colours > 1 && samples > channels.count() {
            changes.push((Tag::PhotometricInterpretation, Model::BlackIsZero.to_u16().into()));
        }
        // It also misreads tiles that overhang the picture, so the size is rounded up to whole tiles.
        if tags.get_chunk_type() == ChunkType::Tile {
            let whole = |side: u32, tile| side.checked_next_multiple_of(tile).unwrap_or(u32::MAX);
            let (across, down) = tags.chunk_dimensions();
            let tiled = Size::new(whole(size.width, across), whole(size.height, down));
            limits::check_size(tiled)?;
            changes.extend([(Tag::ImageWidth, tiled.width), (Tag::ImageLength, tiled.height)]);
        }
        let mut file = Cow::Borrowed(file);
        if !changes.is_empty() {
            retag::set(file.to_mut(), &changes).context(CUT_OFF)?;
        }

        let mut decoder = decoder(&file)?;
        let colour = decoder.colortype().map_err(explain)?;
        let layout = decoder.image_buffer_layout().map_err(explain)?;
        drop(decoder);
        let (format, bits) = (layout.sample_format, colour.bit_depth());
        let palette = tags.get_tag_u16_vec(Tag::ColorMap).unwrap_or_default();
        let is_known = match (model, format, bits) {
            (Model::RGBPalette, SampleFormat::Uint, 1 | 2 | 4 | 8) => palette.len() == 3 << bits,
            (Model::RGBPalette, ..) => false,
            (_, SampleFormat::Uint, 1 | 2 | 4 | 8 | 16) => true,
            (_, SampleFormat::IEEEFP, 32) => !is_refused,
            _ => false,
        };
        ensure!(is_known, unsupported(&format!("its samples are {bits}-bit {format:?} {model:?}")));
        let sources = if colours == 1 { [0, 0, 0, 1] } else { [0, 1, 2, 3] };
        let premultiplied = has_alpha && extra == Some(PREMULTIPLIED);
        // Photoshop and other colour-managed writers measure Lab against D50. vips and ImageMagick
        // use D65, and write neither of these tags.
        let is_managed = [PHOTOSHOP, Tag::IccProfile]
            .iter()
            .any(|&tag| tags.image_ifd().find_entry(tag).is_some());
        let white = if is_managed || model == Model::IccLab { White::D50 } else { White::D65 };
        Ok(Tiff {
            file,
            size,
            model,
            colour,
            channels,
            sources,
            premultiplied,
            palette,
            white,
            layout,
        })
    }

    fn row_stride(&self) -> usize {
        self.layout.row_stride.map_or(0, usize::from)
    }

    /// Whether the decoder's bytes are already a `Picture`'s.
    fn is_plain(&self) -> bool {
        matches!(self.file, Cow::Borrowed(_))
            && self.layout.planes == 1
            && self.colour.bit_depth() == 8
            && usize::from(self.colour.num_samples()) == self.channels.count()
    }

    fn read_samples(&self) -> Result<Vec<u8>> {
        let (mut decoder, mut data) = (decoder(&self.file)?, vec![0; self.layout.complete_len]);
        if decoder.get_chunk_type() == ChunkType::Strip {
            decoder.read_image_bytes(&mut data).map_err(explain)?;
            return Ok(data);
        }
        // Each tile is read in one piece: read by rows, the library's LZW can end too early.
        let (width, height) = decoder.chunk_dimensions();
        let (across, stride) = (self.size.width.div_ceil(width) as usize, self.row_stride());
        let tile_stride = stride / across;
        let mut tile = vec![0; tile_stride * height as usize];
        for (row, band) in data.chunks_exact_mut(stride * height as usize).enumerate() {
            for column in 0..across {
                decoder
                    .read_chunk_bytes((row * across + column) as u32, &mut tile)
                    .map_err(explain)?;
                for (to, from) in band.chunks_exact_mut(stride).zip(tile.chunks_exact(tile_stride))
                {
                    to[column * tile_stride..][..tile_stride].copy_from_slice(from);
                }
            }
        }
        Ok(data)
    }

    fn repack(&self, stored: &[u8]) -> Picture {
        let plane_stride = self.layout.plane_stride.map_or(0, usize::from);
        let mut picture = Picture::filled(self.size, self.channels, 0);
        let (stride, count) = (picture.stride(), self.channels.count());
        for (y, row) in picture.data.chunks_exact_mut(stride).enumerate() {
            for (channel, &source) in self.sources[..count].iter().enumerate() {
                let (plane, first, step) = match self.layout.planes {
                    1 => (0, source, self.colour.num_samples().into()),
                    _ => (source, 0, 1),
                };
                let samples = &stored[plane * plane_stride + y * self.row_stride()..];
                for (x, value) in row[channel..].iter_mut().step_by(count).enumerate() {
                    *value = sample(samples, first + x * step, self.colour.bit_depth());
                }
            }
        }
        picture
    }

    fn convert_to_rgb(&self, picture: &mut Picture) {
        match self.model {
            Model::YCbCr => recolour(picture, |pixel| {
                let [y, cb, cr] = pixel.map(f32::from);
                let (cb, cr) = (cb - 128.0, cr - 128.0);
                let rgb = [y + 1.402 * cr, y - 0.344_136 * cb - 0.714_136 * cr, y + 1.772 * cb];
                rgb.map(|value| (value + 0.5) as u8)
            }),
            Model::RGBPalette => recolour(picture, |[scaled, ..]| {
                let entries = self.palette.len() / 3;
                let index = usize::from(scaled) * (entries - 1) / 255;
                [0, 1, 2].map(|channel| (self.palette[channel * entries + index] >> 8) as u8)
            }),
            Model::CIELab | Model::IccLab => {
                // CIELab stores `a` and `b` signed, and IccLab with 128 added.
                let offset = if self.model == Model::IccLab { 128 } else { 0 };
                recolour(picture, |[lightness, a, b]| {
                    let [a, b] = [a, b].map(|value| f32::from(value.wrapping_sub(offset) as i8));
                    lab::to_srgb([f32::from(lightness) / 2.55, a, b], self.white)
                });
            }
            _ => {}
        }
    }
}

fn recolour(picture: &mut Picture, convert: impl Fn([u8; 3]) -> [u8; 3]) {
    for pixel in picture.data.chunks_exact_mut(picture.channels.count()) {
        let rgb = convert([pixel[0], pixel[1], pixel[2]]);
        pixel[..3].copy_from_slice(&rgb);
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
        let data = self.read_samples()?;
        let mut picture = match self.is_plain() {
            true => Picture { size: self.size, channels: self.channels, data },
            false => self.repack(&data),
        };
        self.convert_to_rgb(&mut picture);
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
