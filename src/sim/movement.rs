//! Where an actor goes and faces, and when it has left for good.

use glam::{Vec2, vec2};
use hitframe_core::collide::Mover;
use hitframe_core::geom::{Rect, degrees_of, heading, shortest_turn};
use hitframe_core::sprite::{BoxKind, Id};

use super::actor::{DOWN, Mount};
use super::adopt::Edit;
use super::{Actor, Handle, World};
use crate::content::{Content, FIELD, Facing, Layer, Motion, TICKS_PER_SECOND};

/// An enemy that has not come onto the field by then never will.
const LONGEST_APPROACH: u32 = 30 * TICKS_PER_SECOND;
/// The share of the way to a new orbit's radii that an attached enemy goes in a tick.
const ORBIT_EASE: f32 = 0.04;

#[derive(Clone, Copy, Debug)]
pub(super) struct Movement {
    motion: Id<Motion>,
    origin: Vec2,
    /// How far walls and knock-back have put it off its course.
    astray: Vec2,
    /// Toward the ship, as the move started.
    aim: Vec2,
    age: u32,
}

impl Movement {
    pub fn new(motion: Id<Motion>, origin: Vec2) -> Self {
        Self { motion, origin, astray: Vec2::ZERO, aim: Vec2::Y, age: 0 }
    }

    pub fn adopted(self, edit: Edit) -> Option<Self> {
        Some(Self { motion: edit.same(|content| &content.motions, self.motion)?, ..self })
    }
}

/// What an actor's own move is measured against.
#[derive(Clone, Copy)]
struct Footing {
    /// How far the scrolling, or its owner, takes it in this tick.
    carry: Vec2,
    /// Its point on its owner.
    mount: Option<Vec2>,
    ship: Vec2,
}

impl World {
    pub(super) fn move_actor(&mut self, content: &Content, handle: Handle) {
        match self.cast[handle].owner {
            Some((owner, mount)) => self.move_attached(content, handle, owner, mount),
            None => self.move_freely(content, handle),
        }
    }

    fn move_attached(&mut self, content: &Content, handle: Handle, owner: Handle, mount: Mount) {
        let (holder, ship) = (&self.cast[owner], self.player.at);
        let enemy = &content.enemies[holder.kind];
        let tow = mount.part().and_then(|part| enemy.parts[part].tow);
        let leader = tow.and_then(|tow| holder.parts.get(tow.behind?.index()).copied()?);
        let leader = leader.and_then(|leader| self.cast.get(leader));
        let point = leader.map_or_else(|| holder.point(content, mount.point(enemy)), |leader| leader.at);
        let root = self.cast.lineage(handle).last().unwrap_or(owner);

        let actor = &mut self.cast[handle];
        if actor.lifetime == 0 {
            (actor.at, actor.anchor) = (point, point);
            actor.movement.iter_mut().for_each(|movement| movement.origin = point);
        }
        let carry = point - std::mem::replace(&mut actor.anchor, point);
        let to = match (tow, actor.movement) {
            (Some(tow), _) => point + (actor.at - point).clamp_length_max(tow.gap),
            (None, Some(_)) => actor.travel(content, Footing { carry, mount: Some(point), ship }),
            (None, None) => point,
        };
        (actor.step, actor.at) = (to - actor.at, to);
        actor.face(content, ship, if tow.is_some() { point - to } else { actor.step });
        if mount.part().is_some() && actor.pose(content).picture().overlaps(FIELD) {
            self.cast[root].last_seen = Some(self.ticks);
        }
    }

    fn move_freely(&mut self, content: &Content, handle: Handle) {
        let (ship, actor) = (self.player.at, &mut self.cast[handle]);
        let layer = content.enemies[actor.kind].layer;
        let carry = if layer.scrolls() { Vec2::Y * self.schedule.scroll_speed } else { Vec2::ZERO };
        let (carried, knock) = (actor.at + carry, actor.recoil.spend());
        let (wanted, course) = match knock {
            Some(step) => ((carried + step).clamp(FIELD.min.min(carried), FIELD.max.max(carried)), carried),
            None => {
                let wanted = actor.travel(content, Footing { carry, mount: None, ship });
                (wanted, wanted)
            }
        };
        let meets_walls = layer == Layer::Ground || knock.is_some();
        let to = if meets_walls { self.obey_walls(content, handle, carry, wanted) } else { wanted };

        let actor = &mut self.cast[handle];
        (actor.step, actor.at, actor.blocked) = (to - actor.at, to, to != wanted);
        if let Some(movement) = &mut actor.movement {
            movement.origin += if knock.is_some() { carry } else { Vec2::ZERO };
            movement.astray += to - course;
        }
        actor.face(content, ship, if knock.is_some() { Vec2::ZERO } else { wanted - carried });
        if actor.pose(content).picture().overlaps(FIELD) {
            actor.last_seen = Some(self.ticks);
        }
        // Its parts move after it, so it learns a tick late that they have left.
        let has_left = actor.last_seen.map_or(actor.lifetime > LONGEST_APPROACH, |tick| tick + 1 < self.ticks);
        actor.gone |= has_left && !actor.is_fighting(content);
    }

    /// How far toward `wanted` it gets. One with no `solid` box meets walls only when knocked, by its other boxes.
    fn obey_walls(&self, content: &Content, handle: Handle, carry: Vec2, wanted: Vec2) -> Vec2 {
        let actor = &self.cast[handle];
        let (pose, from) = (actor.pose(content), actor.at + carry);
        let mut boxes = pose.own_boxes(BoxKind::Solid);
        if boxes.is_empty() && actor.recoil.is_felt() {
            boxes = [BoxKind::Hurt, BoxKind::Guard].into_iter().flat_map(|kind| pose.own_boxes(kind)).collect();
        }
        let barriers = (self.walls(), self.solids.on_ground(Vec2::Y * self.schedule.scroll_speed));
        if Mover::new(&boxes, from).first_touch(wanted - from, &barriers).is_none() {
            return wanted;
        }
        let free = Mover::new(&boxes, from).way_out(&barriers, content.rules.slip, |_| true).unwrap_or(from);
        let to = Mover::new(&boxes, free).slide(wanted - from, &barriers);
        // Rounding in the scrolling must not count as being blocked.
        if to.abs_diff_eq(wanted, 0.01) { wanted } else { to }
    }
}

impl Actor {
    /// Where its own motion and its footing take it in this tick.
    fn travel(&mut self, content: &Content, Footing { carry, mount, ship }: Footing) -> Vec2 {
        let carried = self.at + carry;
        let Some(movement) = &mut self.movement else { return carried };
        if movement.age == 0 {
            movement.aim = (ship - self.at).normalize_or(Vec2::Y);
        }
        movement.age += 1;
        movement.origin += carry;
        let Movement { origin, astray, aim, .. } = *movement;
        let (age, mirror) = (movement.age as f32, vec2(if self.mirrored { -1.0 } else { 1.0 }, 1.0));
        let placed = |place: Vec2| match mount {
            Some(mount) => mount + place * mirror,
            None => FIELD.center() + (place - FIELD.center()) * mirror,
        };
        match content.motions[movement.motion] {
            Motion::Follow { ref path, speed } => origin + astray + path.place_at(age * speed) * mirror,
            Motion::Chase { speed, turn } => {
                self.turn_toward(ship, turn);
                carried + heading(self.facing) * speed
            }
            Motion::Glide { to, ticks } => {
                let t = (age / ticks as f32).min(1.0);
                origin + astray + (placed(to) - origin) * (t * t * (3.0 - 2.0 * t))
            }
            Motion::Drift { velocity, ease } => {
                let (wanted, own) = (velocity * mirror, self.step - carry);
                carried + if self.lifetime == 0 { wanted } else { own + (wanted - own) * ease }
            }
            Motion::Sway { reach, periods } => {
                origin + astray + reach * mirror * (age / periods).map(|turns| heading(turns * 360.0 + self.phase).x)
            }
            Motion::Orbit { radii, period } => {
                let Some(mount) = mount else {
                    return origin + astray + (heading(age / period * 360.0) + Vec2::Y) * radii * mirror;
                };
                self.phase = (self.phase + 360.0 / period).rem_euclid(360.0);
                self.radii += (radii - self.radii) * if self.lifetime == 0 { 1.0 } else { ORBIT_EASE };
                mount + heading(self.phase) * self.radii * mirror
            }
            Motion::Lunge { speed } => carried + aim * speed,
            Motion::Stalk { offset, speed, within } => {
                let within = within.map_or(FIELD, |area| Rect::spanning(placed(area.min), placed(area.max)));
                carried + (within.nearest_to(ship + offset * mirror) - carried).clamp_length_max(speed)
            }
        }
    }

    fn face(&mut self, content: &Content, ship: Vec2, own_step: Vec2) {
        let toward = match self.current_state(content).facing {
            Facing::Down => return self.facing = DOWN,
            Facing::Ship => return self.turn_toward(ship, content.rules.turn_rate),
            Facing::Outward if self.owner.is_some() => self.at - self.anchor,
            Facing::Forward | Facing::Outward => own_step,
        };
        // Less is the rounding of one that only scrolls.
        if toward.length_squared() > 1e-6 {
            self.facing = degrees_of(toward);
        }
    }

    fn turn_toward(&mut self, place: Vec2, most: f32) {
        self.facing += shortest_turn(self.facing, degrees_of(place - self.at)).clamp(-most, most);
    }
}
