//! The editor's firing range: a real world with one ship, one weapon, and one target that stands still.

use std::sync::Arc;

use glam::{UVec2, Vec2};
use hitframe_core::geom::heading;
use hitframe_core::sprite::{Animation, Frame, Hitbox, Id, Play, Sprite};

use super::{Controls, Handle, Setup, World};
use crate::content::{Barrel, Content, Enemy, FIELD, Layer, Ship, Stage, State, Strike, TICKS_PER_SECOND, Weapon};

/// Where the ship is on the field, and what it does in one tick.
#[derive(Clone, Copy)]
pub struct Gunner {
    pub at: Vec2,
    /// The direction of its nose, in degrees.
    pub direction: f32,
    pub is_firing: bool,
}

pub struct FiringRange {
    world: World,
    enemy: Id<Enemy>,
    /// Where the target's pivot is on the field.
    pivot: Vec2,
    target: Option<Handle>,
    /// The ticks for which the target has been dead.
    dead_ticks: u32,
}

/// A sprite of one frame, which has no picture and no boxes.
pub(super) fn unseen_sprite() -> Sprite {
    let animation = Animation::new(Play::Loop, vec![Frame::new([0, 0, 2, 2], 1)]);
    Sprite::new("", UVec2::ZERO).with_animations([("", animation)].into_iter().collect())
}

impl FiringRange {
    /// A range on which `ship` fires `barrels` at a target with `hp`, whose pivot is on the field at `pivot`.
    /// The ship has only the `strike` that it is given.
    pub fn new(
        game: &Content,
        ship: Id<Ship>,
        barrels: &[Barrel],
        strike: Option<Strike>,
        hp: f32,
        pivot: Vec2,
    ) -> Self {
        let mut content = game.clone();
        content.ships[ship].weapons = vec![Weapon { spread: barrels.to_vec(), focus: Vec::new(), pods: Vec::new() }];
        content.ships[ship].strike = strike;
        content.rules.steel = None;
        if let Some(rules) = &mut content.rules.hitframe {
            // The editor's animation would run on through a freeze.
            rules.hit_stop_ticks = 0;
        }
        content.rules.ships = vec![ship];
        content.rules.stages = vec![content.stages.add("", Stage::default())];
        content.rules.outro_ticks = u32::MAX;
        // The target is an enemy whose character-level boxes are set on each tick.
        let target = Enemy {
            sprite: content.sprites.add("", unseen_sprite()),
            has_window: true,
            hp: Some(hp),
            layer: Layer::Ground,
            states: [("", State::default())].into_iter().collect(),
            ..Enemy::default()
        };
        let enemy = content.enemies.add("", target);

        let mut world = World::new(Arc::new(content), Setup::default()).expect("the range has a ship and a stage");
        world.make_invulnerable();
        let pivot = FIELD.nearest_to(pivot);
        let target = world.enemies.add(&world.content, enemy, pivot, false);
        Self { world, enemy, pivot, target, dead_ticks: 0 }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn pivot(&self) -> Vec2 {
        self.pivot
    }

    /// The target's HP. A second after it has died, it comes back whole.
    pub fn hp(&self) -> f32 {
        self.target.and_then(|target| self.world.enemies().get(target)).map_or(0.0, |target| target.hp())
    }

    /// Plays one tick, in which the target has these `boxes` at this `scale`.
    pub fn step(&mut self, boxes: &[Hitbox], scale: f32, gunner: Option<Gunner>) {
        let content = Arc::make_mut(&mut self.world.content);
        let sprite = &mut content.sprites[content.enemies[self.enemy].sprite];
        sprite.scale = scale;
        boxes.clone_into(&mut sprite.boxes);

        self.dead_ticks = if self.hp() > 0.0 { 0 } else { self.dead_ticks + 1 };
        if self.dead_ticks > TICKS_PER_SECOND {
            self.target = self.world.enemies.add(&self.world.content, self.enemy, self.pivot, false);
        }
        if let Some(gunner) = gunner {
            self.world.players[0].hold_at(gunner.at, heading(gunner.direction).perp());
        }
        let shoot = gunner.is_some_and(|gunner| gunner.is_firing);
        self.world.step(Controls { shoot, ..Controls::default() });
    }
}
