//! The tile that a player is trying for.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use twenty48_rules::{Board, Game, Tile};

/// The tile that a player is trying for on 4x4, from 512 to 131072. Other sizes ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct Target(Tile);

/// The number is no [`Target`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a target is a tile from {} to {}, such as 2048", Target::LEAST, Target::MOST)]
pub struct TargetError;

impl Target {
    /// The smallest target, 512.
    pub const LEAST: Self = Self::of_exponent(9);
    /// The largest tile that 4x4 can hold.
    pub const MOST: Self = Self::of_exponent(17);
    /// How many of a player's last games choose their target.
    pub const RECENT_GAMES: usize = 10;
    /// With fewer finished games than this, a player is a newcomer.
    const FEWEST_GAMES: usize = 3;

    const fn of_exponent(exponent: u8) -> Self {
        Self(Tile::from_exponent(exponent).expect("a small exponent"))
    }

    /// Every target, the smallest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LEAST.0.exponent()..=Self::MOST.0.exponent()).map(Self::of_exponent)
    }

    /// The first tile that the player makes in under half of their recent games, or 2048 for a
    /// newcomer. `tops` has the largest tile of each finished 4x4 game, the last played first.
    pub fn for_player(tops: impl IntoIterator<Item = Tile>) -> Self {
        let tops: Vec<Tile> = tops.into_iter().take(Self::RECENT_GAMES).collect();
        let is_rare = |it: &Self| 2 * tops.iter().filter(|&&top| top >= it.0).count() < tops.len();
        match tops.len() {
            ..Self::FEWEST_GAMES => Self::default(),
            _ => Self::all().find(is_rare).unwrap_or(Self::MOST),
        }
    }

    /// The target of a game from elsewhere: the first tile that it did not make.
    pub fn first_missed(game: &Game) -> Self {
        Self::LEAST.on(game.board())
    }

    /// This target, or the next one if `board` has made it.
    pub fn on(self, board: &Board) -> Self {
        self.max(Self::above(board.top()))
    }

    /// The smallest target that is larger than `tile`.
    pub fn above(tile: Tile) -> Self {
        Self::all().find(|it| it.0 > tile).unwrap_or(Self::MOST)
    }

    /// The tile to make.
    pub fn tile(self) -> Tile {
        self.0
    }
}

impl Default for Target {
    /// The default is 2048, the target for a newcomer.
    fn default() -> Self {
        Self::of_exponent(11)
    }
}

impl TryFrom<u64> for Target {
    type Error = TargetError;

    fn try_from(value: u64) -> Result<Self, TargetError> {
        Self::all().find(|it| it.0.value() == value).ok_or(TargetError)
    }
}

impl From<Target> for u64 {
    fn from(target: Target) -> Self {
        target.0.value()
    }
}

impl FromStr for Target {
    type Err = TargetError;

    fn from_str(text: &str) -> Result<Self, TargetError> {
        text.parse::<Tile>().map_err(|_| TargetError)?.value().try_into()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_s_target_is_the_first_tile_made_in_under_half_of_their_last_games() {
        let target = |tops: &[u64]| {
            u64::from(Target::for_player(tops.iter().map(|&it| Tile::from_value(it).unwrap())))
        };
        assert_eq!(target(&[128, 256]), 2048);
        assert_eq!(target(&[128, 256, 1024]), 512);
        assert_eq!(target(&[512, 256, 1024, 1024]), 2048);
        assert_eq!(target(&[[4096; 10], [128; 10], [128; 10]].concat()), 8192);
    }
}
