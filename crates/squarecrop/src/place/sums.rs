//! A summed-area table, which adds up any rectangle of values in four look-ups.

use super::area::Area;

pub struct Sums {
    width: usize,
    height: usize,
    table: Vec<f64>,
}

impl Sums {
    pub fn new(width: usize, height: usize, value: impl Fn(usize, usize) -> f32) -> Sums {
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

    pub fn total(&self) -> f32 {
        self.sum([0, 0, self.width, self.height])
    }

    pub fn within(&self, area: Area) -> f32 {
        self.sum([area.left, area.top, area.right, area.bottom].map(|edge| edge.round() as usize))
    }

    pub fn mean(&self, x: usize, y: usize, radius: usize) -> f32 {
        let (left, right) = (x.saturating_sub(radius), (x + radius + 1).min(self.width));
        let (top, bottom) = (y.saturating_sub(radius), (y + radius + 1).min(self.height));
        self.sum([left, top, right, bottom]) / ((right - left) * (bottom - top)) as f32
    }
}
