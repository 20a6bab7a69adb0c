use crate::{Invalid, Problem, Tile};
use std::{fmt, str::FromStr};

/// How many new tiles in a hundred are a 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fours(u8);

/// A new 2 or 4, and its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    cell: u8,
    tile: Tile,
}

impl Fours {
    /// The usual one in ten.
    pub const CLASSIC: Self = Self(10);

    /// The odds, if `percent` is at most 100.
    pub const fn new(percent: u8) -> Option<Self> {
        if percent <= 100 { Some(Self(percent)) } else { None }
    }

    /// From 0 to 100.
    #[inline]
    pub const fn percent(self) -> u8 {
        self.0
    }
}

impl Default for Fours {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl fmt::Display for Fours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Fours {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let percent = text.trim().trim_end_matches('%').parse().ok().and_then(Self::new);
        percent.ok_or_else(|| Problem::NotPercentage(text.into()).into())
    }
}

impl Spawn {
    /// A spawn, if `tile` is a 2 or a 4 and some board has that cell.
    #[inline]
    pub fn new(cell: usize, tile: Tile) -> Option<Self> {
        let cell = u8::try_from(cell).ok()?;
        matches!(tile, Tile::TWO | Tile::FOUR).then_some(Self { cell, tile })
    }

    /// The cell's number, in reading order from 0.
    #[inline]
    pub const fn cell(self) -> usize {
        self.cell as usize
    }

    /// A 2 or a 4.
    #[inline]
    pub const fn tile(self) -> Tile {
        self.tile
    }
}
