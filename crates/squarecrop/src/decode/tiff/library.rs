//! The TIFF library's decoder, with our limits and our words for its errors.

use std::io::{Cursor, ErrorKind};

use anyhow::{Result, anyhow};
use tiff::TiffError;
use tiff::decoder::Limits;

use crate::decode::photo::CUT_OFF;

/// The memory for a tag's values, each of which the decoder holds in 32 bytes.
const MAX_TAG_BYTES: usize = 128 << 20;

pub type Decoder<'a> = tiff::decoder::Decoder<Cursor<&'a [u8]>>;

pub fn decoder(file: &[u8]) -> Result<Decoder<'_>> {
    let mut limits = Limits::default();
    limits.decoding_buffer_size = MAX_TAG_BYTES;
    // One strip may be the whole picture.
    limits.intermediate_buffer_size = file.len().max(MAX_TAG_BYTES);
    Ok(Decoder::new(Cursor::new(file)).map_err(explain)?.with_limits(limits))
}

pub fn unsupported(why: &str) -> String {
    format!("a kind of TIFF that cannot be read: {why}; save it as an RGB TIFF or a JPEG first")
}

pub fn explain(error: TiffError) -> anyhow::Error {
    match error {
        TiffError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => anyhow!(CUT_OFF),
        TiffError::UnsupportedError(what) => anyhow!(unsupported(&what.to_string())),
        other => anyhow!("damaged TIFF: {other}"),
    }
}
