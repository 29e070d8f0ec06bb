//! Reads a ship's `weapons` and `pods`.

use std::ops::RangeInclusive;

use glam::Vec2;
use hitframe_core::files::document::{Fields, Value};
use hitframe_core::sprite::{Animation, Id, Sprite, Table};

use super::bullets::bullet_kinds;
use super::kind::AssetKind;
use super::references::{Lookup, References};
use super::values::{SPEEDS, TICKS_FROM_ONE, TURN_RATES, at_most};
use crate::content::{
    Ammunition, Barrel, Clip, Content, Difficulties, Gun, MAX_POD_FOLLOW, PodKind, PodPlace, PodStation, Weapon,
};

pub const DIRECTIONS: RangeInclusive<f32> = -360.0..=360.0;
const MAX_PODS: usize = 16;

/// What a barrel is fixed to. It is `None` if its sprite could not be found.
#[derive(Clone, Copy)]
enum Carrier {
    Ship(Option<Id<Sprite>>),
    Pod(Option<Clip>),
}

/// Reads the weapons of one ship, and adds a gun to the content for each barrel that runs a pattern.
pub struct WeaponReader<'a> {
    /// The ship's name.
    pub ship: &'a str,
    pub content: &'a mut Content,
    pub refs: &'a References<'a>,
}

impl WeaponReader<'_> {
    pub fn pods(&mut self, file: &Fields) -> Table<PodKind> {
        file.each_named("pods").map(|(name, pod)| (name, self.pod(name, &pod.fields()))).collect()
    }

    fn pod(&mut self, name: &str, fields: &Fields) -> PodKind {
        let clip = self.refs.clip(fields, &self.content.sprites);
        let carrier = Carrier::Pod(clip);
        let spread = self.barrels(&format!("pods/{name}/spread"), &fields.need("spread"), carrier);
        let focus = match fields.get("focus") {
            Some(list) => self.barrels(&format!("pods/{name}/focus"), &list, carrier),
            None => spread.clone(),
        };
        PodKind { clip: clip.unwrap_or_default(), spread, focus, ease: fields.number_or("ease", 0.25, 0.01..=1.0) }
    }

    pub fn weapons(&mut self, file: &Fields, sprite: Option<Id<Sprite>>, pods: &Table<PodKind>) -> Vec<Weapon> {
        let weapon = |(level, value): (usize, Value)| {
            let fields = value.fields();
            let [spread, focus] = ["spread", "focus"]
                .map(|key| self.barrels(&format!("weapons/{level}/{key}"), &fields.need(key), Carrier::Ship(sprite)));
            let pods = at_most(MAX_PODS, "pods in a weapon", fields.each("pods"), |place| pod_place(place, pods));
            Weapon { spread, focus, pods }
        };
        file.need("weapons").at_least_one().enumerate().map(weapon).collect()
    }

    /// `place` tells this list from the ship's others.
    fn barrels(&mut self, place: &str, list: &Value, carrier: Carrier) -> Vec<Barrel> {
        let barrel = |(index, value): (usize, Value)| {
            self.barrel(format!("ships/{}/{place}/{index}", self.ship), &value.fields(), carrier)
        };
        list.items().enumerate().map(barrel).collect()
    }

    fn barrel(&mut self, name: String, fields: &Fields, carrier: Carrier) -> Barrel {
        let sprites = &self.content.sprites;
        let from = match carrier {
            Carrier::Ship(sprite) => muzzle(fields, sprite.map(|id| &sprites[id])),
            Carrier::Pod(clip) => {
                let named = |clip: Clip| -> (&str, &Animation) {
                    (sprites[clip.sprite].animations.name(clip.animation), self.content.animation(clip))
                };
                fields.get("from").map(|point| point.point_name(clip.map(named))).unwrap_or_default()
            }
        };
        let direction = fields.number_or("direction", 0.0, DIRECTIONS);
        let fires = if let Some(beam) = fields.get("beam") {
            Ammunition::Beam(self.refs.id(AssetKind::Beam, &beam, &self.content.beams))
        } else if let Some(pattern) = fields.get("pattern") {
            Ammunition::Pattern(self.gun(name, &pattern, fields))
        } else {
            Ammunition::Bullet {
                kind: self.refs.id(AssetKind::Bullet, &fields.need("bullet"), &self.content.bullets),
                speed: fields.need("speed").number(SPEEDS),
            }
        };
        let every = match fires {
            Ammunition::Bullet { .. } => fields.need("every").whole(TICKS_FROM_ONE),
            Ammunition::Beam(_) | Ammunition::Pattern(_) => fields.whole_or("every", 1, TICKS_FROM_ONE),
        };
        Barrel { fires, from, direction, every }
    }

    fn gun(&mut self, name: String, pattern: &Value, fields: &Fields) -> Id<Gun> {
        let pattern = self.refs.find(AssetKind::Pattern, pattern, &self.content.patterns);
        let gun = Gun {
            pattern: pattern.unwrap_or_default(),
            bullets: bullet_kinds(fields.need("bullet"), fields.each_named("labels"), pattern, self.content, self.refs),
            from: None,
            frame: None,
            mirrored: fields.flag("mirror"),
            on: Difficulties([true; 4]),
        };
        self.content.guns.add(name, gun)
    }
}

/// Reads the key `from`, a point that every frame of the ship must have.
pub fn muzzle(fields: &Fields, sprite: Option<&Sprite>) -> String {
    let animations = sprite.into_iter().flat_map(|sprite| sprite.animations.iter());
    fields.need("from").point_name(animations.map(|(_, name, animation)| (name, animation)))
}

fn pod_place(fields: &Fields, kinds: &Table<PodKind>) -> PodPlace {
    let spread = PodStation {
        follow: fields.whole_or("follow", 0, 0..=MAX_POD_FOLLOW),
        offset: fields.get("at").map_or(Vec2::ZERO, |offset| offset.point()),
    };
    let focus = PodStation {
        follow: fields.whole_or("focus_follow", spread.follow, 0..=MAX_POD_FOLLOW),
        offset: fields.get("focus_at").map_or(spread.offset, |offset| offset.point()),
    };
    PodPlace {
        kind: fields.need("pod").id("pod", kinds),
        spread,
        focus,
        orbit: fields.number_or("orbit", 0.0, TURN_RATES),
        mirrored: fields.flag("mirror"),
    }
}
