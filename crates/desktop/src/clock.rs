//! The system's clocks.

use std::sync::LazyLock;
use std::time::Instant;
use twenty48_app::Now;

/// The time. Its `millis` count from the first call.
pub fn now() -> Now {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Now {
        millis: START.elapsed().as_millis() as u64,
        unix_millis: chrono::Utc::now().timestamp_millis(),
    }
}

/// Local time less UTC.
pub fn utc_offset_seconds() -> i32 {
    chrono::Local::now().offset().local_minus_utc()
}
