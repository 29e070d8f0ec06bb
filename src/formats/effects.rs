//! Reads the entries of `effects/NAME.toml`.

use std::ops::RangeInclusive;

use glam::{Vec2, Vec4};
use hitframe_core::files::document::{Fields, Value};
use hitframe_core::sprite::{Sprite, Table};

use super::kind::AssetKind;
use super::references::References;
use super::values::{BLENDS, color};
use crate::content::{Effect, Emitter, Span, Turn};

const TURNS: [(&str, Turn); 3] = [("none", Turn::None), ("heading", Turn::Heading), ("random", Turn::Random)];

pub fn read_effect(fields: &Fields, sprites: &Table<Sprite>, refs: &References) -> Effect {
    Effect {
        shake: fields.number_or("shake", 0.0, 0.0..=32.0),
        flash: fields.number_or("flash", 0.0, 0.0..=1.0),
        sound: fields.get("sound").map(|sound| refs.name(AssetKind::Sound, &sound)),
        emitters: fields.each("emitters").map(|value| emitter(&value.fields(), sprites, refs)).collect(),
    }
}

fn emitter(fields: &Fields, sprites: &Table<Sprite>, refs: &References) -> Emitter {
    let span_or = |key, default, range| fields.get(key).map_or(default, |value| span(&value, range));
    Emitter {
        clip: refs.clip(fields, sprites).unwrap_or_default(),
        count: fields.whole_or("count", 1, 1..=1000),
        delay: span_or("delay", [0.0; 2], 0.0..=3600.0),
        life: fields.get("life").map(|life| span(&life, 1.0..=3600.0)),
        scatter: fields.get("scatter").map_or(Vec2::ZERO, |radii| radii.point()),
        direction: span_or("direction", [0.0, 360.0], -720.0..=720.0),
        speed: span_or("speed", [0.0; 2], -1000.0..=1000.0),
        drag: fields.number_or("drag", 1.0, 0.0..=2.0),
        fall: fields.number_or("fall", 0.0, -1000.0..=1000.0),
        size: span_or("size", [1.0; 2], 0.0..=1000.0),
        grow: fields.number_or("grow", 1.0, 0.0..=1000.0),
        turn: fields.choice_or_default("turn", &TURNS),
        fade: fields.number_or("fade", 0.0, 0.0..=1.0),
        color: fields.get("color").map_or(Vec4::ONE, |value| color(&value)),
        blend: fields.choice_or_default("blend", &BLENDS),
    }
}

/// Reads `[low, high]`, or one number that stands for both.
fn span(value: &Value, range: RangeInclusive<f32>) -> Span {
    if !value.is_list() {
        return [value.number(range); 2];
    }
    value.tuple("[low, high]").map_or([1.0; 2], |ends| ends.map(|end| end.number(range.clone())))
}
