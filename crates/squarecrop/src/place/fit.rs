//! Squares that may overhang the photo, so as to cut nothing that matters.

use super::area::Area;
use crate::geometry::{Size, Square};

/// `trim` is the share of the side that stays free at each edge.
pub fn around_photo(photo: Size, trim: f32) -> Square {
    Square::centred(photo, (photo.long() as f32 / (1.0 - 2.0 * trim)).ceil() as u32)
}

/// The smallest square of at least `least` that holds `heads`, with as much photo as it can.
pub fn around_heads(heads: Area, photo: Size, least: u32, trim: f32) -> Square {
    const AIR: f32 = 1.06;
    let needed = AIR * heads.width().max(heads.height()) / (1.0 - 2.0 * trim);
    let side = (needed.ceil() as u32).min(around_photo(photo, trim).side).max(least);
    let start = |first: f32, last: f32, length: u32| {
        let (side, slack) = (side as f32, length as f32 - side as f32);
        let centred = first.midpoint(last) - side / 2.0;
        let on_photo = if slack < 0.0 { slack / 2.0 } else { centred.clamp(0.0, slack) };
        on_photo.max(last + trim * side - side).min(first - trim * side).round() as i32
    };
    let (x, y) =
        (start(heads.left, heads.right, photo.width), start(heads.top, heads.bottom, photo.height));
    Square { x, y, side }
}
