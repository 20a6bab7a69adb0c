//! A model's weights, its file, and the search that reads chances from it.

use super::features::{WEIGHTS, features};
use crate::corner::Home;
use crate::target::Target;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use twenty48_ai::grid::{Grid, Packed, PackedGrid};
use twenty48_ai::network::risk;
use twenty48_ai::symmetry::image_of_direction;
use twenty48_rules::{Board, Direction, Fours, Size, Tile};

/// The largest target that has a model. Past it the AI is the model.
pub const LAST_TARGET: u64 = 8192;

/// The last byte is the version. Models are only ever shipped, so other versions are not read.
const MAGIC: &[u8; 8] = b"2048mod1";
/// Weights are counted in this fraction of a unit of log odds.
const STEPS_PER_UNIT: f32 = 128.0;

/// The chance that one model player makes one target, from any board.
pub struct Model {
    target: Target,
    weights: Vec<i16>,
}

/// A 4x4 board as the models read it: with its home corner at the top left, and its home edge on top.
pub fn at_home(board: &Board) -> Option<Packed> {
    PackedGrid::new(Size::CLASSIC).pack(&Home::of(board).turned(board))
}

impl Model {
    /// `weights` are in log odds.
    pub fn new(target: Target, weights: impl Iterator<Item = f32>) -> Self {
        Self { target, weights: weights.map(|it| (it * STEPS_PER_UNIT).round() as i16).collect() }
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// `None` unless the bytes are a whole model's file.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (&exponent, stream) = bytes.strip_prefix(MAGIC)?.split_first()?;
        let target = Tile::from_exponent(exponent).filter(|it| it.value() <= LAST_TARGET)?;
        let body = decompress_to_vec_zlib_with_limit(stream, 3 * WEIGHTS).ok()?;
        let (present, values) = body.split_at_checked(WEIGHTS / 8)?;
        let (low, high) = values.split_at(values.len() / 2);
        let mut values = low.iter().zip(high).map(|(&low, &high)| i16::from_le_bytes([low, high]));
        let mut weights = vec![0; WEIGHTS];
        for (weights, &bits) in weights.chunks_mut(8).zip(present).filter(|(_, bits)| **bits != 0) {
            for bit in (0..8).filter(|bit| bits >> bit & 1 == 1) {
                weights[bit] = values.next()?;
            }
        }
        Some(Self { target: target.value().try_into().ok()?, weights })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let bits = |eight: &[i16]| (0..8).map(|bit| u8::from(eight[bit] != 0) << bit).sum();
        let mut body: Vec<u8> = self.weights.chunks(8).map(bits).collect();
        for byte in 0..2 {
            body.extend(
                self.weights.iter().filter(|&&it| it != 0).map(|it| it.to_le_bytes()[byte]),
            );
        }
        [&MAGIC[..], &[self.target.tile().exponent()], &compress_to_vec_zlib(&body, 10)].concat()
    }

    /// The chance after each of `Direction::ALL` that is legal, on a 4x4 board that lacks the target.
    ///
    /// Where the board's home is in doubt, the most hopeful one counts. Otherwise a small change in the
    /// tiles could turn the board another way, and the chances would fall for no reason.
    pub fn chances(&self, board: &Board, fours: Fours) -> [Option<f64>; 4] {
        let best =
            |chances: &[Option<f64>; 4]| chances.iter().flatten().copied().fold(0.0, f64::max);
        let each = Home::likely(board).into_iter().map(|home| self.chances_at(home, board, fours));
        each.reduce(|most, next| if best(&next) > best(&most) { next } else { most })
            .unwrap_or_default()
    }

    fn chances_at(&self, home: Home, board: &Board, fours: Fours) -> [Option<f64>; 4] {
        let grid = PackedGrid::new(Size::CLASSIC);
        let turned = grid.pack(&home.turned(board)).expect("its tiles are below the target");
        let afterstates = grid.slides(turned);
        Direction::ALL.map(|way| {
            let after = afterstates[image_of_direction(Size::CLASSIC, home.symmetry, way) as usize];
            (after != turned).then(|| self.before_spawn(grid, after, fours))
        })
    }

    /// The mean over the spawns of the best reply's chance. A board with no reply has none.
    fn before_spawn(&self, grid: PackedGrid, after: Packed, fours: Fours) -> f64 {
        if self.is_made(after) {
            return 1.0;
        }
        let (empty, mut sum) = (grid.empty(after), 0.0);
        for bit in (0..64).step_by(4).filter(|bit| empty >> bit & 1 == 1) {
            for (tile, percent) in
                [(Tile::TWO, 100 - fours.percent()), (Tile::FOUR, fours.percent())]
            {
                let next = PackedGrid::with_tile(after, bit, tile);
                let replies = grid.slides(next).into_iter().filter(|&reply| reply != next);
                let best = replies.map(|reply| self.estimate(reply)).fold(0.0, f32::max);
                sum += f64::from(percent) * f64::from(best);
            }
        }
        sum / f64::from(100 * empty.count_ones())
    }

    fn estimate(&self, after: Packed) -> f32 {
        if self.is_made(after) {
            return 1.0;
        }
        let numbers = features(after, self.target.tile().exponent());
        let sum: i32 = numbers.iter().map(|&it| i32::from(self.weights[it as usize])).sum();
        risk(-sum as f32 / STEPS_PER_UNIT)
    }

    fn is_made(&self, after: Packed) -> bool {
        PackedGrid::top(after) >= self.target.tile().exponent()
    }
}
