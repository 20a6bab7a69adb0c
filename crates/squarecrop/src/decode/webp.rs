//! WebP, which is decoded whole. Of an animation, the first frame is read.

use std::io::Cursor;
use std::iter;

use anyhow::{Result, anyhow, ensure};
use image_webp::{DecodingError, WebPDecoder};
use xxhash_rust::xxh3::Xxh3Default;

use super::photo::{CUT_OFF, Photo, Pixels, Reduced, declared_space};
use crate::geometry::{Rect, Size};
use crate::limits::MAX_METADATA_BYTES;
use crate::metadata::Metadata;
use crate::picture::{Channels, Picture};

struct Webp<'a> {
    file: &'a [u8],
    size: Size,
    channels: Channels,
    animated: bool,
}

pub fn begins(head: &[u8]) -> bool {
    head.starts_with(b"RIFF") && head.get(8..12) == Some(b"WEBP")
}

pub fn open(file: &[u8]) -> Result<Photo<'_>> {
    // The decoder would make up the missing rows.
    let stated_length = file[4..].first_chunk().map_or(0, |length| u32::from_le_bytes(*length));
    ensure!(file.len() as u64 >= stated_length.into(), CUT_OFF);
    let mut decoder = WebPDecoder::new(Cursor::new(file)).map_err(explain)?;
    decoder.set_memory_limit(MAX_METADATA_BYTES);
    let (width, height) = decoder.dimensions();
    let size = Size::new(width, height);
    let [exif, xmp, icc] = [decoder.exif_metadata(), decoder.xmp_metadata(), decoder.icc_profile()]
        .map(|chunk| chunk.ok().flatten());
    let metadata = Metadata::read(exif.as_deref(), xmp.as_deref(), None);
    let channels = if decoder.has_alpha() { Channels::Rgba } else { Channels::Rgb };
    let pixels = Webp { file, size, channels, animated: decoder.is_animated() };
    Ok(Photo::new(size, declared_space(icc, &metadata), metadata, pixels))
}

/// The name and body of each chunk.
pub fn chunks(file: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    let mut rest = file.get(12..).unwrap_or_default();
    iter::from_fn(move || {
        let (&[name @ .., a, b, c, d], after) = rest.split_first_chunk::<8>()?;
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        rest = after.get(length.saturating_add(length % 2)..).unwrap_or_default();
        Some((name, after.get(..length).unwrap_or(after)))
    })
}

pub fn hash(file: &[u8], hash: &mut Xxh3Default) -> Result<()> {
    let is_picture = |name: &[u8; 4]| matches!(name, b"VP8 " | b"VP8L" | b"ALPH" | b"ANMF");
    let mut coded = chunks(file).filter(|(name, _)| is_picture(name)).peekable();
    ensure!(coded.peek().is_some(), CUT_OFF);
    coded.for_each(|(_, body)| hash.update(body));
    Ok(())
}

impl Pixels for Webp<'_> {
    fn decode(&self, _scale: f64, _wanted: Rect) -> Result<Reduced> {
        let mut picture = Picture::filled(self.size, self.channels, 0);
        WebPDecoder::new(Cursor::new(self.file))
            .and_then(|mut decoder| decoder.read_image(&mut picture.data))
            .map_err(explain)?;
        Ok(Reduced { picture, scale: 1.0 })
    }

    fn memory(&self, _scale: f64) -> u64 {
        // Our pixels, the decoder's copy of them, and its alpha plane or animation canvas.
        self.size.pixels() * if self.animated { 16 } else { 11 }
    }
}

fn explain(error: DecodingError) -> anyhow::Error {
    anyhow!("damaged WebP: {error}")
}
