//! Writes scores and times as the player reads them.

use crate::content::TICKS_PER_SECOND;

/// Writes a number in groups of three digits, as in `1,284,350`.
pub fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// Writes a number of ticks as minutes and seconds, as in `3:07`.
pub fn format_duration(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Writes a time to the hundredth of a second, as in `3:07.25`.
pub fn format_time(ticks: u32) -> String {
    format!("{}.{:02}", format_duration(ticks as usize), ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}
