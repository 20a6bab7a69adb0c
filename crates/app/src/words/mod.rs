//! Every word shown. Each row of a table is one whole phrase in each language, so a missing
//! translation or argument does not compile.

use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hans")]
    Chinese,
}

/// Turns each row into a method of [`Language`].
macro_rules! words {
    ($($name:ident $(($($argument:ident: $type:ty),+))? = $english:literal, $chinese:literal;)*) => {
        impl crate::Language {
            $(words!(@row $name $(($($argument: $type),+))? $english $chinese);)*
        }
    };
    (@row $name:ident $english:literal $chinese:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::English => $english,
                Self::Chinese => $chinese,
            }
        }
    };
    (@row $name:ident ($($argument:ident: $type:ty),+) $english:literal $chinese:literal) => {
        pub fn $name(self, $($argument: $type),+) -> String {
            match self {
                Self::English => format!($english),
                Self::Chinese => format!($chinese),
            }
        }
    };
}

mod coach;
mod names;
mod pages;
mod play;
mod terminal;
mod web;
mod window;

impl Language {
    /// As HTML's `lang` wants it.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }

    /// The language for a locale such as `zh_CN.UTF-8`: English unless it is Chinese.
    pub fn of_locale(locale: &str) -> Self {
        locale.parse().unwrap_or(Self::English)
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().split(['_', '-', '.']).next() {
            Some("en") => Ok(Self::English),
            Some("zh") => Ok(Self::Chinese),
            _ => Err("the languages are en and zh"),
        }
    }
}
