//! The date and time of day.

use std::time::UNIX_EPOCH;

use super::time_since_1970;

/// The date and time in UTC, as in `2026-01-31T09:05:00Z`.
pub fn utc_now() -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + time_since_1970()).to_string()
}
