//! Reads `ships/NAME.toml`.

use hitframe_core::files::document::{Fields, MAX_COORDINATE, Value};
use hitframe_core::sprite::Sprite;

use super::kind::AssetKind;
use super::references::{Lookup, References};
use super::rules::{SPEEDS, TICKS, knock};
use crate::content::{Ammunition, Barrel, Blade, Bomb, Content, Ship, Weapon};

pub fn read_ship(file: &Fields, content: &Content, refs: &References) -> Ship {
    let (id, sprite) = refs.sprite(&file.need("sprite"), &content.sprites).unzip();
    let bank = |value: Value| sprite.map(|sprite| value.id("animation", &sprite.animations)).unwrap_or_default();
    let weapon = |value: Value| {
        let fields = value.fields();
        let barrels =
            |key| fields.need(key).items().map(|value| barrel(&value.fields(), sprite, content, refs)).collect();
        Weapon { spread: barrels("spread"), focus: barrels("focus") }
    };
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
        weapons: file.need("weapons").at_least_one().map(weapon).collect(),
        bomb: Bomb {
            clip: refs.clip(&bomb, &content.sprites).unwrap_or_default(),
            damage: bomb.need("damage").number(0.0..=MAX_COORDINATE),
            invulnerable_ticks: bomb.need("safety").whole(TICKS),
        },
    }
}

fn blade(fields: &Fields, content: &Content, refs: &References) -> Blade {
    Blade {
        clip: refs.clip(fields, &content.sprites).unwrap_or_default(),
        damage: fields.need("damage").number(0.0..=MAX_COORDINATE),
        cooldown: fields.need("cooldown").whole(1..=*TICKS.end()),
        knock: knock(&fields.need("knock")),
    }
}

fn barrel(fields: &Fields, sprite: Option<&Sprite>, content: &Content, refs: &References) -> Barrel {
    let animations = sprite.into_iter().flat_map(|sprite| sprite.animations.iter());
    let from = fields.need("from").point_name(animations.map(|(_, name, animation)| (name, animation)));
    let direction = fields.number_or("direction", 0.0, -360.0..=360.0);
    if let Some(beam) = fields.get("beam") {
        let fires = Ammunition::Beam(refs.id(AssetKind::Beam, &beam, &content.beams));
        return Barrel { fires, from, direction, every: fields.whole_or("every", 1, 1..=*TICKS.end()) };
    }
    let fires = Ammunition::Bullet {
        kind: refs.id(AssetKind::Bullet, &fields.need("bullet"), &content.bullets),
        speed: fields.need("speed").number(SPEEDS),
    };
    Barrel { fires, from, direction, every: fields.need("every").whole(1..=*TICKS.end()) }
}
