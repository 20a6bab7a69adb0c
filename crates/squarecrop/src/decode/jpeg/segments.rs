//! A JPEG's segments, for telling its coded picture from its metadata.

use std::iter;

const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: u8 = 0xD9;
const COMMENT: u8 = 0xFE;

pub struct Segment<'a> {
    pub marker: u8,
    /// From its marker on. A scan's coded data is included.
    pub bytes: &'a [u8],
}

impl Segment<'_> {
    pub fn is_metadata(&self) -> bool {
        matches!(self.marker, 0xE0..=0xEF | COMMENT)
    }

    pub fn is_scan(&self) -> bool {
        self.marker == START_OF_SCAN
    }

    /// Without its marker and length.
    pub fn body(&self) -> &[u8] {
        &self.bytes[4..]
    }
}

/// The segments of the first picture. What follows it, such as a gain map or a video, is left out.
pub fn segments(file: &[u8]) -> impl Iterator<Item = Segment<'_>> {
    let mut rest = file.get(2..).unwrap_or_default();
    iter::from_fn(move || {
        rest = &rest[next_marker(rest)..];
        let &[_, marker, high, low, ..] = rest else { return None };
        let mut length = 2 + usize::from(u16::from_be_bytes([high, low]));
        if marker == END_OF_IMAGE || length < 4 {
            return None;
        }
        if marker == START_OF_SCAN {
            length += next_marker(rest.get(length..)?);
        }
        let bytes;
        (bytes, rest) = rest.split_at_checked(length)?;
        Some(Segment { marker, bytes })
    })
}

/// Where the next segment starts, or the end. Stuffed bytes, padding and restarts are passed over.
fn next_marker(bytes: &[u8]) -> usize {
    let is_marker = |&at: &usize| !matches!(bytes.get(at + 1), Some(0 | 0xD0..=0xD7 | 0xFF));
    memchr::memchr_iter(0xFF, bytes).find(is_marker).unwrap_or(bytes.len())
}
