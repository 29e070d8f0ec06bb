//! How far an actor has got along a motion.

use glam::Vec2;
use hitframe_core::sprite::Id;

use crate::content::Motion;

#[derive(Clone, Copy, Debug)]
pub(super) struct Course {
    pub motion: Id<Motion>,
    /// Where the motion started. It is carried along by the scrolling, or by the actor's owner.
    pub origin: Vec2,
    /// How far walls and knock-back have put the actor off the motion's path.
    pub offset: Vec2,
    /// The direction of the ship as the motion started.
    pub aim: Vec2,
    /// The ticks since the motion started.
    pub age: u32,
}

impl Course {
    pub fn new(motion: Id<Motion>, origin: Vec2) -> Self {
        Self { motion, origin, offset: Vec2::ZERO, aim: Vec2::Y, age: 0 }
    }
}
