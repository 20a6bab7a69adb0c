//! Sizes, rectangles and the eight ways a photo can be stored.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl From<Size> for Rect {
    fn from(size: Size) -> Rect {
        Rect { x: 0, y: 0, size }
    }
}

/// The square, in the upright photo's pixels. It overhangs a photo that is padded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The part of the square that lies on the photo.
    pub fn within(self, photo: Size) -> Rect {
        let size = Size::new(self.side.min(photo.width), self.side.min(photo.height));
        Rect { x: self.x.max(0) as u32, y: self.y.max(0) as u32, size }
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
