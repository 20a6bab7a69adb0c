//! Eight-bit pixels in memory, and what is done to them.

use anyhow::Result;
use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8x3, U8x4};
use fast_image_resize::{FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};

use crate::geometry::{Orientation, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    Rgb,
    Rgba,
    /// Ink, where 0 is none.
    Cmyk,
}

impl Channels {
    pub fn count(self) -> usize {
        if self == Channels::Rgb { 3 } else { 4 }
    }
}

#[derive(Clone, Copy)]
pub enum Filter {
    /// Sharp, for pictures that people will see.
    Lanczos,
    /// Fast, for pictures that are only analysed.
    Average,
    /// A Gaussian, which leaves no trace of the old pixels' edges.
    Smooth,
}

#[derive(Clone)]
pub struct Picture {
    pub size: Size,
    pub channels: Channels,
    pub data: Vec<u8>,
}

impl Picture {
    pub fn filled(size: Size, channels: Channels, value: u8) -> Picture {
        Picture { size, channels, data: vec![value; size.pixels() as usize * channels.count()] }
    }

    /// An opaque picture of one colour.
    pub fn plain(size: Size, channels: Channels, [red, green, blue]: [u8; 3]) -> Picture {
        let data = [red, green, blue, 255][..channels.count()].repeat(size.pixels() as usize);
        Picture { size, channels, data }
    }

    pub fn stride(&self) -> usize {
        self.size.width as usize * self.channels.count()
    }

    pub fn pixel_mut(&mut self, x: u32, y: u32) -> &mut [u8] {
        let count = self.channels.count();
        let start = y as usize * self.stride() + x as usize * count;
        &mut self.data[start..start + count]
    }

    /// Copies `other` in with its corner at `x`, `y`. What overhangs is left out.
    pub fn paste(&mut self, other: &Picture, x: i64, y: i64) {
        let count = self.channels.count() as i64;
        let (left, right) =
            (x.max(0), (x + i64::from(other.size.width)).min(self.size.width.into()));
        let bottom = (y + i64::from(other.size.height)).min(self.size.height.into());
        let Ok(length @ 1..) = usize::try_from((right - left) * count) else { return };
        for row in y.max(0)..bottom {
            let from = (row - y) as usize * other.stride() + ((left - x) * count) as usize;
            let to = row as usize * self.stride() + (left * count) as usize;
            self.data[to..to + length].copy_from_slice(&other.data[from..from + length]);
        }
    }

    pub fn crop(&self, rect: Rect) -> Picture {
        let mut part = Picture::filled(rect.size, self.channels, 0);
        part.paste(self, -i64::from(rect.x), -i64::from(rect.y));
        part
    }

    /// Resamples `rect`, whose coordinates are multiplied by `scale` first, to `size`.
    pub fn resize(&self, rect: Rect, scale: f64, size: Size, filter: Filter) -> Result<Picture> {
        let span = |start: u32, length: u32, limit: u32| {
            let start = f64::from(start) * scale;
            (start, (f64::from(length) * scale).min(f64::from(limit) - start))
        };
        let (left, width) = span(rect.x, rect.size.width, self.size.width);
        let (top, height) = span(rect.y, rect.size.height, self.size.height);
        let filter = match filter {
            Filter::Lanczos => FilterType::Lanczos3,
            Filter::Average => FilterType::Box,
            Filter::Smooth => FilterType::Gaussian,
        };
        let options = ResizeOptions::new()
            .crop(left, top, width, height)
            .resize_alg(ResizeAlg::Convolution(filter))
            .use_alpha(self.channels == Channels::Rgba);
        match self.channels {
            Channels::Rgb => self.resample::<U8x3>(size, &options),
            Channels::Rgba | Channels::Cmyk => self.resample::<U8x4>(size, &options),
        }
    }

    /// The whole picture, with a long side of `long`.
    pub fn fit(&self, long: u32, filter: Filter) -> Result<Picture> {
        self.resize(self.size.into(), 1.0, self.size.fit(long), filter)
    }

    fn resample<P: PixelTrait>(&self, size: Size, options: &ResizeOptions) -> Result<Picture> {
        let mut resized = Picture::filled(size, self.channels, 0);
        let from = TypedImageRef::<P>::from_buffer(self.size.width, self.size.height, &self.data)?;
        let mut to = TypedImage::<P>::from_buffer(size.width, size.height, &mut resized.data)?;
        Resizer::new().resize_typed(&from, &mut to, options)?;
        Ok(resized)
    }

    pub fn turned(self, orientation: Orientation) -> Picture {
        match self.channels {
            _ if orientation == Orientation::default() => self,
            Channels::Rgb => self.turn::<3>(orientation),
            Channels::Rgba | Channels::Cmyk => self.turn::<4>(orientation),
        }
    }

    fn turn<const N: usize>(&self, orientation: Orientation) -> Picture {
        let mut turned = Picture::filled(orientation.turn(self.size), self.channels, 0);
        let (width, height) = (turned.size.width as usize, turned.size.height as usize);
        let (x_step, y_step) = if orientation.transpose { (height, 1) } else { (1, width) };
        let stored = self.data.as_chunks::<N>().0;
        for (y, row) in turned.data.as_chunks_mut::<N>().0.chunks_exact_mut(width).enumerate() {
            let y = if orientation.flip_y { height - 1 - y } else { y };
            for (x, pixel) in row.iter_mut().enumerate() {
                let x = if orientation.flip_x { width - 1 - x } else { x };
                *pixel = stored[x * x_step + y * y_step];
            }
        }
        turned
    }

    /// Lays a transparent picture on white.
    pub fn flattened(self) -> Picture {
        if self.channels != Channels::Rgba {
            return self;
        }
        let on_white = |&[r, g, b, alpha]: &[u8; 4]| {
            [r, g, b].map(|c| 255 - ((u32::from(255 - c) * u32::from(alpha) + 127) / 255) as u8)
        };
        let data = self.data.as_chunks().0.iter().flat_map(on_white).collect();
        Picture { size: self.size, channels: Channels::Rgb, data }
    }

    /// Stretched to `size`, and so far out of focus that only its colours are left.
    pub fn blurred(&self, size: Size) -> Result<Picture> {
        let smoothed = |picture: &Picture, size: Size| {
            picture.resize(picture.size.into(), 1.0, size, Filter::Smooth)
        };
        let mut picture = smoothed(self, Size::new(12, 12))?;
        for side in [16, 24, 96] {
            picture = smoothed(&picture, Size::new(side, side))?;
        }
        smoothed(&picture, size)
    }
}

pub fn luma([red, green, blue]: [f32; 3]) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}
