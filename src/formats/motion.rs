//! Reads the `move` and the `turn` of an enemy's state, or one of a stage's `moves`.

use glam::vec2;
use hitframe_core::files::document::Value;

use super::values::{ANGLES, SPEEDS, TICKS, TICKS_FROM_ONE, TURN_RATES};
use crate::content::{Motion, Path, Turning};

/// Each kind of motion has one key that no other has, which tells them apart.
pub fn motion(value: &Value) -> Motion {
    let fields = value.fields();
    if let Some(points) = fields.get("path") {
        let points: Vec<_> = points.at_least_one().map(|point| point.point()).collect();
        Motion::Follow { path: Path::through(&points), speed: fields.need("speed").number(SPEEDS) }
    } else if let Some(turn) = fields.get("chase") {
        Motion::Chase { turn: turn.number(0.0..=180.0), speed: fields.need("speed").number(SPEEDS) }
    } else if let Some(to) = fields.get("glide") {
        Motion::Glide { to: to.point(), ticks: fields.need("ticks").whole(TICKS).max(1) }
    } else if let Some(velocity) = fields.get("drift") {
        Motion::Drift { velocity: velocity.point(), ease: fields.number_or("ease", 1.0, 0.0..=1.0) }
    } else if let Some(reach) = fields.get("sway") {
        let periods = fields.need("periods").tuple("[x, y]");
        Motion::Sway {
            reach: reach.point(),
            periods: periods.map_or(vec2(1.0, 1.0), |[x, y]| vec2(x.positive(), y.positive())),
        }
    } else if let Some(radii) = fields.get("orbit") {
        let period = fields.need("period");
        let ticks = period.coordinate();
        if ticks.abs() < 1.0 {
            period.refuse("`period` needs at least 1 tick, either way");
        }
        Motion::Orbit { radii: radii.point(), period: ticks }
    } else if let Some(speed) = fields.get("lunge") {
        Motion::Lunge { speed: speed.number(SPEEDS) }
    } else if let Some(offset) = fields.get("stalk") {
        let within = fields.get("within").map(|area| area.area());
        Motion::Stalk { offset: offset.point(), speed: fields.need("speed").number(SPEEDS), within }
    } else {
        fields.refuse("a move needs one of `path`, `chase`, `glide`, `drift`, `sway`, `orbit`, `lunge` and `stalk`");
        Motion::Drift { velocity: vec2(0.0, 0.0), ease: 1.0 }
    }
}

/// Reads a state's `turn`.
pub fn turning(value: &Value) -> Turning {
    let fields = value.fields();
    if let Some(rate) = fields.get("rate") {
        Turning::Spin { rate: rate.number(TURN_RATES) }
    } else if let Some(degrees) = fields.get("to") {
        Turning::To { degrees: degrees.number(ANGLES), ticks: fields.need("ticks").whole(TICKS_FROM_ONE) }
    } else if let Some(degrees) = fields.get("swing") {
        Turning::Swing { degrees: degrees.number(ANGLES), period: fields.need("period").number(2.0..=1e6) }
    } else {
        value.refuse("`turn` needs `rate`, or `to` and `ticks`, or `swing` and `period`");
        Turning::Spin { rate: 0.0 }
    }
}
