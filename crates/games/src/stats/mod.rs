//! The statistics of past games: summaries, best lists, totals and the daily streak.

mod history;
mod summary;
mod totals;

pub use history::{History, Listed};
pub use summary::{Contest, Inherited, PracticeResult, Summary};
pub use totals::Totals;
