//! Keys, whatever the keyboard's layout.

use crate::Language;
use serde::Deserialize;
use twenty48_rules::Direction;

/// The letters of a US keyboard, row by row.
const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";
/// What the same keys type in Russian, Ukrainian, Greek, Hebrew and Arabic. A space stands for a
/// key that types no single letter. A terminal gives only the letter, never the key's place.
/// The capitals are listed, since Unicode's table of cases would add 11 KB to the page's download.
const OTHER_ALPHABETS: [&str; 8] = [
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ",
    "ЙЦУКЕНГШЩЗФІВАПРОЛДЯЧСМИТЬ",
    "  ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",
];

/// A key with no Ctrl, Alt or Meta held. Letters may come in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Key {
    Arrow(#[cfg_attr(test, ts(type = "Direction"))] Direction),
    Char(char),
    Enter,
    Escape,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// WASD and hjkl as arrows, and any other letter as the small Latin one on its key.
    pub fn meaning(self) -> Self {
        let Self::Char(typed) = self else { return self };
        match latin(typed.to_ascii_lowercase()) {
            'w' | 'k' => Self::Arrow(Direction::Up),
            's' | 'j' => Self::Arrow(Direction::Down),
            'a' | 'h' => Self::Arrow(Direction::Left),
            'd' | 'l' => Self::Arrow(Direction::Right),
            letter => Self::Char(letter),
        }
    }

    /// As it is printed on a button, and in the help.
    pub(crate) fn name(self, language: Language) -> String {
        let name = match self {
            Self::Char(' ') => language.key_space(),
            Self::Char(letter) => return letter.into(),
            Self::Arrow(direction) => ["↑", "↓", "←", "→"][direction as usize],
            Self::Enter => language.key_enter(),
            Self::Escape => language.key_escape(),
            Self::Backspace => language.key_backspace(),
            Self::Home => language.key_home(),
            Self::End => language.key_end(),
            Self::PageUp => language.key_page_up(),
            Self::PageDown => language.key_page_down(),
        };
        name.into()
    }
}

fn latin(letter: char) -> char {
    let mut keys = OTHER_ALPHABETS.iter().flat_map(|other| other.chars().zip(QWERTY.chars()));
    keys.find(|&(other, _)| other == letter && other != ' ').map_or(letter, |(_, latin)| latin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_means_what_its_small_letter_does_in_every_alphabet() {
        let meanings = |text: &str| Vec::from_iter(text.chars().map(|it| Key::Char(it).meaning()));
        assert_eq!(meanings("WNЦТІΣΝ"), meanings("wnwnssn"));
    }
}
