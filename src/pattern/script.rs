//! One object that runs a pattern, which is an emitter or a bullet with actions of its own.

use glam::Vec2;
use smallvec::{SmallVec, smallvec};

use super::course::Course;
use super::expression::Variables;
use super::interpreter::{Body, Environment, Interpreter, Params};
use super::limits::{Budget, Runaway};
use super::program::Pattern;

/// What a script asks of the game around it.
pub trait Host {
    /// The direction from the object to its target, in degrees.
    fn aim(&self) -> f64;
    /// The value of `$rank`, which is the difficulty from 0 to 1.
    fn rank(&self) -> f64;
    /// Draws a value for `$rand`, from 0 to 1. Old replays pin the number and the order of these calls.
    fn random(&mut self) -> f64;
    /// Launches a bullet from the object's position.
    fn fire(&mut self, shot: Shot);
    /// Is told that an expression gave an infinite value, or one that is not a number. The script goes on.
    fn note_not_finite(&mut self);
}

/// A bullet that a script has just fired.
pub struct Shot {
    /// The bullet's index in [`Pattern::bullets`].
    pub bullet: usize,
    pub course: Course,
    /// A bullet with no actions has no script, and flies straight.
    pub script: Option<Script>,
}

#[derive(Clone, Debug)]
pub struct Script {
    /// An emitter has one interpreter for each top action, and a bullet has just one. They run in this order.
    interpreters: SmallVec<[Interpreter; 1]>,
    body: Body,
}

impl Script {
    /// Makes a script that runs the pattern's top actions. It starts at rest, facing `direction`.
    pub fn emitter(pattern: &Pattern, direction: f64) -> Self {
        let interpreters = pattern.tops.iter().map(|&top| Interpreter::new(top, Params::new())).collect();
        Self { interpreters, body: Body::new(Course { direction, ..Course::default() }) }
    }

    /// Becomes what [`Self::emitter`] makes, and keeps the memory that it has.
    pub fn restart(&mut self, pattern: &Pattern, direction: f64) {
        self.interpreters.resize_with(pattern.tops.len(), || Interpreter::new(0, Params::new()));
        for (interpreter, &top) in self.interpreters.iter_mut().zip(&pattern.tops) {
            interpreter.restart(top);
        }
        self.body = Body::new(Course { direction, ..Course::default() });
    }

    /// Runs one tick. Each step is paid for from the `budget`.
    #[inline]
    pub fn tick(&mut self, pattern: &Pattern, host: &mut impl Host, budget: &mut Budget) -> Result<(), Runaway> {
        budget.take_actions(self.interpreters.len())?;
        for interpreter in &mut self.interpreters {
            interpreter.tick(pattern, &mut self.body, host, budget)?;
        }
        Ok(())
    }

    /// Sets the direction that `relative` directions are measured from.
    pub fn face(&mut self, direction: f64) {
        self.body.course.direction = direction;
    }

    pub fn velocity(&self) -> Vec2 {
        self.body.course.velocity()
    }

    pub fn has_vanished(&self) -> bool {
        self.body.has_vanished
    }

    /// The ticks that are left of the longest `<wait>`. A script is finished as soon as it begins a last one.
    pub fn wait(&self) -> u32 {
        self.interpreters.iter().map(Interpreter::wait).max().unwrap_or(0)
    }

    /// Whether the script will never fire or change course again.
    pub fn is_finished(&self) -> bool {
        self.body.has_vanished || self.interpreters.iter().all(Interpreter::is_finished)
    }
}

impl<H: Host> Variables for H {
    fn rank(&self) -> f64 {
        Host::rank(self)
    }

    fn random(&mut self) -> f64 {
        Host::random(self)
    }
}

/// The interpreter knows nothing of scripts, so a new bullet gets its script here, on its way to the host.
impl<H: Host> Environment for H {
    fn aim(&self) -> f64 {
        Host::aim(self)
    }

    fn launch(&mut self, bullet: usize, course: Course, action: Option<Interpreter>) {
        let script = action.map(|action| Script { interpreters: smallvec![action], body: Body::new(course) });
        self.fire(Shot { bullet, course, script });
    }

    fn note_not_finite(&mut self) {
        Host::note_not_finite(self);
    }
}
