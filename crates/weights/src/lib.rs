//! Internal to twenty48, with no promised API: weights files for `twenty48-ai`, which has no room
//! for them within the size limit of a published crate. `docs/ai.md` has their recipes.
#![no_std]

pub static FOR_3X3: &[u8] = include_bytes!("../3x3.bin");
pub static FOR_3X4: &[u8] = include_bytes!("../3x4.bin");
pub static FOR_5X5: &[u8] = include_bytes!("../5x5.bin");
