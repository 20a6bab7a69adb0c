//! The few XMP properties that are used, whether written as attributes or as elements.

use jiff::fmt::temporal::Pieces;

use super::Taken;
use crate::geometry::{Orientation, Size};

pub struct Xmp(pub String);

impl Xmp {
    fn property(&self, name: &str) -> Option<&str> {
        let before_value = |c: char| c.is_whitespace() || "=\"'>".contains(c);
        let value = self.0.split_once(name)?.1.trim_start_matches(before_value);
        Some(value.split(['"', '\'', '<']).next()?.trim())
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.property(name)?.parse().ok()
    }

    pub fn taken(&self) -> Option<Taken> {
        let names = ["exif:DateTimeOriginal", "photoshop:DateCreated", "xmp:CreateDate"];
        let date = names.iter().find_map(|name| Pieces::parse(self.property(name)?).ok())?;
        let local = date.date().to_datetime(date.time().unwrap_or_default());
        Some(Taken { local, offset: date.to_numeric_offset() })
    }

    pub fn orientation(&self) -> Option<Orientation> {
        self.number("tiff:Orientation").map(Orientation::from_exif)
    }

    /// Of the pixels that the orientation was written for.
    pub fn size(&self) -> Option<Size> {
        let size = |width, height| Some(Size::new(self.number(width)?, self.number(height)?));
        size("tiff:ImageWidth", "tiff:ImageLength")
            .or_else(|| size("exif:PixelXDimension", "exif:PixelYDimension"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_in_every_spelling() {
        for xmp in [
            r#"<rdf:Description exif:DateTimeOriginal="2011-08-22T14:27:00+03:00"/>"#,
            "<xmp:CreateDate>\r\n  2011-08-22T14:27\r\n</xmp:CreateDate>",
            "<photoshop:DateCreated>2011-08-22T14:27:00Z</photoshop:DateCreated>",
        ] {
            assert_eq!(Xmp(xmp.into()).taken().unwrap().local.to_string(), "2011-08-22T14:27:00");
        }
    }
}
