//! The sprites and effects that the interface itself needs, found by name once.

use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::{Id, Sprite};

use super::assets::Assets;
use super::kind::AssetKind;
use crate::content::{Clip, Content, Effect, Presentation};

#[derive(Default)]
pub struct InterfaceArt {
    pub font: Clip,
    pub large_font: Clip,
    /// A game that has its own title and names no logo has none.
    pub logo: Option<Clip>,
    pub wall: Clip,
    pub left_console: Clip,
    pub right_console: Clip,
    pub bomb: Clip,
    pub power_on: Clip,
    pub power_off: Clip,
    /// The cursor behind a menu's selected row.
    pub bar: Clip,
    pub blade: Clip,
    /// The nine pieces of a menu's background, in rows from the top left.
    pub panel: [Clip; 9],
    pub gauge: Clip,
    pub hazard: Clip,
    /// The background of a banner.
    pub band: Clip,
    /// A gradient that is opaque at its top.
    pub fade: Clip,
    pub hurt_marker: Clip,
    pub halo: Clip,
    pub shield: Clip,
    /// The bullet that the preview of a pattern shows.
    pub sample_bullet: Clip,
    pub effects: EventEffects,
    /// Every clip and every effect above, so that their pictures can be packed.
    used_clips: Vec<Clip>,
    used_effects: Vec<Id<Effect>>,
}

/// The effect that each kind of event plays.
#[derive(Default)]
pub struct EventEffects {
    pub muzzle: Id<Effect>,
    pub enemy_muzzle: Id<Effect>,
    pub hit: Id<Effect>,
    pub weak_hit: Id<Effect>,
    pub armour: Id<Effect>,
    pub graze: Id<Effect>,
    pub pickup: Id<Effect>,
    pub power_up: Id<Effect>,
    pub cancel: Id<Effect>,
    pub bomb: Id<Effect>,
    pub ship_lost: Id<Effect>,
    pub exhaust: Id<Effect>,
    pub wall: Id<Effect>,
    pub rubble: Id<Effect>,
    pub slash: Id<Effect>,
    pub bat: Id<Effect>,
    /// A game need not have these three.
    pub strike: Option<Id<Effect>>,
    pub hitframe: Option<Id<Effect>>,
    pub parry: Option<Id<Effect>>,
}

impl InterfaceArt {
    /// The sprites of the menus and the HUD, without those of the effects.
    pub(super) fn own_sprites(&self) -> impl Iterator<Item = Id<Sprite>> {
        self.used_clips.iter().map(|clip| clip.sprite)
    }

    pub fn sprites(&self, presentation: &Presentation) -> Vec<Id<Sprite>> {
        let particles = self.used_effects.iter().flat_map(|&effect| &presentation.effects[effect].emitters);
        particles.map(|emitter| &emitter.clip).chain(&self.used_clips).map(|clip| clip.sprite).collect()
    }

    pub fn new(assets: &Assets) -> Result<Self, Problems> {
        let mut problems = Vec::new();
        let mut effect_problems = Vec::new();
        let mut clips = Vec::new();
        let optional = ["ship-strike", "hitframe", "parry"].map(|name| assets.presentation.effects.find(name));
        let [strike, hitframe, parry] = optional;
        let mut effects: Vec<_> = optional.into_iter().flatten().collect();
        let sprites = &assets.content.sprites;
        let mut clip = |name: &str, animation: &str| {
            let found = sprites
                .find(name)
                .and_then(|sprite| Some(Clip { sprite, animation: sprites[sprite].animations.find(animation)? }));
            if found.is_none() {
                let cause = format!("the interface shows a sprite of this name, and needs its animation `{animation}`");
                let missing = Problem::with_file(&assets.file_of(AssetKind::Sprite, name), cause);
                report(&mut problems, assets.problems_behind(AssetKind::Sprite, name), missing);
            }
            clips.extend(found);
            found.unwrap_or_default()
        };
        let mut effect = |name: &str| {
            let found = assets.presentation.effects.find(name);
            if found.is_none() {
                let cause = format!("the game needs the effect `{name}`");
                let missing = Problem::with_file(&assets.folder.join(AssetKind::Effect.folder()), cause);
                report(&mut effect_problems, assets.problems_behind(AssetKind::Effect, name), missing);
            }
            effects.extend(found);
            found.unwrap_or_default()
        };
        let identity = &assets.content.rules.identity;
        let logo = match (&identity.logo, &identity.title) {
            (Some(name), _) => {
                let first_animation = sprites.named(name).and_then(|sprite| sprite.animations.names().first());
                Some(clip(name, first_animation.map_or("still", String::as_str)))
            }
            (None, None) if assets.defines(AssetKind::Sprite, "logo") => Some(clip("logo", "still")),
            (None, _) => None,
        };
        let interface = Self {
            font: clip("font", "glyphs"),
            large_font: clip("font-large", "glyphs"),
            logo,
            wall: clip("hud-wall", "still"),
            left_console: clip("hud-left", "still"),
            right_console: clip("hud-right", "still"),
            bomb: clip("hud", "bomb"),
            power_on: clip("hud", "power-on"),
            power_off: clip("hud", "power-off"),
            bar: clip("panel", "bar"),
            blade: clip("panel", "blade-icon"),
            panel: ["top-left", "top", "top-right", "left", "middle", "right", "bottom-left", "bottom", "bottom-right"]
                .map(|piece| clip("panel", piece)),
            gauge: clip("hud", "gauge"),
            hazard: clip("hud", "hazard"),
            band: clip("hud", "band"),
            fade: clip("hud", "fade"),
            hurt_marker: clip("marker", "hurt-box"),
            halo: clip("marker", "halo"),
            shield: clip("marker", "shield"),
            sample_bullet: sample_bullet(&assets.content).unwrap_or_else(|| clip("marker", "hurt-box")),
            effects: EventEffects {
                muzzle: effect("muzzle"),
                enemy_muzzle: effect("enemy-muzzle"),
                hit: effect("hit"),
                weak_hit: effect("weak-hit"),
                armour: effect("armour"),
                graze: effect("graze"),
                pickup: effect("pickup"),
                power_up: effect("power-up"),
                cancel: effect("cancel"),
                bomb: effect("bomb"),
                ship_lost: effect("ship-lost"),
                exhaust: effect("exhaust"),
                wall: effect("wall"),
                rubble: effect("rubble"),
                slash: effect("slash"),
                bat: effect("bat"),
                strike,
                hitframe,
                parry,
            },
            used_clips: clips,
            used_effects: effects,
        };
        problems.append(&mut effect_problems);
        if problems.is_empty() { Ok(interface) } else { Err(problems.into_iter().collect()) }
    }
}

/// The bullet `rice`, or else the first kind that an enemy fires.
fn sample_bullet(content: &Content) -> Option<Clip> {
    let kind =
        content.bullets.find("rice").or(content.guns.items().iter().find_map(|gun| gun.bullets.first().copied()))?;
    Some(content.bullets[kind].shaped_clip.clip)
}

/// Adds the problems that made the loader leave something out, each only once, or `missing` if there are none.
fn report(problems: &mut Vec<Problem>, reasons: Vec<Problem>, missing: Problem) {
    if reasons.is_empty() {
        problems.push(missing);
    }
    for reason in reasons {
        if !problems.contains(&reason) {
            problems.push(reason);
        }
    }
}
