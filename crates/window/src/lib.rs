//! Internal to twenty48, with no promised API: the game in a desktop window. Keys, drags and
//! touches go in as events, and the state machine's view comes out as shapes.

mod banner;
mod blocks;
mod board;
mod buttons;
mod charts;
mod diagrams;
mod fonts;
mod guide;
mod header;
mod icon;
mod input;
mod layout;
mod pen;
#[cfg(target_os = "linux")]
mod portal;
mod rows;
mod screen;
mod shell;
mod table;

pub use screen::Screen;
pub use shell::{ABILITIES, run};
