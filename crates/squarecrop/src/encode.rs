//! sRGB pixels to the bytes of a tagged file.

use std::io::{Cursor, Seek, Write};

use anyhow::{Result, anyhow};
use exif::{Field, In, Value};
use libjpeg_turbo_rs::decode::marker::MarkerReader;
use libjpeg_turbo_rs::{PixelFormat, Subsampling};
use tiff::encoder::{
    Compression, DirectoryEncoder, Rational, TiffEncoder, TiffKindStandard, colortype,
};
use tiff::tags::{ExtraSamples, Predictor, ResolutionUnit, Tag, Type};

use crate::colour::SRGB_PROFILE;
use crate::decode::webp_chunks;
use crate::format::Format;
use crate::geometry::Size;
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};
use crate::stamp::digest;

/// The stamp stands here as well as in `Software`, which some editors overwrite with their name.
const HOST_COMPUTER: exif::Tag = exif::Tag(exif::Context::Tiff, 0x13C);
const TIFF_XMP: u16 = 700;

/// What a file says about its picture.
pub struct Tags<'a> {
    pub metadata: Option<&'a Metadata>,
    pub dpi: Option<u32>,
    /// An XMP packet. It must not push the stamp away from the file's start or end.
    pub xmp: Option<&'a [u8]>,
    /// Makes the stamp's text from a digest of the picture.
    pub stamp: &'a dyn Fn(u64) -> String,
}

impl<'a> Tags<'a> {
    pub fn plain(stamp: &'a dyn Fn(u64) -> String) -> Tags<'a> {
        Tags { metadata: None, dpi: None, xmp: None, stamp }
    }

    fn texts(&self, picture_digest: u64) -> Vec<(exif::Tag, Vec<u8>)> {
        let stamp = (self.stamp)(picture_digest).into_bytes();
        let mut texts = vec![(exif::Tag::Software, stamp.clone()), (HOST_COMPUTER, stamp)];
        texts.extend(self.metadata.iter().flat_map(|metadata| metadata.kept.clone()));
        texts
    }

    /// The EXIF block of an upright sRGB picture.
    fn exif(&self, picture_digest: u64) -> Result<Vec<u8>> {
        use exif::Tag;
        let mut values = vec![
            (Tag::Orientation, Value::Short(vec![1])),
            (Tag::ExifVersion, Value::Undefined(b"0232".into(), 0)),
            (Tag::ColorSpace, Value::Short(vec![1])),
        ];
        let texts = self.texts(picture_digest).into_iter();
        values.extend(texts.map(|(tag, text)| (tag, Value::Ascii(vec![text]))));
        if let Some(dpi) = self.dpi {
            let dpi = Value::Rational(vec![(dpi, 1).into()]);
            let inch = Value::Short(vec![2]);
            values.extend([(Tag::XResolution, dpi.clone()), (Tag::YResolution, dpi)]);
            values.push((Tag::ResolutionUnit, inch));
        }
        let field = |(tag, value)| Field { tag, ifd_num: In::PRIMARY, value };
        let fields: Vec<Field> = values.into_iter().map(field).collect();
        let mut writer = exif::experimental::Writer::new();
        fields.iter().for_each(|field| writer.push_field(field));
        let mut block = Cursor::new(Vec::new());
        writer.write(&mut block, false)?;
        Ok(block.into_inner())
    }
}

pub fn encode(picture: Picture, format: Format, quality: u8, tags: &Tags) -> Result<Vec<u8>> {
    match format {
        Format::Jpeg => jpeg(&picture.flattened(), quality, tags),
        Format::Png => png(&picture, tags),
        Format::Webp => webp(&picture, quality, tags),
        Format::Tiff => tiff(&picture, tags),
    }
}

/// The digest for lossless formats, which give back the very pixels that were written.
pub fn pixel_digest(picture: &Picture) -> u64 {
    digest(&[&picture.size.width.to_le_bytes(), &picture.data])
}

/// The digest of the coded picture, which follows the metadata.
pub fn jpeg_digest(file: &[u8]) -> Result<u64> {
    let start = MarkerReader::new(file).read_markers()?.entropy_data_offset;
    Ok(digest(&[file.get(start..).unwrap_or_default()]))
}

/// The digest of the chunks that hold the coded picture.
pub fn webp_digest(file: &[u8]) -> u64 {
    let coded = webp_chunks(file).filter(|(name, _)| matches!(name, b"VP8 " | b"VP8L" | b"ALPH"));
    digest(&Vec::from_iter(coded.map(|(_, body)| body)))
}

/// `picture` must be opaque.
pub fn jpeg_encoder(picture: &Picture, quality: u8) -> libjpeg_turbo_rs::Encoder<'_> {
    let (width, height) = (picture.size.width as usize, picture.size.height as usize);
    libjpeg_turbo_rs::Encoder::new(&picture.data, width, height, PixelFormat::Rgb)
        .quality(quality)
        .force_baseline(true)
        .subsampling(if quality >= 90 { Subsampling::S444 } else { Subsampling::S420 })
}

fn jpeg(picture: &Picture, quality: u8, tags: &Tags) -> Result<Vec<u8>> {
    const INCHES: u8 = 1;
    let mut encoder = jpeg_encoder(picture, quality).icc_profile(&SRGB_PROFILE);
    if let Some(dpi) = tags.dpi {
        encoder = encoder.density(INCHES, dpi as u16, dpi as u16);
    }
    let mut file = encoder.encode()?;
    // The EXIF segment depends on the coded picture, so it goes in afterwards, behind JFIF's.
    let exif = tags.exif(jpeg_digest(&file)?)?;
    let segment = |name: &[u8], body: &[u8]| {
        let length = u16::try_from(2 + name.len() + body.len()).ok()?;
        Some([&b"\xFF\xE1"[..], &length.to_be_bytes(), name, body].concat())
    };
    let xmp = tags.xmp.and_then(|xmp| segment(b"http://ns.adobe.com/xap/1.0/\0", xmp));
    let after_jfif = 4 + usize::from(u16::from_be_bytes([file[4], file[5]]));
    let segments = [segment(b"Exif\0\0", &exif), xmp].into_iter().flatten().flatten();
    file.splice(after_jfif..after_jfif, segments);
    Ok(file)
}

fn png(picture: &Picture, tags: &Tags) -> Result<Vec<u8>> {
    let mut info = png::Info::with_size(picture.size.width, picture.size.height);
    let has_alpha = picture.channels == Channels::Rgba;
    info.color_type = if has_alpha { png::ColorType::Rgba } else { png::ColorType::Rgb };
    info.icc_profile = Some(SRGB_PROFILE.as_slice().into());
    info.exif_metadata = Some(tags.exif(pixel_digest(picture))?.into());
    info.pixel_dims = tags.dpi.map(|dpi| {
        let dots_a_metre = (f64::from(dpi) / 0.0254).round() as u32;
        png::PixelDimensions { xppu: dots_a_metre, yppu: dots_a_metre, unit: png::Unit::Meter }
    });
    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info)?;
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::Adaptive);
    let mut writer = encoder.write_header()?;
    if let Some(xmp) = tags.xmp {
        writer.write_chunk(png::chunk::iTXt, &[b"XML:com.adobe.xmp\0\0\0\0\0", xmp].concat())?;
    }
    writer.write_image_data(&picture.data)?;
    writer.finish()?;
    Ok(file)
}

fn webp(picture: &Picture, quality: u8, tags: &Tags) -> Result<Vec<u8>> {
    const HAS_PROFILE_AND_EXIF: u8 = 0x28;
    const HAS_ALPHA: u8 = 0x10;
    const HAS_XMP: u8 = 0x04;
    let Size { width, height } = picture.size;
    let (layout, alpha) = match picture.channels {
        Channels::Rgba => (webp::PixelLayout::Rgba, HAS_ALPHA),
        _ => (webp::PixelLayout::Rgb, 0),
    };
    let lossless = quality == 100;
    // In lossless mode, libwebp takes the quality as how hard to compress.
    let bare = webp::Encoder::new(&picture.data, layout, width, height)
        .encode_simple(lossless, if lossless { 50.0 } else { quality.into() })
        .map_err(|error| anyhow!("cannot encode WebP: {error:?}"))?;

    // Metadata needs the extended header, which replaces any that libwebp wrote.
    let pixels = &bare[if bare[12..].starts_with(b"VP8X") { 30 } else { 12 }..];
    let header = [
        &[HAS_PROFILE_AND_EXIF | alpha | tags.xmp.map_or(0, |_| HAS_XMP), 0, 0, 0],
        &(width - 1).to_le_bytes()[..3],
        &(height - 1).to_le_bytes()[..3],
    ];
    let chunk = |name: &[u8], body: &[u8]| {
        [name, &(body.len() as u32).to_le_bytes(), body, &[0][..body.len() % 2]].concat()
    };
    let body = [
        b"WEBP".as_slice(),
        &chunk(b"VP8X", &header.concat()),
        &chunk(b"ICCP", &SRGB_PROFILE),
        pixels,
        &tags.xmp.map(|xmp| chunk(b"XMP ", xmp)).unwrap_or_default(),
        &chunk(b"EXIF", &tags.exif(webp_digest(&bare))?),
    ];
    Ok(chunk(b"RIFF", &body.concat()))
}

fn tiff(picture: &Picture, tags: &Tags) -> Result<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file)?
        .with_compression(Compression::Lzw)
        .with_predictor(Predictor::Horizontal);
    let texts = tags.texts(pixel_digest(picture));

    let mut exif = encoder.extra_directory()?;
    write_bytes(&mut exif, Tag::ExifVersion, Type::UNDEFINED, b"0232")?;
    write_texts(&mut exif, &texts, exif::Context::Exif)?;
    let exif = exif.finish_with_offsets()?;
    let describe = |directory: &mut DirectoryEncoder<_, _>| -> Result<()> {
        write_texts(directory, &texts, exif::Context::Tiff)?;
        directory.write_tag(Tag::ExifDirectory, exif.offset)?;
        if let Some(dpi) = tags.dpi {
            directory.write_tag(Tag::ResolutionUnit, ResolutionUnit::Inch)?;
            directory.write_tag(Tag::XResolution, Rational { n: dpi, d: 1 })?;
            directory.write_tag(Tag::YResolution, Rational { n: dpi, d: 1 })?;
        }
        if let Some(xmp) = tags.xmp {
            write_bytes(directory, Tag::from_u16_exhaustive(TIFF_XMP), Type::BYTE, xmp)?;
        }
        write_bytes(directory, Tag::IccProfile, Type::UNDEFINED, &SRGB_PROFILE)
    };

    let Size { width, height } = picture.size;
    if picture.channels == Channels::Rgba {
        let mut image = encoder.new_image::<colortype::RGBA8>(width, height)?;
        describe(image.encoder())?;
        image.encoder().write_tag(Tag::ExtraSamples, &[ExtraSamples::UnassociatedAlpha][..])?;
        image.write_data(&picture.data)?;
    } else {
        let mut image = encoder.new_image::<colortype::RGB8>(width, height)?;
        describe(image.encoder())?;
        image.write_data(&picture.data)?;
    }
    Ok(file.into_inner())
}

/// Writes those of `texts` that belong in this directory.
fn write_texts<W: Write + Seek>(
    directory: &mut DirectoryEncoder<W, TiffKindStandard>,
    texts: &[(exif::Tag, Vec<u8>)],
    context: exif::Context,
) -> Result<()> {
    texts.iter().filter(|(tag, _)| tag.context() == context).try_for_each(|(tag, text)| {
        let tag = Tag::from_u16_exhaustive(tag.number());
        write_bytes(directory, tag, Type::ASCII, &[text, &b"\0"[..]].concat())
    })
}

fn write_bytes<W: Write + Seek>(
    directory: &mut DirectoryEncoder<W, TiffKindStandard>,
    tag: Tag,
    kind: Type,
    bytes: &[u8],
) -> Result<()> {
    let entry = directory.write_entry_bytes(kind, bytes)?;
    directory.extend_from(&tiff::Directory::from_iter([(tag, entry)]));
    Ok(())
}
