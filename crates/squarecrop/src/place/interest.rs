//! Maps of what stands out in a photo, made from its pixels alone.

use anyhow::Result;

use super::area::Area;
use super::sums::Sums;
use crate::geometry::Size;
use crate::picture::{Filter, Picture, luma};

/// Cells along the photo's long side.
const CELLS: u32 = 96;
/// The cells this close to the top and the sides show the background's colours.
const BORDER: usize = 5;

/// A weight for each cell of a photo.
pub struct Interest {
    sums: Sums,
    cells_per_pixel: f32,
    total: f32,
}

impl Interest {
    /// The share of the map's weight that lies in `area`, from 0 to 1.
    pub fn share_in(&self, area: Area) -> f32 {
        self.sums.within(area.scaled(self.cells_per_pixel)) / self.total
    }

    pub fn share_of_photo(&self) -> f32 {
        self.sums.total() / self.total
    }
}

/// A photo, reduced to a colour for each cell.
pub struct Cells {
    colours: Vec<[f32; 3]>,
    width: usize,
    height: usize,
    cells_per_pixel: f32,
}

impl Cells {
    pub fn new(overview: &Picture, photo: Size) -> Result<Cells> {
        let small = overview.fit(CELLS, Filter::Average)?;
        let pixels = small.data.as_chunks::<3>().0.iter();
        Ok(Cells {
            colours: pixels.map(|pixel| pixel.map(|value| f32::from(value) / 255.0)).collect(),
            width: small.size.width as usize,
            height: small.size.height as usize,
            cells_per_pixel: CELLS as f32 / photo.long() as f32,
        })
    }

    /// Where people's heads are likely to be: patches of skin with detail in them, high up.
    pub fn skin(&self) -> Interest {
        let skin = self.sums(|x, y| skin(self.at(x, y)));
        let detail = self.sums(|x, y| {
            let step = |to| (luma(self.at(x, y)) - luma(to)).abs();
            let edges =
                step(self.at(x.saturating_sub(1), y)) + step(self.at(x, y.saturating_sub(1)));
            (4.0 * edges).min(1.0)
        });
        self.interest(1e-4, |x, y| {
            // A face is an island of skin. Sand, wood and brick have the colour, but go on.
            let island = |radius| skin.mean(x, y, radius) - 1.1 * skin.mean(x, y, 3 * radius);
            let island = [1, 2, 4, 8].into_iter().map(island).fold(0.0, f32::max);
            let detail = detail.mean(x, y, 2).max(0.0);
            let high_up = 0.03 + bell(self.down(y), 0.28, 0.22);
            (island.powi(2) * detail.sqrt() + (0.04 * detail).powi(2)) * high_up
        })
    }

    /// Where a pet's head or a thing is likely to be: corners, such as eyes, noses and ears make,
    /// in colours that the background lacks. A corner's strength is Shi and Tomasi's measure.
    pub fn corners(&self) -> Interest {
        // The square root lifts the detail in dark fur.
        let light: Vec<f32> = self.colours.iter().map(|&it| (luma(it) + 0.01).sqrt()).collect();
        let gradient = |x: usize, y: usize| {
            let near =
                |at: usize, length: usize| [at.saturating_sub(1), at, (at + 1).min(length - 1)];
            let [[a, b, c], [d, _, e], [f, g, h]] = near(y, self.height)
                .map(|y| near(x, self.width).map(|x| light[y * self.width + x]));
            [(c + 2.0 * e + h - a - 2.0 * d - f) / 8.0, (f + 2.0 * g + h - a - 2.0 * b - c) / 8.0]
        };
        let cells = 0..self.colours.len();
        let gradients: Vec<_> =
            cells.map(|at| gradient(at % self.width, at / self.width)).collect();
        let products = [(0, 0), (1, 1), (0, 1)].map(|(first, second)| {
            self.sums(|x, y| {
                gradients[y * self.width + x][first] * gradients[y * self.width + x][second]
            })
        });
        let foreground = self.foreground();
        self.interest(1e-3, |x, y| {
            let [across, down, mixed] = products.each_ref().map(|sums| sums.mean(x, y, 2));
            let corner =
                across.midpoint(down) - (((across - down) / 2.0).powi(2) + mixed.powi(2)).sqrt();
            let high_up = 0.15 + bell(self.down(y), 0.35, 0.25);
            corner.max(0.0) * foreground.mean(x, y, 2).powi(2) * high_up
        })
    }

    /// How rare each cell's colour is along the border, from 0 to 1. The bottom edge is left out,
    /// since the subject often reaches it.
    fn foreground(&self) -> Sums {
        let bin = |rgb @ [red, green, blue]: [f32; 3]| {
            let axes = [
                8.0 * luma(rgb),
                12.0 * (red - green) + 3.5,
                10.0 * (red.midpoint(green) - blue) + 3.5,
            ];
            axes.into_iter().fold(0, |bin, value| 8 * bin + (value as usize).min(7))
        };
        let bins: Vec<usize> = self.colours.iter().copied().map(bin).collect();
        let (mut everywhere, mut on_border) = ([0.0; 512], [0.0; 512]);
        for (at, &bin) in bins.iter().enumerate() {
            let (x, y) = (at % self.width, at / self.width);
            everywhere[bin] += 1.0 / bins.len() as f32;
            on_border[bin] += f32::from(y < BORDER || x < BORDER || x + BORDER >= self.width);
        }
        let border_cells: f32 = on_border.iter().sum();
        self.sums(|x, y| {
            let bin = bins[y * self.width + x];
            everywhere[bin] / (everywhere[bin] + 2.0 * on_border[bin] / border_cells + 0.002)
        })
    }

    /// A map whose weights add up to less than `noise` is of a blank picture, and counts for less.
    fn interest(&self, noise: f32, weight: impl Fn(usize, usize) -> f32) -> Interest {
        let sums = self.sums(weight);
        Interest { total: sums.total().max(noise), sums, cells_per_pixel: self.cells_per_pixel }
    }

    fn sums(&self, value: impl Fn(usize, usize) -> f32) -> Sums {
        Sums::new(self.width, self.height, value)
    }

    fn at(&self, x: usize, y: usize) -> [f32; 3] {
        self.colours[y * self.width + x]
    }

    /// How far down the photo a row is, from 0 to 1.
    fn down(&self, y: usize) -> f32 {
        (y as f32 + 0.5) / self.height as f32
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
