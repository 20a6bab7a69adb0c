//! The bytes of a solution, which `docs/ai.md` describes.

use std::collections::TryReserveError;
use std::sync::OnceLock;
use twenty48_rules::{Fours, Size};

pub(super) const MAX_CELLS: usize = 9;
/// The last byte is the version. A solution is only ever a cache, so other versions are not read.
const MAGIC: &[u8; 8] = b"2048sol2";
/// The magic, the rows, the columns, the percentage of 4s, a zero and the number of layers.
const HEAD: usize = 16;
/// A layer's offset, length and checksum.
const ROW: usize = 12;
/// An afterstate's key, points and chance.
const ENTRY: usize = 12;
/// A key has four bits a cell, so tile sums stay below 65536.
const MAX_LAYERS: usize = 1 << 15;

/// The bytes are not a whole [`Solution`](crate::Solution), as this release writes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solution is damaged, cut short or from another release")]
#[non_exhaustive]
pub struct SolutionError;

/// The afterstates with one tile sum, read and checked when first needed.
pub(super) struct Layer {
    pub offset: u32,
    pub length: u32,
    pub checksum: u32,
    pub entries: OnceLock<Option<Vec<u8>>>,
}

/// The outcome of perfect play from a move or a board. Each field is maximised separately.
#[derive(Clone, Copy, Default)]
pub(crate) struct Perfect {
    pub points: f64,
    /// The chance of making the tile that `next_goal` names.
    pub chance: f64,
}

pub(super) fn read_index(
    read: &impl Fn(u64, usize) -> Option<Vec<u8>>,
) -> Option<(Size, Fours, Vec<Layer>)> {
    let head = read(0, HEAD)?;
    let (&[rows, columns, fours, 0], count) = head.strip_prefix(MAGIC)?.split_first_chunk()? else {
        return None;
    };
    let count = u32::from_le_bytes(count.try_into().ok()?) as usize;
    let index = read(0, HEAD + ROW * count.min(MAX_LAYERS) + 4)?;
    let (index, &checksum) = index.split_last_chunk()?;
    if crc32fast::hash(index) != u32::from_le_bytes(checksum) {
        return None;
    }
    let layer = |row: &[u8; ROW]| {
        let [offset, length, checksum] = words(row);
        Layer { offset, length, checksum, entries: OnceLock::new() }
    };
    let layers: Vec<_> = index.get(HEAD..)?.as_chunks().0.iter().map(layer).collect();
    // A file that was cut short lacks its last byte.
    let end = layers.iter().map(|it| u64::from(it.offset) + u64::from(it.length)).fold(1, u64::max);
    read(end - 1, 1)?;
    let size = Size::new(rows.into(), columns.into()).ok();
    Some((size.filter(|size| size.cells() <= MAX_CELLS)?, Fours::new(fours)?, layers))
}

fn words<const N: usize>(bytes: &[u8]) -> [u32; N] {
    std::array::from_fn(|word| u32::from_le_bytes(bytes.as_chunks().0[word]))
}

/// A key without its first cell, which follows from the others and the layer's tile sum.
fn shortened(key: u64) -> u32 {
    (key >> 4) as u32
}

pub(super) fn find(entries: &[u8], key: u64) -> Option<Perfect> {
    let entries = entries.as_chunks::<ENTRY>().0;
    let place = entries.binary_search_by_key(&shortened(key), |it| words::<1>(it)[0]).ok()?;
    let [_, points, chance] = words(&entries[place]).map(|word| f32::from_bits(word).into());
    Some(Perfect { points, chance })
}

/// Makes the bytes of a solution, a layer at a time, in any order.
pub struct SolutionWriter {
    bytes: Vec<u8>,
    layers: usize,
}

impl SolutionWriter {
    /// For a board with no more rows than columns.
    pub fn new(size: Size, fours: Fours, layers: usize) -> Self {
        let game = [size.rows() as u8, size.columns() as u8, fours.percent(), 0];
        let mut bytes = [&MAGIC[..], &game, &(layers as u32).to_le_bytes()].concat();
        bytes.resize(HEAD + ROW * layers + 4, 0);
        Self { bytes, layers }
    }

    /// Adds the layer whose tile sum is twice `index`: its afterstates' keys without their first
    /// cell, in any order, with the points and the chance of each.
    pub fn add<'a>(
        &mut self,
        index: usize,
        afterstates: impl Iterator<Item = (&'a u32, &'a [f64; 2])>,
    ) -> Result<(), TryReserveError> {
        // A spawn moves up one layer or two, so every line of play passes through one of two
        // neighbouring layers. A short search finds the values of the three layers in between.
        let kept = afterstates.take(if index % 5 < 2 { usize::MAX } else { 0 });
        let bits = |value: f64| (value as f32).to_bits();
        let mut entries = Vec::from_iter(kept.map(|(&key, it)| [key, bits(it[0]), bits(it[1])]));
        entries.sort_unstable_by_key(|entry| entry[0]);

        let (offset, length) = (self.bytes.len(), ENTRY * entries.len());
        if self.bytes.capacity() - offset < length {
            self.bytes.try_reserve_exact(length + offset / 8)?;
        }
        self.bytes.resize(offset + length, 0);
        let words = self.bytes[offset..].as_chunks_mut().0.iter_mut();
        words.zip(entries.as_flattened()).for_each(|(bytes, word)| *bytes = word.to_le_bytes());
        let row = [offset as u32, length as u32, crc32fast::hash(&self.bytes[offset..])];
        self.bytes[HEAD + ROW * index..][..ROW]
            .copy_from_slice(row.map(u32::to_le_bytes).as_flattened());
        Ok(())
    }

    /// The whole solution.
    pub fn finish(mut self) -> Vec<u8> {
        let (index, rest) = self.bytes.split_at_mut(HEAD + ROW * self.layers);
        rest[..4].copy_from_slice(&crc32fast::hash(index).to_le_bytes());
        self.bytes
    }
}
