//! The bytes of a table, which `docs/tables.md` describes.

use super::{formation::Formation, index::Index};
use crate::grid::Packed;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

/// A table is only ever a cache, so other versions are not read.
const VERSION: u32 = 1;
/// The file keeps two layers in this many. Two in a row stop every line, so a short search finds
/// those between.
const PERIOD: usize = 6;
const CHECKSUM: usize = size_of::<u32>();

/// The bytes are not this formation's table, as this release writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table is damaged or from another release")]
pub struct TableError;

/// A chance in 65,535ths, little-endian. Whole numbers make a table the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Chance([u8; 2]);

impl Chance {
    /// The chance in a game that is already lost.
    pub const NONE: Self = Self([0; 2]);
    /// The chance in a game that is already won.
    pub const CERTAIN: Self = Self([u8::MAX; 2]);

    #[inline]
    fn parts(self) -> u32 {
        u16::from_le_bytes(self.0).into()
    }

    /// The better of the two.
    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self((self.parts().max(other.parts()) as u16).to_le_bytes())
    }

    /// The mean over `spawns`, at the usual odds. `chance` is told how many layers up each board is.
    #[inline]
    pub fn mean(
        spawns: impl ExactSizeIterator<Item = [Packed; 2]>,
        mut chance: impl FnMut(Packed, usize) -> Self,
    ) -> Self {
        let outcomes = 10 * spawns.len() as u32;
        let of_cell =
            |[two, four]: [Packed; 2]| 9 * chance(two, 1).parts() + chance(four, 2).parts();
        let sum: u32 = spawns.map(of_cell).sum();
        // Halves round to the even number, or hundreds of layers would add up a bias.
        let is_odd = sum / outcomes % 2;
        Self((((sum + outcomes / 2 - 1 + is_odd) / outcomes) as u16).to_le_bytes())
    }
}

impl From<Chance> for f64 {
    fn from(chance: Chance) -> f64 {
        f64::from(chance.parts()) / f64::from(u16::MAX)
    }
}

/// Where everything lies in a formation's file. The last layer comes first, as it is built first.
pub struct Plan {
    formation: Formation,
    index: Index,
    /// Each layer's chances. A kept layer's checksum follows them.
    ranges: Vec<Range<usize>>,
}

impl Plan {
    /// This takes a few milliseconds.
    pub fn new(formation: Formation) -> Self {
        let (index, mut start) = (Index::new(&formation), head(&formation).len());
        let ranges = vec![0..0; formation.layers()];
        let mut plan = Self { formation, index, ranges };
        for layer in plan.kept_layers() {
            let end = start + size_of::<Chance>() * plan.index.boards_with_room(layer);
            plan.ranges[layer] = start..end;
            start = end + CHECKSUM;
        }
        plan
    }

    /// The formation that it is for.
    pub fn formation(&self) -> &Formation {
        &self.formation
    }

    /// The order of each layer's boards.
    pub fn index(&self) -> &Index {
        &self.index
    }

    /// How many boards the builder solves.
    pub fn boards(&self) -> u64 {
        (0..self.formation.layers()).map(|layer| self.index.boards(layer) as u64).sum()
    }

    /// The bytes that the file starts with.
    pub fn head(&self) -> Vec<u8> {
        head(&self.formation)
    }

    /// Whether the file keeps this layer.
    #[inline]
    pub fn keeps(&self, layer: usize) -> bool {
        layer % PERIOD < 2
    }

    /// The layers that it keeps, in the file's order.
    pub fn kept_layers(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.formation.layers()).rev().filter(|layer| layer % PERIOD < 2)
    }

    /// The length of the file once it holds this layer. It is whole with layer 0.
    pub fn length_with(&self, layer: usize) -> u64 {
        (self.ranges[layer].end + CHECKSUM) as u64
    }

    /// A layer's chances, if `file` is long enough to hold them.
    #[inline]
    pub fn chances<'a>(&self, file: &'a [u8], layer: usize) -> Option<&'a [Chance]> {
        file.get(self.ranges[layer].clone()).map(bytemuck::cast_slice)
    }

    /// Whether `file` holds the layer, unchanged.
    pub fn is_sound(&self, file: &[u8], layer: usize) -> bool {
        let checksum = file.get(self.ranges[layer].end..).and_then(<[u8]>::first_chunk);
        checksum.is_some()
            && self.chances(file, layer).map(|it| Self::encode(it).1) == checksum.copied()
    }

    /// A layer's bytes, and the checksum that follows them.
    pub fn encode(chances: &[Chance]) -> (&[u8], [u8; CHECKSUM]) {
        let bytes = bytemuck::cast_slice(chances);
        (bytes, crc32fast::hash(bytes).to_le_bytes())
    }
}

fn head(formation: &Formation) -> Vec<u8> {
    format!("twenty48 table {VERSION} {formation}\n").into_bytes()
}

pub(super) fn check_head(formation: &Formation, file: &[u8]) -> Result<(), TableError> {
    file.starts_with(&head(formation)).then_some(()).ok_or(TableError)
}
