//! One module a subcommand.

pub mod analyse;
mod coach;
pub mod delete;
pub mod engine;
pub mod export;
pub mod hint;
pub mod import;
pub mod learn;
pub mod manual;
pub mod play;
pub mod replay;
pub mod review;
pub mod show;
pub mod simulate;
pub mod solve;
pub mod stats;
pub mod study;
pub mod train;
#[cfg(feature = "window")]
pub mod window;
