//! A game that is kept at a chosen number of live bullets, to see what they cost.

use std::ops::Range;
use std::sync::Arc;

use glam::vec2;
use hitframe_core::geom::heading;

use super::random::Random;
use super::{Setup, SetupError, World};
use crate::content::{Content, FIELD};

/// The swarm has one enemy for every so many bullets.
const BULLETS_PER_ENEMY: usize = 100;
/// The share of the field, from the top, that the swarm is in.
const SWARM_DEPTH: f32 = 0.3;
/// The bullets' speeds, in units a tick.
const SPEEDS: Range<f32> = 2.0..6.0;

/// The first stage with no waves, a swarm, a ship that nothing can hit, and that many bullets.
pub fn start(content: Arc<Content>, bullets: usize) -> Result<World, SetupError> {
    let stress = content.rules.stress.ok_or(SetupError::Stress)?;
    let mut world = World::new(content, Setup::default())?;
    world.stage.schedule_mut().skip_entrances(&world.content);
    world.make_invulnerable();
    for index in 0..bullets.div_ceil(BULLETS_PER_ENEMY).max(1) {
        let share = vec2(between(&mut world.random, 0.1..0.9), between(&mut world.random, 0.05..SWARM_DEPTH));
        world.enemies.add(&world.content, stress.enemy, FIELD.size() * share, index % 2 == 1);
    }
    add_shots(&mut world, bullets, FIELD.size().y * (1.0 - SWARM_DEPTH));
    Ok(world)
}

/// Replaces the bullets that have hit or left, from the bottom edge, and heals the swarm.
pub fn top_up(world: &mut World, bullets: usize) {
    add_shots(world, bullets, SPEEDS.end);
    world.enemies.heal_all(&world.content);
}

/// Adds shots within `depth` of the bottom edge, until there are that many `bullets` in all.
fn add_shots(world: &mut World, bullets: usize, depth: f32) {
    let Some(stress) = world.content.rules.stress else { return };
    let live = world.player().shots().len() + world.bullets().len();
    let random = &mut world.random;
    for _ in live..bullets {
        let at = FIELD.max - vec2(FIELD.size().x * random.fraction(), depth * random.fraction());
        let step = heading(between(random, -12.0..12.0)) * between(random, SPEEDS);
        world.players[0].shots.add(&world.content, stress.shot, at, step);
    }
}

fn between(random: &mut Random, range: Range<f32>) -> f32 {
    range.start + (range.end - range.start) * random.fraction()
}
