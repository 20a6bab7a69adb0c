//! Every word shown. The build makes [`Language`] from the Fluent files in `words/`, with a
//! method for each message.

mod catalog;
mod errors;
mod names;
mod numbers;

use fluent_bundle::{FluentArgs, FluentValue};
use std::str::FromStr;
use twenty48_rules::{Fours, Tile};

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A message with no arguments, in whichever language it is given.
pub type Word = fn(Language) -> &'static str;

impl Language {
    /// The language for a locale such as `zh_CN.UTF-8`, or English if we do not have it.
    pub fn of_locale(locale: &str) -> Self {
        locale.parse().unwrap_or(Self::English)
    }

    /// Whether `typed` is this word in any language.
    pub fn any_says(word: Word, typed: &str) -> bool {
        Self::ALL.iter().any(|&language| word(language) == typed)
    }

    /// The tag without its script or region: `zh`.
    fn code(self) -> &'static str {
        primary_subtag(self.tag())
    }
}

fn primary_subtag(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

impl FromStr for Language {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let all = Self::ALL.iter().copied();
        let tag = text.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
        let exact = all.clone().find(|it| it.tag().eq_ignore_ascii_case(&tag));
        let related = all.clone().find(|it| it.code().eq_ignore_ascii_case(primary_subtag(&tag)));
        exact.or(related).ok_or_else(|| {
            format!("the languages are {}", all.map(Self::code).collect::<Vec<_>>().join(", "))
        })
    }
}
