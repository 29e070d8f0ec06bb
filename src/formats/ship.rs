//! Reads `ships/NAME.toml`.

use glam::Vec2;
use hitframe_core::files::document::{Fields, Value};
use hitframe_core::sprite::Sprite;

use super::kind::AssetKind;
use super::references::{Lookup, References};
use super::values::{DAMAGE, SPEEDS, TICKS, TICKS_FROM_ONE, at_most, knock};
use super::weapons::{DIRECTIONS, WeaponReader, muzzle};
use crate::content::{Blade, Bomb, Content, Ship, Strike, StrikeShot};

const MAX_STRIKE_SHOTS: usize = 64;

pub fn read_ship(name: &str, file: &Fields, content: &mut Content, refs: &References) -> Ship {
    let id = refs.sprite(&file.need("sprite"), &content.sprites).map(|(id, _)| id);
    let mut reader = WeaponReader { ship: name, content, refs };
    let pods = reader.pods(file);
    let weapons = reader.weapons(file, id, &pods);
    let sprite = id.map(|id| &content.sprites[id]);
    let bank = |value: Value| sprite.map(|sprite| value.id("animation", &sprite.animations)).unwrap_or_default();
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
        pods,
        bomb: file.get("bomb").map(|value| bomb(&value.fields(), content, refs)),
    }
}

fn bomb(fields: &Fields, content: &Content, refs: &References) -> Bomb {
    Bomb {
        clip: refs.clip(fields, &content.sprites).unwrap_or_default(),
        damage: fields.need("damage").number(DAMAGE),
        invulnerable_ticks: fields.need("safety").whole(TICKS),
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
    let shot = |fields: &Fields| StrikeShot {
        bullet: refs.id(AssetKind::Bullet, &fields.need("bullet"), &content.bullets),
        offset: fields.get("offset").map_or(Vec2::ZERO, |offset| offset.point()),
        direction: fields.number_or("direction", 0.0, DIRECTIONS),
    };
    let shots = at_most(MAX_STRIKE_SHOTS, "shots in a strike", fields.need("shots").at_least_one(), shot);
    Strike { damage, from: muzzle(fields, sprite), speed: fields.need("speed").number(1.0..=*SPEEDS.end()), shots }
}
