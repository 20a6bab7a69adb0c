//! The start of a game that comes from another program.

use crate::fair_goal;
use twenty48_rules::{Game, Invalid, Position, Rules, Seed};

/// A classic game from `position`, since no other program's format names its rules.
pub fn starting_at(position: Position, seed: Seed) -> Result<Game, Invalid> {
    let rules = Rules::default().with_goal(fair_goal(position.board.size()))?;
    Game::from_position(rules, seed, position)
}
