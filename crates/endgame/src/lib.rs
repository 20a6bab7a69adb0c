//! Internal to twenty48, with no promised API: the endgame file for `twenty48-ai`, which has no room
//! for it within the size limit of a published crate. `docs/endgame.md` has its recipe.
#![no_std]

pub static FILE: &[u8] = include_bytes!("../endgame.bin");
