//! Which weights a board selects.
//!
//! All weights are numbered in one range: the stage table, then a table for each 4-tuple, then a
//! table for each 6-tuple. A tuple is read in all eight symmetries of the board.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod features;

pub(crate) use features::BIG;
pub use features::Features;

use features::{MAX_TUPLES, Tuple, rank, stage};
use twenty48_rules::Size;

/// The longest side of a board that a network can read.
pub const MAX_SIDE: usize = 5;

/// A stage is the tile sum in steps of 32 and the number of different big tiles.
const STAGES: usize = 2048 * 8;

/// A set of tuples, and where their tables lie.
#[derive(Clone, Debug)]
pub struct Layout {
    size: Size,
    tuples: Vec<Tuple>,
    short: usize,
    len: usize,
}

impl Layout {
    /// `None` unless there are 1 to 16 tuples of 4 or 6 different cells of the board, the 4-tuples
    /// first, and at most 8 of them 6-tuples. The board has at most five columns, and no more rows.
    pub fn new(size: Size, tuples: &[impl AsRef<[u8]>]) -> Option<Self> {
        let tuples: Vec<&[u8]> = tuples.iter().map(AsRef::as_ref).collect();
        let short = tuples.iter().take_while(|cells| cells.len() == 4).count();
        let valid = (1..=MAX_TUPLES).contains(&tuples.len())
            && tuples.len() - short <= 8
            && tuples[short..].iter().all(|cells| cells.len() == 6)
            && tuples
                .iter()
                .all(|cells| (1..cells.len()).all(|at| !cells[..at].contains(&cells[at])))
            && tuples.concat().iter().all(|&cell| usize::from(cell) < size.cells())
            && (size.rows()..=MAX_SIDE).contains(&size.columns());
        if !valid {
            return None;
        }
        let mut len = STAGES;
        let mut read = Vec::new();
        for cells in tuples {
            read.push(Tuple::new(size, cells, len as u32));
            len += 1 << (4 * cells.len());
        }
        Some(Self { size, tuples: read, short, len })
    }

    /// The size of the boards that it reads.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Each tuple's cells.
    pub fn tuples(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.tuples.iter().map(|tuple| &tuple.cells[..])
    }

    /// How many weights there are.
    pub fn weights(&self) -> usize {
        self.len
    }

    /// How many weights come before the first 6-tuple's. These are never pruned.
    pub fn dense_weights(&self) -> usize {
        STAGES + (self.short << 16)
    }

    /// Fills `features` for a board of four bits a cell.
    #[inline]
    pub(crate) fn read_packed(&self, board: u64, features: &mut Features) {
        #[cfg(target_arch = "x86_64")]
        if self.read_with_avx2(board, features) {
            return;
        }
        self.read_exponents(&unpacked(board), features);
    }

    /// Returns false, and reads nothing, on a processor without AVX2.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    #[allow(unsafe_code)]
    fn read_with_avx2(&self, board: u64, features: &mut Features) -> bool {
        let has_avx2 = is_x86_feature_detected!("avx2");
        if has_avx2 {
            // SAFETY: the processor has AVX2.
            unsafe { avx2::read(&self.tuples, board, features) };
        }
        has_avx2
    }

    /// Visits the number of each weight in `features`.
    #[inline]
    pub fn each(&self, features: &Features, mut visit: impl FnMut(usize)) {
        visit(features.stage as usize);
        for numbers in &features.tuples[..self.tuples.len()] {
            numbers.iter().for_each(|&number| visit(number as usize));
        }
    }

    /// The numbers of the 6-tuples' weights.
    #[inline]
    pub fn sparse<'a>(&self, features: &'a mut Features) -> &'a mut [u32] {
        features.tuples[self.short..self.tuples.len()].as_flattened_mut()
    }

    /// Fills `features` for a board of up to 32 cells. Of more than seven different big tiles, the
    /// largest are all read alike.
    pub(crate) fn read_exponents(&self, exponents: &[u8], features: &mut Features) {
        let big = exponents.iter().fold(0_u32, |set, exponent| set | 1 << exponent) >> BIG;
        let sum: u64 = exponents.iter().map(|exponent| (1 << exponent) & !1).sum();
        features.stage = stage(u32::try_from(sum).unwrap_or(u32::MAX), big);
        let mut cells = [0; 32];
        for (cell, &exponent) in cells.iter_mut().zip(exponents) {
            *cell = u32::from(rank(big, exponent));
        }
        for (tuple, indexes) in self.tuples.iter().zip(&mut features.tuples) {
            for (symmetry, index) in indexes.iter_mut().enumerate() {
                let mut bits = 0;
                for pair in 0..tuple.cells.len() / 2 {
                    let cell =
                        |odd: usize| cells[tuple.picks[odd][4 * symmetry + pair] as usize & 31];
                    bits |= (cell(0) | cell(1) << 4) << (8 * pair);
                }
                let differing = (bits ^ bits >> tuple.distance) & tuple.traded;
                *index = tuple.start + (bits ^ differing ^ differing << tuple.distance);
            }
        }
    }
}

fn unpacked(board: u64) -> [u8; 16] {
    std::array::from_fn(|cell| (board >> (4 * cell)) as u8 & 15)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout() -> Layout {
        Layout::new(Size::CLASSIC, &[&[0, 1, 2, 3][..], &[5, 6, 9, 10], &[0, 1, 2, 4, 5, 6]])
            .unwrap()
    }

    fn features(board: u64) -> Features {
        let mut features = Features::default();
        layout().read_packed(board, &mut features);
        features
    }

    #[cfg(target_arch = "x86_64")]
    #[test]
    #[ignore = "needs AVX2"]
    fn the_vector_kernel_reads_what_the_plain_code_reads() {
        let mut random = fastrand::Rng::with_seed(2);
        for _ in 0..20_000 {
            let board = random.u64(..) & (random.u64(..) | 0x3333_3333_3333_3333);
            let (mut in_vectors, mut plain) = Default::default();
            assert!(layout().read_with_avx2(board, &mut in_vectors), "the kernel did not run");
            layout().read_exponents(&unpacked(board), &mut plain);
            assert_eq!(in_vectors, plain);
        }
    }

    #[test]
    fn big_tiles_are_read_by_their_order_alone() {
        let (gapped, close) = (features(0x1238_aadf), features(0x1238_99ab));
        assert_eq!(gapped.tuples, close.tuples);
        assert_ne!(gapped.stage, close.stage);
        assert_ne!(gapped.tuples, features(0x1238_aafd).tuples);
    }
}
