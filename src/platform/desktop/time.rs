//! The time.

pub use std::time::Instant;
use std::time::{Duration, UNIX_EPOCH};

pub(in crate::platform) fn time_since_1970() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}
