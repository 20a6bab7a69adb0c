//! The little of a photo's EXIF that is used or kept. Everything else is dropped by never being
//! copied.

mod xmp;

use std::time::SystemTime;

use exif::{Exif, In, Reader, Tag, Value};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};

pub use self::xmp::Xmp;
use crate::geometry::Orientation;

const EXIF_DATE: &str = "%Y:%m:%d %H:%M:%S";

/// Each with its most bytes, which keep the stamp near the start of a square's file.
const KEPT_TAGS: [(Tag, usize); 11] = [
    (Tag::DateTime, 32),
    (Tag::OffsetTime, 32),
    (Tag::SubSecTime, 32),
    (Tag::DateTimeOriginal, 32),
    (Tag::OffsetTimeOriginal, 32),
    (Tag::SubSecTimeOriginal, 32),
    (Tag::DateTimeDigitized, 32),
    (Tag::OffsetTimeDigitized, 32),
    (Tag::SubSecTimeDigitized, 32),
    (Tag::Artist, 1000),
    (Tag::Copyright, 1000),
];

/// When a photo was taken.
#[derive(Clone, Copy)]
pub struct Taken {
    pub local: DateTime,
    pub offset: Option<Offset>,
}

impl Taken {
    /// For a time that is known only in UTC. Cameras write local time, so this computer's zone is
    /// the likeliest to sort it rightly among their photos.
    pub fn in_own_zone(instant: Timestamp) -> Taken {
        let offset = TimeZone::system().to_offset(instant);
        Taken { local: offset.to_datetime(instant), offset: Some(offset) }
    }

    pub fn instant(self) -> Option<SystemTime> {
        let zone = self.offset.map_or_else(TimeZone::system, Offset::to_time_zone);
        zone.to_timestamp(self.local).ok()?.try_into().ok()
    }
}

#[derive(Default)]
pub struct Metadata {
    pub orientation: Option<Orientation>,
    /// Cameras set to Adobe RGB often say so here and embed no profile.
    pub adobe_rgb: bool,
    /// The dates and the credit.
    pub kept: Vec<(Tag, Vec<u8>)>,
}

impl Metadata {
    pub fn read(exif: Option<&[u8]>, xmp: Option<&[u8]>) -> Metadata {
        let block = exif.unwrap_or_default();
        let block = block.strip_prefix(b"Exif\0\0").unwrap_or(block);
        let exif = Reader::new().continue_on_error(true).read_raw(block.to_vec());
        // Damaged metadata is no reason to lose a photo.
        let exif = exif.or_else(|error| error.distill_partial_result(|_| ()));
        let mut metadata = exif.as_ref().map(from_exif).unwrap_or_default();
        let xmp = Xmp(String::from_utf8_lossy(xmp.unwrap_or_default()).into_owned());
        metadata.orientation = metadata.orientation.or_else(|| xmp.orientation());
        // Screenshots and editors' exports may have their date only in XMP.
        if metadata.taken().is_none()
            && let Some(taken) = xmp.taken()
        {
            metadata.set_taken(taken);
        }
        metadata
    }

    pub fn taken(&self) -> Option<Taken> {
        self.date(Tag::DateTimeOriginal, Tag::OffsetTimeOriginal)
    }

    /// When it was taken, or else scanned, or else last changed.
    pub fn best_date(&self) -> Option<Taken> {
        self.taken()
            .or_else(|| self.date(Tag::DateTimeDigitized, Tag::OffsetTimeDigitized))
            .or_else(|| self.date(Tag::DateTime, Tag::OffsetTime))
    }

    /// The digits after the second that it was taken in.
    pub fn subsecond(&self) -> Option<String> {
        Some(format!("{:0<3.3}", self.text(Tag::SubSecTimeOriginal)?))
    }

    pub fn set_taken(&mut self, taken: Taken) {
        self.kept
            .retain(|(tag, _)| ![Tag::DateTimeOriginal, Tag::OffsetTimeOriginal].contains(tag));
        self.kept.push((Tag::DateTimeOriginal, taken.local.strftime(EXIF_DATE).to_string().into()));
        if let Some(offset) = taken.offset {
            let sign = if offset.is_negative() { '-' } else { '+' };
            let minutes = offset.seconds().abs() / 60;
            let text = format!("{sign}{:02}:{:02}", minutes / 60, minutes % 60);
            self.kept.push((Tag::OffsetTimeOriginal, text.into()));
        }
    }

    fn text(&self, wanted: Tag) -> Option<&str> {
        let (_, text) = self.kept.iter().find(|(tag, _)| *tag == wanted)?;
        str::from_utf8(text).ok().map(str::trim)
    }

    /// `None` too for the zeros or blanks of a camera whose clock was never set.
    fn date(&self, date: Tag, offset: Tag) -> Option<Taken> {
        let text = self.text(date)?.get(..19)?.replace(['-', '/'], ":").replace('T', " ");
        let parse_offset = |text| jiff::fmt::strtime::parse("%:z", text).ok()?.offset();
        let local = DateTime::strptime(EXIF_DATE, text).ok()?;
        Some(Taken { local, offset: self.text(offset).and_then(parse_offset) })
    }
}

fn from_exif(exif: &Exif) -> Metadata {
    let value = |tag| exif.get_field(tag, In::PRIMARY).map(|field| &field.value);
    let number = |tag| value(tag)?.get_uint(0);
    let text = |tag, most: usize| match value(tag)? {
        Value::Ascii(lines) => {
            lines.iter().find(|line| !line.trim_ascii().is_empty() && line.len() <= most).cloned()
        }
        _ => None,
    };
    Metadata {
        orientation: number(Tag::Orientation).map(Orientation::from_exif),
        adobe_rgb: match number(Tag::ColorSpace) {
            Some(1) => false,
            Some(2) => true,
            _ => text(Tag::InteroperabilityIndex, 3).is_some_and(|index| index == b"R03"),
        },
        kept: KEPT_TAGS
            .into_iter()
            .filter_map(|(tag, most)| Some((tag, text(tag, most)?)))
            .collect(),
    }
}
