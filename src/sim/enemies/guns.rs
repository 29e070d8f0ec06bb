//! An actor's guns: when each starts, where it fires from, and when it holds its fire.

use glam::{Vec2, vec2};
use hitframe_core::geom::degrees_of;

use super::Actor;
use super::actor::DOWN;
use super::actors::Actors;
use crate::content::{FIELD, Facing, Trigger};
use crate::pattern::Script;
use crate::sim::Handle;
use crate::sim::lasers::{BeamStart, Beams};
use crate::sim::projectiles::{EnemyBullets, Muzzle, Source};
use crate::sim::ship_positions::ShipPositions;
use crate::sim::tick::Tick;

/// The guns aim at `ship`, and hold their fire near any of the `ships`.
pub(super) fn fire_guns(
    tick: &mut Tick,
    actors: &mut Actors,
    handle: Handle,
    ship: Vec2,
    ships: &ShipPositions,
    bullets: &mut EnemyBullets,
) {
    let content = tick.content;
    let actor = &mut actors[handle];
    let state = actor.current_state(content);
    if !actor.is_alive || state.guns.is_empty() {
        return;
    }
    let mut running = std::mem::take(&mut actor.guns);
    let cursor = || content.animation(actor.clip(content)).cursor_at(actor.age);
    for &id in &state.guns {
        let gun = &content.guns[id];
        let is_due = gun.frame.map_or(actor.age == 0, |frame| cursor() == (frame, 0));
        if is_due && gun.on.has(tick.difficulty) {
            running.push((id, Script::emitter(&content.patterns[gun.pattern], DOWN.into())));
        }
    }

    let actor = &actors[handle];
    let is_boss = actors.fight_of(handle).is_some();
    let shooter = Some(actors.root_of(handle));
    running.retain_mut(|(id, script)| {
        let gun = &content.guns[*id];
        let at = actor.point(content, gun.from.as_deref());
        let mirror = vec2(if actor.mirrored == gun.mirrored { 1.0 } else { -1.0 }, 1.0);
        if state.facing != Facing::Down || state.turn.is_some() || actor.angle != 0.0 {
            script.face((actor.direction() * mirror.x).into());
        }
        let is_unfair =
            at.distance(ships.nearest_to(at)) < content.rules.hold_fire_within || at.y > content.rules.hold_fire_below;
        let muzzle = Muzzle { at, target: ship, holds_fire: is_unfair && !is_boss };
        bullets.run_gun(tick, Source { gun: *id, mirror, shooter }, muzzle, script)
    });
    actors[handle].guns = running;
}

/// Holds the actor's beams on their points, and starts those that are due. A gun that is off the field has no beam.
pub(super) fn fire_beams(tick: &mut Tick, actor: &mut Actor, handle: Handle, ship: Vec2, beams: &mut Beams) {
    let content = tick.content;
    let guns = &actor.current_state(content).beam_guns;
    if !actor.is_alive || guns.is_empty() {
        return;
    }
    let mut held = std::mem::take(&mut actor.beams);
    held.retain(|&(gun, key)| {
        let origin = actor.point(content, guns[gun].from.as_deref());
        FIELD.contains(origin) && beams.hold(tick, key, origin, actor.turn)
    });
    for (index, gun) in guns.iter().enumerate() {
        let is_due = match gun.trigger {
            Trigger::Frame(frame) => content.animation(actor.clip(content)).cursor_at(actor.age) == (frame, 0),
            // Only 0 is a multiple of 0, so a beam that does not repeat starts once.
            Trigger::Timer { after, every } => {
                actor.age.checked_sub(after).is_some_and(|since| since.is_multiple_of(every.unwrap_or(0)))
            }
        };
        let origin = actor.point(content, gun.from.as_deref());
        if is_due && gun.on.has(tick.difficulty) && FIELD.contains(origin) {
            let mirrored = actor.mirrored != gun.mirrored;
            let ahead = if gun.aims { degrees_of(ship - origin) } else { actor.direction() };
            let direction = ahead + if mirrored { -gun.direction } else { gun.direction };
            let start = BeamStart { kind: gun.beam, owner: Some(handle), origin, direction, mirrored };
            held.extend(beams.start(tick, start).map(|key| (index, key)));
        }
    }
    actor.beams = held;
}
