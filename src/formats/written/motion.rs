//! The `move` and the `turn` of an enemy's state, and a stage's `moves`. `docs/data/motions.md` describes the keys.

use glam::{Vec2, vec2};
use hitframe_core::files::document::{MAX_COORDINATE, Value};
use serde::Serialize;

use crate::formats::values::{ANGLES, FRACTION, SPEEDS, TICKS, TICKS_FROM_ONE, TURN_RATES};

/// Each kind has one key that no other has, which tells them apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Move {
    Path { path: Vec<Vec2>, speed: f32 },
    Chase { chase: f32, speed: f32 },
    Glide { glide: Vec2, ticks: u32 },
    Drift { drift: Vec2, ease: Option<f32> },
    Sway { sway: Vec2, periods: Vec2 },
    Orbit { orbit: Vec2, period: f32 },
    Lunge { lunge: f32 },
    Stalk { stalk: Vec2, speed: f32, within: Option<[f32; 4]> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Turn {
    Spin { rate: f32 },
    To { to: f32, ticks: u32 },
    Swing { swing: f32, period: f32 },
}

impl Move {
    pub(super) fn read(value: &Value) -> Self {
        let fields = value.fields();
        let speed = || fields.need("speed").number(SPEEDS);
        if let Some(points) = fields.get("path") {
            Self::Path { path: points.at_least_one().map(|point| point.point()).collect(), speed: speed() }
        } else if let Some(turn) = fields.get("chase") {
            Self::Chase { chase: turn.number(0.0..=180.0), speed: speed() }
        } else if let Some(to) = fields.get("glide") {
            Self::Glide { glide: to.point(), ticks: fields.need("ticks").whole(TICKS) }
        } else if let Some(velocity) = fields.get("drift") {
            Self::Drift { drift: velocity.point(), ease: fields.get("ease").map(|ease| ease.number(FRACTION)) }
        } else if let Some(reach) = fields.get("sway") {
            let periods = fields.need("periods").tuple("[x, y]");
            let sway = reach.point();
            Self::Sway { sway, periods: periods.map_or(Vec2::ONE, |[x, y]| vec2(x.positive(), y.positive())) }
        } else if let Some(radii) = fields.get("orbit") {
            let period = fields.need("period");
            let ticks = period.coordinate();
            if ticks.abs() < 1.0 {
                period.refuse("`period` needs at least 1 tick, either way");
            }
            Self::Orbit { orbit: radii.point(), period: ticks }
        } else if let Some(speed) = fields.get("lunge") {
            Self::Lunge { lunge: speed.number(SPEEDS) }
        } else if let Some(offset) = fields.get("stalk") {
            let within = fields.get("within").map(|area| read_area(&area));
            Self::Stalk { stalk: offset.point(), speed: speed(), within }
        } else {
            fields
                .refuse("a move needs one of `path`, `chase`, `glide`, `drift`, `sway`, `orbit`, `lunge` and `stalk`");
            Self::Drift { drift: Vec2::ZERO, ease: None }
        }
    }
}

impl Turn {
    pub(super) fn read(value: &Value) -> Self {
        let fields = value.fields();
        if let Some(rate) = fields.get("rate") {
            Self::Spin { rate: rate.number(TURN_RATES) }
        } else if let Some(degrees) = fields.get("to") {
            Self::To { to: degrees.number(ANGLES), ticks: fields.need("ticks").whole(TICKS_FROM_ONE) }
        } else if let Some(degrees) = fields.get("swing") {
            Self::Swing { swing: degrees.number(ANGLES), period: fields.need("period").number(2.0..=1e6) }
        } else {
            value.refuse("`turn` needs `rate`, or `to` and `ticks`, or `swing` and `period`");
            Self::Spin { rate: 0.0 }
        }
    }
}

/// Reads `[x, y, width, height]` as those four numbers, which a rectangle's corners would not give back exactly.
pub(super) fn read_area(value: &Value) -> [f32; 4] {
    let Some([x, y, width, height]) = value.tuple("[x, y, width, height]") else { return [1.0; 4] };
    [x.coordinate(), y.coordinate(), width.number(0.0..=MAX_COORDINATE), height.number(0.0..=MAX_COORDINATE)]
}
