//! Why one move was worse than another, as facts that can be seen on the board.

mod find;
mod kinds;
#[cfg(test)]
mod tests;

pub(crate) use find::find;
pub use kinds::{Marks, Reason};
