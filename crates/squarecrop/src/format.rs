//! File formats, told by content and named by ending.

use std::path::Path;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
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
    pub fn endings(self) -> &'static [&'static str] {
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

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Writable(Format),
    Heic,
}

impl Content {
    pub fn sniff(head: &[u8]) -> Option<Content> {
        let format = match head {
            [0xFF, 0xD8, 0xFF, ..] => Format::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Format::Png,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Format::Webp,
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Format::Tiff,
            _ => {
                let heic = matches!(
                    head.get(4..12)?.strip_prefix(b"ftyp")?,
                    b"heic" | b"heix" | b"heim" | b"heis" | b"hevc" | b"mif1" | b"msf1"
                );
                return heic.then_some(Content::Heic);
            }
        };
        Some(Content::Writable(format))
    }

    pub fn default_output(self) -> Format {
        match self {
            Content::Writable(format) => format,
            Content::Heic => Format::Jpeg,
        }
    }
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|e| own.eq_ignore_ascii_case(e)))
}

pub fn is_named_as_photo(path: &Path) -> bool {
    Format::named_by(path).is_some() || has_ending(path, &["heic", "heif", "hif"])
}

/// Pictures that cannot be read.
pub fn is_named_as_other_picture(path: &Path) -> bool {
    let raw = [
        "3fr", "arw", "cr2", "cr3", "crw", "dcr", "dng", "erf", "fff", "gpr", "iiq", "kdc", "mef",
        "mos", "mrw", "nef", "nrw", "orf", "pef", "raf", "raw", "rw2", "rwl", "sr2", "srf", "srw",
        "x3f",
    ];
    has_ending(path, &raw) || has_ending(path, &["avif", "bmp", "gif", "jxl", "psd"])
}
