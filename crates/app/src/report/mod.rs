//! The coach's answers in the player's words, for the screens and the command line alike.

mod bars;
mod game;
mod moves;
mod numbers;

pub(crate) use bars::hint_blocks;
pub use game::Report;
pub(crate) use moves::lesson;
pub use moves::{comparison, explanation, line, reason};
pub use numbers::tone;
