//! A formation: large tiles that are held in place, and the small game on the other cells.

use crate::grid::{Grid, Packed, PackedGrid};
use crate::symmetry::image;
use std::fmt;
use twenty48_rules::{Board, Size, Tile};

/// The small tiles may add up to this much more than the goal. A game that has not made the goal by
/// then counts as lost.
const SPARE_SUM: u64 = 64;
/// More free cells would not fit the index, nor a disk.
const MAX_FREE_CELLS: usize = 10;

/// Which cells hold large tiles, and which tile the free cells are to make.
///
/// The smallest held tile is the *anchor*. The small game is won by making its equal next to it, as
/// the two can then merge. With no held tiles, the goal may be made anywhere.
#[derive(Clone)]
pub struct Formation {
    picture: String,
    size: Size,
    goal: Tile,
    grid: PackedGrid,
    /// All four bits of each held cell, and different large tiles to stand in them.
    held: u64,
    stand_ins: u64,
    anchor: Option<usize>,
    /// The lowest bit of each cell in which the goal wins.
    docks: u64,
}

/// What a legal move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It makes the goal next to the anchor.
    Won,
    /// It moves a held tile, or makes the goal elsewhere. The table does not follow such games.
    Left,
    /// The small game goes on from this afterstate.
    GoesOn(Packed),
}

impl Formation {
    /// `picture` has a row for each of the board's, split by `-`: `x` is a held tile, `a` the anchor
    /// and `o` a free cell. `None` unless there are at most ten free cells, and a packed board has
    /// room for the held tiles above the goal.
    pub fn new(picture: &str, goal: Tile) -> Option<Self> {
        let rows: Vec<&str> = picture.split('-').collect();
        let size = Size::new(rows.len(), rows[0].len()).ok().filter(|&it| PackedGrid::fits(it))?;
        let cells_of = |letters: &'static str| {
            let cells = rows.iter().enumerate().flat_map(|(row, text)| {
                text.chars().enumerate().map(move |(column, letter)| (4 * row + column, letter))
            });
            cells.filter(|&(_, letter)| letters.contains(letter)).map(|(cell, _)| cell)
        };
        let anchor = cells_of("a").next();
        let is_dock = |cell: &usize| {
            anchor.is_none_or(|it| (it / 4).abs_diff(cell / 4) + (it % 4).abs_diff(cell % 4) == 1)
        };
        let is_sound = rows.iter().all(|row| row.len() == size.columns())
            && cells_of("xao").count() == size.cells()
            && cells_of("o").count() <= MAX_FREE_CELLS
            && cells_of("xa").count() + usize::from(goal.exponent()) <= 15
            && goal > Tile::FOUR;
        is_sound.then(|| Self {
            picture: picture.into(),
            size,
            goal,
            grid: PackedGrid::new(size),
            held: cells_of("xa").map(|cell| 15 << (4 * cell)).sum(),
            stand_ins: cells_of("xa").zip((0..16).rev()).map(|(cell, it)| it << (4 * cell)).sum(),
            anchor,
            docks: cells_of("o").filter(is_dock).map(|cell| 1 << (4 * cell)).sum(),
        })
    }

    /// The picture that it was made from.
    pub fn picture(&self) -> &str {
        &self.picture
    }

    /// The tile to make.
    pub fn goal(&self) -> Tile {
        self.goal
    }

    /// How many layers its boards fall into. A board's layer is half the sum of its small tiles.
    pub fn layers(&self) -> usize {
        (self.goal.value() + SPARE_SUM) as usize / 2 + 1
    }

    /// Where each free cell's four bits start.
    pub(super) fn free_cells(&self) -> impl Iterator<Item = u32> + use<> {
        let free = self.grid.empty(Packed(self.held));
        (0..64).filter(move |bit| free >> bit & 1 == 1)
    }

    /// The board with these small tiles.
    #[inline]
    pub(super) fn holding(&self, small_tiles: u64) -> Packed {
        Packed(self.stand_ins | small_tiles)
    }

    /// What each of `Direction::ALL` leads to, if it is legal.
    #[inline]
    pub fn moves(&self, board: Packed) -> [Option<Outcome>; 4] {
        self.grid.slides(board).map(|after| (after != board).then(|| self.outcome(after)))
    }

    #[inline]
    fn outcome(&self, after: Packed) -> Outcome {
        let goals = 0x1111_1111_1111_1111 * u64::from(self.goal.exponent());
        let made = self.grid.empty(Packed(after.0 ^ goals));
        match made {
            _ if after.0 & self.held != self.stand_ins => Outcome::Left,
            0 => Outcome::GoesOn(after),
            _ if made & self.docks != 0 => Outcome::Won,
            _ => Outcome::Left,
        }
    }

    /// The boards that a 2 and a 4 make of `after`, for each empty cell.
    #[inline]
    pub fn spawns(&self, after: Packed) -> impl ExactSizeIterator<Item = [Packed; 2]> + use<> {
        let mut empty = self.grid.empty(after);
        (0..empty.count_ones()).map(move |_| {
            let two = 1 << empty.trailing_zeros();
            empty ^= two;
            [two, 2 * two].map(|tile| Packed(after.0 | tile))
        })
    }

    /// If one of the eight symmetries takes `board` into this formation: the board that it becomes,
    /// and its layer.
    pub(super) fn admit(&self, board: &Board, symmetry: usize) -> Option<(Packed, usize)> {
        if board.size() != self.size {
            return None;
        }
        let (mut small_tiles, mut sum, mut large_seen) = (0, 0, 0_u64);
        for (cell, &tile) in board.cells().iter().enumerate() {
            let (row, column) = image(self.size, symmetry, cell);
            let place = 4 * row + column;
            let is_held = self.held >> (4 * place) & 1 == 1;
            let fits = match is_held {
                _ if self.anchor == Some(place) => tile == self.goal,
                true => tile > self.goal && large_seen & tile.value() == 0,
                false => tile < self.goal,
            };
            if !fits {
                return None;
            } else if is_held {
                large_seen |= tile.value();
            } else {
                small_tiles |= u64::from(tile.exponent()) << (4 * place);
                sum += tile.value() as usize;
            }
        }
        (sum / 2 < self.layers()).then(|| (self.holding(small_tiles), sum / 2))
    }
}

/// Its name, which is also that of its file: `xxxx-xaoo-oooo-oooo-512`.
impl fmt::Display for Formation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.picture, self.goal)
    }
}
