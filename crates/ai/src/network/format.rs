//! The weights file, which `docs/ai.md` describes.

use super::{BLOCK, Block, Layout, Network, STEPS_PER_UNIT};
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const MAGIC: &[u8; 8] = b"2048ntup";
const VERSION: u16 = 1;
/// The most that a file may unpack to.
const MAX_BODY: usize = 128 << 20;

/// Why bytes could not be read as a [`Network`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They are some other kind of file.
    #[error("this is not a twenty48 weights file")]
    NotWeights,
    /// They are in a version of the format that this release does not know.
    #[error("the weights are in format {0}, but this release reads format {VERSION}")]
    Version(u16),
    /// They are cut short, changed, or unpack to more than 128 MiB.
    #[error("the weights file is damaged or cut short")]
    Damaged,
}

impl Network {
    /// Reads a weights file, as `twenty48 train` writes it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let mut file = Reader(bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotWeights)?);
        match file.u16().ok_or(NetworkError::Damaged)? {
            VERSION => decompress_to_vec_zlib_with_limit(file.0, MAX_BODY)
                .ok()
                .and_then(|body| decode(Reader(&body)))
                .ok_or(NetworkError::Damaged),
            other => Err(NetworkError::Version(other)),
        }
    }
}

fn decode(mut body: Reader) -> Option<Network> {
    let mut tuples = Vec::new();
    for _ in 0..body.u8()? {
        let cells = body.u8()?;
        tuples.push(body.take(cells.into())?);
    }
    let layout = Layout::new(&tuples)?;
    let dense_step = f32::from(body.u16()?) / STEPS_PER_UNIT;
    let sparse_step = f32::from(body.u16()?) / STEPS_PER_UNIT;
    let count = usize::from(body.u16().filter(|&count| count > 0)?);
    let points =
        body.take(4 * count)?.as_chunks().0.iter().map(|&b| u32::from_le_bytes(b)).collect();

    let (low, high) = (body.take(layout.dense_weights())?, body.take(layout.dense_weights())?);
    let dense = low
        .iter()
        .zip(high)
        .map(|(&low, &high)| (i16::from(high) << 8).wrapping_add((low as i8).into()));

    let first_block = layout.dense_weights() / BLOCK;
    let mut directory = vec![0; layout.weights() / BLOCK];
    let stored = body.take((directory.len() - first_block) / 8)?.as_chunks().0;
    let stored = stored
        .iter()
        .enumerate()
        .flat_map(|(word, &bits)| ones(bits).map(move |bit| 64 * word + bit));
    let masks = body.take(8 * stored.clone().count())?.as_chunks().0;
    let mut blocks = Vec::with_capacity(1 + masks.len());
    blocks.push(Block([0; BLOCK]));
    for (number, &mask) in stored.zip(masks) {
        let mut block = [0; BLOCK];
        let values = body.take(u64::from_le_bytes(mask).count_ones() as usize)?;
        for (place, &value) in ones(mask).zip(values) {
            block[place] = value as i8;
        }
        directory[first_block + number] = blocks.len() as u32;
        blocks.push(Block(block));
    }
    let dense = dense.collect();
    body.0.is_empty().then_some(Network {
        layout,
        dense_step,
        sparse_step,
        dense,
        directory,
        blocks,
        points,
    })
}

/// The weights file for the log odds `weight(number)`, rounded to the dense and the sparse step.
pub fn encode(
    layout: &Layout,
    weight: impl Fn(usize) -> f32,
    steps: [u16; 2],
    points: &[u32],
) -> Vec<u8> {
    let mut body = vec![layout.tuples().len() as u8];
    for cells in layout.tuples() {
        body.push(cells.len() as u8);
        body.extend(cells);
    }
    body.extend([steps[0], steps[1], points.len() as u16].map(u16::to_le_bytes).as_flattened());
    body.extend(points.iter().flat_map(|points| points.to_le_bytes()));

    let rounded = |number, step: u16| (weight(number) * STEPS_PER_UNIT / f32::from(step)).round();
    let dense: Vec<_> = (0..layout.dense_weights()).map(|n| rounded(n, steps[0]) as i16).collect();
    // The low byte is signed, so that a small weight's high byte is 0 whatever its sign.
    body.extend(dense.iter().map(|&weight| weight as u8));
    body.extend(dense.iter().map(|&weight| (weight.wrapping_add(128) >> 8) as u8));

    let starts = (layout.dense_weights()..layout.weights()).step_by(BLOCK);
    let mut stored = vec![0; starts.len() / 8];
    let (mut masks, mut values) = (Vec::new(), Vec::new());
    for (number, start) in starts.enumerate() {
        let mut mask = 0_u64;
        for place in 0..BLOCK {
            let value = rounded(start + place, steps[1]) as i8;
            if value != 0 {
                mask |= 1 << place;
                values.push(value as u8);
            }
        }
        if mask != 0 {
            stored[number / 8] |= 1 << (number % 8);
            masks.extend(mask.to_le_bytes());
        }
    }
    wrap(&[body, stored, masks, values].concat())
}

fn wrap(body: &[u8]) -> Vec<u8> {
    let mut file = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
    // Weights are noise to a match finder: its short matches would only lengthen the file.
    let flags = create_comp_flags_from_zip_params(9, 15, CompressionStrategy::Filtered as i32);
    compress_to_output(&mut CompressorOxide::new(flags), body, TDEFLFlush::Finish, |bytes| {
        file.extend(bytes);
        true
    });
    file
}

/// The places of the set bits, lowest first.
fn ones(bits: [u8; 8]) -> impl Iterator<Item = usize> + Clone {
    let mut bits = u64::from_le_bytes(bits);
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        place
    })
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn u8(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn u16(&mut self) -> Option<u16> {
        Some(u16::from_le_bytes([self.u8()?, self.u8()?]))
    }
}
