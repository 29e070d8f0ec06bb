//! Where an actor goes, and when it has left for good.

use glam::Vec2;
use hitframe_core::collide::Mover;
use hitframe_core::geom::{Rect, heading};
use hitframe_core::sprite::BoxKind;

use super::Actor;
use super::actors::Actors;
use super::boss::is_fighting;
use super::course::{Course, eased};
use super::mount::Mount;
use super::turning::{Bearings, turn_actor, turn_toward};
use crate::content::{Content, FIELD, Layer, Motion, TICKS_PER_SECOND};
use crate::sim::Handle;
use crate::sim::barriers::{Barriers, Rects};
use crate::sim::tick::Tick;

/// An enemy that has not come onto the field within this many ticks never will.
const MAX_APPROACH_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// The share of the way to a new orbit's radii that an attached enemy goes in a tick.
const ORBIT_EASE: f32 = 0.04;

pub(super) fn move_actor(tick: &Tick, actors: &mut Actors, handle: Handle, ship: Vec2, barriers: Barriers) {
    match actors[handle].owner {
        Some((owner, mount)) => move_attached(tick, actors, handle, owner, mount, ship),
        None => move_freely(tick, &mut actors[handle], ship, barriers),
    }
}

fn move_attached(tick: &Tick, actors: &mut Actors, handle: Handle, owner: Handle, mount: Mount, ship: Vec2) {
    let content = tick.content;
    let holder = &actors[owner];
    let enemy = &content.enemies[holder.kind];
    let tow = mount.part().and_then(|part| enemy.parts[part].tow);
    let leader = tow.and_then(|tow| holder.parts.get(tow.behind?.index()).copied()?);
    let point = match leader.and_then(|leader| actors.get(leader)) {
        Some(leader) => leader.at,
        None => holder.point(content, mount.point(enemy)),
    };
    let root = actors.root_of(handle);
    let owner_direction = Some(holder.direction());

    let actor = &mut actors[handle];
    let previous_facing = actor.facing;
    if actor.lifetime == 0 {
        actor.at = point;
        actor.anchor = point;
        if let Some(course) = &mut actor.course {
            course.origin = point;
        }
    }
    let carry = point - actor.anchor;
    actor.anchor = point;
    let to = match (tow, actor.course) {
        (Some(tow), _) => point + (actor.at - point).clamp_length_max(tow.gap),
        (None, Some(_)) => follow_course(content, actor, carry, Some(point), ship),
        (None, None) => point,
    };
    actor.step = to - actor.at;
    actor.at = to;
    let own_step = if tow.is_some() { point - to } else { actor.step };
    turn_actor(content, actor, Bearings { ship, own_step, owner_direction, previous_facing });
    if mount.part().is_some() && actor.pose(content).picture().overlaps(FIELD) {
        actors[root].last_seen = Some(tick.number);
    }
}

fn move_freely(tick: &Tick, actor: &mut Actor, ship: Vec2, barriers: Barriers) {
    let content = tick.content;
    let layer = content.enemies[actor.kind].layer;
    let carry = if layer.scrolls() { barriers.scroll } else { Vec2::ZERO };
    let carried = actor.at + carry;
    let previous_facing = actor.facing;
    let knock = actor.recoil.spend();
    // A knocked actor's course waits, and goes on afterwards from wherever the actor has got to.
    let (wanted, on_course) = match knock {
        Some(step) => ((carried + step).clamp(FIELD.min.min(carried), FIELD.max.max(carried)), carried),
        None => {
            let wanted = follow_course(content, actor, carry, None, ship);
            (wanted, wanted)
        }
    };
    let meets_walls = layer == Layer::Ground || knock.is_some();
    let to = if meets_walls { slide_along_walls(content, actor, carried, wanted, barriers) } else { wanted };

    actor.step = to - actor.at;
    actor.at = to;
    actor.is_blocked = to != wanted;
    if let Some(course) = &mut actor.course {
        course.origin += if knock.is_some() { carry } else { Vec2::ZERO };
        course.offset += to - on_course;
    }
    let own_step = if knock.is_some() { Vec2::ZERO } else { wanted - carried };
    turn_actor(content, actor, Bearings { ship, own_step, owner_direction: None, previous_facing });
    if actor.pose(content).picture().overlaps(FIELD) {
        actor.last_seen = Some(tick.number);
    }
    // Its parts move after it, so it learns a tick late that they have left.
    let has_left = actor.last_seen.map_or(actor.lifetime > MAX_APPROACH_TICKS, |seen| seen + 1 < tick.number);
    if has_left && !is_fighting(content, actor) {
        actor.is_finished = true;
    }
}

/// How far an actor gets `from` one place toward a `wanted` one. An actor with no `solid` box meets walls only when it
/// is knocked, and then by its other boxes.
fn slide_along_walls(content: &Content, actor: &Actor, from: Vec2, wanted: Vec2, barriers: Barriers) -> Vec2 {
    let pose = actor.pose(content);
    let mut boxes = pose.own_boxes(BoxKind::Solid);
    if boxes.is_empty() && actor.recoil.is_active() {
        boxes = [BoxKind::Hurt, BoxKind::Guard].into_iter().flat_map(|kind| pose.own_boxes(kind)).collect();
    }
    // The solids are last tick's, so the scrolling has carried them on since.
    let obstacles = barriers.solids.iter().filter(|solid| solid.layer == Layer::Obstacle);
    let in_the_way = (barriers.walls, Rects(obstacles.map(|solid| solid.rect.translated(barriers.scroll))));
    if Mover::new(&boxes, from).first_touch(wanted - from, &in_the_way).is_none() {
        return wanted;
    }
    let free =
        Mover::new(&boxes, from).way_out(&in_the_way, content.rules.max_squeeze_distance, |_| true).unwrap_or(from);
    let to = Mover::new(&boxes, free).slide(wanted - from, &in_the_way);
    // Rounding in the scrolling must not count as being blocked.
    if to.abs_diff_eq(wanted, 0.01) { wanted } else { to }
}

/// Where an actor's own motion takes it in this tick. `carry` is how far the scrolling or its owner takes it, and
/// `mount` is its point on its owner.
fn follow_course(content: &Content, actor: &mut Actor, carry: Vec2, mount: Option<Vec2>, ship: Vec2) -> Vec2 {
    let carried = actor.at + carry;
    let Some(course) = &mut actor.course else { return carried };
    if course.age == 0 {
        course.aim = (ship - actor.at).normalize_or(Vec2::Y);
    }
    course.age += 1;
    course.origin += carry;
    let Course { motion, origin, offset, aim, age } = *course;
    let age = age as f32;
    let mirror = actor.mirror();
    let placed = |place: Vec2| match mount {
        Some(mount) => mount + place * mirror,
        None => FIELD.center() + (place - FIELD.center()) * mirror,
    };
    match content.motions[motion] {
        Motion::Follow { ref path, speed } => origin + offset + path.place_at(age * speed) * mirror,
        Motion::Chase { speed, turn } => {
            turn_toward(actor, ship, turn);
            carried + heading(actor.facing) * speed
        }
        Motion::Glide { to, ticks } => origin + offset + (placed(to) - origin) * eased(age / ticks as f32),
        Motion::Drift { velocity, ease } => {
            let wanted = velocity * mirror;
            let own = actor.step - carry;
            carried + if actor.lifetime == 0 { wanted } else { own + (wanted - own) * ease }
        }
        Motion::Sway { reach, periods } => {
            origin + offset + reach * mirror * (age / periods).map(|turns| heading(turns * 360.0 + actor.phase).x)
        }
        Motion::Orbit { radii, period } => {
            let Some(mount) = mount else {
                return origin + offset + (heading(age / period * 360.0) + Vec2::Y) * radii * mirror;
            };
            actor.phase = (actor.phase + 360.0 / period).rem_euclid(360.0);
            actor.radii += (radii - actor.radii) * if actor.lifetime == 0 { 1.0 } else { ORBIT_EASE };
            mount + heading(actor.phase) * actor.radii * mirror
        }
        Motion::Lunge { speed } => carried + aim * speed,
        Motion::Stalk { offset: from_ship, speed, within } => {
            let within = within.map_or(FIELD, |area| Rect::spanning(placed(area.min), placed(area.max)));
            carried + (within.nearest_to(ship + from_ship * mirror) - carried).clamp_length_max(speed)
        }
    }
}
