//! Perfect play on a board of up to nine cells, read from the solver's tables.

mod format;

pub(crate) use format::Perfect;
pub use format::{SolutionError, SolutionWriter};

use crate::spawns;
use crate::symmetry::{image, landscape};
use format::{Layer, MAX_CELLS, read_index};
use rustc_hash::FxHashMap;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use twenty48_rules::{Board, Direction, Fours, Size};

/// A board that no game reaches is searched until its lines end or enter the tables, within these
/// limits.
const MAX_AFTERSTATES: usize = 20_000;
const MAX_DEPTH: u32 = 160;
/// The moves of a board and of its successors read this many layers, from its own up.
const LAYERS_READ: usize = 7;

type Read = Box<dyn Fn(u64, usize) -> Option<Vec<u8>> + Send + Sync>;

/// The value of perfect play on one size of board, under one chance of a 4. The program `twenty48`
/// makes these and keeps them in its cache folder. Hand one to [`Knowledge`](crate::Knowledge).
pub struct Solution {
    size: Size,
    fours: Fours,
    /// The layers, indexed by half the tile sum.
    layers: Vec<Layer>,
    read: Read,
    damaged: AtomicBool,
}

/// The exponent of the tile to make next on a solved board, given that of its largest. It is at
/// least an 8, since a new tile may be a 4.
#[inline]
pub fn next_goal(top: u8) -> u8 {
    top.max(2) + 1
}

impl Solution {
    /// The most cells of a board that can be solved.
    pub const MAX_CELLS: usize = MAX_CELLS;

    /// Whether it is the solution of such games. That of 2x4 serves 4x2 too.
    pub fn is_for(&self, size: Size, fours: Fours) -> bool {
        (self.size, self.fours) == (landscape(size), fours)
    }

    /// Whether a part of it has been found unreadable or changed. That part is never used.
    pub fn is_damaged(&self) -> bool {
        self.damaged.load(Relaxed)
    }

    /// Reads the whole solution, and returns whether it is undamaged.
    pub fn is_whole(&self) -> bool {
        self.layers.iter().all(|layer| self.entries(layer).is_some())
    }

    /// Perfect play after each of `Direction::ALL` that is legal, on a board of its size. `None`
    /// if the board is too far from any that the solver listed.
    pub(crate) fn moves(&self, board: &Board) -> Option<[Option<Perfect>; 4]> {
        let first = usize::try_from(board.sum() / 2).unwrap_or(usize::MAX);
        for layer in self.layers.iter().skip(first).take(LAYERS_READ) {
            self.entries(layer)?;
        }
        let place = |symmetry, cell| {
            let (row, column) = image(self.size, symmetry, cell % self.size.cells());
            row * self.size.columns() + column
        };
        let places = std::array::from_fn(|n| std::array::from_fn(|cell| place(n, cell)));
        Lookup { solution: self, places, known: FxHashMap::default() }.moves(board, 0)
    }

    /// Opens a solution whose bytes `read(offset, length)` gives, from a file or from memory. Only
    /// the index is read now, and the rest as boards need it.
    pub fn open(
        read: impl Fn(u64, usize) -> Option<Vec<u8>> + Send + Sync + 'static,
    ) -> Result<Self, SolutionError> {
        let (size, fours, layers) = read_index(&read).ok_or(SolutionError)?;
        Ok(Self { size, fours, layers, read: Box::new(read), damaged: false.into() })
    }

    /// Opens a solution that is all in memory.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, SolutionError> {
        Self::open(move |offset, length| {
            Some(bytes.get(usize::try_from(offset).ok()?..)?.get(..length)?.to_vec())
        })
    }

    /// `None` if they are damaged.
    fn entries<'a>(&self, layer: &'a Layer) -> Option<&'a [u8]> {
        let read = || {
            let bytes = (self.read)(layer.offset.into(), layer.length as usize);
            let sound = bytes.filter(|bytes| crc32fast::hash(bytes) == layer.checksum);
            self.damaged.fetch_or(sound.is_none(), Relaxed);
            sound
        };
        layer.entries.get_or_init(read).as_deref()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, fours, .. } = self;
        f.debug_struct("Solution").field("size", size).field("fours", fours).finish_non_exhaustive()
    }
}

/// Expectimax that stops at every afterstate in the tables.
struct Lookup<'a> {
    solution: &'a Solution,
    /// Where each symmetry takes each cell.
    places: [[usize; Solution::MAX_CELLS]; 8],
    known: FxHashMap<u64, Perfect>,
}

impl Lookup<'_> {
    fn moves(&mut self, board: &Board, depth: u32) -> Option<[Option<Perfect>; 4]> {
        let (goal, mut moves) = (next_goal(board.top().exponent()), [None; 4]);
        for direction in Direction::ALL {
            let Some((after, gained)) = board.slide(direction) else { continue };
            let Perfect { points, chance } = self.afterstate(&after, depth)?;
            let chance = if after.top().exponent() >= goal { 1.0 } else { chance.min(1.0) };
            moves[direction as usize] = Some(Perfect { points: gained as f64 + points, chance });
        }
        Some(moves)
    }

    fn afterstate(&mut self, after: &Board, depth: u32) -> Option<Perfect> {
        let key = self.key(after, 5);
        if let Some(known) = self.known.get(&key).copied().or_else(|| self.listed(after)) {
            return Some(known);
        }
        if depth == MAX_DEPTH || self.known.len() >= MAX_AFTERSTATES {
            return None;
        }
        let mut mean = Perfect::default();
        for (spawn, chance) in spawns::all(after, self.solution.fours) {
            let moves = self.moves(&after.with_spawn(spawn)?, depth + 1)?.into_iter().flatten();
            mean.points += chance * moves.clone().map(|it| it.points).fold(0.0, f64::max);
            mean.chance += chance * moves.map(|it| it.chance).fold(0.0, f64::max);
        }
        self.known.insert(key, mean);
        Some(mean)
    }

    fn listed(&self, after: &Board) -> Option<Perfect> {
        let layer = self.solution.layers.get(usize::try_from(after.sum() / 2).ok()?)?;
        let entries = self.solution.entries(layer).filter(|entries| !entries.is_empty())?;
        format::find(entries, self.key(after, 4))
    }

    /// The least of the board's images, at `bits` a cell.
    fn key(&self, board: &Board, bits: usize) -> u64 {
        let word = |places: &[usize; Solution::MAX_CELLS]| -> u64 {
            let tiles = board.cells().iter().zip(places);
            tiles.map(|(tile, place)| u64::from(tile.exponent()) << (bits * place)).sum()
        };
        self.places.iter().map(word).fold(u64::MAX, u64::min)
    }
}
