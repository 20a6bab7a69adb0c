//! The coach's answers in the player's words, for the screens and the command line alike.

mod game;
mod habits;
mod hints;
mod moves;
mod numbers;

pub use game::Report;
pub use habits::{advice, how_often};
pub use hints::{aim, chances};
pub(crate) use hints::{bars, hint_blocks};
pub(crate) use moves::account;
pub use moves::{comparison, explanation, line, reason};
pub use numbers::{meaning, tone};
