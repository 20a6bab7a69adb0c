//! Internal to twenty48, with no promised API: the simulator, the trainer and the exact solver.

// WebAssembly, for which the solver is built, has no vector lanes.
#![cfg_attr(target_family = "wasm", allow(unused))]

pub mod coach;
pub mod simulate;
pub mod solve;
pub mod tables;
pub mod train;
