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

/// The share of a glide or a turn that is done after this share of its time. It starts and ends slowly.
pub(super) fn eased(time: f32) -> f32 {
    let time = time.min(1.0);
    time * time * (3.0 - 2.0 * time)
}
