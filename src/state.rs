//! A game's state, as `show` and `engine` print it.

use serde::Serialize;
use twenty48_rules::{Board, Direction, Game};

#[derive(Serialize)]
pub struct State {
    board: Board,
    score: u64,
    moves: usize,
    won: bool,
    over: bool,
    legal: Vec<Direction>,
}

impl State {
    pub fn of(game: &Game) -> Self {
        Self {
            board: *game.board(),
            score: game.score(),
            moves: game.moves(),
            won: game.is_won(),
            over: game.is_over(),
            legal: game.legal().collect(),
        }
    }
}
