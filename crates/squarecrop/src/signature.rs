//! Comparing pictures: is this one a copy of that one, an edit of it, or another shot?

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::decode::Photo;
use crate::geometry::Size;
use crate::picture::{Filter, Picture, luma};

/// Brightness is kept in this many cells each way, and colour in fewer.
const CELLS: u32 = 64;
const COLOUR_CELLS: u32 = 8;
const SKETCH_CELLS: u32 = 12;

/// The most that saving again changes a cell's brightness, in the smallest photos.
pub const MAX_NOISE: u8 = 10;

pub fn is_same_shape(a: Size, b: Size) -> bool {
    let shape = |size: Size| f64::from(size.width) / f64::from(size.height);
    (shape(a) / shape(b) - 1.0).abs() < 0.01
}

fn brightness(picture: &Picture, cells: Size) -> Result<Vec<u8>> {
    let small = picture.resize(picture.size.into(), 1.0, cells, Filter::Smooth)?;
    let of_pixel = |pixel: &[u8; 3]| (luma(pixel.map(f32::from)) + 0.5) as u8;
    Ok(small.data.as_chunks().0.iter().map(of_pixel).collect())
}

fn is_within(a: &[u8], b: &[u8], most: u8) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(*b) <= most)
}

/// Enough of a photo to tell a copy of it from the next shot of a burst.
#[derive(Serialize, Deserialize)]
pub struct Signature {
    /// Upright.
    pub size: Size,
    /// To the second, as the camera's clock showed it.
    taken: Option<String>,
    subsecond: Option<String>,
    #[serde(skip)]
    pub brightness: Vec<u8>,
    #[serde(skip)]
    colours: Vec<u8>,
}

impl Signature {
    pub const VIEW_SIDE: u32 = 384;

    pub fn of(photo: &Photo) -> Result<Signature> {
        let view = photo.view(Signature::VIEW_SIDE)?;
        let colour_cells = Size::new(COLOUR_CELLS, COLOUR_CELLS);
        Ok(Signature {
            size: photo.upright(),
            taken: photo.metadata.taken().map(|taken| taken.to_the_second()),
            subsecond: photo.metadata.subsecond(),
            brightness: brightness(&view, Size::new(CELLS, CELLS))?,
            colours: view.resize(view.size.into(), 1.0, colour_cells, Filter::Smooth)?.data,
        })
    }

    /// Saving again adds a little noise everywhere. Between two shots something moves, which
    /// changes a few cells by a lot, so it is the worst cell that counts.
    pub fn may_be_same_shot(&self, other: &Signature) -> bool {
        // Wide enough for a copy that lost its Display P3 profile.
        const COLOUR_NOISE: u8 = 24;
        fn agree<T: PartialEq>(a: &Option<T>, b: &Option<T>) -> bool {
            a.is_none() || b.is_none() || a == b
        }
        let pixels_a_cell = self.size.long().min(other.size.long()) / CELLS;
        let noise = if pixels_a_cell >= 12 { 6 } else { MAX_NOISE };
        is_within(&self.brightness, &other.brightness, noise)
            && is_within(&self.colours, &other.colours, COLOUR_NOISE)
            && is_same_shape(self.size, other.size)
            && agree(&self.taken, &other.taken)
            && agree(&self.subsecond, &other.subsecond)
    }

    /// Whether a camera dated both photos to the same fraction of a second. Different pictures that
    /// only look alike, such as cards from one template, never match in this way.
    pub fn is_same_moment(&self, other: &Signature) -> bool {
        self.subsecond.is_some()
            && (&self.taken, &self.subsecond) == (&other.taken, &other.subsecond)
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

/// A finer grid than a signature's, in which small type shows. It is made only for photos whose
/// signatures match.
pub struct Detail(Vec<u8>);

impl Detail {
    /// The grid on which photos of these sizes are compared: a cell has at least 2x2 pixels.
    pub fn grid(a: Size, b: Size) -> Size {
        const MAX_CELLS: u32 = 768;
        let smaller = if a.long() <= b.long() { a } else { b };
        smaller.fit((smaller.long() / 2).clamp(1, MAX_CELLS))
    }

    pub fn view_side(grid: Size) -> u32 {
        2 * grid.long() + 1
    }

    pub fn of(photo: &Photo, grid: Size) -> Result<Detail> {
        Ok(Detail(brightness(&photo.view(Detail::view_side(grid))?, grid)?))
    }

    /// Scaling a copy shifts its sharp edges a little, so a scaled one may differ more.
    pub fn matches(&self, other: &Detail, is_scaled: bool) -> bool {
        is_within(&self.0, &other.0, if is_scaled { 36 } else { 22 })
    }
}

/// The outline of a photo's light and dark, in a line of text.
pub fn sketch(overview: &Picture) -> Result<String> {
    Ok(BASE64_STANDARD.encode(brightness(overview, Size::new(SKETCH_CELLS, SKETCH_CELLS))?))
}

/// Whether two sketches show one scene, though it may have been brightened or touched up.
pub fn is_same_scene(a: &str, b: &str) -> bool {
    // The blank page around two different prints would make them look alike.
    const PAPER: u8 = 235;
    const LEAST_CORRELATION: f64 = 0.9;
    let [a, b] = [a, b].map(|sketch| BASE64_STANDARD.decode(sketch).unwrap_or_default());
    let cells = a.into_iter().zip(b).filter(|&(a, b)| a.min(b) < PAPER);
    let cells: Vec<[f64; 2]> = cells.map(|(a, b)| [a, b].map(f64::from)).collect();
    let mean = [0, 1].map(|i| cells.iter().map(|cell| cell[i]).sum::<f64>() / cells.len() as f64);
    let covariance = |i: usize, j: usize| -> f64 {
        cells.iter().map(|cell| (cell[i] - mean[i]) * (cell[j] - mean[j])).sum()
    };
    covariance(0, 1) > LEAST_CORRELATION * (covariance(0, 0) * covariance(1, 1)).sqrt()
}
