//! The model players that stand for people, and the training of the coach's models of them.
//! `docs/review.md` has the method.

mod player;
mod train;

pub use player::{CornerPlayer, Foresight, Scores, spawn};
pub use train::{model_player, train};
