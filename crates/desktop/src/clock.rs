//! The system's clocks.

use chrono::{DateTime, Local, TimeZone, Utc};
use std::sync::LazyLock;
use std::time::{Instant, SystemTime};
use twenty48_app::Now;

/// The time. Its `millis` count from the first call.
pub fn now() -> Now {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Now { millis: START.elapsed().as_millis() as u64, unix_millis: utc().timestamp_millis() }
}

/// Local time less UTC.
pub fn utc_offset_seconds() -> i32 {
    Local.offset_from_utc_datetime(&utc().naive_utc()).local_minus_utc()
}

/// `Utc::now` panics if the clock is set before 1970.
fn utc() -> DateTime<Utc> {
    SystemTime::now().into()
}
