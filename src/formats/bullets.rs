//! `bullets/NAME.toml` and `pickups.toml`.

use hitframe_core::files::document::{Fields, MAX_COORDINATE};
use hitframe_core::sprite::{BoxKind, Id};

use super::references::{ClipReference, Reference};
use super::rules::{POINTS, SPEEDS};
use crate::content::{Bat, BulletKind, Content, Flipbook, PickupKind};

/// Their names are in the table already. `read` counts those that have been read, from all files.
pub fn read_bullets(file: &Fields, content: &mut Content, read: &mut usize) {
    for (name, value) in file.need("bullets").entries() {
        let fields = value.fields();
        let bat = |bat: Fields| Bat {
            bullet: bat.need("bullet").id("bullet", &content.bullets),
            speed: bat.need("speed").number(SPEEDS),
        };
        let kind = BulletKind {
            bat: fields.get("bat").map(|value| bat(value.fields())),
            flipbook: flipbook(&fields, BoxKind::Attack, content),
            damage: fields.number_or("damage", 1.0, 0.0..=MAX_COORDINATE),
            turns: fields.flag("turns"),
            pierces: fields.flag("pierces"),
            bounces: fields.whole_or("bounces", 0, 0..=255) as u8,
            grounded: fields.flag("grounded"),
        };
        match content.bullets.find(name).filter(|&id| id == Id::new(*read)) {
            Some(id) => content.bullets[id] = kind,
            None => value.refuse(format!("another file has a bullet `{name}` already")),
        }
        *read += 1;
    }
}

pub fn read_pickups(file: &Fields, content: &mut Content) {
    for (name, value) in file.need("pickups").entries() {
        let fields = value.fields();
        let kind = PickupKind {
            flipbook: flipbook(&fields, BoxKind::Sensor, content),
            power: fields.whole_or("power", 0, 0..=99),
            bombs: fields.whole_or("bombs", 0, 0..=99),
            score: fields.whole_or("score", 0, POINTS),
            homing: fields.flag("homing"),
        };
        content.pickups.add(name, kind);
    }
}

fn flipbook(fields: &Fields, kind: BoxKind, content: &mut Content) -> Flipbook {
    let Some(clip) = fields.clip(&content.sprites) else { return Flipbook::default() };
    Flipbook::new(clip, kind, &content.sprites, &mut content.shapes).unwrap_or_else(|| {
        fields.refuse("bullets and pick-ups have more box lists than the limit of 65,536 in all");
        Flipbook::default()
    })
}
