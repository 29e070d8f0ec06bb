//! Reads the entries of `bullets/NAME.toml` and `pickups.toml`.

use hitframe_core::files::document::{Fields, MAX_COORDINATE};
use hitframe_core::sprite::BoxKind;

use super::kind::AssetKind;
use super::lasers::read_trail;
use super::references::References;
use super::values::{POINTS, SPEEDS};
use crate::content::{Bat, BulletKind, Content, PickupKind, ShapedClip};

/// Reads one bullet. The names of all the bullets must be in `content` already.
pub fn read_bullet(fields: &Fields, content: &mut Content, refs: &References) -> BulletKind {
    let bat = |bat: Fields| Bat {
        bullet: refs.id(AssetKind::Bullet, &bat.need("bullet"), &content.bullets),
        speed: bat.need("speed").number(SPEEDS),
    };
    let turns = fields.flag("turns");
    BulletKind {
        bat: fields.get("bat").map(|value| bat(value.fields())),
        shaped_clip: shaped_clip(fields, BoxKind::Attack, turns, content, refs),
        damage: fields.number_or("damage", 1.0, 0.0..=MAX_COORDINATE),
        turns,
        pierces: fields.flag("pierces"),
        bounces: fields.whole_or("bounces", 0, 0..=255) as u8,
        grounded: fields.flag("grounded"),
        trail: fields.get("trail").map(|trail| read_trail(&trail.fields())),
    }
}

pub fn read_pickups(file: &Fields, content: &mut Content, refs: &References) {
    for (name, value) in file.need("pickups").entries() {
        let fields = value.fields();
        let kind = PickupKind {
            shaped_clip: shaped_clip(&fields, BoxKind::Sensor, false, content, refs),
            power: fields.whole_or("power", 0, 0..=99),
            bombs: fields.whole_or("bombs", 0, 0..=99),
            score: fields.whole_or("score", 0, POINTS),
            homing: fields.flag("homing"),
        };
        content.pickups.add(name, kind);
    }
}

fn shaped_clip(fields: &Fields, kind: BoxKind, turns: bool, content: &mut Content, refs: &References) -> ShapedClip {
    let Some(clip) = refs.clip(fields, &content.sprites) else { return ShapedClip::default() };
    ShapedClip::new(clip, kind, turns, &content.sprites, &mut content.shapes).unwrap_or_else(|| {
        fields.refuse("bullets and pick-ups have more box lists than the limit of 65,536 in all");
        ShapedClip::default()
    })
}
