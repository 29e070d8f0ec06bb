//! Where an actor goes and faces, and when it has left for good.

use glam::{Vec2, vec2};

use super::actor::DOWN;
use super::adopt::Edit;
use super::{Actor, Handle, World};
use crate::content::{Content, Facing, Id, Layer, Motion, TICKS_PER_SECOND};
use crate::geom::{FIELD, degrees_of, heading, shortest_turn};

/// An enemy that has not come onto the field by then never will.
const LONGEST_APPROACH: u32 = 30 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug)]
pub(super) struct Movement {
    motion: Id<Motion>,
    origin: Vec2,
    age: u32,
}

impl Movement {
    pub fn new(motion: Id<Motion>, origin: Vec2) -> Self {
        Self { motion, origin, age: 0 }
    }

    pub fn adopted(self, edit: Edit) -> Option<Self> {
        Some(Self { motion: edit.same(|content| &content.motions, self.motion)?, ..self })
    }
}

impl World {
    pub(super) fn move_actor(&mut self, content: &Content, handle: Handle) {
        let mount = self.cast[handle].owner.map(|(owner, mount)| {
            let owner = &self.cast[owner];
            owner.point(content, mount.point(&content.enemies[owner.kind]))
        });
        let (ship, actor) = (self.player.at, &mut self.cast[handle]);
        let on_ground = content.enemies[actor.kind].layer == Layer::Ground;
        let scroll = if on_ground { Vec2::Y * self.schedule.scroll_speed } else { Vec2::ZERO };
        let to = mount.unwrap_or_else(|| actor.travel(content, ship, scroll));
        actor.step = if mount.is_some() && actor.lifetime == 0 { Vec2::ZERO } else { to - actor.at };
        actor.at = to;
        actor.face(content, ship, actor.step - scroll);
        if mount.is_none() {
            let seen = actor.pose(content).picture().overlaps(FIELD);
            actor.gone |= !seen && (actor.has_been_seen || actor.lifetime > LONGEST_APPROACH);
            actor.has_been_seen |= seen;
        }
    }
}

impl Actor {
    /// Where its own motion and the scrolling take it in this tick.
    fn travel(&mut self, content: &Content, ship: Vec2, scroll: Vec2) -> Vec2 {
        let Some(movement) = &mut self.movement else { return self.at + scroll };
        movement.age += 1;
        movement.origin += scroll;
        let (origin, age) = (movement.origin, movement.age as f32);
        let mirror = vec2(if self.mirrored { -1.0 } else { 1.0 }, 1.0);
        match content.motions[movement.motion] {
            Motion::Follow { ref path, speed } => origin + path.place_at(age * speed) * mirror,
            Motion::Chase { speed, turn } => {
                self.turn_toward(ship, turn);
                self.at + scroll + heading(self.facing) * speed
            }
            Motion::Glide { to, ticks } => {
                let t = (age / ticks as f32).min(1.0);
                origin + (FIELD.center() + (to - FIELD.center()) * mirror - origin) * (t * t * (3.0 - 2.0 * t))
            }
            Motion::Drift { velocity, ease } => {
                let (wanted, own) = (velocity * mirror, self.step - scroll);
                self.at + scroll + if self.lifetime == 0 { wanted } else { own + (wanted - own) * ease }
            }
            Motion::Sway { reach, periods } => {
                origin + reach * mirror * (age / periods).map(|turns| heading(turns * 360.0).x)
            }
        }
    }

    fn face(&mut self, content: &Content, ship: Vec2, own_step: Vec2) {
        match self.current_state(content).facing {
            Facing::Down => self.facing = DOWN,
            Facing::Forward if own_step == Vec2::ZERO => {}
            Facing::Forward => self.facing = degrees_of(own_step),
            Facing::Ship => self.turn_toward(ship, content.rules.turn_rate),
        }
    }

    fn turn_toward(&mut self, place: Vec2, most: f32) {
        self.facing += shortest_turn(self.facing, degrees_of(place - self.at)).clamp(-most, most);
    }
}
