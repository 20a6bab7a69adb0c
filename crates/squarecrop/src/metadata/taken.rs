//! When a photo was taken, from the ways that cameras, editors and chats write it.

use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use anyhow::{Context, Error, Result};
use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::temporal::Pieces;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Taken {
    /// As the camera's clock showed it.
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

    /// Reads `YYYY[-MM[-DD[Thh:mm[:ss[.fff]][zone]]]]`, with any separators in the date, so both
    /// XMP's spelling and EXIF's. A month or day that is missing, zero or blank is the first, and
    /// such a time is midnight. A year of zeros is what an unset clock writes, and is no date.
    pub fn parse(text: &str) -> Option<Taken> {
        let text = text.trim();
        let number =
            |start: usize| match text.get(start..text.len().min(start + 2)).map_or("", str::trim) {
                "" | "00" => Some(1),
                digits => digits.parse().ok(),
            };
        let year = text.get(..4)?.parse().ok().filter(|&year| year > 0)?;
        let is_separated = !text[4..].starts_with(char::is_alphanumeric);
        let date = Date::new(year, number(5)?, number(8)?).ok().filter(|_| is_separated)?;
        let iso = format!("{date}T{}", text.get(11..).unwrap_or_default());
        let pieces = Pieces::parse(&iso).unwrap_or_else(|_| date.into());
        let local = date.to_datetime(pieces.time().unwrap_or_default());
        Some(Taken { local, offset: pieces.to_numeric_offset() })
    }

    /// The date in a name such as `IMG-20190611-WA0001` or `photo_2019-06-11_14-22-01`, and the
    /// time if one follows it.
    pub fn in_name(name: &str) -> Option<Taken> {
        let numbers: Vec<&str> =
            name.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let local = (0..numbers.len()).find_map(|start| {
            let (date, time) = match &numbers[start..] {
                [year, month, day, rest @ ..]
                    if [year, month, day].map(|n| n.len()) == [4, 2, 2] =>
                {
                    (format!("{year}{month}{day}"), time_in_name(rest))
                }
                [date, rest @ ..] if date.len() == 8 => (date.to_string(), time_in_name(rest)),
                [both, ..] if both.len() == 14 => (both[..8].into(), time_in_name(&[&both[8..]])),
                _ => return None,
            };
            let date = date.parse::<Date>().ok().filter(|it| (1900..2100).contains(&it.year()))?;
            let time = time.unwrap_or_default();
            let hour = match time.hour() {
                hour @ 1..12 if name.contains(" PM") || name.contains("\u{202F}PM") => hour + 12,
                12 if name.contains(" AM") || name.contains("\u{202F}AM") => 0,
                hour => hour,
            };
            Some(date.at(hour, time.minute(), time.second(), 0))
        })?;
        Some(Taken { local, offset: None })
    }

    /// A time with no zone is taken to be in this computer's.
    pub fn instant(self) -> Option<SystemTime> {
        let zone = self.offset.map_or_else(TimeZone::system, Offset::to_time_zone);
        zone.to_timestamp(self.local).ok()?.try_into().ok()
    }

    /// The camera's clock without the fraction, which many programs drop.
    pub fn to_the_second(self) -> String {
        self.local.strftime("%F %T").to_string()
    }

    /// `+02:00`, as both EXIF and XMP write it.
    pub fn offset_text(self) -> Option<String> {
        let offset = self.offset?;
        let sign = if offset.is_negative() { '-' } else { '+' };
        let minutes = offset.seconds().abs() / 60;
        Some(format!("{sign}{:02}:{:02}", minutes / 60, minutes % 60))
    }
}

/// From `14.22.01` or `142201`. Some phones add three digits of milliseconds.
fn time_in_name(numbers: &[&str]) -> Option<Time> {
    match numbers {
        [time, ..] if matches!(time.len(), 6 | 9) => Time::strptime("%H%M%S", &time[..6]).ok(),
        [hour, minute, second, ..] => {
            Time::strptime("%H:%M:%S", format!("{hour}:{minute}:{second}")).ok()
        }
        _ => None,
    }
}

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.local, self.offset_text().unwrap_or_default())
    }
}

impl FromStr for Taken {
    type Err = Error;

    fn from_str(text: &str) -> Result<Taken> {
        Taken::parse(text).with_context(|| {
            format!("a date is written as 2019-06-01 or 2019-06-01T14:30, but it is {text:?}")
        })
    }
}

impl TryFrom<String> for Taken {
    type Error = Error;

    fn try_from(text: String) -> Result<Taken> {
        text.parse()
    }
}

impl From<Taken> for String {
    fn from(taken: Taken) -> String {
        taken.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_in_every_spelling_and_reads_back_the_same() {
        for (text, expected) in [
            ("2011-08-22T14:27:00+03:00", Some("2011-08-22T14:27:00+03:00")),
            ("2011-08-22T14:27Z", Some("2011-08-22T14:27:00+00:00")),
            ("2023:08:20 12:49:58.120", Some("2023-08-20T12:49:58.12")),
            ("2023/08/20 12:49:58-0430", Some("2023-08-20T12:49:58-04:30")),
            ("1975", Some("1975-01-01T00:00:00")),
            ("1975-06", Some("1975-06-01T00:00:00")),
            ("1975-6", Some("1975-06-01T00:00:00")),
            ("1993:00:00 12:00:00", Some("1993-01-01T12:00:00")),
            ("1993:  :     :  :  ", Some("1993-01-01T00:00:00")),
            ("0000:00:00 00:00:00", None),
            ("    :  :     :  :  ", None),
            ("2019-02-30", None),
            ("1970s", None),
            ("197é", None),
        ] {
            let taken = Taken::parse(text);
            assert_eq!(taken.map(String::from).as_deref(), expected, "{text}");
            assert_eq!(expected.and_then(Taken::parse), taken);
        }
    }

    #[test]
    fn chats_and_screenshots_are_dated_by_name_and_counters_are_not() {
        for (name, expected) in [
            ("IMG-20190611-WA0001", Some("2019-06-11T00:00:00")),
            ("WhatsApp Image 2019-06-11 at 14.22.01 (2)", Some("2019-06-11T14:22:01")),
            ("photo_3_2019-06-11_14-22-01", Some("2019-06-11T14:22:01")),
            ("signal-2019-06-11-142201", Some("2019-06-11T14:22:01")),
            ("PXL_20190611_142201123", Some("2019-06-11T14:22:01")),
            ("IMG20190611142201", Some("2019-06-11T14:22:01")),
            ("Screenshot 2019-06-11 at 2.22.01\u{202F}PM", Some("2019-06-11T14:22:01")),
            ("IMG_2019", None),
            ("DSC20191345", None),
            ("10150112_10201906110_n", None),
        ] {
            assert_eq!(Taken::in_name(name).map(String::from).as_deref(), expected, "{name}");
        }
    }
}
