//! One tick of a shot that bounces.

use glam::Vec2;

use super::{Mover, Obstacles};
use crate::geom::{Rect, Separation};

/// The most bounces in one tick. After so many, a ricochet rests until the next tick.
pub const MAX_BOUNCES: u32 = 16;
/// How far a ricochet goes to leave a box that has moved onto it.
const REACH: f32 = 64.0;
/// How far clear of a turned or round box a ricochet is put, so that rounding cannot make it strike that box again.
const CLEARANCE: f32 = 0.02;

/// A move that reflects off obstacles, a leg at a time.
///
/// ```
/// use hitframe_core::glam::vec2;
/// use hitframe_core::collide::Ricochet;
/// use hitframe_core::geom::Rect;
///
/// let (ball, wall) = ([Rect::from_xywh([-2.0, -2.0, 4.0, 4.0])], [Rect::from_xywh([12.0, -99.0, 8.0, 200.0])]);
/// let mut flight = Ricochet::new(&ball, vec2(0.0, 0.0), vec2(40.0, -8.0));
/// while flight.bounce(&wall) {}
/// assert_eq!((flight.end(&wall), flight.velocity()), (vec2(-20.0, -8.0), vec2(-40.0, -8.0)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ricochet<'a> {
    mover: Mover<'a>,
    velocity: Vec2,
    /// The share of the tick that is still to be flown.
    left: f32,
    bounces: u32,
}

impl<'a> Ricochet<'a> {
    /// `boxes` are measured from `at`, and `velocity` is the whole tick's move. One that is not finite counts as none.
    pub fn new(boxes: &'a [Rect], at: Vec2, velocity: Vec2) -> Self {
        let velocity = if velocity.is_finite() { velocity } else { Vec2::ZERO };
        Self { mover: Mover::new(boxes, at), velocity, left: 1.0, bounces: 0 }
    }

    /// Where the present leg starts.
    pub fn at(&self) -> Vec2 {
        self.mover.at
    }

    /// The present leg, if nothing were in its way.
    pub fn rest(&self) -> Vec2 {
        self.velocity * self.left
    }

    /// The whole tick's move, in the direction of the present leg.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// Goes to the next obstacle and reflects, or leaves one that it is in by the shallowest side. It returns false
    /// if it meets none, or is buried too deep to leave.
    pub fn bounce(&mut self, obstacles: &(impl Obstacles + ?Sized)) -> bool {
        if !self.at().is_finite() {
            return false;
        }
        let Some(free) = self.mover.way_out(obstacles, REACH, |_| true) else { return false };
        let (at, axes) = if free != self.at() {
            (free, ((free - self.at()) * self.velocity).cmplt(Vec2::ZERO))
        } else if let Some(contact) = self.mover.contact(self.rest(), obstacles) {
            self.left *= 1.0 - contact.time;
            (contact.at, contact.axes)
        } else {
            return false;
        };
        self.mover.at = at;
        self.velocity = Vec2::select(axes, -self.velocity, self.velocity);
        self.count_bounce();
        true
    }

    /// Goes `time` of the way along the present leg, to a turned or round box, and reflects about the normal there.
    /// `contact` is the [`separation`](crate::geom::RoundedRect::separation) of its own box from that one at that time.
    /// If they overlap, it leaves by the shortest way. It returns false if it has had all its bounces for this tick.
    pub fn glance(&mut self, time: f32, contact: Separation) -> bool {
        if self.bounces >= MAX_BOUNCES {
            return false;
        }
        self.mover.at += self.rest() * time + contact.normal * (CLEARANCE - contact.distance.min(0.0));
        self.left *= 1.0 - time;
        if self.velocity.dot(contact.normal) < 0.0 {
            self.velocity = self.velocity.reflect(contact.normal);
        }
        self.count_bounce();
        true
    }

    fn count_bounce(&mut self) {
        self.bounces += 1;
        if self.bounces >= MAX_BOUNCES {
            self.left = 0.0;
        }
    }

    /// Where the tick ends, once there is nothing more to bounce off.
    pub fn end(&self, obstacles: &(impl Obstacles + ?Sized)) -> Vec2 {
        self.mover.settle(self.at() + self.rest(), obstacles)
    }
}
