//! What a player learns from their games: stored reviews, mistakes to drill, and progress.

mod digest;
mod judge;
mod progress;
mod schedule;
mod stored_review;
mod studies;

pub use digest::{Digest, Habit, HabitCost, Mistake, is_worth_drilling};
pub use judge::JUDGE;
pub use progress::Reviewed;
pub use schedule::Drill;
pub(crate) use stored_review::read as read_review;
pub use studies::Studies;
