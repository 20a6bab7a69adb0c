//! Which corner and edge a player is building on, told from the board alone.

use std::iter::repeat_n;
use twenty48_ai::symmetry::image;
use twenty48_rules::{Board, Size, Tile};

/// A tile's pull toward a corner falls by these fractions for each step along the edge, and for each
/// step away from it.
const ALONG: (u64, u64) = (9, 20);
const AWAY: (u64, u64) = (1, 4);

/// The corner that a board's large tiles lean toward, and the edge that they lie along.
#[derive(Clone, Copy)]
pub struct Home {
    size: Size,
    /// The symmetry, as `twenty48_ai::symmetry::image` numbers them, that brings that corner to the
    /// top left and that edge to the top.
    pub symmetry: usize,
}

impl Home {
    /// Mirror images of a board get mirror images of its home.
    pub fn of(board: &Board) -> Self {
        Self::likely(board)[0]
    }

    /// The homes that the tiles lean toward at least half as much as toward any, the likeliest first.
    pub fn likely(board: &Board) -> Vec<Self> {
        let homes: [Self; 8] =
            std::array::from_fn(|symmetry| Self { size: board.size(), symmetry });
        let mut leans = homes.map(|home| (home, home.lean(board)));
        leans.sort_by(|(a, of_a), (b, of_b)| {
            of_b.cmp(of_a).then_with(|| b.turned(board).cells().cmp(a.turned(board).cells()))
        });
        leans.iter().filter(|(_, lean)| 2 * lean >= leans[0].1).map(|&(home, _)| home).collect()
    }

    /// `board` with the home corner at the top left, and the home edge at the top.
    pub fn turned(self, board: &Board) -> Board {
        let mut turned = *board;
        for (cell, &tile) in board.cells().iter().enumerate() {
            let (row, column) = image(self.size, self.symmetry, cell);
            turned.cells_mut()[row * self.size.columns() + column] = tile;
        }
        turned
    }

    /// How much of the board's value lies in and near the home corner.
    pub fn lean(self, board: &Board) -> u64 {
        // In whole numbers, so that the order of the cells cannot change the sum.
        let pull = |(cell, tile): (usize, &Tile)| {
            let (row, column) = image(self.size, self.symmetry, cell);
            let steps = repeat_n(AWAY, row).chain(repeat_n(ALONG, column));
            steps.fold(tile.value() << 16, |pull, (times, over)| pull * times / over)
        };
        board.cells().iter().enumerate().filter(|(_, tile)| !tile.is_empty()).map(pull).sum()
    }

    /// Whether a largest tile of `board` is in the home corner.
    pub fn holds_corner(self, board: &Board) -> bool {
        self.turned(board).cells()[0] == board.top()
    }

    /// Whether `cell` lies along the home edge.
    pub fn has_on_edge(self, cell: usize) -> bool {
        image(self.size, self.symmetry, cell).0 == 0
    }
}
