//! The kinds of value that several data files have, and their limits.

use std::ops::RangeInclusive;

use glam::Vec4;
use hitframe_core::files::document::{Fields, MAX_COORDINATE, Value};

use crate::content::{Blend, Knock, TICKS_PER_SECOND};

pub const TICKS: RangeInclusive<u32> = 0..=1_000_000;
pub const TICKS_FROM_ONE: RangeInclusive<u32> = 1..=*TICKS.end();
pub const HIT_STOP_TICKS: RangeInclusive<u32> = 0..=60;
pub const SECONDS: RangeInclusive<f32> = 0.0..=10_000.0;
pub const POINTS: RangeInclusive<u32> = 0..=1_000_000_000;
pub const DAMAGE: RangeInclusive<f32> = 0.0..=MAX_COORDINATE;
/// The limits on a speed, in units per tick.
pub const SPEEDS: RangeInclusive<f32> = 0.0..=10_000.0;
/// The limits on an angle, in degrees.
pub const ANGLES: RangeInclusive<f32> = -3600.0..=3600.0;
/// The limits on how fast a thing turns, in degrees per tick.
pub const TURN_RATES: RangeInclusive<f32> = -180.0..=180.0;
pub const FRACTION: RangeInclusive<f32> = 0.0..=1.0;
pub const BLENDS: [(&str, Blend); 2] = [("normal", Blend::Normal), ("additive", Blend::Additive)];

pub fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

pub fn knock(value: &Value) -> Knock {
    let fields = value.fields();
    Knock { distance: fields.need("distance").number(SPEEDS), ticks: fields.need("ticks").whole(TICKS_FROM_ONE) }
}

/// Reads `#rrggbb` or `#rrggbbaa`, and gives channels from 0 to 1.
pub fn color(value: &Value) -> Vec4 {
    let digits = value.text().unwrap_or("#ffffff").strip_prefix('#').unwrap_or_default();
    let rgba = match (u32::from_str_radix(digits, 16), digits.len()) {
        (Ok(rgb), 6) => rgb << 8 | 0xff,
        (Ok(rgba), 8) => rgba,
        _ => {
            value.refuse("`color` needs the form `#rrggbb` or `#rrggbbaa`");
            0
        }
    };
    Vec4::from(rgba.to_be_bytes().map(f32::from)) / 255.0
}

/// Reads a list of tables, and refuses one that has more than `limit`. `what` is what the message calls them.
pub fn at_most<'a, T>(
    limit: usize,
    what: &str,
    mut items: impl Iterator<Item = Value<'a>>,
    read: impl Fn(&Fields) -> T,
) -> Vec<T> {
    let kept = items.by_ref().take(limit).map(|item| read(&item.fields())).collect();
    if let Some(extra) = items.next() {
        extra.refuse(format!("more {what} than the limit of {limit}"));
    }
    kept
}
