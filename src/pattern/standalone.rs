//! Runs a pattern outside any game, with one emitter and one target. The trace and the preview both use this.

use glam::{Vec2, vec2};
use hitframe_core::geom::degrees_of;

use super::limits::{Budget, Runaway};
use super::program::Pattern;
use super::script::{Host, Script, Shot};

/// Where and how a bullet was fired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TracedShot {
    pub at: Vec2,
    pub direction: f64,
    pub speed: f64,
}

/// The emitter or a bullet.
struct Object {
    at: Vec2,
    velocity: Vec2,
    script: Option<Box<Script>>,
    /// A bullet's index in [`Pattern::bullets`].
    bullet: usize,
}

impl Object {
    /// Whether the object has actions left to run.
    fn is_running(&self) -> bool {
        self.script.as_ref().is_some_and(|script| !script.is_finished())
    }
}

pub struct StandaloneRun {
    /// The point that aimed shots fly at.
    pub target: Vec2,
    rank: f64,
    emitter: Object,
    bullets: Vec<Object>,
    /// Whether an expression has given no finite number.
    pub met_not_finite: bool,
}

struct StandaloneHost<R> {
    /// The position of the object whose script is running.
    at: Vec2,
    target: Vec2,
    rank: f64,
    random: R,
    fired: Vec<(Vec2, Shot)>,
    met_not_finite: bool,
}

impl<R: FnMut() -> f64> Host for StandaloneHost<R> {
    fn aim(&self) -> f64 {
        degrees_of(self.target - self.at).into()
    }

    fn rank(&self) -> f64 {
        self.rank
    }

    fn random(&mut self) -> f64 {
        (self.random)()
    }

    fn fire(&mut self, shot: Shot) {
        self.fired.push((self.at, shot));
    }

    fn note_not_finite(&mut self) {
        self.met_not_finite = true;
    }
}

impl StandaloneRun {
    /// Where the emitter starts.
    pub const EMITTER: Vec2 = vec2(240.0, 160.0);

    pub fn new(pattern: &Pattern, rank: f64) -> Self {
        Self::facing(pattern, rank, 180.0)
    }

    /// A run whose emitter faces this way, in degrees.
    pub fn facing(pattern: &Pattern, rank: f64, direction: f64) -> Self {
        let script = Some(Box::new(Script::emitter(pattern, direction)));
        let emitter = Object { at: Self::EMITTER, velocity: Vec2::ZERO, script, bullet: 0 };
        Self { target: vec2(300.0, 560.0), rank, emitter, bullets: Vec::new(), met_not_finite: false }
    }

    /// Lets each object run its actions and then move. It returns the shots fired, which first run in the next tick.
    pub fn tick(&mut self, pattern: &Pattern, random: impl FnMut() -> f64) -> Result<Vec<TracedShot>, Runaway> {
        let mut budget = Budget::new(true);
        let mut host = StandaloneHost {
            at: Vec2::ZERO,
            target: self.target,
            rank: self.rank,
            random,
            fired: Vec::new(),
            met_not_finite: false,
        };
        for object in std::iter::once(&mut self.emitter).chain(&mut self.bullets) {
            if let Some(script) = &mut object.script
                && !script.is_finished()
            {
                host.at = object.at;
                script.tick(pattern, &mut host, &mut budget)?;
                object.velocity = script.velocity();
            }
            object.at += object.velocity;
        }
        self.met_not_finite |= host.met_not_finite;
        self.bullets.retain(|bullet| !bullet.script.as_deref().is_some_and(Script::has_vanished));
        let mut traced = Vec::new();
        for (at, Shot { course, script, bullet }) in host.fired {
            self.bullets.push(Object { at, velocity: course.velocity(), script: script.map(Box::new), bullet });
            traced.push(TracedShot { at, direction: course.direction, speed: course.speed });
        }
        Ok(traced)
    }

    /// Each bullet's position and velocity.
    pub fn bullets(&self) -> impl ExactSizeIterator<Item = (Vec2, Vec2)> {
        self.bullets.iter().map(|bullet| (bullet.at, bullet.velocity))
    }

    /// Each bullet's index in [`Pattern::bullets`], in the order of [`Self::bullets`].
    pub fn bullet_indices(&self) -> impl Iterator<Item = usize> {
        self.bullets.iter().map(|object| object.bullet)
    }

    /// Once the emitter has ended, the ticks that are left of its last `<wait>`.
    pub fn last_wait(&self) -> Option<u32> {
        self.emitter.script.as_deref().filter(|script| script.is_finished()).map(Script::wait)
    }

    /// Starts the emitter again, and keeps the bullets.
    pub fn restart_emitter(&mut self, pattern: &Pattern, direction: f64) {
        self.emitter = Self::facing(pattern, self.rank, direction).emitter;
    }

    /// Keeps the bullets that `keep` accepts. It is given each one's position, and whether it has actions left to run.
    pub fn retain(&mut self, keep: impl Fn(Vec2, bool) -> bool) {
        self.bullets.retain(|bullet| keep(bullet.at, bullet.is_running()));
    }

    /// Whether the emitter has ended and no bullet is left.
    pub fn is_over(&self) -> bool {
        self.bullets.is_empty() && !self.emitter.is_running()
    }
}
