//! Reads the entries of `bullets/NAME.toml` and `pickups.toml`.

use glam::Vec4;
use hitframe_core::files::document::Fields;
use hitframe_core::files::unknown_name;
use hitframe_core::sprite::{BoxKind, Id};

use super::kind::AssetKind;
use super::lasers::read_trail;
use super::references::{Lookup, References};
use super::values::{BLENDS, DAMAGE, POINTS, SPEEDS, TICKS, TICKS_FROM_ONE, color};
use crate::content::{Bat, BulletKind, Content, Homing, PickupKind, ShapedClip};
use crate::pattern::Pattern;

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
        damage: fields.number_or("damage", 1.0, DAMAGE),
        turns,
        pierces: fields.flag("pierces"),
        bounces: fields.whole_or("bounces", 0, 0..=255) as u8,
        grounded: fields.flag("grounded"),
        trail: fields.get("trail").map(|trail| read_trail(&trail.fields())),
        homing: fields.get("homing").map(|value| homing(&value.fields())),
        color: fields.get("color").map_or(Vec4::ONE, |value| color(&value)),
        blend: fields.choice_or_default("blend", &BLENDS),
    }
}

fn homing(fields: &Fields) -> Homing {
    Homing {
        turn: fields.need("turn").number(0.0..=180.0),
        after: fields.whole_or("after", 0, TICKS),
        ticks: fields.whole_or("ticks", 120, TICKS_FROM_ONE),
    }
}

/// The kind of each of a pattern's bullets. It is `bullet`, unless another is named for its label.
pub fn bullet_kinds<'a, L: Lookup>(
    bullet: L,
    labelled: impl Iterator<Item = (&'a str, L)>,
    pattern: Option<Id<Pattern>>,
    content: &Content,
    refs: &References,
) -> Vec<Id<BulletKind>> {
    let bullets = pattern.map_or(&[][..], |id| &content.patterns[id].bullets);
    let labels = || bullets.iter().map(|bullet| bullet.label.as_deref());
    let kind_named = |name: &L| refs.id(AssetKind::Bullet, name, &content.bullets);
    let mut kinds = vec![kind_named(&bullet); bullets.len()];
    for (label, name) in labelled {
        if !bullets.is_empty() && !labels().any(|known| known == Some(label)) {
            name.refuse_name(|| unknown_name("bullet label", label, labels().flatten()));
        }
        let kind = kind_named(&name);
        for (slot, known) in kinds.iter_mut().zip(labels()) {
            if known == Some(label) {
                *slot = kind;
            }
        }
    }
    kinds
}

pub fn read_pickups(file: &Fields, content: &mut Content, refs: &References) {
    for (name, value) in file.need("pickups").entries() {
        let fields = value.fields();
        let kind = PickupKind {
            shaped_clip: shaped_clip(&fields, BoxKind::Sensor, false, content, refs),
            power: fields.whole_or("power", 0, 0..=99),
            bombs: fields.whole_or("bombs", 0, 0..=99),
            lives: fields.whole_or("lives", 0, 0..=99),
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
