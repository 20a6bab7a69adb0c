//! The time, and how times and dates are written.

use chrono::DateTime;
use twenty48_games::SECONDS_A_DAY;

/// How long it takes to notice that the coach has spoken. A move that comes sooner was made blind.
pub(crate) const NOTICING_MILLIS: u64 = 700;

/// The time, as the front end reads it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Milliseconds on a clock that never goes back. Every time in a view is on this clock.
    pub millis: u64,
    /// Milliseconds since 1970 in UTC, for dates alone.
    pub unix_millis: i64,
}

/// `3:07`, or `1:03:07`.
pub fn duration(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `2026-03-09`.
pub fn date(unix_seconds: i64) -> String {
    DateTime::from_timestamp(unix_seconds, 0).unwrap_or_default().date_naive().to_string()
}

pub(crate) fn date_of_day(day: u16) -> String {
    date(i64::from(day) * SECONDS_A_DAY)
}

impl Now {
    pub fn unix_seconds(self) -> i64 {
        self.unix_millis / 1000
    }

    /// The UTC day, which names the daily game.
    pub fn day(self) -> u16 {
        (self.unix_seconds() / SECONDS_A_DAY).clamp(0, u16::MAX.into()) as u16
    }

    pub(crate) fn millis_to_next_day(self) -> u64 {
        (SECONDS_A_DAY * 1000 - self.unix_millis.rem_euclid(SECONDS_A_DAY * 1000)) as u64
    }
}
