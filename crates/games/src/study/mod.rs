//! What a player learns from their games: stored reviews, mistakes to drill, and progress.

pub(crate) mod cards;
mod progress;
mod schedule;
mod stored_review;
mod studies;

pub use progress::{Finding, HABIT_GAMES, Reviewed};
pub use schedule::Drill;
pub use stored_review::{read as read_review, write as write_review};
pub use studies::Studies;
