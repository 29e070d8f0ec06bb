//! A pattern on its own: one emitter and a target that stands still. Traces and previews run here.

use glam::{Vec2, vec2};
use hitframe_core::geom::degrees_of;

use super::{Host, MAX_STEPS, Pattern, Runaway, Script, Shot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TracedShot {
    pub at: Vec2,
    pub direction: f64,
    pub speed: f64,
}

struct Object {
    at: Vec2,
    step: Vec2,
    script: Option<Box<Script>>,
}

pub struct Range {
    pub target: Vec2,
    rank: f64,
    emitter: Object,
    bullets: Vec<Object>,
}

struct Surroundings<'a, R> {
    at: Vec2,
    target: Vec2,
    rank: f64,
    random: R,
    fired: &'a mut Vec<(Vec2, Shot)>,
}

impl<R: FnMut() -> f64> Host for Surroundings<'_, R> {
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
}

impl Range {
    pub const EMITTER: Vec2 = vec2(240.0, 160.0);

    pub fn new(pattern: &Pattern, rank: f64) -> Self {
        let script = Some(Box::new(Script::emitter(pattern, 180.0)));
        let emitter = Object { at: Self::EMITTER, step: Vec2::ZERO, script };
        Self { target: vec2(300.0, 560.0), rank, emitter, bullets: Vec::new() }
    }

    /// Each object runs its actions and then moves. Returns the shots fired, which first run in the next tick.
    pub fn tick(&mut self, pattern: &Pattern, random: impl FnMut() -> f64) -> Result<Vec<TracedShot>, Runaway> {
        let (mut fired, mut steps) = (Vec::new(), MAX_STEPS);
        let mut host = Surroundings { at: Vec2::ZERO, target: self.target, rank: self.rank, random, fired: &mut fired };
        for object in std::iter::once(&mut self.emitter).chain(&mut self.bullets) {
            if let Some(script) = object.script.as_mut().filter(|script| !script.is_finished()) {
                host.at = object.at;
                script.tick(pattern, &mut host, &mut steps)?;
                object.step = script.velocity();
            }
            object.at += object.step;
        }
        self.bullets.retain(|bullet| !bullet.script.as_deref().is_some_and(Script::has_vanished));
        let launch = |(at, shot): (Vec2, Shot)| {
            self.bullets.push(Object { at, step: shot.course.velocity(), script: shot.script.map(Box::new) });
            TracedShot { at, direction: shot.course.direction, speed: shot.course.speed }
        };
        Ok(fired.into_iter().map(launch).collect())
    }

    /// Each bullet's position and step.
    pub fn bullets(&self) -> impl ExactSizeIterator<Item = (Vec2, Vec2)> {
        self.bullets.iter().map(|bullet| (bullet.at, bullet.step))
    }

    /// Keeps the bullets that pass a test of their position, and of whether they have actions left to run.
    pub fn retain(&mut self, keep: impl Fn(Vec2, bool) -> bool) {
        self.bullets
            .retain(|bullet| keep(bullet.at, bullet.script.as_ref().is_some_and(|script| !script.is_finished())));
    }

    /// Whether the emitter has ended and no bullet is left.
    pub fn is_over(&self) -> bool {
        self.bullets.is_empty() && self.emitter.script.as_deref().is_none_or(Script::is_finished)
    }
}
