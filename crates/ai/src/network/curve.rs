//! From a network's risk to a player's chance of making the next big tile.

use super::risk;
use twenty48_rules::Tile;

/// The chance of making one tile, for a player to whom that tile is a challenge: the network with
/// no search, making some of its moves at random. The trainer fits it to that player's games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    /// The tile to make.
    pub goal: Tile,
    /// The share of the player's moves that are random.
    pub slips: f32,
    /// The odds against lasting the whole way from the tile before, even from a safe board.
    pub attrition: f32,
    /// The log odds of getting out of the present board are `base`, plus `slope` times the
    /// network's log odds, plus `drift` times the share of the way that is left.
    pub base: f32,
    /// See `base`. It is positive, so a safer move always has the better chance.
    pub slope: f32,
    /// See `base`.
    pub drift: f32,
}

impl Curve {
    /// How much of the way to `goal` is left at this tile sum: 1 at half the goal, 0 at the goal.
    pub fn way_left(goal: Tile, sum: u64) -> f32 {
        2.0 * goal.value().saturating_sub(sum) as f32 / goal.value() as f32
    }

    /// The chance from a board with these log odds of surviving.
    #[inline]
    pub fn chance(&self, safety: f32, way_left: f32) -> f32 {
        let escapes = risk(-(self.base + self.slope * safety + self.drift * way_left));
        escapes / (1.0 + self.attrition * way_left)
    }

    pub(super) fn is_sound(&self) -> bool {
        let numbers = [self.slips, self.attrition, self.base, self.slope, self.drift];
        numbers.iter().all(|number| number.abs() <= 1e3)
            && self.attrition >= 0.0
            && self.slope > 0.0
    }
}
