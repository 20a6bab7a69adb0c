use crate::{Invalid, Problem, limits};
use std::{fmt, str::FromStr};

/// What a cell holds: nothing, or a power of two from 2 to 2^30.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tile(pub(crate) u8);

impl Tile {
    /// An empty cell.
    pub const EMPTY: Self = Self(0);
    /// The usual new tile.
    pub const TWO: Self = Self(1);
    /// The rarer new tile.
    pub const FOUR: Self = Self(2);
    /// The largest tile, 1,073,741,824. Two of these do not merge; no game from an ordinary
    /// start lasts long enough to make one.
    pub const MAX: Self = Self(limits::MAX_EXPONENT);

    /// The tile 2^`exponent`, or an empty cell for 0. `None` past [`Tile::MAX`].
    #[inline]
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        if exponent <= Self::MAX.0 { Some(Self(exponent)) } else { None }
    }

    /// The tile that shows `value`, or an empty cell for 0.
    ///
    /// ```
    /// use twenty48_rules::Tile;
    ///
    /// assert_eq!(Tile::from_value(2048)?.exponent(), 11);
    /// assert!(Tile::from_value(2047).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_value(value: u64) -> Result<Self, Invalid> {
        if value == 0 {
            Ok(Self::EMPTY)
        } else if value > Self::MAX.value() {
            Err(Problem::TileTooLarge(value).into())
        } else if value > 1 && value.is_power_of_two() {
            Ok(Self(value.trailing_zeros() as u8))
        } else {
            Err(Problem::NotPowerOfTwo(value).into())
        }
    }

    /// 0 for an empty cell, 1 for a 2, 11 for 2048.
    #[inline]
    pub const fn exponent(self) -> u8 {
        self.0
    }

    /// The number shown, or 0 for an empty cell.
    #[inline]
    pub const fn value(self) -> u64 {
        (1 << self.0) & !1
    }

    /// Whether the cell is empty.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn merges_with(self, other: Self) -> bool {
        (self == other) & !self.is_empty() & (self < Self::MAX)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl FromStr for Tile {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        match text.trim() {
            "." | "-" | "_" => Ok(Self::EMPTY),
            number => {
                Self::from_value(number.parse().map_err(|_| Problem::NotTile(number.into()))?)
            }
        }
    }
}
