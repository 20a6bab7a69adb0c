//! A square as the PDF holds it: an upright sRGB JPEG with no metadata.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::colour::is_srgb;
use crate::decode::{self, bare_jpeg};
use crate::encode::jpeg_encoder;
use crate::fault::contained;
use crate::geometry::{Orientation, Size};
use crate::limits::{MAX_FILE_BYTES, check_available};

/// For squares that are not such a JPEG already.
const QUALITY: u8 = 95;

pub struct Image {
    pub size: Size,
    pub jpeg: Vec<u8>,
}

impl Image {
    /// Metadata is always dropped, since an editor may have put a path or a position in it.
    pub fn read(path: &Path) -> Result<Image> {
        let length = path.metadata()?.len();
        ensure!(length <= MAX_FILE_BYTES, "larger than the limit of {} GiB", MAX_FILE_BYTES >> 30);
        let file = fs::read(path)?;
        contained(|| Image::from_file(&file), "damaged in a way that cannot be decoded")
    }

    fn from_file(file: &[u8]) -> Result<Image> {
        let square = decode::open(file)?;
        let visible = square.visible();
        if square.orientation == Orientation::default()
            && visible.size == square.size
            && is_srgb(&square.space)
            && let Some(jpeg) = bare_jpeg(file, square.size)
        {
            return Ok(Image { size: square.size, jpeg });
        }
        check_available(square.view_memory(square.size.long()))?;
        let picture = square.view(square.size.long())?.crop(visible);
        Ok(Image { size: picture.size, jpeg: jpeg_encoder(&picture, QUALITY).encode()? })
    }
}
