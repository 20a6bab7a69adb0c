//! Internal to twenty48, with no promised API: carries out the state machine's effects on a
//! desktop, for the terminal and the window alike.

mod clock;
mod files;
mod host;
pub mod input;
#[cfg(feature = "sound")]
mod sound;
mod store;
mod thinkers;

pub use clock::{now, utc_offset_seconds};
pub use host::Host;
pub use store::{Store, StoreError};
