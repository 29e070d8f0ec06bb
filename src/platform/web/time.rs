//! The time.

use std::time::Duration;

pub use web_time::Instant;
use web_time::UNIX_EPOCH;

pub(in crate::platform) fn time_since_1970() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}
