//! Whether a square still shows the picture that squarecrop wrote.

use crate::colour::{SRGB_PROFILE, Space};
use crate::decode;
use crate::encode;
use crate::fault::contained;
use crate::format::Format;
use crate::geometry::Orientation;

pub const EDITED: &str = "its square was changed in another program";

/// Lightroom and Camera Raw leave the pixels alone, and keep their edits in XMP under this name.
const CAMERA_RAW_EDITS: &[u8] = b"ns.adobe.com/camera-raw-settings";

/// The digest of what a square shows, as its stamp holds it. A rating or caption does not change
/// it. `None` if the file is damaged, or tells viewers to show its pixels in another way.
pub fn shown_picture(file: &[u8]) -> Option<u64> {
    let digest = || {
        let square = decode::open(file)?;
        let is_as_written = square.orientation == Orientation::default()
            && (square.space == Space::Srgb || square.space == Space::Icc(SRGB_PROFILE.clone()))
            && memchr::memmem::find(file, CAMERA_RAW_EDITS).is_none();
        if !is_as_written {
            return Ok(None);
        }
        Ok(Some(match decode::identify(file)?.output {
            Format::Jpeg => encode::jpeg_digest(file)?,
            Format::Webp => encode::webp_digest(file),
            Format::Png | Format::Tiff => {
                encode::pixel_digest(&square.pixels.decode(1.0, square.size.into())?.picture)
            }
        }))
    };
    contained(digest, "damaged").ok().flatten()
}
