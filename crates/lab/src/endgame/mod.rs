//! Makes the endgame file: solves the block, trains the steering weights beside it, and keeps the
//! part of the solution that play needs. `docs/endgame.md` has the method.

mod index;
mod prune;
mod solve;
mod steer;

pub use prune::prune;
pub use solve::Solved;
pub use steer::{Steering, train_steering};
