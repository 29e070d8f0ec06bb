//! The game's data, validated and with names resolved to ids. Nothing here reads a file or changes in play.

mod bullet;
mod clip;
mod difficulty;
mod enemy;
mod features;
mod field;
mod identity;
mod knock;
mod laser;
mod lint;
mod mistakes;
mod modes;
mod motion;
mod passage;
mod presentation;
mod reachable;
mod rounds;
mod rules;
mod ship;
mod stage;
mod terrain;
mod texts;
mod timing;
mod two_players;

pub use bullet::{Bat, BulletKind, Homing, PickupKind, ShapedClip};
pub use clip::Clip;
pub use difficulty::{Difficulties, Difficulty};
pub use enemy::{
    Attack, Boss, EffectName, Enemy, Facing, Gun, Layer, Next, Part, ShotReturn, Spawn, State, Tow, Transition, Turning,
};
pub use field::{FIELD, TICKS_PER_SECOND};
use hitframe_core::collide::Shapes;
use hitframe_core::sprite::{Animation, Id, Sprite, Table};
pub use identity::{Credit, HelpPage, HelpTip, Identity};
pub use knock::Knock;
pub use laser::{BeamGun, BeamKind, MAX_TRAIL_TICKS, TrailKind, Trigger};
pub use lint::{BoxList, Warning, lint_sprite};
pub use mistakes::{Mistake, Subject};
pub use modes::{Mode, Ranking, Secret};
pub use motion::{Motion, Path};
pub use presentation::{Blend, Effect, Emitter, Presentation, Prop, Scenery, SceneryLayer, Span, Turn};
pub use reachable::reachable;
pub use rounds::Round;
pub use rules::{Rules, Scoring, Stress};
pub use ship::{
    Ammunition, Barrel, Blade, Bomb, MAX_POD_FOLLOW, PodKind, PodPlace, PodStation, Ship, Strike, StrikeShot, Weapon,
};
pub use stage::{Entrance, Stage};
pub use terrain::{Brick, BrickKind, COLUMNS, Cell, MAX_ROWS, Rows, Terrain};
pub use timing::{Grade, HitframeRules, MultiplierRules, ParryRules, SteelRicochet, SteelRules};
pub use two_players::{DoubleRules, TwoPlayerRules};

use crate::pattern::Pattern;

/// All the data that the simulation depends on. It has no pictures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Content {
    pub rules: Rules,
    pub sprites: Table<Sprite>,
    /// The boxes of every frame of every bullet and pick-up.
    pub shapes: Shapes,
    pub bullets: Table<BulletKind>,
    pub beams: Table<BeamKind>,
    pub pickups: Table<PickupKind>,
    pub patterns: Table<Pattern>,
    pub guns: Table<Gun>,
    pub motions: Table<Motion>,
    pub enemies: Table<Enemy>,
    pub ships: Table<Ship>,
    pub terrains: Table<Terrain>,
    pub stages: Table<Stage>,
    pub effects: Table<EffectName>,
}

impl Content {
    pub fn animation(&self, clip: Clip) -> &Animation {
        &self.sprites[clip.sprite].animations[clip.animation]
    }

    /// The same game with its lesson as its only stage, if it has a lesson.
    pub fn lesson(&self) -> Option<Self> {
        let stages = vec![self.rules.lesson?];
        Some(Self { rules: Rules { stages, secret: None, ..self.rules.clone() }, ..self.clone() })
    }

    /// The first stage's first enemy that has a weak point and is no boss.
    pub fn example_enemy(&self) -> Option<&Enemy> {
        let has_weak_point = |enemy: &Enemy| {
            let animations = self.sprites[enemy.sprite].animations.items();
            let mut frames = animations.iter().flat_map(|animation| &animation.frames);
            frames.any(|frame| frame.boxes.iter().any(|hitbox| hitbox.is_weak_point()))
        };
        let entrances = &self.stages[self.rules.stages[0]].entrances;
        let mut enemies = entrances.iter().map(|entrance| &self.enemies[entrance.enemy]);
        enemies.find(|enemy| enemy.boss.is_none() && has_weak_point(enemy))
    }

    /// The sprites of the ships, the bullets and the pick-ups. A sprite may come more than once.
    pub fn sprites_of_every_stage(&self) -> impl Iterator<Item = Id<Sprite>> {
        let ships = self.ships.items().iter().flat_map(|ship| {
            let clips =
                [ship.bomb.as_ref().map(|bomb| bomb.clip), ship.blade.as_ref().map(|blade| blade.clip), ship.blueprint];
            let pods = ship.pods.items().iter().map(|pod| pod.clip);
            clips.into_iter().flatten().chain(pods).map(|clip| clip.sprite).chain([ship.sprite])
        });
        let bullets = self.bullets.items().iter().map(|kind| kind.shaped_clip.clip.sprite);
        ships.chain(bullets).chain(self.pickups.items().iter().map(|kind| kind.shaped_clip.clip.sprite))
    }

    /// Every enemy that can appear in a stage: those of its waves, their parts, and the enemies that they release.
    pub fn enemies_of(&self, stage: &Stage) -> Vec<Id<Enemy>> {
        self.with_parts_and_spawns(stage.entrances.iter().map(|entrance| entrance.enemy).collect())
    }

    /// These enemies, their parts, and the enemies that they release.
    pub fn with_parts_and_spawns(&self, enemies: Vec<Id<Enemy>>) -> Vec<Id<Enemy>> {
        reachable(enemies, |id| {
            let enemy = &self.enemies[id];
            enemy.spawns().map(|spawn| spawn.enemy).chain(enemy.part_enemies())
        })
    }
}
