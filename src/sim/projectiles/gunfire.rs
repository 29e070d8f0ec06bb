//! Runs the patterns of guns and of bullets, and holds what they fire until the next tick.

use glam::Vec2;
use hitframe_core::geom::degrees_of;
use hitframe_core::sprite::Id;

use super::pattern_limits::{Allowance, PatternLimits};
use super::scripts::{BulletScript, ScriptKey, Scripts, Source};
use crate::content::{BulletKind, Content, FIELD};
use crate::pattern::{Host, Script, Shot};
use crate::sim::Handle;
use crate::sim::content_change::ContentChange;
use crate::sim::tick::Tick;

/// Where a script fires from in this tick.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Muzzle {
    pub at: Vec2,
    /// The place that it aims at.
    pub target: Vec2,
    /// The script runs, but its shots are left out.
    pub holds_fire: bool,
}

/// A bullet that was fired in this tick. It first runs and moves in the next.
#[derive(Clone, Debug)]
pub(super) struct Fired {
    pub kind: Id<BulletKind>,
    pub at: Vec2,
    pub step: Vec2,
    pub script: Option<ScriptKey>,
    pub shooter: Option<Handle>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gunfire {
    /// The scripts of the bullets in `fired`. Those of the bullets in flight are elsewhere, so one can run where it lies
    /// while it fires more.
    pub scripts: Scripts,
    pub fired: Vec<Fired>,
    limits: PatternLimits,
}

impl Gunfire {
    pub fn new(content: &Content) -> Self {
        Self { limits: PatternLimits::new(content), ..Self::default() }
    }

    pub fn start_tick(&mut self, tick: &mut Tick) {
        self.limits.start_tick(tick);
    }

    /// Returns whether the script has more to do. A pattern that runs away is stopped for the rest of the stage.
    #[inline(always)]
    pub fn run(&mut self, tick: &mut Tick, source: Source, muzzle: Muzzle, script: &mut Script) -> bool {
        let content = tick.content;
        let pattern = content.guns[source.gun].pattern;
        let budget = match self.limits.allowance(tick, pattern) {
            Allowance::Run(budget) => budget,
            Allowance::Wait => return true,
            Allowance::End => return false,
        };
        let mut host = ScriptHost {
            scripts: &mut self.scripts,
            fired: &mut self.fired,
            tick,
            source,
            muzzle,
            has_met_not_finite: false,
        };
        let steps_before = budget.steps_taken();
        let result = script.tick(&content.patterns[pattern], &mut host, budget);
        let steps = budget.steps_taken() - steps_before;
        self.limits.count_steps(steps);
        if host.has_met_not_finite {
            self.limits.report_not_finite(tick, pattern);
        }
        if let Err(why) = result {
            self.limits.stop(tick, pattern, why);
            return false;
        }
        !script.is_finished()
    }

    /// Takes back the bullets that were fired in this tick.
    pub fn cancel_fired(&mut self) {
        while let Some(fired) = self.fired.pop() {
            self.scripts.remove(fired.script);
        }
    }

    pub fn hot_reload(&mut self, change: ContentChange) {
        let old = std::mem::replace(self, Self::new(change.new));
        self.scripts = old.scripts;
        self.scripts.hot_reload(change);
        for fired in old.fired {
            let script = fired.script.filter(|&key| self.scripts.contains(key));
            match change.new_id(|content| &content.bullets, fired.kind) {
                Some(kind) => self.fired.push(Fired { kind, script, ..fired }),
                None => drop(self.scripts.remove(script)),
            }
        }
    }
}

/// The game as a script sees it.
struct ScriptHost<'a, 'b> {
    scripts: &'a mut Scripts,
    fired: &'a mut Vec<Fired>,
    tick: &'a mut Tick<'b>,
    source: Source,
    muzzle: Muzzle,
    has_met_not_finite: bool,
}

impl Host for ScriptHost<'_, '_> {
    fn aim(&self) -> f64 {
        degrees_of((self.muzzle.target - self.muzzle.at) * self.source.mirror).into()
    }

    fn rank(&self) -> f64 {
        self.tick.rank.into()
    }

    fn random(&mut self) -> f64 {
        self.tick.random.fine_fraction()
    }

    fn fire(&mut self, shot: Shot) {
        let kind = self.tick.content.guns[self.source.gun].bullets[shot.bullet];
        if self.muzzle.holds_fire || !FIELD.contains(self.muzzle.at) || !self.tick.admit_bullet(kind) {
            return;
        }
        let script = shot.script.map(|script| self.scripts.insert(BulletScript { source: self.source, script }));
        self.fired.push(Fired {
            kind,
            at: self.muzzle.at,
            step: shot.course.velocity() * self.source.mirror,
            script,
            shooter: self.source.shooter,
        });
    }

    fn note_not_finite(&mut self) {
        self.has_met_not_finite = true;
    }
}
