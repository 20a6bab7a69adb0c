//! A player who builds in the top left corner, along the top edge, as people do.

use fastrand::Rng;
use std::sync::Arc;
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_rules::{Size, Tile};

/// The score of a board with no move.
const LOST: f32 = -1e6;
/// On a board with no more empty cells than this, a careful player looks a move further.
const CROWDED: u32 = 3;
/// A player considers a spawned 4 only when at most this many cells are empty.
const FOURS_MATTER: u32 = 2;

/// How a player likes a board: a score for each of its rows, and one for its columns.
#[derive(Clone)]
pub struct Scores(Arc<[[f32; 5]]>);

impl Scores {
    /// `score` is given a line's exponents, from the left or the top. It answers with that line's
    /// score as each of the four rows, and then as a column.
    pub fn new(score: impl Fn([u8; 4]) -> [f32; 5]) -> Self {
        Self(
            (0..=u16::MAX)
                .map(|line| score([0, 4, 8, 12].map(|at| (line >> at) as u8 & 15)))
                .collect(),
        )
    }

    #[inline]
    fn of(&self, board: Packed) -> f32 {
        let (rows, columns) = (board.0, board.transposed().0);
        let line = |lines: u64, index: usize| &self.0[usize::from((lines >> (16 * index)) as u16)];
        (0..4).map(|index| line(rows, index)[index] + line(columns, index)[4]).sum()
    }
}

/// How far a player thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foresight {
    /// Only of the board after the move.
    None,
    /// Of the best reply to this many imagined tiles.
    Tiles(u32),
    /// Of the best reply to every tile, and of the move after that on a crowded board.
    Careful,
}

/// Plays a packed 4x4 board, with the usual odds.
#[derive(Clone)]
pub struct CornerPlayer {
    grid: PackedGrid,
    scores: Scores,
    foresight: Foresight,
    /// The share of moves made without thinking: up or left, else right, else down.
    pub slips: f32,
}

/// `after` with a new tile, at the usual odds.
#[inline]
pub fn spawn(grid: PackedGrid, after: Packed, random: &mut Rng) -> Packed {
    let mut empty = grid.empty(after);
    for _ in 0..random.u32(..empty.count_ones()) {
        empty &= empty - 1;
    }
    let tile = if random.u8(..10) == 0 { Tile::FOUR } else { Tile::TWO };
    PackedGrid::with_tile(after, empty.trailing_zeros(), tile)
}

impl CornerPlayer {
    pub fn new(scores: Scores, foresight: Foresight, slips: f32) -> Self {
        Self { grid: PackedGrid::new(Size::CLASSIC), scores, foresight, slips }
    }

    /// The board after the player's move. `None` if the game is over.
    pub fn choose(&self, board: Packed, random: &mut Rng) -> Option<Packed> {
        if random.f32() < self.slips {
            let [up, down, left, right] = self.grid.slides(board);
            let usual = if random.bool() { [up, left] } else { [left, up] };
            return usual.into_iter().chain([right, down]).find(|&after| after != board);
        }
        self.best(board, self.depth(board), random).map(|(after, _)| after)
    }

    /// How much the player likes the move from `board` to `after`.
    pub fn rate(&self, board: Packed, after: Packed, random: &mut Rng) -> f32 {
        self.score(after, self.depth(board), random)
    }

    /// Plays on from the afterstate `after`, and says whether the tile with this exponent was made.
    pub fn makes(&self, mut after: Packed, exponent: u8, random: &mut Rng) -> bool {
        while PackedGrid::top(after) < exponent {
            match self.choose(spawn(self.grid, after, random), random) {
                Some(next) => after = next,
                None => return false,
            }
        }
        true
    }

    /// The share of whole games in which the player makes that tile.
    pub fn success(&self, exponent: u8, games: u32, random: &mut Rng) -> f32 {
        let wins = (0..games).filter(|_| {
            let opening = spawn(self.grid, Packed::default(), random);
            self.makes(opening, exponent, random)
        });
        wins.count() as f32 / games as f32
    }

    /// How many new tiles the player looks past.
    fn depth(&self, board: Packed) -> u8 {
        match self.foresight {
            Foresight::None => 0,
            Foresight::Careful if self.grid.empty(board).count_ones() <= CROWDED => 2,
            _ => 1,
        }
    }

    #[inline]
    fn score(&self, after: Packed, depth: u8, random: &mut Rng) -> f32 {
        if depth == 0 { self.scores.of(after) } else { self.mean(after, depth, random) }
    }

    #[inline]
    fn best(&self, board: Packed, depth: u8, random: &mut Rng) -> Option<(Packed, f32)> {
        let mut best = None;
        for after in self.grid.slides(board).into_iter().filter(|&after| after != board) {
            let score = self.score(after, depth, random);
            if best.is_none_or(|(_, most)| score > most) {
                best = Some((after, score));
            }
        }
        best
    }

    fn mean(&self, after: Packed, depth: u8, random: &mut Rng) -> f32 {
        let score =
            |board, random: &mut Rng| self.best(board, depth - 1, random).map_or(LOST, |it| it.1);
        let mut empty = self.grid.empty(after);
        let cells = empty.count_ones();
        if let Foresight::Tiles(tiles) = self.foresight
            && tiles < cells
        {
            let imagined = (0..tiles).map(|_| score(spawn(self.grid, after, random), random));
            return imagined.sum::<f32>() / tiles as f32;
        }
        let mut sum = 0.0;
        while empty != 0 {
            let mut with =
                |tile| score(PackedGrid::with_tile(after, empty.trailing_zeros(), tile), random);
            sum += match cells {
                ..=FOURS_MATTER => 0.9 * with(Tile::TWO) + 0.1 * with(Tile::FOUR),
                _ => with(Tile::TWO),
            };
            empty &= empty - 1;
        }
        sum / cells as f32
    }
}
