//! The layers' arithmetic.

use std::array::from_fn;

use anyhow::{Result, ensure};
use rten_simd::ops::{BitOps, NumOps};
use rten_simd::{Isa, SimdOp};

/// Channels are padded to a multiple of the widest vector.
const LANES: usize = 16;
/// Pixels that are multiplied at once, so that each weight is loaded once for all of them.
const BLOCK: usize = 8;

#[derive(Clone, Default)]
pub struct Tensor {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    /// How many numbers each pixel has, with padding.
    depth: usize,
    /// Padded to a whole number of blocks of pixels.
    data: Vec<f32>,
}

impl Tensor {
    pub fn from_pixels(width: usize, height: usize, channels: usize, data: Vec<f32>) -> Tensor {
        Tensor { width, height, channels, depth: channels, data }
    }

    fn zeros(width: usize, height: usize, channels: usize) -> Tensor {
        let depth = channels.next_multiple_of(LANES);
        let data = vec![0.0; (width * height).next_multiple_of(BLOCK) * depth];
        Tensor { width, height, channels, depth, data }
    }

    pub fn pixels(&self) -> impl Iterator<Item = &[f32]> {
        let padded = self.data.chunks_exact(self.depth).take(self.width * self.height);
        padded.map(|pixel| &pixel[..self.channels])
    }

    fn row(&self, y: usize) -> &[f32] {
        &self.data[y * self.width * self.depth..][..self.width * self.depth]
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.data.chunks_exact_mut((self.width * self.depth).max(1)).take(self.height)
    }

    pub fn max_pooled(&self) -> Tensor {
        let mut pooled = Tensor::zeros(self.width / 2, self.height / 2, self.channels);
        let (depth, larger) = (self.depth, |a: f32, b: f32| if a > b { a } else { b });
        for (y, row) in pooled.rows_mut().enumerate() {
            let [upper, lower] = [0, 1].map(|down| self.row(2 * y + down).chunks_exact(2 * depth));
            for (pixel, (upper, lower)) in row.chunks_exact_mut(depth).zip(upper.zip(lower)) {
                let ((a, b), (c, d)) = (upper.split_at(depth), lower.split_at(depth));
                for (value, (((a, b), c), d)) in pixel.iter_mut().zip(a.iter().zip(b).zip(c).zip(d))
                {
                    *value = larger(larger(*a, *b), larger(*c, *d));
                }
            }
        }
        pooled
    }

    pub fn upsampled(&self) -> Tensor {
        let mut large = Tensor::zeros(2 * self.width, 2 * self.height, self.channels);
        for (y, row) in large.rows_mut().enumerate() {
            for (x, pixel) in row.chunks_exact_mut(self.depth).enumerate() {
                pixel.copy_from_slice(&self.row(y / 2)[x / 2 * self.depth..][..self.depth]);
            }
        }
        large
    }

    pub fn plus(&self, other: &Tensor) -> Result<Tensor> {
        let shape = |it: &Tensor| (it.width, it.height, it.depth);
        ensure!(shape(self) == shape(other), "it adds layers of different shapes");
        let data = self.data.iter().zip(&other.data).map(|(a, b)| a + b).collect();
        Ok(Tensor { data, ..*self })
    }

    pub fn sigmoid(&self) -> Tensor {
        let mut result = self.clone();
        for pixel in result.data.chunks_exact_mut(self.depth) {
            pixel[..self.channels].iter_mut().for_each(|x| *x = 1.0 / (1.0 + (-*x).exp()));
        }
        result
    }
}

/// Rearranges weights that are given for each output in turn: each row of the result has a number
/// for each output, and row `r` takes each output's weight `source(r)`, or zero.
fn by_row(
    weights: &[f32],
    outputs: usize,
    rows: usize,
    source: impl Fn(usize) -> Option<usize>,
) -> Vec<f32> {
    let (depth, each) = (outputs.next_multiple_of(LANES), weights.len() / outputs);
    let weight = |at: usize| weights.get(at % depth * each + source(at / depth)?).copied();
    (0..rows * depth).map(|at| weight(at).unwrap_or(0.0)).collect()
}

/// A convolution in which every output channel reads every input channel.
pub struct Dense {
    inputs: usize,
    outputs: usize,
    side: usize,
    stride: usize,
    /// Numbers in the patch that an output pixel reads, with padding.
    patch: usize,
    /// For each group of `LANES` outputs, a row for each number in the patch.
    weights: Vec<[f32; LANES]>,
    bias: Vec<f32>,
    /// Outputs are raised to this value, which applies a ReLU when it is 0.
    pub floor: f32,
}

impl Dense {
    pub fn new(weights: &[f32], bias: &[f32], side: usize, stride: usize) -> Result<Dense> {
        let (outputs, taps) = (bias.len(), side * side);
        let inputs = weights.len() / outputs / taps;
        let patch = (inputs * taps).next_multiple_of(LANES);
        ensure!(patch <= 64, "it has a convolution that reads {patch} numbers");
        let source = |row: usize| (row < inputs * taps).then(|| row % inputs * taps + row / inputs);
        let groups = weights.chunks(LANES * inputs * taps);
        let groups = groups.flat_map(|it| by_row(it, it.len() / (inputs * taps), patch, source));
        let weights = groups.collect::<Vec<f32>>().as_chunks().0.to_vec();
        let bias = by_row(bias, outputs, 1, Some);
        Ok(Dense { inputs, outputs, side, stride, patch, weights, bias, floor: f32::MIN })
    }

    pub fn apply(&self, input: &Tensor) -> Result<Tensor> {
        ensure!(input.channels == self.inputs, "its layers do not fit together");
        let (width, height) = (input.width / self.stride, input.height / self.stride);
        let mut output = Tensor::zeros(width, height, self.outputs);
        if (self.side, self.stride, input.depth) == (1, 1, self.patch) {
            Multiply { layer: self, patches: &input.data, output: &mut output.data }.dispatch();
            return Ok(output);
        }
        // Only the first layer comes here, with the picture itself.
        const RUN: usize = 3 * 3;
        ensure!(
            (self.side, input.depth) == (3, 3) && width.is_multiple_of(BLOCK),
            "it has a wide convolution that is not its first"
        );
        let mut patches = vec![0.0; width * self.patch];
        let mut padded = vec![0.0; (input.width + 2) * 3];
        for (y, output) in output.rows_mut().enumerate() {
            for tap in 0..3 {
                match (y * self.stride + tap).checked_sub(1).filter(|&y| y < input.height) {
                    Some(y) => padded[3..][..input.width * 3].copy_from_slice(input.row(y)),
                    None => padded.fill(0.0),
                }
                for (x, patch) in patches.chunks_exact_mut(self.patch).enumerate() {
                    patch[tap * RUN..][..RUN]
                        .copy_from_slice(&padded[x * self.stride * 3..][..RUN]);
                }
            }
            Multiply { layer: self, patches: &patches, output }.dispatch();
        }
        Ok(output)
    }
}

struct Multiply<'a> {
    layer: &'a Dense,
    patches: &'a [f32],
    output: &'a mut [f32],
}

impl SimdOp for Multiply<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        match self.layer.patch {
            16 => self.with_patch::<I, 16>(isa),
            32 => self.with_patch::<I, 32>(isa),
            48 => self.with_patch::<I, 48>(isa),
            _ => self.with_patch::<I, 64>(isa),
        }
    }
}

impl Multiply<'_> {
    /// With the patch's length fixed, the inner loop needs no bounds checks.
    #[inline(always)]
    fn with_patch<I: Isa, const PATCH: usize>(self, isa: I) {
        let (ops, Dense { weights, bias, floor, .. }) = (isa.f32(), self.layer);
        let (depth, floor) = (bias.len(), ops.splat(*floor));
        let blocks = self.patches.as_chunks::<PATCH>().0.as_chunks::<BLOCK>().0;
        for (block, output) in blocks.iter().zip(self.output.chunks_exact_mut(BLOCK * depth)) {
            for (group, weights) in weights.as_chunks::<PATCH>().0.iter().enumerate() {
                for lane in (0..LANES).step_by(ops.len()) {
                    let first = group * LANES + lane;
                    let mut sums = [ops.load(&bias[first..]); BLOCK];
                    for (index, row) in weights.iter().enumerate() {
                        let weight = ops.load(&row[lane..]);
                        for (sum, patch) in sums.iter_mut().zip(block) {
                            *sum = ops.mul_add(ops.splat(patch[index]), weight, *sum);
                        }
                    }
                    for (pixel, sum) in sums.into_iter().enumerate() {
                        ops.store(ops.max(sum, floor), &mut output[pixel * depth + first..]);
                    }
                }
            }
        }
    }
}

/// A 3x3 convolution of each channel by itself.
pub struct Depthwise {
    /// A row for each of the nine taps.
    weights: Vec<f32>,
    bias: Vec<f32>,
    pub floor: f32,
}

impl Depthwise {
    pub fn new(weights: &[f32], bias: &[f32]) -> Depthwise {
        let (weights, bias) =
            (by_row(weights, bias.len(), 9, Some), by_row(bias, bias.len(), 1, Some));
        Depthwise { weights, bias, floor: f32::MIN }
    }

    pub fn apply(&self, input: &Tensor) -> Result<Tensor> {
        ensure!(input.depth == self.bias.len(), "its layers do not fit together");
        let mut output = Tensor::zeros(input.width, input.height, input.channels);
        let blank = vec![0.0; input.width * input.depth];
        for (y, output) in output.rows_mut().enumerate() {
            let row = |tap: usize| (y + tap).checked_sub(1).filter(|&y| y < input.height);
            let rows = from_fn(|tap| row(tap).map_or(&blank[..], |y| input.row(y)));
            FilterRow { layer: self, rows, output }.dispatch();
        }
        Ok(output)
    }
}

struct FilterRow<'a> {
    layer: &'a Depthwise,
    /// The input rows above, level with and below the output row.
    rows: [&'a [f32]; 3],
    output: &'a mut [f32],
}

impl SimdOp for FilterRow<'_> {
    type Output = ();

    /// Each column is loaded once, and added to the three outputs that read it.
    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        let (ops, Depthwise { weights, bias, floor }) = (isa.f32(), self.layer);
        let (depth, floor, length) = (bias.len(), ops.splat(*floor), self.output.len());
        for first in (0..depth).step_by(ops.len()) {
            let bias = ops.load(&bias[first..]);
            let mut taps = [bias; 9];
            for (index, tap) in taps.iter_mut().enumerate() {
                *tap = ops.load(&weights[index * depth + first..]);
            }
            let (mut behind, mut level) = (bias, bias);
            for at in (first..length).step_by(depth) {
                let mut ahead = bias;
                for (row, [left, middle, right]) in self.rows.iter().zip(taps.as_chunks().0) {
                    let value = ops.load(&row[at..]);
                    behind = ops.mul_add(value, *right, behind);
                    level = ops.mul_add(value, *middle, level);
                    ahead = ops.mul_add(value, *left, ahead);
                }
                if at >= depth {
                    ops.store(ops.max(behind, floor), &mut self.output[at - depth..]);
                }
                (behind, level) = (level, ahead);
            }
            ops.store(ops.max(behind, floor), &mut self.output[length - depth + first..]);
        }
    }
}
