//! What a book needs to know about a photo without decoding it.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use crate::colour::Space;
use crate::decode::Photo;
use crate::geometry::{Orientation, Rect, Size};
use crate::metadata::Taken;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub date: Option<Taken>,
    /// Stars, or -1 for a rejected photo.
    pub rating: Option<i8>,
    pub caption: Option<String>,
    /// Whether the photo is in a photo service's bin.
    pub deleted: bool,
    /// Only the first page of a file gets a square.
    pub pages: u32,
    pub upright: Size,
    /// A hash of the metadata that changes the square's pixels.
    pub appearance: u64,
    /// A hash of the metadata that is copied to the square.
    pub tags: u64,
}

impl Facts {
    pub fn of(photo: &Photo) -> Facts {
        let metadata = &photo.metadata;
        let mut tags = Xxh3Default::new();
        for (tag, text) in &metadata.kept {
            tags.update(&tag.number().to_le_bytes());
            tags.update(text);
        }
        Facts {
            date: metadata.best_date(),
            rating: metadata.rating,
            caption: metadata.caption().map(String::from),
            deleted: metadata.deleted,
            pages: photo.pages,
            upright: photo.upright(),
            appearance: appearance(photo),
            tags: tags.digest(),
        }
    }
}

fn appearance(photo: &Photo) -> u64 {
    let mut hash = Xxh3Default::new();
    let Orientation { transpose, flip_x, flip_y } = photo.orientation;
    hash.update(&[transpose, flip_x, flip_y].map(u8::from));
    let regions = photo.regions().into_iter().map(|(_, rect)| rect);
    for Rect { x, y, size } in [photo.upright().into(), photo.visible()].into_iter().chain(regions)
    {
        hash.update([x, y, size.width, size.height].map(u32::to_le_bytes).as_flattened());
    }
    hash.update(match &photo.space {
        Space::Srgb => b"sRGB",
        Space::AdobeRgb => b"Adobe RGB",
        Space::DisplayP3 => b"Display P3",
        Space::Bt2020 => b"BT.2020",
        Space::Icc(profile) => profile,
    });
    if let Some(signal) = photo.pixels.signal() {
        // Two conversions that differ give this dull orange different values.
        hash.update(&signal.to_srgb([0x8000, 0x6000, 0x4000]));
    }
    hash.digest()
}
