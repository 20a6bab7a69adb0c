//! The weights file, which `docs/ai.md` describes.

use super::memory::in_huge_pages;
use super::weights::{GROUP, Group, Network};
use crate::layout::Layout;
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use twenty48_rules::{Fours, Size};

const MAGIC: &[u8; 8] = b"2048ntup";
const VERSION: u16 = 2;
/// The most that a file may unpack to.
const MAX_BODY: usize = 128 << 20;
/// The size in bytes of each entry in an unused list that release 0.2.0 wrote.
const UNUSED_ENTRY: usize = 21;
/// Weights are stored in blocks of this many.
const BLOCK: usize = 64;
/// A weight is `FINE` times its coarse byte, plus its fine byte. Most fine bytes are zero.
const FINE: i16 = 64;
const MAX_WEIGHT: i16 = FINE * i8::MAX as i16;

/// Why bytes could not be read as a [`Network`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They are some other kind of file.
    #[error("this is not a twenty48 weights file")]
    NotWeights,
    /// They are in a version of the format that this release does not know.
    #[error("the weights are in format {0}, but this release reads formats 1 to {VERSION}")]
    Version(u16),
    /// They unpack to more than 128 MiB.
    #[error("weights may unpack to at most {} MiB", MAX_BODY >> 20)]
    TooLarge,
    /// They are cut short or changed.
    #[error("the weights file is damaged or cut short")]
    Damaged,
}

impl Network {
    /// Reads a weights file, as `twenty48 train` writes it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let mut file = Reader(bytes.strip_prefix(MAGIC).ok_or(NetworkError::NotWeights)?);
        match file.u16().ok_or(NetworkError::Damaged)? {
            version @ 1..=VERSION => match decompress_to_vec_zlib_with_limit(file.0, MAX_BODY) {
                Ok(body) => decode(Reader(&body), version).ok_or(NetworkError::Damaged),
                Err(error) if error.output.len() >= MAX_BODY => Err(NetworkError::TooLarge),
                Err(_) => Err(NetworkError::Damaged),
            },
            other => Err(NetworkError::Version(other)),
        }
    }
}

fn decode(mut body: Reader, version: u16) -> Option<Network> {
    let (mut size, mut fours) = (Size::CLASSIC, Fours::CLASSIC);
    if version > 1 {
        size = Size::new(body.u8()?.into(), body.u8()?.into()).ok()?;
        fours = Fours::new(body.u8()?)?;
        let unused = usize::from(body.u8()?);
        body.take(UNUSED_ENTRY * unused)?;
    }
    let mut tuples = Vec::new();
    for _ in 0..body.u8()? {
        let cells = body.u8()?;
        tuples.push(body.take(cells.into())?);
    }
    let layout = Layout::new(size, &tuples)?;
    let count = usize::from(body.u16()?);
    let points =
        body.take(4 * count)?.as_chunks().0.iter().map(|&b| u32::from_le_bytes(b)).collect();

    let stored = body.take(layout.weights() / BLOCK / 8)?.as_chunks().0;
    let stored = stored
        .iter()
        .enumerate()
        .flat_map(|(word, &bits)| ones(bits).map(move |bit| 64 * word + bit));
    let masks = body.take(8 * stored.clone().count())?.as_chunks().0;
    let count: usize = masks.iter().map(|&mask| ones(mask).len()).sum();
    let (coarse, fine) = (body.take(count)?, body.take(count)?);
    let mut values = coarse.iter().zip(fine).map(|(&coarse, &fine)| {
        FINE * i16::from(coarse.cast_signed()) + i16::from(fine.cast_signed())
    });

    let mut weights = in_huge_pages(layout.dense_weights() + 1 + count, 0);
    let mut directory = in_huge_pages(layout.weights() / GROUP, Group::default());
    let mut next = layout.dense_weights() + 1;
    for (block, &mask) in stored.zip(masks) {
        if block * BLOCK < layout.dense_weights() {
            ones(mask).zip(&mut values).for_each(|(at, value)| weights[block * BLOCK + at] = value);
            continue;
        }
        for (group, &bits) in directory[block * BLOCK / GROUP..].iter_mut().zip(mask.as_chunks().0)
        {
            *group = Group { present: u32::from_le_bytes(bits), start: next as u32 };
            next += group.present.count_ones() as usize;
        }
    }
    let sparse = &mut weights[layout.dense_weights() + 1..];
    sparse.iter_mut().zip(values).for_each(|(weight, value)| *weight = value);
    body.0.is_empty().then_some(Network { layout, weights, directory, fours, points })
}

/// The weights file for `weight(number)`, counted in `STEPS_PER_UNIT`. The more weights are
/// zero, or multiples of a large power of two, the shorter it is. `points` has the points to come at
/// no risk, for each multiple of `POINTS_SPACING` of the tile sum.
pub fn encode(
    layout: &Layout,
    fours: Fours,
    weight: impl Fn(usize) -> i16,
    points: &[u32],
) -> Vec<u8> {
    let (rows, columns) = (layout.size().rows() as u8, layout.size().columns() as u8);
    let mut head = vec![rows, columns, fours.percent(), 0];
    head.push(layout.tuples().len() as u8);
    for cells in layout.tuples() {
        head.push(cells.len() as u8);
        head.extend(cells);
    }
    head.extend((points.len() as u16).to_le_bytes());
    head.extend(points.iter().flat_map(|points| points.to_le_bytes()));

    let mut stored = vec![0; layout.weights() / BLOCK / 8];
    let (mut masks, mut coarse, mut fine) = (Vec::new(), Vec::new(), Vec::new());
    for number in 0..layout.weights() / BLOCK {
        let mut mask = 0_u64;
        for place in 0..BLOCK {
            let value = weight(number * BLOCK + place).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            if value != 0 {
                mask |= 1 << place;
                let whole = (value + FINE / 2).div_euclid(FINE);
                coarse.push(whole as u8);
                fine.push((value - FINE * whole) as u8);
            }
        }
        if mask != 0 {
            stored[number / 8] |= 1 << (number % 8);
            masks.extend(mask.to_le_bytes());
        }
    }
    wrap(&[head, stored, masks, coarse, fine].concat())
}

/// One checksum for some files that each end in a zlib stream, from the checksums that end those.
pub const fn checksum(files: &[&[u8]]) -> u32 {
    match files {
        [[.., a, b, c, d], rest @ ..] => {
            u32::from_be_bytes([*a, *b, *c, *d]) ^ checksum(rest).rotate_left(7)
        }
        _ => 0,
    }
}

fn wrap(body: &[u8]) -> Vec<u8> {
    let mut file = [&MAGIC[..], &VERSION.to_le_bytes()].concat();
    // The weights look random to the compressor, so its short matches would only lengthen the file.
    let flags = create_comp_flags_from_zip_params(9, 15, CompressionStrategy::Filtered as i32);
    compress_to_output(&mut CompressorOxide::new(flags), body, TDEFLFlush::Finish, |bytes| {
        file.extend(bytes);
        true
    });
    file
}

/// The places of the set bits, lowest first.
fn ones(bits: [u8; 8]) -> impl ExactSizeIterator<Item = usize> + Clone {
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
