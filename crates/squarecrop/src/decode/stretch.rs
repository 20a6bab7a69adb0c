//! Pixels that are not square, as in faxes and video frames.

use anyhow::Result;

use super::photo::{Photo, Pixels, Reduced};
use crate::colour::Signal;
use crate::geometry::{Rect, Size};
use crate::picture::Filter;

struct Stretched<'a> {
    pixels: Box<dyn Pixels + 'a>,
    stored: Size,
    shown: Size,
}

impl Photo<'_> {
    /// Stretches the coarser axis, given the dots per unit across and down.
    pub(super) fn with_density(self, across: f64, down: f64) -> Self {
        let finest = across.max(down);
        // A smaller ratio is only rounding, and a larger one is a mistake in the file.
        if !(1.02..=4.5).contains(&(finest / across.min(down))) {
            return self;
        }
        let stretched =
            |side: u32, density: f64| (f64::from(side) * finest / density).round() as u32;
        let size = Size::new(stretched(self.size.width, across), stretched(self.size.height, down));
        let pixels = Box::new(Stretched { pixels: self.pixels, stored: self.size, shown: size });
        Photo { size, pixels, ..self }
    }
}

impl Pixels for Stretched<'_> {
    fn decode(&self, _scale: f64, _wanted: Rect) -> Result<Reduced> {
        let whole = self.stored.into();
        let stored = self.pixels.decode(1.0, whole)?.picture;
        Ok(Reduced { picture: stored.resize(whole, 1.0, self.shown, Filter::Lanczos)?, scale: 1.0 })
    }

    fn signal(&self) -> Option<&Signal> {
        self.pixels.signal()
    }

    fn memory(&self, _scale: f64) -> u64 {
        self.pixels.memory(1.0) + 8 * self.shown.pixels()
    }
}
