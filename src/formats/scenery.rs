//! Reads `scenery/NAME.toml`.

use glam::Vec2;
use hitframe_core::files::document::{Fields, MAX_COORDINATE};
use hitframe_core::sprite::{Sprite, Table};

use super::references::References;
use super::values::BLENDS;
use crate::content::{Prop, Scenery, SceneryLayer};

pub fn read_scenery(file: &Fields, sprites: &Table<Sprite>, refs: &References) -> Scenery {
    let layers = file.need("layers").items().map(|value| layer(&value.fields(), sprites, refs)).collect();
    Scenery { layers, distant: file.flag("distant") }
}

fn layer(fields: &Fields, sprites: &Table<Sprite>, refs: &References) -> SceneryLayer {
    SceneryLayer {
        parallax: fields.number_or("parallax", 1.0, -100.0..=100.0),
        drift: fields.get("drift").map_or(Vec2::ZERO, |drift| drift.point()),
        tile: fields.get("tile").and_then(|tile| refs.clip(&tile.fields(), sprites)),
        opacity: fields.number_or("opacity", 1.0, 0.0..=1.0),
        blend: fields.choice_or_default("blend", &BLENDS),
        aloft: fields.flag("aloft"),
        repeat: fields.get("repeat").map(|distance| distance.number(8.0..=MAX_COORDINATE)),
        props: fields.each("items").map(|value| prop(&value.fields(), sprites, refs)).collect(),
    }
}

fn prop(fields: &Fields, sprites: &Table<Sprite>, refs: &References) -> Prop {
    Prop {
        clip: refs.clip(fields, sprites).unwrap_or_default(),
        at: fields.need("at").point(),
        flip: fields.flag("flip"),
        scale: fields.get("scale").map_or(1.0, |scale| scale.positive()),
    }
}
