//! The little of a photo's EXIF that is used or kept. Everything else is dropped by never being
//! copied.

use std::io::Cursor;

use anyhow::Result;
use exif::{Exif, Field, In, Reader, Tag, Value};

use crate::geometry::Orientation;

const DATE_TAGS: [Tag; 9] = [
    Tag::DateTime,
    Tag::OffsetTime,
    Tag::SubSecTime,
    Tag::DateTimeOriginal,
    Tag::OffsetTimeOriginal,
    Tag::SubSecTimeOriginal,
    Tag::DateTimeDigitized,
    Tag::OffsetTimeDigitized,
    Tag::SubSecTimeDigitized,
];

#[derive(Default)]
pub struct Metadata {
    pub orientation: Orientation,
    /// Cameras set to Adobe RGB often say so here and embed no profile.
    pub adobe_rgb: bool,
    pub dates: Vec<(Tag, String)>,
}

impl Metadata {
    pub fn read(exif: Option<&[u8]>, xmp: Option<&[u8]>) -> Metadata {
        let block = exif.unwrap_or_default();
        let block = block.strip_prefix(b"Exif\0\0").unwrap_or(block);
        Metadata::new(Reader::new().continue_on_error(true).read_raw(block.to_vec()), xmp)
    }

    /// Finds the EXIF block in a whole file.
    pub fn read_file(file: &[u8], xmp: Option<&[u8]>) -> Metadata {
        let exif =
            Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(file));
        Metadata::new(exif, xmp)
    }

    /// Takes what could be read: damaged metadata is no reason to lose a photo.
    fn new(exif: Result<Exif, exif::Error>, xmp: Option<&[u8]>) -> Metadata {
        let exif = exif.or_else(|error| error.distill_partial_result(|_| ()));
        let mut metadata = exif.as_ref().map(from_exif).unwrap_or_default();
        if !metadata.dates.iter().any(|(tag, _)| *tag == Tag::DateTimeOriginal) {
            metadata.dates.extend(xmp.and_then(xmp_date).map(|date| (Tag::DateTimeOriginal, date)));
        }
        metadata
    }

    /// The EXIF block of an upright sRGB picture with these dates.
    pub fn to_exif(&self, software: &str) -> Result<Vec<u8>> {
        let ascii = |text: &str| Value::Ascii(vec![text.into()]);
        let fields: Vec<Field> = [
            (Tag::Software, ascii(software)),
            (Tag::Orientation, Value::Short(vec![1])),
            (Tag::ExifVersion, Value::Undefined(b"0232".into(), 0)),
            (Tag::ColorSpace, Value::Short(vec![1])),
        ]
        .into_iter()
        .chain(self.dates.iter().map(|(tag, text)| (*tag, ascii(text))))
        .map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value })
        .collect();
        let mut writer = exif::experimental::Writer::new();
        fields.iter().for_each(|field| writer.push_field(field));
        let mut block = Cursor::new(Vec::new());
        writer.write(&mut block, false)?;
        Ok(block.into_inner())
    }
}

fn from_exif(exif: &Exif) -> Metadata {
    let value = |tag| exif.get_field(tag, In::PRIMARY).map(|field| &field.value);
    let number = |tag| value(tag)?.get_uint(0);
    let text = |tag| match value(tag)? {
        Value::Ascii(lines) => {
            let fits = |line: &&Vec<u8>| line.is_ascii() && (1..=32).contains(&line.len());
            let line = lines.first().filter(fits)?;
            String::from_utf8(line.clone()).ok()
        }
        _ => None,
    };
    Metadata {
        orientation: Orientation::from_exif(number(Tag::Orientation).unwrap_or(1)),
        adobe_rgb: match number(Tag::ColorSpace) {
            Some(1) => false,
            Some(2) => true,
            _ => text(Tag::InteroperabilityIndex).as_deref() == Some("R03"),
        },
        dates: DATE_TAGS.into_iter().filter_map(|tag| Some((tag, text(tag)?))).collect(),
    }
}

/// Screenshots and editors' exports may have their date only in XMP, as attribute or element.
fn xmp_date(xmp: &[u8]) -> Option<String> {
    let xmp = String::from_utf8_lossy(xmp);
    ["exif:DateTimeOriginal", "photoshop:DateCreated", "xmp:CreateDate"].iter().find_map(|name| {
        let before_value = |c: char| c.is_whitespace() || "=\"'>".contains(c);
        let value = xmp.split_once(name)?.1.trim_start_matches(before_value);
        let date = value.get(..19)?.replace('-', ":").replace('T', " ");
        (date.is_ascii() && exif::DateTime::from_ascii(date.as_bytes()).is_ok()).then_some(date)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_only_in_xmp_becomes_the_date_taken() {
        for xmp in [
            r#"<rdf:Description exif:DateTimeOriginal="2011-08-22T14:27:56.50+03:00"/>"#,
            "<xmp:CreateDate>\r\n  2011-08-22T14:27:56\r\n</xmp:CreateDate>",
            "<photoshop:DateCreated>2011-08-22T14:27:56</photoshop:DateCreated>",
        ] {
            let dates = Metadata::read(None, Some(xmp.as_bytes())).dates;
            assert_eq!(dates, [(Tag::DateTimeOriginal, "2011:08:22 14:27:56".to_owned())]);
        }
    }
}
