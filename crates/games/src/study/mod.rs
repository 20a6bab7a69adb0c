//! What a player learns from their games: stored reviews, mistakes to drill, and progress.

mod progress;
mod schedule;
mod stored_review;
mod studies;

pub use progress::Reviewed;
pub use schedule::Drill;
pub use stored_review::read as read_review;
pub use studies::Studies;
