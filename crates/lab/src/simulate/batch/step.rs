//! The settings and outputs of a step, which the plain rules and the vector lanes share.

use twenty48_rules::{Direction, Rules};

/// The direction of each action. The order is the original game's.
pub const ACTIONS: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// What every game of a batch shares.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// In a sprint the goal terminates a game. The move limit truncates one.
    pub rules: Rules,
    /// Truncates a game after this many steps, illegal ones included: from 1 to 2^31 - 1.
    pub step_limit: Option<u32>,
    /// Truncates a game after this many illegal actions in a row: from 1 to 2^31 - 1.
    pub illegal_limit: Option<u32>,
    /// Whether the step after a game's last ignores its action, and deals the next game.
    pub autoreset: bool,
    /// Whether vector lanes may be used, where they apply.
    pub lanes: bool,
}

/// The arrays to which the state of each game is written. Every slice is filled.
pub struct Observation<'a> {
    /// An exponent for each cell of each game.
    pub boards: &'a mut [u8],
    /// Four flags a game, by action. A terminated game has no legal action.
    pub legal: &'a mut [bool],
    pub scores: &'a mut [i64],
    pub terminated: &'a mut [bool],
    pub truncated: &'a mut [bool],
}

/// The arrays to which four afterstates are written for each board, by action.
pub struct Afterstates<'a> {
    /// An illegal action leaves the board as it was.
    pub boards: &'a mut [u8],
    pub rewards: &'a mut [f64],
    pub legal: &'a mut [bool],
}
