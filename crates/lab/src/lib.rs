//! Internal to twenty48, with no promised API: the simulator, the trainers and the endgame's solver.

pub mod endgame;
pub mod model;
pub mod simulate;
pub mod train;
