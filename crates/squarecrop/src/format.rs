//! The formats that can be written, and their endings.

use std::path::Path;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[value(alias = "jpg")]
    Jpeg,
    Png,
    Webp,
    #[value(alias = "tif")]
    Tiff,
}

impl Format {
    /// The usual ending comes first.
    pub const fn endings(self) -> &'static [&'static str] {
        match self {
            Format::Jpeg => &["jpg", "jpeg", "jpe", "jfif"],
            Format::Png => &["png"],
            Format::Webp => &["webp"],
            Format::Tiff => &["tiff", "tif"],
        }
    }

    pub fn named_by(path: &Path) -> Option<Format> {
        [Format::Jpeg, Format::Png, Format::Webp, Format::Tiff]
            .into_iter()
            .find(|format| has_ending(path, format.endings()))
    }
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|e| own.eq_ignore_ascii_case(e)))
}
