//! The goal of a game that names none.

use twenty48_rules::{Size, Tile};

/// 2048, or a tile that can be reached on a board too small for it.
pub fn fair_goal(size: Size) -> Tile {
    Tile::from_exponent(size.cells().min(11) as u8).unwrap_or(Tile::MAX)
}
