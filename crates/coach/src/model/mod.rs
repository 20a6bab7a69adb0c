//! For each target, a small network that knows a model player's chance of making it. The trainer in
//! `twenty48-lab` has the players, and `docs/review.md` the method and the file.

mod features;
mod network;

pub use features::{Features, WEIGHTS, features, is_for_a_tile_sum};
pub use network::{LAST_TARGET, Model, at_home};
