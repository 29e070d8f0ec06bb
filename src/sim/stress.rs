//! A game that is kept at a chosen number of live bullets, to see what they cost.

use std::sync::Arc;

use glam::{Vec2, vec2};
use hitframe_core::geom::heading;
use rand::RngExt;

use super::{Actor, Setup, SetupError, World};
use crate::content::{Content, FIELD};

/// For each enemy of the swarm.
const BULLETS_EACH: usize = 100;
/// The share of the field, from the top, that the swarm is in.
const SWARM_DEPTH: f32 = 0.3;
/// Units a tick.
const SPEEDS: std::ops::Range<f32> = 2.0..6.0;

impl World {
    /// The first stage with no waves, a swarm, a ship that nothing can hit, and that many bullets.
    pub fn under_stress(content: Arc<Content>, bullets: usize) -> Result<Self, SetupError> {
        let stress = content.rules.stress.ok_or(SetupError::Stress)?;
        let mut world = Self::new(Arc::clone(&content), Setup::default())?;
        (world.schedule.next, world.player.safety) = (content.stages[world.schedule.stage].entrances.len(), u32::MAX);
        for index in 0..bullets.div_ceil(BULLETS_EACH).max(1) {
            let at = FIELD.size() * vec2(world.rng.random_range(0.1..0.9), world.rng.random_range(0.05..SWARM_DEPTH));
            world.cast.add(Actor::new(&content, stress.enemy, at, index % 2 == 1));
        }
        world.add_shots(bullets, FIELD.size().y * (1.0 - SWARM_DEPTH));
        Ok(world)
    }

    /// Replaces the bullets that have hit or left, from the bottom edge, and heals the swarm.
    pub fn top_up(&mut self, bullets: usize) {
        self.add_shots(bullets, SPEEDS.end);
        for index in 0..self.cast.order().len() {
            let handle = self.cast.order()[index];
            self.cast[handle].hp = self.content.enemies[self.cast[handle].kind].hp.unwrap_or(0.0);
        }
    }

    fn add_shots(&mut self, bullets: usize, depth: f32) {
        let Some(stress) = self.content.rules.stress else { return };
        for _ in self.shots.items.len() + self.bullets.items.len()..bullets {
            let at = FIELD.max - vec2(FIELD.size().x, depth) * Vec2::new(self.rng.random(), self.rng.random());
            let step = heading(self.rng.random_range(-12.0..12.0)) * self.rng.random_range(SPEEDS);
            self.shots.add(&self.content, stress.shot, at, step, None);
        }
    }
}
