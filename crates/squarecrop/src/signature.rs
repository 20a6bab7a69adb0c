//! Enough of a photo to tell a copy of it from the next shot of a burst.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use crate::decode::Photo;
use crate::geometry::Size;
use crate::picture::{Filter, luma};

/// Brightness is kept in this many cells each way, and colour in fewer.
const CELLS: u32 = 64;
const COLOUR_CELLS: u32 = 8;

#[derive(Serialize, Deserialize)]
pub struct Signature {
    /// Upright.
    pub size: Size,
    pub is_heic: bool,
    /// To the second, as the camera's clock showed it.
    pub taken: Option<String>,
    subsecond: Option<String>,
    #[serde(skip)]
    brightness: Vec<u8>,
    #[serde(skip)]
    colours: Vec<u8>,
}

impl Signature {
    pub const VIEW_SIDE: u32 = 384;

    pub fn of(photo: &Photo) -> Result<Signature> {
        let view = photo.view(Signature::VIEW_SIDE)?;
        let cells =
            |count| view.resize(view.size.into(), 1.0, Size::new(count, count), Filter::Smooth);
        let brightness = |pixel: &[u8; 3]| luma(pixel.map(f32::from)).round() as u8;
        Ok(Signature {
            size: photo.upright(),
            is_heic: photo.is_heic,
            taken: photo.metadata.taken().map(|taken| taken.local.to_string()),
            subsecond: photo.metadata.subsecond(),
            brightness: cells(CELLS)?.data.as_chunks().0.iter().map(brightness).collect(),
            colours: cells(COLOUR_CELLS)?.data,
        })
    }

    /// Saving again adds a little noise everywhere. Between two shots something moves, which
    /// changes a few cells by a lot, so it is the worst cell that counts.
    pub fn is_same_shot(&self, other: &Signature) -> bool {
        // Wide enough for a copy that lost its Display P3 profile.
        const COLOUR_NOISE: u8 = 24;
        let pixels_a_cell = self.size.long().min(other.size.long()) / CELLS;
        let noise = if pixels_a_cell >= 12 { 6 } else { 10 };
        let is_within =
            |a: &[u8], b: &[u8], most| a.iter().zip(b).all(|(a, b)| a.abs_diff(*b) <= most);
        let agree = |a: &Option<String>, b: &Option<String>| a.is_none() || b.is_none() || a == b;
        let shape = |size: Size| f64::from(size.width) / f64::from(size.height);
        is_within(&self.brightness, &other.brightness, noise)
            && is_within(&self.colours, &other.colours, COLOUR_NOISE)
            && (shape(self.size) / shape(other.size) - 1.0).abs() < 0.01
            && agree(&self.taken, &other.taken)
            && agree(&self.subsecond, &other.subsecond)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let facts = serde_json::to_vec(self).expect("numbers and text can be written");
        [&self.brightness[..], &self.colours, &facts].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Signature> {
        let (brightness, rest) = bytes.split_at_checked(CELLS.pow(2) as usize)?;
        let (colours, facts) = rest.split_at_checked(3 * COLOUR_CELLS.pow(2) as usize)?;
        let facts = serde_json::from_slice(facts).ok()?;
        Some(Signature { brightness: brightness.into(), colours: colours.into(), ..facts })
    }
}
