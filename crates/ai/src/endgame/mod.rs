//! Late play on 4x4: a table that plays one shape of board perfectly, and weights that steer the
//! network into that shape. `docs/endgame.md` has the method.

pub mod block;
mod cells;
mod format;
mod stages;
pub mod steering;

pub use block::{Block, CERTAIN};
pub use format::{EndgameError, encode};
pub use stages::{STAGE, stage};
pub(crate) use stages::{chance_of_lasting, chance_of_passing};

use crate::grid::Packed;
use std::fmt;
use twenty48_rules::{Board, Fours, Size};

/// The endgame begins with a tile of this exponent: 8192.
pub const FIRST_TILE: u8 = 13;

/// The table and the steering weights.
pub struct Endgame {
    /// For each afterstate that is kept, its key above 16 bits of chance, in order.
    entries: Vec<u64>,
    steering: Vec<i16>,
}

impl Endgame {
    /// Whether a game has got far enough for the endgame to play it.
    pub fn covers(board: &Board, fours: Fours) -> bool {
        (board.size(), fours) == (Size::CLASSIC, Fours::CLASSIC)
            && board.top().exponent() >= FIRST_TILE
    }

    /// As [`Self::covers`], for a board of the classic game.
    #[inline]
    pub fn covers_packed(board: Packed) -> bool {
        cells::at_least(board.0, FIRST_TILE) != 0
    }

    /// What the table says of `board`, if it is to choose the move. `afterstates` are its slides.
    #[inline]
    pub fn read(&self, board: Packed, afterstates: [Packed; 4]) -> Option<block::Reading> {
        Block::find(board)?.read(board, afterstates, |free| {
            let key = block::key(free);
            let place = self.entries.binary_search_by_key(&key, |entry| entry >> 16).ok()?;
            Some(self.entries[place] as u16)
        })
    }

    /// What to add to the network's log odds of surviving from `after`.
    #[inline]
    pub fn steer(&self, after: Packed) -> f32 {
        let weights = steering::features(after).map(|number| i32::from(self.steering[number]));
        weights.iter().sum::<i32>() as f32 / crate::network::STEPS_PER_UNIT
    }
}

#[cfg(feature = "shipped")]
impl Endgame {
    /// Changes whenever the built-in endgame does.
    pub const SHIPPED_CHECKSUM: u32 = crate::network::checksum(&[twenty48_endgame::FILE]);

    /// The built-in endgame, which is unpacked when it is first asked for.
    pub fn shipped() -> &'static Self {
        static UNPACKED: std::sync::LazyLock<Endgame> = std::sync::LazyLock::new(|| {
            Endgame::from_bytes(twenty48_endgame::FILE).expect("the shipped endgame is sound")
        });
        &UNPACKED
    }
}

impl fmt::Debug for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Endgame({} entries)", self.entries.len())
    }
}
