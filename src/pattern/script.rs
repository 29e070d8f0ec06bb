//! One object that runs a pattern: an emitter, or a bullet with actions of its own.

use std::fmt;

use glam::{DVec2, Vec2};
use hitframe_core::geom::heading;
use smallvec::{SmallVec, smallvec};

use super::thread::{Params, Thread};
use super::{MAX_NESTING, MAX_STEPS, Pattern};

/// What a script asks of the game around it.
pub trait Host {
    /// Degrees from the object to the player.
    fn aim(&self) -> f64;
    /// The difficulty, from 0 to 1.
    fn rank(&self) -> f64;
    /// A fresh draw from 0 to 1.
    fn random(&mut self) -> f64;
    fn fire(&mut self, shot: Shot);
}

pub struct Shot {
    /// Its index in [`Pattern::bullets`].
    pub bullet: usize,
    pub course: Course,
    /// Unless it just flies straight.
    pub script: Option<Script>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Course {
    /// Degrees.
    pub direction: f64,
    /// Units a tick.
    pub speed: f64,
    /// The velocity that `accel` adds.
    pub drift: DVec2,
}

impl Course {
    pub fn velocity(&self) -> Vec2 {
        heading(self.direction.rem_euclid(360.0) as f32) * self.speed as f32 + self.drift.as_vec2()
    }
}

/// Why a pattern was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runaway {
    Steps,
    Nesting,
}

impl fmt::Display for Runaway {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Steps => write!(f, "stopped at the limit of {MAX_STEPS} steps in one tick; is a <wait> missing?"),
            Self::Nesting => write!(f, "stopped at the limit of {MAX_NESTING} actions inside one another"),
        }
    }
}

impl std::error::Error for Runaway {}

#[derive(Clone, Debug)]
pub struct Script {
    threads: SmallVec<[Thread; 1]>,
    body: Body,
}

/// What the threads of a script share.
#[derive(Clone, Debug)]
pub(super) struct Body {
    pub course: Course,
    pub vanished: bool,
}

impl Script {
    /// Runs the pattern's top actions, standing still and facing `direction`.
    pub fn emitter(pattern: &Pattern, direction: f64) -> Self {
        let threads = pattern.tops.iter().map(|&top| Thread::new(top, Params::new())).collect();
        Self { threads, body: Body { course: Course { direction, ..Course::default() }, vanished: false } }
    }

    pub(super) fn bullet(thread: Thread, course: Course) -> Self {
        Self { threads: smallvec![thread], body: Body { course, vanished: false } }
    }

    /// Runs one tick, counting `steps` down.
    pub fn tick(&mut self, pattern: &Pattern, host: &mut impl Host, steps: &mut u32) -> Result<(), Runaway> {
        self.threads.iter_mut().try_for_each(|thread| thread.tick(pattern, &mut self.body, host, steps))
    }

    /// Sets the direction that `relative` ones are measured from.
    pub fn face(&mut self, direction: f64) {
        self.body.course.direction = direction;
    }

    pub fn velocity(&self) -> Vec2 {
        self.body.course.velocity()
    }

    pub fn has_vanished(&self) -> bool {
        self.body.vanished
    }

    /// Whether it will never fire or change course again.
    pub fn is_finished(&self) -> bool {
        self.body.vanished || self.threads.iter().all(Thread::is_finished)
    }
}
