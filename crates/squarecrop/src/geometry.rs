//! Sizes, rectangles and the eight ways a photo can be stored.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

pub const MAX_PHOTO_SIDE: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn new(width: u32, height: u32) -> Size {
        Size { width, height }
    }

    pub fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub fn short(self) -> u32 {
        self.width.min(self.height)
    }

    pub fn long(self) -> u32 {
        self.width.max(self.height)
    }

    /// The same shape, with a long side of `long`.
    pub fn fit(self, long: u32) -> Size {
        let scale = f64::from(long) / f64::from(self.long());
        let scaled = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
        Size::new(scaled(self.width), scaled(self.height))
    }
}

/// Whole pixels inside a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: u32,
    pub y: u32,
    pub size: Size,
}

impl Rect {
    /// With `margin` more on each side, as far as `photo` has it.
    pub fn grown(self, margin: u32, photo: Size) -> Rect {
        let (x, y) = (self.x.saturating_sub(margin), self.y.saturating_sub(margin));
        let right = (self.x + self.size.width + margin).min(photo.width);
        let bottom = (self.y + self.size.height + margin).min(photo.height);
        Rect { x, y, size: Size::new(right - x, bottom - y) }
    }

    /// `None` if the two do not overlap.
    pub fn intersection(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = (self.x + self.size.width).min(other.x + other.size.width);
        let bottom = (self.y + self.size.height).min(other.y + other.size.height);
        (right > x && bottom > y).then(|| Rect { x, y, size: Size::new(right - x, bottom - y) })
    }

    /// The same rectangle, taken from a picture of size `from` to its copy of size `to`.
    pub fn scaled(self, from: Size, to: Size) -> Rect {
        let scaled =
            |at: u32, from: u32, to: u32| (u64::from(at) * u64::from(to) / u64::from(from)) as u32;
        let [x, right] =
            [self.x, self.x + self.size.width].map(|x| scaled(x, from.width, to.width));
        let [y, bottom] =
            [self.y, self.y + self.size.height].map(|y| scaled(y, from.height, to.height));
        Rect { x, y, size: Size::new((right - x).max(1), (bottom - y).max(1)) }
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Rect {
        Rect { x: 0, y: 0, size }
    }
}

/// The square, in the upright photo's pixels. It overhangs a photo that is fitted or padded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[i32; 3]", into = "[i32; 3]")]
pub struct Square {
    pub x: i32,
    pub y: i32,
    pub side: u32,
}

impl Square {
    pub fn centred(photo: Size, side: u32) -> Square {
        let start = |length: u32| (length as i32 - side as i32) / 2;
        Square { x: start(photo.width), y: start(photo.height), side }
    }

    /// A square that was placed on `part` of a photo, in the whole photo's pixels.
    pub fn moved_into(self, part: Rect) -> Square {
        Square { x: self.x + part.x as i32, y: self.y + part.y as i32, ..self }
    }

    /// The part of the square that lies on the photo.
    pub fn within(self, photo: Size) -> Rect {
        let span = |start: i32, length: u32| {
            let on_photo = |edge: i64| edge.clamp(0, length.into()) as u32;
            let first = on_photo(start.into());
            (first, on_photo(i64::from(start) + i64::from(self.side)) - first)
        };
        let ((x, width), (y, height)) = (span(self.x, photo.width), span(self.y, photo.height));
        Rect { x, y, size: Size::new(width, height) }
    }

    pub fn check_against(self, photo: Size) -> Result<()> {
        let (Square { x, y, side }, Size { width, height }) = (self, photo);
        ensure!(
            self.within(photo).size.short() > 0,
            "the square {x},{y},{side} lies outside the photo, which is {width}x{height}"
        );
        Ok(())
    }

    /// With another side and about the same centre, and on the photo as far as it can be.
    pub fn resized_within(self, side: u32, photo: Size) -> Square {
        let start = |start: i32, length: u32| match length as i32 - side as i32 {
            slack @ ..=0 => slack / 2,
            slack => (start + (self.side as i32 - side as i32) / 2).clamp(0, slack),
        };
        Square { x: start(self.x, photo.width), y: start(self.y, photo.height), side }
    }

    /// The same square, taken from a photo of size `from` to its copy of size `to`.
    pub fn scaled(self, from: Size, to: Size) -> Square {
        let scale = f64::from(to.short()) / f64::from(from.short());
        let [x, y, side] = <[i32; 3]>::from(self).map(|n| (f64::from(n) * scale).round() as i32);
        let scaled = Square { x, y, side: side.max(1) as u32 };
        // Rounding must not push a square that was on its photo over the edge.
        let was_on_photo = self.within(from).size == Size::new(self.side, self.side);
        if was_on_photo { scaled.resized_within(scaled.side, to) } else { scaled }
    }
}

impl TryFrom<[i32; 3]> for Square {
    type Error = anyhow::Error;

    fn try_from([x, y, side]: [i32; 3]) -> Result<Square> {
        const MOST: u32 = 4 * MAX_PHOTO_SIDE;
        ensure!(
            side > 0 && [x, y, side].iter().all(|number| number.unsigned_abs() <= MOST),
            "a square's side must be above 0, and its numbers at most {MOST}, but it is \
             {x},{y},{side}"
        );
        Ok(Square { x, y, side: side as u32 })
    }
}

impl From<Square> for [i32; 3] {
    fn from(square: Square) -> [i32; 3] {
        [square.x, square.y, square.side as i32]
    }
}

/// Quarter turns clockwise, written in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Turn(u8);

impl Turn {
    pub const NONE: Turn = Turn(0);
}

impl TryFrom<u16> for Turn {
    type Error = anyhow::Error;

    fn try_from(degrees: u16) -> Result<Turn> {
        match degrees {
            0 | 90 | 180 | 270 => Ok(Turn((degrees / 90) as u8)),
            _ => bail!("a turn is 0, 90, 180 or 270, but it is {degrees}"),
        }
    }
}

impl From<Turn> for u16 {
    fn from(turn: Turn) -> u16 {
        90 * u16::from(turn.0)
    }
}

impl From<Turn> for Orientation {
    fn from(turn: Turn) -> Orientation {
        Orientation::from_exif([1, 6, 3, 8][usize::from(turn.0)])
    }
}

/// How stored pixels become upright: swap the axes, then flip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub transpose: bool,
    pub flip_x: bool,
    pub flip_y: bool,
}

impl Orientation {
    /// Values outside 1 to 8 occur in real files, and mean upright.
    pub fn from_exif(value: u32) -> Orientation {
        Orientation {
            transpose: matches!(value, 5..=8),
            flip_x: matches!(value, 2 | 3 | 6 | 7),
            flip_y: matches!(value, 3 | 4 | 7 | 8),
        }
    }

    /// This, followed by a quarter turn anticlockwise.
    pub fn turned_left(self) -> Orientation {
        Orientation { transpose: !self.transpose, flip_x: self.flip_y, flip_y: !self.flip_x }
    }

    /// Stored size to upright size, and back.
    pub fn turn(self, size: Size) -> Size {
        if self.transpose { Size::new(size.height, size.width) } else { size }
    }

    /// Where a rectangle of the stored photo lies in the upright one.
    pub fn to_upright(self, rect: Rect, stored: Size) -> Rect {
        let (x, y) = if self.transpose { (rect.y, rect.x) } else { (rect.x, rect.y) };
        let flips = Orientation { transpose: false, ..self };
        flips.to_stored(Rect { x, y, size: self.turn(rect.size) }, self.turn(stored))
    }

    /// Where a rectangle of the upright photo lies in the stored one.
    pub fn to_stored(self, rect: Rect, upright: Size) -> Rect {
        let x = if self.flip_x { upright.width - rect.x - rect.size.width } else { rect.x };
        let y = if self.flip_y { upright.height - rect.y - rect.size.height } else { rect.y };
        let (x, y) = if self.transpose { (y, x) } else { (x, y) };
        Rect { x, y, size: self.turn(rect.size) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quarter_turns_match_their_exif_values() {
        let mut orientation = Orientation::default();
        for exif in [8, 3, 6, 1] {
            orientation = orientation.turned_left();
            assert_eq!(orientation, Orientation::from_exif(exif));
        }
    }
}
