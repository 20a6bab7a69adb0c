//! Seeded spawns. Stored games replay through this algorithm, so it can never change.

use crate::{Board, Fours, Invalid, Problem, Size, Spawn, Tile};
use std::{fmt, str::FromStr};

/// What decides every spawn of a game. Any text names one; it is written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(u64);

impl Seed {
    /// The seed with these 64 bits.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The seed's 64 bits.
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The seed that `text` names. Exactly 16 hex digits are the bits themselves, so a seed
    /// that was printed can be typed back; other text is hashed.
    ///
    /// ```
    /// use twenty48_rules::Seed;
    ///
    /// let seed = Seed::from_text("hello");
    /// assert_eq!(Seed::from_text(&seed.to_string()), seed);
    /// ```
    pub fn from_text(text: &str) -> Self {
        let is_hex = text.len() == 16 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        match u64::from_str_radix(text, 16) {
            Ok(bits) if is_hex => Self(bits),
            _ => Self(mix(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
            }))),
        }
    }

    /// The seed of game `index` in a series. Series from different seeds do not overlap.
    #[inline]
    pub const fn nth(self, index: u64) -> Self {
        Self(mix(self.0 ^ mix(index.wrapping_add(0x9e37_79b9_7f4a_7c15))))
    }

    /// The 32 random bits behind spawn `number`. It uses only 32-bit arithmetic, so that
    /// the simulator can run it in SIMD lanes.
    #[inline]
    pub const fn draw(self, number: u32) -> u32 {
        let mut x = (self.0 as u32).wrapping_add(number.wrapping_mul(0x9e37_79b9));
        x = (x ^ x >> 17).wrapping_mul(0xed5a_d4bb);
        x = (x ^ x >> 11).wrapping_add((self.0 >> 32) as u32).wrapping_mul(0xac4c_1b51);
        x = (x ^ x >> 15).wrapping_mul(0x3184_8bab);
        x ^ x >> 14
    }

    /// Spawn `number` on `board`, or `None` if it is full. The opening tiles are spawns 0 and 1;
    /// the tile after move `m`, counted from 1, is spawn `m + 1`.
    ///
    /// ```
    /// use twenty48_rules::{Fours, Game, Rules, Seed, Size};
    ///
    /// // A move made with no `Game` meets the same new tile.
    /// let (seed, fours) = (Seed::from_text("hello"), Fours::CLASSIC);
    /// let board = seed.opening(Size::CLASSIC, fours);
    /// let direction = board.legal().next().unwrap();
    /// let (slid, _) = board.slide(direction).unwrap();
    /// let turn = Game::new(Rules::default(), seed).play(direction)?;
    /// assert_eq!(seed.spawn(2, &slid, fours), Some(turn.spawn));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spawn(self, number: u32, board: &Board, fours: Fours) -> Option<Spawn> {
        let draw = self.draw(number) as usize;
        let rank = ((draw >> 16) * board.count_empty()) >> 16;
        // Counting the cells before that empty one is quicker than a search, which mispredicts.
        let (mut cell, mut empty) = (0, 0);
        for tile in board.cells() {
            empty += usize::from(tile.is_empty());
            cell += usize::from(empty <= rank);
        }
        let is_four = ((draw & 0xffff) * 100) >> 16 < usize::from(fours.percent());
        Spawn::new(cell, if is_four { Tile::FOUR } else { Tile::TWO }).filter(|_| empty > 0)
    }

    /// The board with its two opening tiles.
    pub fn opening(self, size: Size, fours: Fours) -> Board {
        (0..2).fold(Board::empty(size), |board, number| {
            let spawn = self.spawn(number, &board, fours);
            spawn.and_then(|spawn| board.with_spawn(spawn)).expect("a board has four cells or more")
        })
    }
}

#[inline]
const fn mix(mut x: u64) -> u64 {
    x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// As [`Seed::from_text`], for text of 1 to 256 bytes.
impl FromStr for Seed {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match text.len() {
            1..=256 => Ok(Self::from_text(text)),
            bytes => Err(Problem::SeedLength(bytes).into()),
        }
    }
}
