//! Internal to twenty48, with no promised API: a player's games. It knows what is stored and what
//! that adds up to, but no screen, sentence, file or clock.

pub mod backup;
pub mod import;
pub mod library;
pub mod stats;
pub mod storage;
pub mod study;

mod fingerprint;
mod goal;

pub use goal::fair_goal;

pub const SECONDS_A_DAY: i64 = 86_400;
