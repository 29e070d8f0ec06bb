//! The time.

pub use std::time::Instant;
use std::time::{SystemTime, UNIX_EPOCH};

/// The date and time in UTC, as in `2026-01-31T09:05:00Z`.
pub fn utc_now() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now().max(UNIX_EPOCH)).to_string()
}
