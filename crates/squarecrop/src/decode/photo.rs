//! An opened photo, as each format's reader returns it.

use anyhow::Result;

use crate::colour::{Signal, Space, to_srgb};
use crate::geometry::{Orientation, Rect, Size};
use crate::metadata::{Metadata, RegionKind, Shares};
use crate::picture::{Filter, Picture};

pub const CUT_OFF: &str = "the file is cut off before the end of the picture";

pub struct Photo<'a> {
    /// The size as stored, before turning.
    pub size: Size,
    pub orientation: Orientation,
    pub space: Space,
    pub metadata: Metadata,
    pub pixels: Box<dyn Pixels + 'a>,
    /// The number of pages in the file. Only the first is decoded.
    pub pages: u32,
    pub is_heic: bool,
    pub turned_by_sidecar: bool,
}

impl<'a> Photo<'a> {
    pub(super) fn new(
        size: Size,
        space: Space,
        metadata: Metadata,
        pixels: impl Pixels + 'a,
    ) -> Photo<'a> {
        let (orientation, pixels) = (metadata.orientation.unwrap_or_default(), Box::new(pixels));
        Photo {
            size,
            orientation,
            space,
            metadata,
            pixels,
            pages: 1,
            is_heic: false,
            turned_by_sidecar: false,
        }
    }

    pub fn upright(&self) -> Size {
        self.orientation.turn(self.size)
    }

    /// The part of the upright photo that is left by a crop recorded in its metadata.
    pub fn visible(&self) -> Rect {
        let crop = self.metadata.crop.and_then(|crop| in_pixels(crop, self.size));
        self.orientation.to_upright(crop.unwrap_or(self.size.into()), self.size)
    }

    /// The faces and pets that its metadata marks, on the upright photo.
    pub fn regions(&self) -> Vec<(RegionKind, Rect)> {
        let regions = &self.metadata.regions;
        let has_shape = |size: Size| {
            let own = f64::from(size.width) / f64::from(size.height);
            regions.shape.is_none_or(|shape| (shape / own - 1.0).abs() < 0.02)
        };
        // The standard measures on the stored picture, but some writers use the upright one. With
        // any other shape, the photo has been cropped since and the regions are out of place.
        let place = |shares| match has_shape(self.size) {
            true => Some(self.orientation.to_upright(in_pixels(shares, self.size)?, self.size)),
            false => in_pixels(shares, self.upright()).filter(|_| has_shape(self.upright())),
        };
        regions.list.iter().filter_map(|&(kind, shares)| Some((kind, place(shares)?))).collect()
    }

    /// Converts decoded pixels to sRGB and turns them upright. Do it last, when they are fewest.
    pub fn finish(&self, picture: Picture) -> Result<Picture> {
        Ok(to_srgb(picture, &self.space)?.turned(self.orientation))
    }

    /// The whole photo, upright, opaque and in sRGB, with a long side of at most `long`. What a
    /// recorded crop removes is black.
    pub fn view(&self, long: u32) -> Result<Picture> {
        let (whole, size) = (self.size.into(), self.size.fit(long.min(self.size.long())));
        let Reduced { picture, scale } = self.pixels.decode(self.view_scale(long), whole)?;
        let view = self.finish(picture.resize(whole, scale, size, Filter::Lanczos)?)?.flattened();
        let (visible, upright) = (self.visible(), self.upright());
        if visible.size == upright {
            return Ok(view);
        }
        let visible = visible.scaled(upright, view.size);
        let mut masked = Picture::filled(view.size, view.channels, 0);
        masked.paste(&view.crop(visible), visible.x.into(), visible.y.into());
        Ok(masked)
    }

    pub fn view_memory(&self, long: u32) -> u64 {
        self.pixels.memory(self.view_scale(long))
    }

    fn view_scale(&self, long: u32) -> f64 {
        (f64::from(long) / f64::from(self.size.long())).min(1.0)
    }
}

/// A whole photo as stored, at `scale` times its size.
pub struct Reduced {
    pub picture: Picture,
    pub scale: f64,
}

pub trait Pixels {
    /// Decodes at `scale` or larger, whichever is cheapest. Pixels outside `wanted` may be wrong.
    fn decode(&self, scale: f64, wanted: Rect) -> Result<Reduced>;

    /// The whole photo at the `small` scale, and at the `large` one too if that costs little more.
    fn decode_both(
        &self,
        small: f64,
        _large: f64,
        whole: Rect,
    ) -> Result<(Reduced, Option<Reduced>)> {
        Ok((self.decode(small, whole)?, None))
    }

    /// The most bytes that decoding at `scale` holds at once.
    fn memory(&self, scale: f64) -> u64;

    /// The conversion of colours that the decoder applies itself.
    fn signal(&self) -> Option<&Signal> {
        None
    }

    /// Whether a small decode and then `region` cost less than one full decode.
    fn has_cheap_regions(&self) -> bool {
        false
    }

    /// A part of the photo at its full size.
    fn region(&self, rect: Rect) -> Result<Picture> {
        Ok(self.decode(1.0, rect)?.picture.crop(rect))
    }
}

pub fn declared_space(icc: Option<Vec<u8>>, metadata: &Metadata) -> Space {
    match icc {
        Some(icc) => Space::Icc(icc),
        None if metadata.adobe_rgb => Space::AdobeRgb,
        None => Space::Srgb,
    }
}

/// `None` if nothing of it lies on the picture.
fn in_pixels([left, top, right, bottom]: Shares, picture: Size) -> Option<Rect> {
    let at = |share: f64, length: u32| (share.clamp(0.0, 1.0) * f64::from(length)).round() as u32;
    let (x, y) = (at(left, picture.width), at(top, picture.height));
    let (right, bottom) = (at(right, picture.width), at(bottom, picture.height));
    (right > x && bottom > y).then(|| Rect { x, y, size: Size::new(right - x, bottom - y) })
}
