//! Black and white strips in the CCITT codings, of which the TIFF library reads only one.

use anyhow::{Context, Result, anyhow, ensure};
use hayro_ccitt::{DecodeSettings, EncodingMode};
use tiff::tags::Tag;

use super::library::{Decoder, explain};
use crate::decode::photo::{CUT_OFF, Pixels, Reduced};
use crate::geometry::{Rect, Size};
use crate::picture::{Channels, Picture};

const T4_OPTIONS: Tag = Tag::Unknown(292);

pub struct Fax<'a> {
    size: Size,
    strips: Vec<&'a [u8]>,
    rows_a_strip: u32,
    compression: u32,
    is_two_dimensional: bool,
    has_low_bit_first: bool,
    /// The shade of the runs that the coding calls white.
    paper: u8,
}

impl<'a> Fax<'a> {
    /// Returns `None` if the file does not use a CCITT coding.
    pub fn open(file: &'a [u8], decoder: &mut Decoder, size: Size) -> Result<Option<Fax<'a>>> {
        let compression = decoder.get_tag_u32(Tag::Compression).unwrap_or(1);
        let (2..=4, Ok(offsets)) = (compression, decoder.get_tag_u64_vec(Tag::StripOffsets)) else {
            return Ok(None);
        };
        let lengths = decoder.get_tag_u64_vec(Tag::StripByteCounts).map_err(explain)?;
        let strip =
            |(start, length): (u64, u64)| file.get(start as usize..)?.get(..length as usize);
        let mut number = |tag| decoder.get_tag_u32(tag).ok();
        Ok(Some(Fax {
            size,
            strips: offsets
                .into_iter()
                .zip(lengths)
                .map(strip)
                .collect::<Option<_>>()
                .context(CUT_OFF)?,
            rows_a_strip: number(Tag::RowsPerStrip).unwrap_or(u32::MAX).min(size.height),
            compression,
            is_two_dimensional: number(T4_OPTIONS).is_some_and(|options| options & 1 == 1),
            has_low_bit_first: number(Tag::FillOrder) == Some(2),
            paper: if number(Tag::PhotometricInterpretation) == Some(1) { 0 } else { 255 },
        }))
    }
}

struct Rows<'a> {
    unfilled: std::slice::ChunksExactMut<'a, u8>,
    ink: u8,
}

impl hayro_ccitt::Decoder for Rows<'_> {
    fn push_row(&mut self, changes: &[u32]) {
        let Some(row) = self.unfilled.next() else { return };
        let length = row.len();
        let at = |change: Option<&u32>| change.map_or(length, |&x| length.min(3 * x as usize));
        for run in changes.chunks(2) {
            row[at(run.first())..at(run.get(1))].fill(self.ink);
        }
    }
}

impl Pixels for Fax<'_> {
    fn decode(&self, _scale: f64, _wanted: Rect) -> Result<Reduced> {
        let mut picture = Picture::filled(self.size, Channels::Rgb, self.paper);
        let stride = picture.stride();
        let bands = picture.data.chunks_mut(stride * self.rows_a_strip as usize);
        for (band, strip) in bands.zip(&self.strips) {
            let settings = DecodeSettings {
                columns: self.size.width,
                rows: (band.len() / stride) as u32,
                end_of_block: true,
                end_of_line: self.compression == 3,
                rows_are_byte_aligned: self.compression == 2,
                encoding: match self.compression {
                    4 => EncodingMode::Group4,
                    3 if self.is_two_dimensional => EncodingMode::Group3_2D,
                    _ => EncodingMode::Group3_1D,
                },
                strict: true,
                cancel: None,
            };
            let in_order =
                |byte: &u8| if self.has_low_bit_first { byte.reverse_bits() } else { *byte };
            let mut rows = Rows { unfilled: band.chunks_exact_mut(stride), ink: !self.paper };
            hayro_ccitt::decode(&Vec::from_iter(strip.iter().map(in_order)), &mut rows, &settings)
                .map_err(|error| anyhow!("damaged TIFF: {error}"))?;
            ensure!(rows.unfilled.len() == 0, CUT_OFF);
        }
        Ok(Reduced { picture, scale: 1.0 })
    }

    fn memory(&self, _scale: f64) -> u64 {
        3 * self.size.pixels()
    }
}
