//! The usual camera JPEG at up to half size, which is where a batch spends most of its time.
//!
//! A small picture needs only each block's lowest frequencies. The general decoder still decodes
//! all 64; this steps over the rest. It declines whatever is unusual or damaged, and leaves that
//! to the general decoder, which is also what its tests compare it with.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use libjpeg_turbo_rs::common::quant_table::ZIGZAG_ORDER;
use libjpeg_turbo_rs::decode::marker::{JpegMetadata, MarkerReader};

use super::entropy::{Bits, Scan, Tables};
use crate::geometry::{Rect, Size};
use crate::picture::{Channels, Picture};

/// A block is stored eight bytes a row, however narrow; the next block overwrites the excess.
const ROW: usize = 8;

/// `file` must hold 8-bit YCbCr in one Huffman scan. The result is `eighths` eighths of its size,
/// and is right only in `wanted`.
pub fn decode(file: &[u8], eighths: usize, wanted: Rect) -> Option<Picture> {
    let header = MarkerReader::new(file).read_markers().ok()?;
    let (across, down) = luma_blocks(&header).filter(|_| eighths <= 4)?;
    let (width, height) = (usize::from(header.frame.width), usize::from(header.frame.height));
    let columns = width.div_ceil(8 * across);
    // Colour blocks cover more of the picture, so they are decoded larger and need no upsampling.
    let unit = (eighths * across, eighths * down);
    let stride = columns * unit.0 + ROW;
    let mut planes = [
        Plane::new(&header, 0, (eighths, eighths), stride, unit.1)?,
        Plane::new(&header, 1, unit, stride, unit.1)?,
        Plane::new(&header, 2, unit, stride, unit.1)?,
    ];

    let [width, height] = [width, height].map(|side| (side * eighths).div_ceil(8));
    let mut picture = Picture::filled(Size::new(width as u32, height as u32), Channels::Rgb, 0);
    let scan = Scan::unstuff(file.get(header.entropy_data_offset..)?);
    let mut intervals = scan.intervals();
    let (mut bits, mut available) = intervals.next()?;
    let interval =
        if header.restart_interval > 0 { header.restart_interval.into() } else { usize::MAX };
    let mut until_restart = interval;
    let routines = libjpeg_turbo_rs::simd::detect();

    let units = |start: u32, length: u32, blocks: usize| {
        start as usize / (8 * blocks)..((start + length) as usize).div_ceil(8 * blocks)
    };
    let wanted_columns = units(wanted.x, wanted.size.width, across);
    let wanted_rows = units(wanted.y, wanted.size.height, down);

    for (row, band) in picture.data.chunks_mut(3 * width * unit.1).enumerate() {
        for column in 0..columns {
            if until_restart == 0 {
                (bits, available) = intervals.next()?;
                planes.iter_mut().for_each(|plane| plane.dc = 0);
                until_restart = interval;
            }
            until_restart -= 1;
            let [luma, blue, red] = &mut planes;
            if wanted_rows.contains(&row) && wanted_columns.contains(&column) {
                let left = column * unit.0;
                for y in 0..down {
                    for x in 0..across {
                        luma.read_block(&mut bits, (y * stride + x) * eighths + left)?;
                    }
                }
                blue.read_block(&mut bits, left)?;
                red.read_block(&mut bits, left)?;
            } else {
                (0..across * down).try_for_each(|_| luma.skip_block(&mut bits))?;
                blue.skip_block(&mut bits)?;
                red.skip_block(&mut bits)?;
            }
            if bits.used() > available {
                return None;
            }
        }
        for (y, rgb) in band.chunks_exact_mut(3 * width).enumerate() {
            let [luma, blue, red] = planes.each_ref().map(|plane| &plane.band[y * stride..]);
            routines.ycbcr_to_rgb_row(luma, blue, red, rgb, width);
        }
    }
    Some(picture)
}

/// Luma blocks across and down for each block of colour, if the layout is a usual one.
fn luma_blocks(header: &JpegMetadata) -> Option<(usize, usize)> {
    let frame = &header.frame;
    let scanned = header.scan.components.iter().map(|component| component.component_id);
    let in_order = scanned.eq(frame.components.iter().map(|c| c.id));
    let sampling: Vec<_> =
        frame.components.iter().map(|c| (c.horizontal_sampling, c.vertical_sampling)).collect();
    match sampling[..] {
        [(across @ 1..=2, down @ 1..=2), (1, 1), (1, 1)] if in_order => {
            Some((across.into(), down.into()))
        }
        _ => None,
    }
}

/// One component's decoding, a row of blocks at a time.
struct Plane<'a> {
    tables: Tables<'a>,
    /// For each coefficient in zigzag order, what one unit of it adds to each pixel of a block.
    patterns: Vec<f32>,
    /// The last coefficient whose pattern is not blank.
    last: usize,
    block: (usize, usize),
    dc: i32,
    band: Vec<u8>,
    stride: usize,
}

impl<'a> Plane<'a> {
    fn new(
        header: &'a JpegMetadata,
        component: usize,
        block @ (width, height): (usize, usize),
        stride: usize,
        rows: usize,
    ) -> Option<Plane<'a>> {
        let selector = header.scan.components[component];
        let dc = header.dc_huffman_tables.get(usize::from(selector.dc_table_index))?.as_ref()?;
        let ac = header.ac_huffman_tables.get(usize::from(selector.ac_table_index))?.as_ref()?;
        let steps = header.frame.components[component].quant_table_index;
        let steps = &header.quant_tables.get(usize::from(steps))?.as_ref()?.values;

        let wave = |frequency: usize, at: usize, length: usize| match frequency {
            0 => 0.5 * FRAC_1_SQRT_2,
            _ => 0.5 * (PI * (frequency * (2 * at + 1)) as f32 / (2 * length) as f32).cos(),
        };
        let lanes = lanes(block);
        let (mut patterns, mut last) = (vec![0.0; 64 * lanes], 0);
        for (index, natural) in ZIGZAG_ORDER.into_iter().enumerate() {
            let (u, v) = (natural % 8, natural / 8);
            if u < width && v < height {
                last = index;
                for (pixel, share) in
                    patterns[index * lanes..][..width * height].iter_mut().enumerate()
                {
                    let shape = wave(u, pixel % width, width) * wave(v, pixel / width, height);
                    *share = f32::from(steps[natural]) * shape;
                }
            }
        }
        let band = vec![0; stride * rows];
        Some(Plane { tables: Tables::new(dc, ac), patterns, last, block, dc: 0, band, stride })
    }

    fn skip_block(&mut self, bits: &mut Bits) -> Option<()> {
        self.tables.read_block(bits, &mut self.dc, 0, |_, _| {})
    }

    #[inline(always)]
    fn read_block(&mut self, bits: &mut Bits, at: usize) -> Option<()> {
        match lanes(self.block) {
            4 => self.read_block_of::<4>(bits, at),
            12 => self.read_block_of::<12>(bits, at),
            20 => self.read_block_of::<20>(bits, at),
            36 => self.read_block_of::<36>(bits, at),
            _ => self.read_block_of::<64>(bits, at),
        }
    }

    /// With the count fixed, the sums stay in vector registers, and are done while the next
    /// symbol is being looked up.
    fn read_block_of<const LANES: usize>(&mut self, bits: &mut Bits, at: usize) -> Option<()> {
        let patterns: &[[f32; LANES]; 64] = self.patterns.as_chunks().0.first_chunk()?;
        let mut sums = [128.0_f32; LANES];
        self.tables.read_block(bits, &mut self.dc, self.last, |index, value| {
            for (sum, share) in sums.iter_mut().zip(&patterns[index]) {
                *sum += share * value as f32;
            }
        })?;

        // Adding 2^23 leaves a small number, rounded, in the low bits. `as u8` does not vectorise.
        let mut pixels = [0; 64 + ROW];
        for (pixel, sum) in pixels.iter_mut().zip(sums) {
            *pixel = (sum.clamp(0.0, 255.0) + 8_388_608.0).to_bits() as u8;
        }
        let (width, height) = self.block;
        for y in 0..height {
            self.band[at + y * self.stride..][..ROW].copy_from_slice(&pixels[y * width..][..ROW]);
        }
        Some(())
    }
}

/// A block's pixels, rounded up to one of a few multiples of a vector's four.
#[inline(always)]
fn lanes((width, height): (usize, usize)) -> usize {
    match width * height {
        ..=4 => 4,
        5..=12 => 12,
        13..=20 => 20,
        21..=36 => 36,
        _ => 64,
    }
}

#[cfg(test)]
mod tests {
    use libjpeg_turbo_rs::{Decoder, Encoder, PixelFormat, Subsampling};

    use super::*;

    const WHOLE: Rect = Rect { x: 0, y: 0, size: Size { width: 203, height: 117 } };
    const SAMPLINGS: [Subsampling; 4] =
        [Subsampling::S444, Subsampling::S422, Subsampling::S440, Subsampling::S420];

    /// Broad waves of colour under a grain that is all in the highest frequencies, so that blocks
    /// run to their last coefficient while every correct reduction looks alike.
    fn sample(sampling: Subsampling, quality: u8, restart: u16) -> Vec<u8> {
        let (width, height) = (203, 117);
        let mut random = fastrand::Rng::with_seed(1);
        let grain: Vec<f32> =
            (0..26 * 15).map(|_| 24.0 * random.f32() * f32::from(random.bool())).collect();
        let value = |i: usize| {
            let (x, y, channel) = (i / 3 % width, i / 3 / width, (i % 3) as f32);
            let fine = |at: usize| (PI * (7 * (2 * (at % 8) + 1)) as f32 / 16.0).cos();
            let broad = (x as f32 / 70.0 + channel).sin() * (y as f32 / 60.0 + channel / 2.0).cos();
            (128.0 + 90.0 * broad + grain[y / 8 * 26 + x / 8] * fine(x) * fine(y)) as u8
        };
        let pixels: Vec<u8> = (0..width * height * 3).map(value).collect();
        let encoder = Encoder::new(&pixels, width, height, PixelFormat::Rgb).quality(quality);
        let encoder = encoder.subsampling(sampling).optimize_huffman(restart == 0);
        encoder.restart_blocks(restart).encode().unwrap()
    }

    #[test]
    fn it_agrees_with_the_general_decoder() {
        for sampling in SAMPLINGS {
            for (quality, restart) in [(100, 0), (92, 7), (80, 0)] {
                let file = sample(sampling, quality, restart);
                for eighths in 1..=4 {
                    let ours = decode(&file, eighths, WHOLE).unwrap();
                    let decoder = Decoder::new(&file)
                        .unwrap()
                        .with_scale(super::super::factor(eighths as u32));
                    let theirs = decoder.decode_image().unwrap();
                    assert_eq!(ours.size, Size::new(theirs.width as u32, theirs.height as u32));
                    let errors =
                        ours.data.iter().zip(&theirs.data).map(|(a, b)| f64::from(a.abs_diff(*b)));
                    let mean = errors.sum::<f64>() / ours.data.len() as f64;
                    // At an eighth, the general decoder repeats colour where this interpolates it.
                    let allowed = if eighths == 1 { 4.0 } else { 1.5 };
                    assert!(mean < allowed, "{sampling:?} q{quality} {eighths}/8 is off by {mean}");
                }
            }
        }
    }

    #[test]
    fn a_wanted_part_has_the_same_pixels_as_in_the_whole() {
        let wanted = Rect { x: 46, y: 30, size: Size::new(100, 52) };
        let halved = Rect { x: 23, y: 15, size: Size::new(50, 26) };
        for sampling in SAMPLINGS {
            let file = sample(sampling, 92, 7);
            let [part, whole] = [wanted, WHOLE].map(|rect| decode(&file, 4, rect).unwrap());
            assert_eq!(part.crop(halved).data, whole.crop(halved).data);
        }
    }

    #[test]
    fn it_declines_a_file_cut_off_anywhere() {
        for restart in [0, 7] {
            let file = sample(Subsampling::S420, 92, restart);
            assert!(
                (0..file.len() - 3).step_by(41).all(|end| decode(&file[..end], 3, WHOLE).is_none())
            );
        }
    }

    #[test]
    fn damaged_data_gives_a_whole_picture_or_none() {
        let mut random = fastrand::Rng::with_seed(2);
        let sound = sample(Subsampling::S422, 95, 0);
        let data = MarkerReader::new(&sound).read_markers().unwrap().entropy_data_offset;
        for _ in 0..300 {
            let mut file = sound.clone();
            file[random.usize(data..sound.len())] = random.u8(..);
            assert!(
                decode(&file, 3, WHOLE).is_none_or(|picture| picture.size == Size::new(77, 44))
            );
        }
    }
}
