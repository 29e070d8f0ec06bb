//! Runs the patterns of guns and of bullets, and holds what they fire until the next tick.

use glam::Vec2;
use hitframe_core::geom::degrees_of;
use hitframe_core::sprite::Id;
use slotmap::{SlotMap, new_key_type};

use super::pattern_limits::{Allowance, PatternLimits};
use crate::content::{BulletKind, Content, FIELD, Gun};
use crate::pattern::{Host, Script, Shot};
use crate::sim::Handle;
use crate::sim::content_change::ContentChange;
use crate::sim::tick::Tick;

new_key_type! {
    pub(super) struct ScriptKey;
}

/// The gun that a script comes from, however many bullets back.
#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Source {
    pub gun: Id<Gun>,
    /// The factors that take the pattern's own directions to the field's, and back.
    pub mirror: Vec2,
    /// The enemy that has the gun, on itself or on a part. It may have gone since.
    pub shooter: Handle,
}

/// Where a script fires from in this tick.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Muzzle {
    pub at: Vec2,
    /// The position of the ship that it aims at.
    pub ship: Vec2,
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

/// What a bullet's script has decided in one tick.
pub(super) struct Steering {
    pub step: Vec2,
    pub has_vanished: bool,
    /// Whether the script has more to do. If it has not, its key is no longer valid.
    pub goes_on: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gunfire {
    /// The scripts of the bullets that have one. An entry is `None` only while it runs.
    scripts: SlotMap<ScriptKey, Option<(Source, Script)>>,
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
    pub fn run(&mut self, tick: &mut Tick, source: Source, muzzle: Muzzle, script: &mut Script) -> bool {
        let content = tick.content;
        let pattern = content.guns[source.gun].pattern;
        let mut budget = match self.limits.allowance(tick, pattern) {
            Allowance::Run(budget) => budget,
            Allowance::Wait => return true,
            Allowance::End => return false,
        };
        let mut host = ScriptHost { gunfire: self, tick, source, muzzle };
        let result = script.tick(&content.patterns[pattern], &mut host, &mut budget);
        self.limits.settle(pattern, budget);
        if let Err(why) = result {
            self.limits.stop(tick, pattern, why);
            return false;
        }
        !script.is_finished()
    }

    pub fn run_bullet(&mut self, tick: &mut Tick, key: ScriptKey, muzzle: Muzzle) -> Option<Steering> {
        let (source, mut script) = self.scripts[key].take()?;
        let goes_on = self.run(tick, source, muzzle, &mut script);
        let steering =
            Steering { step: script.velocity() * source.mirror, has_vanished: script.has_vanished(), goes_on };
        if goes_on {
            self.scripts[key] = Some((source, script));
        } else {
            self.scripts.remove(key);
        }
        Some(steering)
    }

    /// After a bounce, a bullet's script goes on in mirrored directions.
    pub fn reflect(&mut self, key: ScriptKey, flip: Vec2) {
        if let Some((source, _)) = &mut self.scripts[key] {
            source.mirror *= flip;
        }
    }

    pub fn has_script(&self, key: ScriptKey) -> bool {
        self.scripts.contains_key(key)
    }

    pub fn remove_script(&mut self, key: Option<ScriptKey>) {
        if let Some(key) = key {
            self.scripts.remove(key);
        }
    }

    /// Takes back the bullets that were fired in this tick.
    pub fn cancel_fired(&mut self) {
        while let Some(fired) = self.fired.pop() {
            self.remove_script(fired.script);
        }
    }

    /// Drops the scripts whose pattern has changed or gone, so that their bullets fly straight on.
    pub fn hot_reload(&mut self, change: ContentChange) {
        let old = std::mem::replace(self, Self::new(change.new));
        self.scripts = old.scripts;
        let guns: Vec<_> = change.old.guns.iter().map(|(gun, ..)| change.unchanged_gun(gun)).collect();
        self.scripts.retain(|_, entry| {
            let Some((source, _)) = entry else { return false };
            let Some(gun) = guns[source.gun.index()] else { return false };
            source.gun = gun;
            true
        });
        for fired in old.fired {
            let script = fired.script.filter(|&key| self.has_script(key));
            match change.new_id(|content| &content.bullets, fired.kind) {
                Some(kind) => self.fired.push(Fired { kind, script, ..fired }),
                None => self.remove_script(script),
            }
        }
    }
}

/// The game as a script sees it.
struct ScriptHost<'a, 'b> {
    gunfire: &'a mut Gunfire,
    tick: &'a mut Tick<'b>,
    source: Source,
    muzzle: Muzzle,
}

impl Host for ScriptHost<'_, '_> {
    fn aim(&self) -> f64 {
        degrees_of((self.muzzle.ship - self.muzzle.at) * self.source.mirror).into()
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
        let script = shot.script.map(|script| self.gunfire.scripts.insert(Some((self.source, script))));
        self.gunfire.fired.push(Fired {
            kind,
            at: self.muzzle.at,
            step: shot.course.velocity() * self.source.mirror,
            script,
            shooter: Some(self.source.shooter),
        });
    }

    fn note_not_finite(&mut self) {
        let pattern = self.tick.content.guns[self.source.gun].pattern;
        self.gunfire.limits.report_not_finite(self.tick, pattern);
    }
}
