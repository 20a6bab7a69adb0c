//! Where heads are likely to be, with no model: patches of skin with detail in them, high up.

use anyhow::Result;

use super::area::Area;
use crate::geometry::Size;
use crate::picture::{Filter, Picture, luma};

/// Cells along the photo's long side.
const CELLS: u32 = 96;

pub struct Interest {
    sums: Sums,
    photo: Area,
    cells_per_pixel: f32,
}

impl Interest {
    pub fn new(overview: &Picture, photo: Size) -> Result<Interest> {
        let small = overview.fit(CELLS, Filter::Average)?;
        let (width, height) = (small.size.width as usize, small.size.height as usize);
        let pixels = small.data.as_chunks::<3>().0;
        let rgb = |x: usize, y: usize| pixels[y * width + x].map(|c| f32::from(c) / 255.0);
        let skin = Sums::new(width, height, |x, y| skin(rgb(x, y)));
        let detail = Sums::new(width, height, |x, y| {
            let step = |to| (luma(rgb(x, y)) - luma(to)).abs();
            let edges = step(rgb(x.saturating_sub(1), y)) + step(rgb(x, y.saturating_sub(1)));
            (4.0 * edges).min(1.0)
        });
        let sums = Sums::new(width, height, |x, y| {
            // A face is an island of skin. Sand, wood and brick have the colour, but go on.
            let island = |radius| skin.mean(x, y, radius) - 1.1 * skin.mean(x, y, 3 * radius);
            let island = [1, 2, 4, 8].into_iter().map(island).fold(0.0, f32::max);
            let detail = detail.mean(x, y, 2).max(0.0);
            let high_up = 0.03 + bell((y as f32 + 0.5) / height as f32, 0.28, 0.22);
            (island.powi(2) * detail.sqrt() + (0.04 * detail).powi(2)) * high_up
        });
        Ok(Interest {
            sums,
            photo: photo.into(),
            cells_per_pixel: CELLS as f32 / photo.long() as f32,
        })
    }

    /// The share of all interest that `square` holds, from 0 to 1. What is close to a cut counts
    /// less, most of all at the top, where hair needs room.
    pub fn share_in(&self, square: Area) -> f32 {
        const STEPS: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
        let held = STEPS.map(|step| {
            let inset =
                |margin: f32, cut: f32| step * (margin * square.width()).min(3.0 * cut.max(0.0));
            let inner = Area {
                left: square.left + inset(0.12, square.left),
                top: square.top + inset(0.36, square.top),
                right: square.right - inset(0.12, self.photo.right - square.right),
                bottom: square.bottom - inset(0.12, self.photo.bottom - square.bottom),
            };
            self.sums.within(inner.scaled(self.cells_per_pixel))
        });
        // The floor keeps the noise of a blank picture from counting as a subject.
        held.iter().sum::<f32>() / STEPS.len() as f32 / self.sums.total().max(1e-4)
    }
}

fn bell(value: f32, middle: f32, spread: f32) -> f32 {
    (-0.5 * ((value - middle) / spread).powi(2)).exp()
}

/// Dark and light skin differ in brightness far more than in hue, so brightness is divided out.
fn skin(rgb @ [r, g, b]: [f32; 3]) -> f32 {
    let sum = r + g + b + 0.03;
    let (red, yellow) = ((r - g) / sum, (g - b) / sum);
    let not_grey = ((red - 0.02) / 0.03).clamp(0.0, 1.0);
    let not_black = ((luma(rgb) - 0.08) / 0.15).clamp(0.0, 1.0);
    bell(red, 0.135, 0.055) * bell(yellow, 0.01 + 0.4 * red, 0.05) * not_grey * not_black
}

/// A summed-area table.
struct Sums {
    width: usize,
    height: usize,
    table: Vec<f64>,
}

impl Sums {
    fn new(width: usize, height: usize, value: impl Fn(usize, usize) -> f32) -> Sums {
        let mut table = vec![0.0; (width + 1) * (height + 1)];
        for y in 0..height {
            let mut row = 0.0;
            for x in 0..width {
                row += f64::from(value(x, y));
                table[(y + 1) * (width + 1) + x + 1] = table[y * (width + 1) + x + 1] + row;
            }
        }
        Sums { width, height, table }
    }

    fn sum(&self, [left, top, right, bottom]: [usize; 4]) -> f32 {
        let at = |x: usize, y: usize| {
            self.table[y.min(self.height) * (self.width + 1) + x.min(self.width)]
        };
        (at(right, bottom) - at(left, bottom) - at(right, top) + at(left, top)) as f32
    }

    fn total(&self) -> f32 {
        self.sum([0, 0, self.width, self.height])
    }

    fn within(&self, area: Area) -> f32 {
        self.sum([area.left, area.top, area.right, area.bottom].map(|edge| edge.round() as usize))
    }

    fn mean(&self, x: usize, y: usize, radius: usize) -> f32 {
        let (left, right) = (x.saturating_sub(radius), (x + radius + 1).min(self.width));
        let (top, bottom) = (y.saturating_sub(radius), (y + radius + 1).min(self.height));
        self.sum([left, top, right, bottom]) / ((right - left) * (bottom - top)) as f32
    }
}
