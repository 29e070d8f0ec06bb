//! The kinds of value that several data files have, and their limits.

use std::ops::RangeInclusive;

use hitframe_core::files::document::Value;

use crate::content::{Knock, TICKS_PER_SECOND};

pub const TICKS: RangeInclusive<u32> = 0..=1_000_000;
pub const TICKS_FROM_ONE: RangeInclusive<u32> = 1..=*TICKS.end();
pub const SECONDS: RangeInclusive<f32> = 0.0..=10_000.0;
pub const POINTS: RangeInclusive<u32> = 0..=1_000_000_000;
/// The limits on a speed, in units per tick.
pub const SPEEDS: RangeInclusive<f32> = 0.0..=10_000.0;
/// The limits on an angle, in degrees.
pub const ANGLES: RangeInclusive<f32> = -3600.0..=3600.0;
/// The limits on how fast a thing turns, in degrees per tick.
pub const TURN_RATES: RangeInclusive<f32> = -180.0..=180.0;
pub const FRACTION: RangeInclusive<f32> = 0.0..=1.0;

pub fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

pub fn knock(value: &Value) -> Knock {
    let fields = value.fields();
    Knock { distance: fields.need("distance").number(SPEEDS), ticks: fields.need("ticks").whole(TICKS_FROM_ONE) }
}
