//! The n-tuple network that judges boards of one size.

mod format;
mod memory;
mod shipped;
mod weights;

pub use format::{NetworkError, checksum, encode};
pub use memory::{in_huge_pages, prefetch};
pub use weights::{Network, POINTS_SPACING, STEPS_PER_UNIT, risk};
