//! Boxes with fractional edges.

use crate::geometry::{Orientation, Rect, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Area {
        Area { left, top, right: left + width, bottom: top + height }
    }

    pub fn around((x, y): (f32, f32), width: f32, height: f32) -> Area {
        Area::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn width(self) -> f32 {
        (self.right - self.left).max(0.0)
    }

    pub fn height(self) -> f32 {
        (self.bottom - self.top).max(0.0)
    }

    pub fn surface(self) -> f32 {
        self.width() * self.height()
    }

    pub fn centre(self) -> (f32, f32) {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn intersection(self, other: Area) -> Area {
        Area {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn union(self, other: Area) -> Area {
        Area {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// How much of this lies in `other`, from 0 to 1.
    pub fn share_in(self, other: Area) -> f32 {
        self.intersection(other).surface() / self.surface().max(f32::MIN_POSITIVE)
    }

    /// With `margin` more on each side, or less if that is negative.
    pub fn grown(self, margin: f32) -> Area {
        let Area { left, top, right, bottom } = self;
        Area {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }

    pub fn scaled(self, by: f32) -> Area {
        Area::new(self.left * by, self.top * by, self.width() * by, self.height() * by)
    }

    /// From a picture that was turned, and is now `size`, back to the picture before.
    pub fn unturned(self, turn: Orientation, size: Size) -> Area {
        let (x, y) = self.centre();
        let x = if turn.flip_x { size.width as f32 - x } else { x };
        let y = if turn.flip_y { size.height as f32 - y } else { y };
        if turn.transpose {
            Area::around((y, x), self.height(), self.width())
        } else {
            Area::around((x, y), self.width(), self.height())
        }
    }
}

impl From<Size> for Area {
    fn from(size: Size) -> Area {
        Area::new(0.0, 0.0, size.width as f32, size.height as f32)
    }
}

impl From<Rect> for Area {
    fn from(Rect { x, y, size }: Rect) -> Area {
        Area::new(x as f32, y as f32, size.width as f32, size.height as f32)
    }
}

impl From<Square> for Area {
    fn from(square: Square) -> Area {
        Area::new(square.x as f32, square.y as f32, square.side as f32, square.side as f32)
    }
}
