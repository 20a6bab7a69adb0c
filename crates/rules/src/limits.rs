//! Limits that both a type and its error message need.

/// The largest tile is 2 to this power.
pub const MAX_EXPONENT: u8 = 30;
pub const MAX_TILE: u64 = 1 << MAX_EXPONENT;
pub const MAX_MOVES: u32 = 5_000_000;
pub const MAX_ENTRIES: usize = 10_000_000;
