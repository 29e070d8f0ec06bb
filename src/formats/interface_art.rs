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
        let mut finder = Finder { assets, clips: Vec::new(), effects: Vec::new(), problems: Vec::new() };
        let sprites = &assets.content.sprites;
        let identity = &assets.content.rules.identity;
        let logo = match (&identity.logo, &identity.title) {
            (Some(name), _) => {
                let first_animation = sprites.named(name).and_then(|sprite| sprite.animations.names().first());
                Some(finder.clip(name, first_animation.map_or("still", String::as_str)))
            }
            (None, None) if assets.defines(AssetKind::Sprite, "logo") => Some(finder.clip("logo", "still")),
            (None, _) => None,
        };
        let interface = Self {
            font: finder.clip("font", "glyphs"),
            large_font: finder.clip("font-large", "glyphs"),
            logo,
            wall: finder.clip("hud-wall", "still"),
            left_console: finder.clip("hud-left", "still"),
            right_console: finder.clip("hud-right", "still"),
            bomb: finder.clip("hud", "bomb"),
            power_on: finder.clip("hud", "power-on"),
            power_off: finder.clip("hud", "power-off"),
            bar: finder.clip("panel", "bar"),
            blade: finder.clip("panel", "blade-icon"),
            panel: ["top-left", "top", "top-right", "left", "middle", "right", "bottom-left", "bottom", "bottom-right"]
                .map(|piece| finder.clip("panel", piece)),
            gauge: finder.clip("hud", "gauge"),
            hazard: finder.clip("hud", "hazard"),
            band: finder.clip("hud", "band"),
            fade: finder.clip("hud", "fade"),
            hurt_marker: finder.clip("marker", "hurt-box"),
            halo: finder.clip("marker", "halo"),
            shield: finder.clip("marker", "shield"),
            sample_bullet: sample_bullet(&assets.content).unwrap_or_else(|| finder.clip("marker", "hurt-box")),
            effects: EventEffects {
                muzzle: finder.effect("muzzle"),
                enemy_muzzle: finder.effect("enemy-muzzle"),
                hit: finder.effect("hit"),
                weak_hit: finder.effect("weak-hit"),
                armour: finder.effect("armour"),
                graze: finder.effect("graze"),
                pickup: finder.effect("pickup"),
                power_up: finder.effect("power-up"),
                cancel: finder.effect("cancel"),
                bomb: finder.effect("bomb"),
                ship_lost: finder.effect("ship-lost"),
                exhaust: finder.effect("exhaust"),
                wall: finder.effect("wall"),
                rubble: finder.effect("rubble"),
                slash: finder.effect("slash"),
                bat: finder.effect("bat"),
                strike: finder.optional_effect("ship-strike"),
                hitframe: finder.optional_effect("hitframe"),
                parry: finder.optional_effect("parry"),
            },
            used_clips: finder.clips,
            used_effects: finder.effects,
        };
        if finder.problems.is_empty() { Ok(interface) } else { Err(finder.problems.into_iter().collect()) }
    }
}

/// Looks clips and effects up, and lists all that it finds. One that is missing gives a placeholder and a problem.
struct Finder<'a> {
    assets: &'a Assets,
    clips: Vec<Clip>,
    effects: Vec<Id<Effect>>,
    problems: Vec<Problem>,
}

impl Finder<'_> {
    fn clip(&mut self, name: &str, animation: &str) -> Clip {
        let sprites = &self.assets.content.sprites;
        if let Some(sprite) = sprites.find(name)
            && let Some(animation) = sprites[sprite].animations.find(animation)
        {
            self.clips.push(Clip { sprite, animation });
            return Clip { sprite, animation };
        }
        let cause = format!("the interface shows a sprite of this name, and needs its animation `{animation}`");
        self.report(AssetKind::Sprite, name, Problem::with_file(&self.assets.file_of(AssetKind::Sprite, name), cause));
        Clip::default()
    }

    fn optional_effect(&mut self, name: &str) -> Option<Id<Effect>> {
        let found = self.assets.presentation.effects.find(name);
        self.effects.extend(found);
        found
    }

    fn effect(&mut self, name: &str) -> Id<Effect> {
        self.optional_effect(name).unwrap_or_else(|| {
            let folder = self.assets.folder.join(AssetKind::Effect.folder());
            let cause = format!("the game needs the effect `{name}`");
            self.report(AssetKind::Effect, name, Problem::with_file(&folder, cause));
            Id::default()
        })
    }

    /// Adds the problems that made the loader leave this name out, each only once, or `missing` if there are none.
    fn report(&mut self, kind: AssetKind, name: &str, missing: Problem) {
        let reasons = self.assets.problems_behind(kind, name);
        if reasons.is_empty() {
            self.problems.push(missing);
        }
        for reason in reasons {
            if !self.problems.contains(&reason) {
                self.problems.push(reason);
            }
        }
    }
}

/// The bullet `rice`, or else the first kind that an enemy fires.
fn sample_bullet(content: &Content) -> Option<Clip> {
    let kind =
        content.bullets.find("rice").or(content.guns.items().iter().find_map(|gun| gun.bullets.first().copied()))?;
    Some(content.bullets[kind].shaped_clip.clip)
}
