//! sRGB pixels to the bytes of a tagged file.

use std::io::{Cursor, Seek, Write};

use anyhow::{Result, anyhow};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use libjpeg_turbo_rs::{PixelFormat, Subsampling};
use tiff::encoder::{Compression, DirectoryEncoder, TiffEncoder, TiffKindStandard, colortype};
use tiff::tags::{ExtraSamples, Predictor, Tag, Type};

use crate::colour::SRGB_PROFILE;
use crate::format::Format;
use crate::geometry::Size;
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

pub fn encode(
    picture: Picture,
    format: Format,
    quality: u8,
    metadata: &Metadata,
    software: &str,
) -> Result<Vec<u8>> {
    match format {
        Format::Jpeg => jpeg(&picture.flattened(), quality, &metadata.to_exif(software)?),
        Format::Png => png(&picture, metadata.to_exif(software)?),
        Format::Webp => webp(&picture, quality, &metadata.to_exif(software)?),
        Format::Tiff => tiff(&picture, metadata, software),
    }
}

fn jpeg(picture: &Picture, quality: u8, exif: &[u8]) -> Result<Vec<u8>> {
    let (width, height) = (picture.size.width as usize, picture.size.height as usize);
    let encoder = libjpeg_turbo_rs::Encoder::new(&picture.data, width, height, PixelFormat::Rgb)
        .quality(quality)
        .force_baseline(true)
        .subsampling(if quality >= 90 { Subsampling::S444 } else { Subsampling::S420 })
        .icc_profile(&SRGB_PROFILE)
        .exif_data(exif);
    Ok(encoder.encode()?)
}

fn png(picture: &Picture, exif: Vec<u8>) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder =
        PngEncoder::new_with_quality(&mut file, CompressionType::Level(3), FilterType::Adaptive);
    encoder.set_icc_profile(SRGB_PROFILE.clone())?;
    encoder.set_exif_metadata(exif)?;
    let colour = match picture.channels {
        Channels::Rgba => ExtendedColorType::Rgba8,
        _ => ExtendedColorType::Rgb8,
    };
    encoder.write_image(&picture.data, picture.size.width, picture.size.height, colour)?;
    Ok(file)
}

fn webp(picture: &Picture, quality: u8, exif: &[u8]) -> Result<Vec<u8>> {
    const HAS_PROFILE_AND_EXIF: u8 = 0x28;
    const HAS_ALPHA: u8 = 0x10;
    let Size { width, height } = picture.size;
    let (layout, alpha) = match picture.channels {
        Channels::Rgba => (webp::PixelLayout::Rgba, HAS_ALPHA),
        _ => (webp::PixelLayout::Rgb, 0),
    };
    let lossless = quality == 100;
    // Without loss, libwebp reads the number as effort.
    let bare = webp::Encoder::new(&picture.data, layout, width, height)
        .encode_simple(lossless, if lossless { 50.0 } else { quality.into() })
        .map_err(|error| anyhow!("cannot encode WebP: {error:?}"))?;

    // Metadata needs the extended header, which replaces any that libwebp wrote.
    let pixels = &bare[if bare[12..].starts_with(b"VP8X") { 30 } else { 12 }..];
    let header = [
        &[HAS_PROFILE_AND_EXIF | alpha, 0, 0, 0],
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
        &chunk(b"EXIF", exif),
    ];
    Ok(chunk(b"RIFF", &body.concat()))
}

fn tiff(picture: &Picture, metadata: &Metadata, software: &str) -> Result<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file)?
        .with_compression(Compression::Lzw)
        .with_predictor(Predictor::Horizontal);
    let dates_in = |context| {
        let dates = metadata.dates.iter().filter(move |(tag, _)| tag.context() == context);
        dates.map(|(tag, text)| (Tag::from_u16_exhaustive(tag.number()), text.as_str()))
    };

    let mut exif = encoder.extra_directory()?;
    write_bytes(&mut exif, Tag::ExifVersion, b"0232")?;
    dates_in(exif::Context::Exif).try_for_each(|(tag, text)| exif.write_tag(tag, text))?;
    let exif = exif.finish_with_offsets()?;
    let describe = |directory: &mut DirectoryEncoder<_, _>| -> Result<()> {
        directory.write_tag(Tag::Software, software)?;
        directory.write_tag(Tag::ExifDirectory, exif.offset)?;
        dates_in(exif::Context::Tiff).try_for_each(|(tag, text)| directory.write_tag(tag, text))?;
        write_bytes(directory, Tag::IccProfile, &SRGB_PROFILE)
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

fn write_bytes<W: Write + Seek>(
    directory: &mut DirectoryEncoder<W, TiffKindStandard>,
    tag: Tag,
    bytes: &[u8],
) -> Result<()> {
    let entry = directory.write_entry_bytes(Type::UNDEFINED, bytes)?;
    directory.extend_from(&tiff::Directory::from_iter([(tag, entry)]));
    Ok(())
}
