//! Which way an actor faces, and how it turns.

use glam::Vec2;
use hitframe_core::geom::{degrees_of, heading, shortest_turn};

use super::Actor;
use super::actor::DOWN;
use super::course::eased;
use crate::content::{Content, Facing, Turning};

/// What an actor may face, once it has moved.
#[derive(Clone, Copy)]
pub(super) struct Bearings {
    pub ship: Vec2,
    /// Its move, without the scrolling or any knock-back.
    pub own_step: Vec2,
    /// The direction of its owner, in degrees.
    pub owner_direction: Option<f32>,
    /// The way that it faced before it moved, in degrees.
    pub previous_facing: f32,
}

/// Turns the actor as its state asks.
pub(super) fn turn_actor(content: &Content, actor: &mut Actor, bearings: Bearings) {
    let state = actor.current_state(content);
    match state.facing {
        Facing::Down => actor.facing = DOWN,
        Facing::Ship => turn_toward(actor, bearings.ship, content.rules.turn_rate),
        Facing::Owner => actor.facing = bearings.owner_direction.unwrap_or(DOWN),
        Facing::Outward if actor.owner.is_some() => face_along(actor, actor.at - actor.anchor),
        Facing::Forward | Facing::Outward => face_along(actor, bearings.own_step),
    }
    let own_turn = state.turn.map_or(0.0, |turning| change_angle(actor, turning));
    let turn = shortest_turn(bearings.previous_facing, actor.facing) + own_turn;
    actor.turn = if actor.lifetime == 0 { 0.0 } else { turn };
    actor.update_rotation();
}

/// Returns the degrees by which the actor's angle has changed.
fn change_angle(actor: &mut Actor, turning: Turning) -> f32 {
    let sign = actor.mirror().x;
    let age = (actor.age + 1) as f32;
    let before = actor.angle;
    match turning {
        Turning::Spin { rate } => {
            // The angle stays within half a turn of 0, so that a later `to` does not unwind every turn.
            actor.angle = shortest_turn(0.0, before + rate * sign);
            return rate * sign;
        }
        Turning::To { degrees, ticks } => {
            actor.angle = actor.start_angle + (degrees * sign - actor.start_angle) * eased(age / ticks as f32);
        }
        Turning::Swing { degrees, period } => {
            actor.angle = actor.start_angle + degrees * sign * heading(age / period * 360.0).x;
        }
    }
    actor.angle - before
}

fn face_along(actor: &mut Actor, direction: Vec2) {
    // Anything shorter is just the rounding of an actor that only scrolls.
    if direction.length_squared() > 1e-6 {
        actor.facing = degrees_of(direction);
    }
}

pub(super) fn turn_toward(actor: &mut Actor, place: Vec2, max_degrees: f32) {
    actor.facing += shortest_turn(actor.facing, degrees_of(place - actor.at)).clamp(-max_degrees, max_degrees);
}
