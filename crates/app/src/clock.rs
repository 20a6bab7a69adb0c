//! A game's clock, and how times and dates are written.

use chrono::DateTime;

const SECONDS_A_DAY: i64 = 86_400;

pub(crate) struct Clock {
    reading: u32,
    /// When `reading` was true, if the clock is running.
    since: Option<u64>,
}

impl Clock {
    pub fn stopped_at(reading: u32) -> Self {
        Self { reading, since: None }
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn start(&mut self, now: u64) {
        self.since.get_or_insert(now);
    }

    pub fn read(&self, now: u64) -> u32 {
        let run = self.since.map_or(0, |since| now.saturating_sub(since));
        self.reading.saturating_add(run.try_into().unwrap_or(u32::MAX))
    }
}

/// `3:07`, or `1:03:07`.
pub fn duration(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `3:07.4`, for races.
pub fn race_time(millis: u32) -> String {
    format!("{}.{}", duration(millis.into()), millis / 100 % 10)
}

/// `2026-03-09`.
pub fn date(unix_seconds: i64) -> String {
    DateTime::from_timestamp(unix_seconds, 0).unwrap_or_default().date_naive().to_string()
}

pub(crate) fn date_of_day(day: u16) -> String {
    date(i64::from(day) * SECONDS_A_DAY)
}

impl crate::Now {
    pub fn unix_seconds(self) -> i64 {
        self.unix_millis / 1000
    }

    /// The UTC day, which names the daily game.
    pub fn day(self) -> u16 {
        (self.unix_seconds() / SECONDS_A_DAY).clamp(0, u16::MAX.into()) as u16
    }
}
