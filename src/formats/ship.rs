//! Reads `ships/NAME.toml`.

use std::ops::RangeInclusive;

use glam::Vec2;
use hitframe_core::files::document::{Fields, MAX_COORDINATE, Value};
use hitframe_core::sprite::Sprite;

use super::kind::AssetKind;
use super::references::{Lookup, References};
use super::values::{SPEEDS, TICKS, TICKS_FROM_ONE, knock};
use crate::content::{Ammunition, Barrel, Blade, Bomb, Content, Ship, Strike, StrikeShot, Weapon};

const DIRECTIONS: RangeInclusive<f32> = -360.0..=360.0;
const DAMAGE: RangeInclusive<f32> = 0.0..=MAX_COORDINATE;
const MAX_STRIKE_SHOTS: usize = 64;

pub fn read_ship(file: &Fields, content: &Content, refs: &References) -> Ship {
    let (id, sprite) = refs.sprite(&file.need("sprite"), &content.sprites).unzip();
    let bank = |value: Value| sprite.map(|sprite| value.id("animation", &sprite.animations)).unwrap_or_default();
    let weapon = |value: Value| {
        let fields = value.fields();
        let barrels =
            |key| fields.need(key).items().map(|value| barrel(&value.fields(), sprite, content, refs)).collect();
        Weapon { spread: barrels("spread"), focus: barrels("focus") }
    };
    let weapons: Vec<_> = file.need("weapons").at_least_one().map(weapon).collect();
    let bomb = file.need("bomb").fields();
    Ship {
        name: file.need("name").string(),
        about: file.get("about").map(|about| about.string()).unwrap_or_default(),
        blueprint: file.get("blueprint").and_then(|blueprint| refs.clip(&blueprint.fields(), &content.sprites)),
        blade: file.get("blade").map(|value| blade(&value.fields(), content, refs)),
        sprite: id.unwrap_or_default(),
        banks: file.need("banks").at_least_one().map(bank).collect(),
        speed: file.need("speed").number(SPEEDS),
        focus_speed: file.need("focus_speed").number(SPEEDS),
        strike: file.get("strike").map(|value| strike(&value.fields(), weapons.len(), sprite, content, refs)),
        weapons,
        bomb: Bomb {
            clip: refs.clip(&bomb, &content.sprites).unwrap_or_default(),
            damage: bomb.need("damage").number(DAMAGE),
            invulnerable_ticks: bomb.need("safety").whole(TICKS),
        },
    }
}

fn blade(fields: &Fields, content: &Content, refs: &References) -> Blade {
    Blade {
        clip: refs.clip(fields, &content.sprites).unwrap_or_default(),
        damage: fields.need("damage").number(DAMAGE),
        cooldown: fields.need("cooldown").whole(TICKS_FROM_ONE),
        knock: knock(&fields.need("knock")),
    }
}

fn strike(fields: &Fields, levels: usize, sprite: Option<&Sprite>, content: &Content, refs: &References) -> Strike {
    let list = fields.need("damage");
    let damage: Vec<_> = list.at_least_one().map(|damage| damage.number(DAMAGE)).collect();
    if !damage.is_empty() && damage.len() != levels {
        list.refuse(format!("expected one number for each of the ship's {levels} weapons, and found {}", damage.len()));
    }
    let shot = |fields: Fields| StrikeShot {
        bullet: refs.id(AssetKind::Bullet, &fields.need("bullet"), &content.bullets),
        offset: fields.get("offset").map_or(Vec2::ZERO, |offset| offset.point()),
        direction: fields.number_or("direction", 0.0, DIRECTIONS),
    };
    let mut listed = fields.need("shots").at_least_one();
    let shots = listed.by_ref().take(MAX_STRIKE_SHOTS).map(|value| shot(value.fields())).collect();
    if let Some(extra) = listed.next() {
        extra.refuse(format!("more shots than the limit of {MAX_STRIKE_SHOTS} in a strike"));
    }
    Strike { damage, from: muzzle(fields, sprite), speed: fields.need("speed").number(1.0..=*SPEEDS.end()), shots }
}

/// Reads the key `from`, a point that every frame of the ship must have.
fn muzzle(fields: &Fields, sprite: Option<&Sprite>) -> String {
    let animations = sprite.into_iter().flat_map(|sprite| sprite.animations.iter());
    fields.need("from").point_name(animations.map(|(_, name, animation)| (name, animation)))
}

fn barrel(fields: &Fields, sprite: Option<&Sprite>, content: &Content, refs: &References) -> Barrel {
    let from = muzzle(fields, sprite);
    let direction = fields.number_or("direction", 0.0, DIRECTIONS);
    if let Some(beam) = fields.get("beam") {
        let fires = Ammunition::Beam(refs.id(AssetKind::Beam, &beam, &content.beams));
        return Barrel { fires, from, direction, every: fields.whole_or("every", 1, TICKS_FROM_ONE) };
    }
    let fires = Ammunition::Bullet {
        kind: refs.id(AssetKind::Bullet, &fields.need("bullet"), &content.bullets),
        speed: fields.need("speed").number(SPEEDS),
    };
    Barrel { fires, from, direction, every: fields.need("every").whole(TICKS_FROM_ONE) }
}
