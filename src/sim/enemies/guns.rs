//! An actor's guns: when each starts, where it fires from, and when it holds its fire.

use glam::{Vec2, vec2};

use super::actor::DOWN;
use super::actors::Actors;
use crate::content::Facing;
use crate::pattern::Script;
use crate::sim::Handle;
use crate::sim::projectiles::{EnemyBullets, Muzzle, Source};
use crate::sim::tick::Tick;

pub(super) fn fire_guns(tick: &mut Tick, actors: &mut Actors, handle: Handle, ship: Vec2, bullets: &mut EnemyBullets) {
    let content = tick.content;
    let actor = &mut actors[handle];
    let state = actor.current_state(content);
    if !actor.is_alive || state.guns.is_empty() {
        return;
    }
    let mut running = std::mem::take(&mut actor.guns);
    let cursor = content.animation(actor.clip(content)).cursor_at(actor.age);
    for &id in &state.guns {
        let gun = &content.guns[id];
        let is_due = gun.frame.map_or(actor.age == 0, |frame| cursor == (frame, 0));
        if is_due && gun.on.has(tick.difficulty) {
            running.push((id, Script::emitter(&content.patterns[gun.pattern], DOWN.into())));
        }
    }

    let actor = &actors[handle];
    let is_boss = actors.with_owners(handle).any(|owner| actors[owner].fight.is_some());
    running.retain_mut(|(id, script)| {
        let gun = &content.guns[*id];
        let at = actor.point(content, gun.from.as_deref());
        let mirror = vec2(if actor.mirrored == gun.mirrored { 1.0 } else { -1.0 }, 1.0);
        if state.facing != Facing::Down {
            script.face((actor.facing * mirror.x).into());
        }
        let is_unfair = at.distance(ship) < content.rules.hold_fire_within || at.y > content.rules.hold_fire_below;
        let muzzle = Muzzle { at, ship, holds_fire: is_unfair && !is_boss };
        bullets.run_gun(tick, Source { gun: *id, mirror }, muzzle, script)
    });
    actors[handle].guns = running;
}
