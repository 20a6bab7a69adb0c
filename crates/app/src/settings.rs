//! What the player has chosen, over what the system prefers.

use crate::Language;
use crate::theme::{CLASSIC, DARK, HIGH_CONTRAST, Palette};
use serde::{Deserialize, Serialize};

/// Moves a second in autoplay and replay. Past the last, there is no wait at all.
const PACES: [u32; 6] = [1, 2, 4, 8, 15, 30];
pub const LOUDEST: u8 = 10;

/// The stored form. `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Option<Theme>,
    pub animation: Option<Animation>,
    pub language: Option<Language>,
    pub muted: bool,
    pub volume: u8,
    pub pace: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    Classic,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Animation {
    Off,
    Slow,
    Normal,
    Fast,
}

pub struct Preferences {
    pub settings: Settings,
    /// From the command line. It is not stored.
    pub asked_language: Option<Language>,
    pub system_language: Language,
    pub system_is_dark: bool,
    pub system_reduces_motion: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: None, animation: None, language: None, muted: false, volume: 6, pace: 2 }
    }
}

impl Settings {
    pub fn read(text: Option<&str>) -> Self {
        let read: Self = text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default();
        Self { volume: read.volume.clamp(1, LOUDEST), ..read }
    }

    pub fn to_json(self) -> String {
        serde_json::to_string(&self).expect("settings are plain data")
    }

    /// Moves a second, or `None` for as many as can be made.
    pub fn moves_a_second(self) -> Option<u32> {
        PACES.get(usize::from(self.pace)).copied()
    }

    pub fn millis_a_move(self) -> u32 {
        self.moves_a_second().map_or(0, |moves| 1000 / moves)
    }

    pub fn change_pace(&mut self, by: i8) {
        self.pace = self.pace.saturating_add_signed(by).min(PACES.len() as u8);
    }
}

impl Preferences {
    pub fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme.unwrap_or(if self.system_is_dark {
            Theme::Dark
        } else {
            Theme::Classic
        })
    }

    pub fn palette(&self) -> &'static Palette {
        match self.theme() {
            Theme::Classic => &CLASSIC,
            Theme::Dark => &DARK,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub fn animation(&self) -> Animation {
        let system = if self.system_reduces_motion { Animation::Off } else { Animation::Normal };
        self.settings.animation.unwrap_or(system)
    }
}

impl Animation {
    /// How long a slide lasts.
    pub fn millis(self) -> u32 {
        match self {
            Self::Off => 0,
            Self::Slow => 200,
            Self::Normal => 110,
            Self::Fast => 60,
        }
    }
}

/// The choice `by` places from `present`, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], present: T, by: i8) -> T {
    let place = choices.iter().position(|&choice| choice == present).unwrap_or(0);
    choices[(place as isize + isize::from(by)).rem_euclid(choices.len() as isize) as usize]
}
