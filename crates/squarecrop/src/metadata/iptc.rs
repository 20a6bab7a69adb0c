//! The date and caption in IPTC's IIM, which older scanners and photo managers write.

use std::iter;

use encoding_rs::{UTF_8, WINDOWS_1252};

use super::taken::Taken;

/// Each field has a record number and a dataset number.
const CHARACTER_SET: [u8; 2] = [1, 90];
const DATE_CREATED: [u8; 2] = [2, 55];
const TIME_CREATED: [u8; 2] = [2, 60];
const CAPTION: [u8; 2] = [2, 120];

pub struct Iptc<'a>(pub &'a [u8]);

impl Iptc<'_> {
    pub fn taken(&self) -> Option<Taken> {
        // They are written as `19870419` and `103000+0200`.
        let [date, time] = [DATE_CREATED, TIME_CREATED].map(|it| self.text(it));
        let (date, time) = (date?, time.unwrap_or_default());
        let (year, month, day) = (date.get(..4)?, date.get(4..6)?, date.get(6..8)?);
        Taken::parse(&format!("{year}-{month}-{day}T{time}"))
    }

    pub fn caption(&self) -> Option<String> {
        self.text(CAPTION)
    }

    fn text(&self, field: [u8; 2]) -> Option<String> {
        let is_utf8 = self.value(CHARACTER_SET) == Some(b"\x1B%G");
        Some(if is_utf8 { UTF_8 } else { WINDOWS_1252 }.decode(self.value(field)?).0.into())
    }

    fn value(&self, wanted: [u8; 2]) -> Option<&[u8]> {
        let mut rest = self.0;
        let mut fields = iter::from_fn(|| {
            let &[0x1C, record, dataset, high, low, ref after @ ..] = rest else { return None };
            let value;
            (value, rest) = after.split_at_checked(u16::from_be_bytes([high, low]).into())?;
            Some(([record, dataset], value))
        });
        fields.find(|(field, _)| *field == wanted).map(|(_, value)| value)
    }
}
