//! `bullets.toml` and `pickups.toml`.

use super::document::{FARTHEST, Fields};
use super::rules::POINTS;
use crate::content::{BoxKind, BulletKind, Content, Flipbook, PickupKind};

pub fn read_bullets(file: &Fields, content: &mut Content) {
    for (name, value) in file.need("bullets").entries() {
        let fields = value.fields();
        let kind = BulletKind {
            flipbook: flipbook(&fields, BoxKind::Attack, content),
            damage: fields.number_or("damage", 1.0, 0.0..=FARTHEST),
            turns: fields.flag("turns"),
        };
        content.bullets.add(name, kind);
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
