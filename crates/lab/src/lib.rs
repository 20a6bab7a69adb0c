//! Internal to twenty48, with no promised API: the simulator, the trainer and the exact solver.

pub mod coach;
pub mod simulate;
pub mod solve;
pub mod train;
