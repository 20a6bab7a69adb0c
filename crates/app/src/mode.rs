//! The modes by name, without a blitz's length or a daily game's day.

use serde::{Deserialize, Serialize};
use twenty48_rules::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ModeName {
    Classic,
    Sprint,
    Blitz,
    Daily,
}

impl ModeName {
    pub(crate) const ALL: [Self; 4] = [Self::Classic, Self::Sprint, Self::Blitz, Self::Daily];

    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Sprint => Self::Sprint,
            Mode::Blitz { .. } => Self::Blitz,
            Mode::Daily { .. } => Self::Daily,
            _ => Self::Classic,
        }
    }

    pub fn name(self) -> &'static str {
        ["classic", "sprint", "blitz", "daily"][self as usize]
    }
}
