//! The shape that the table plays: the five largest tiles are held in a block, and the eleven free
//! cells make a 1024 in the goal cell.
//!
//! ```text
//! x x x .
//! x x g .
//! . . . .
//! . . . .
//! ```

use super::cells::{ALL, at_least, image};
use crate::grid::{Grid, Packed, PackedGrid};

/// All four bits of each held cell.
pub const HELD: u64 = 0x00ff_0fff;
/// Where the goal cell's four bits start.
pub const GOAL_CELL: u32 = 24;
/// The exponent of the tile to make.
pub const GOAL: u8 = 10;
/// A chance of 1. Chances are whole numbers, so a table is the same on every machine.
pub const CERTAIN: u16 = u16::MAX;

/// With a held tile below this exponent, the block changes too soon for the table to help.
const LEAST_HELD: u8 = 6;
/// Below this chance the block is as good as lost. The search then plays, since it may shift the block.
const LEAST_CHANCE: u16 = CERTAIN / 5 * 2;

/// Where a board has its block.
#[derive(Clone, Copy)]
pub struct Block {
    symmetry: u8,
    /// The held tiles, turned as in the picture.
    held: u64,
    /// The exponent of the smallest of them.
    least: u8,
}

/// What the table says of a board.
#[derive(Clone, Copy)]
pub struct Reading {
    /// The chance of the goal after each of `Direction::ALL` that the table knows.
    pub chances: [Option<u16>; 4],
    /// The first of the moves with the best chance.
    pub best: usize,
    /// Whether the smallest held tile is as large as the goal. If not, the block changes before then.
    pub lasts_to_goal: bool,
}

impl Block {
    /// `None` unless the five largest tiles all differ and lie in a block, in any corner.
    #[inline]
    pub fn find(board: Packed) -> Option<Self> {
        let large = at_least(board.0, LEAST_HELD);
        if large.count_ones() < 5 {
            return None;
        }
        let mut filled = (0..8).filter(|&symmetry| image(large, symmetry) & HELD == ALL & HELD);
        filled.find_map(|symmetry| {
            let turned = image(board.0, symmetry);
            let cells = Packed(turned).cells();
            let sizes = [0, 1, 2, 4, 5].iter().fold(0_u16, |set, &cell| set | 1 << cells[cell]);
            let least = sizes.trailing_zeros() as u8;
            let fits = sizes.count_ones() == 5 && at_least(turned & !HELD, least.min(GOAL)) == 0;
            fits.then_some(Self { symmetry, held: turned & HELD, least })
        })
    }

    /// The free cells of `board`, turned as in the picture. `None` if its block is not this one.
    #[inline]
    pub fn free_cells(self, board: Packed) -> Option<u64> {
        let turned = image(board.0, self.symmetry);
        (turned & HELD == self.held).then_some(turned & !HELD)
    }

    /// Looks up the slides of `board` in `table`, which is given their free cells. `None` if the
    /// table knows no move with a fair chance.
    #[inline]
    pub fn read(
        self,
        board: Packed,
        afterstates: [Packed; 4],
        table: impl Fn(u64) -> Option<u16>,
    ) -> Option<Reading> {
        let chances = afterstates.map(|after| {
            let free = self.free_cells(after).filter(|_| after != board)?;
            if (free >> GOAL_CELL) as u8 & 15 == GOAL { Some(CERTAIN) } else { table(free) }
        });
        let best = (0..4).rev().max_by_key(|&way| chances[way])?;
        let lasts_to_goal = self.least >= GOAL;
        (chances[best]? >= LEAST_CHANCE).then_some(Reading { chances, best, lasts_to_goal })
    }
}

/// The free cells side by side, in 44 bits.
#[inline]
pub fn key(free: u64) -> u64 {
    free >> GOAL_CELL << 4 | free >> 12 & 15
}

/// Half the sum of the free tiles. A slide stays in its layer, and a spawn goes up by one or two.
pub fn layer(free: u64) -> usize {
    PackedGrid::sum(Packed(free)) as usize / 2
}

/// Whether the tiles of 512 or more all lie within a block and its goal cell, the goal cell only
/// if there are six.
pub fn holds_big_tiles(board: Packed) -> bool {
    let big = at_least(board.0, crate::layout::BIG);
    let room = if big.count_ones() > 5 { HELD | 1 << GOAL_CELL } else { HELD };
    (0..8).any(|symmetry| image(big, symmetry) & !room == 0)
}
