//! Reads the entries of `beams/NAME.toml`, and a bullet's `trail`.

use std::ops::RangeInclusive;

use glam::{Vec4, vec4};
use hitframe_core::files::document::Fields;

use super::values::{DAMAGE, TICKS, TICKS_FROM_ONE, TURN_RATES, color};
use crate::content::{BeamKind, MAX_TRAIL_TICKS, TrailKind};

const WIDTHS: RangeInclusive<f32> = 0.5..=500.0;
const DEFAULT_COLOR: Vec4 = vec4(1.0, 0.2, 0.45, 1.0);

pub fn read_beam(fields: &Fields) -> BeamKind {
    BeamKind {
        // The default reaches across the whole field from any place on it.
        length: fields.number_or("length", 800.0, 1.0..=2000.0),
        width: fields.need("width").number(WIDTHS),
        color: laser_color(fields),
        warning_ticks: fields.whole_or("warning", 40, TICKS),
        grow_ticks: fields.whole_or("grow", 6, TICKS),
        burn_ticks: fields.get("burn").map(|ticks| ticks.whole(TICKS_FROM_ONE)),
        fade_ticks: fields.whole_or("fade", 10, TICKS),
        turn: fields.get("turn").map(|rate| rate.number(TURN_RATES)),
        stops_at_walls: fields.flag("stops_at_walls"),
        stops_at_guards: fields.flag("stops_at_guards"),
        damage: laser_damage(fields),
    }
}

pub fn read_trail(fields: &Fields) -> TrailKind {
    TrailKind {
        ticks: fields.need("ticks").whole(1..=MAX_TRAIL_TICKS),
        width: fields.need("width").number(WIDTHS),
        color: laser_color(fields),
        damage: laser_damage(fields),
    }
}

fn laser_color(fields: &Fields) -> Vec4 {
    fields.get("color").map_or(DEFAULT_COLOR, |value| color(&value))
}

fn laser_damage(fields: &Fields) -> f32 {
    fields.number_or("damage", 1.0, DAMAGE)
}
