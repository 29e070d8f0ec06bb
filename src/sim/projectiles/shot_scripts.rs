//! Runs the patterns of one player's barrels, and those of the shots that they fire.

use glam::{Vec2, vec2};
use hitframe_core::sprite::Id;
use slotmap::{SlotMap, new_key_type};

use super::gunfire::{Fired, Gunfire};
use super::scripts::BulletScript;
use super::{Muzzle, Source};
use crate::content::{BulletKind, Content, Gun};
use crate::pattern::Script;
use crate::sim::content_change::ContentChange;
use crate::sim::tick::Tick;

new_key_type! {
    pub(in crate::sim) struct ShotScriptKey;
}

/// How a pattern's own directions lie on the field: they are mirrored first, and then turned.
#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct PatternFrame {
    pub is_mirrored: bool,
    /// The cosine and sine of the turn.
    pub rotation: Vec2,
}

#[derive(Clone, Debug)]
struct ShotScript {
    running: BulletScript,
    rotation: Vec2,
}

/// A shot that a pattern fired in the last tick.
pub(in crate::sim) struct PatternShot {
    pub kind: Id<BulletKind>,
    pub at: Vec2,
    pub step: Vec2,
    pub script: Option<ShotScriptKey>,
}

/// What a barrel's script has done in this tick.
pub(in crate::sim) struct BarrelTick {
    pub has_fired: bool,
    pub goes_on: bool,
}

/// What a shot's script has made of it in this tick.
pub(in crate::sim) struct Steering {
    pub step: Vec2,
    pub has_vanished: bool,
    pub goes_on: bool,
}

#[derive(Clone, Debug)]
pub(in crate::sim) struct ShotScripts {
    gunfire: Gunfire,
    /// The turn of each shot that waits in `gunfire`.
    rotations: Vec<Vec2>,
    scripts: SlotMap<ShotScriptKey, ShotScript>,
}

impl ShotScripts {
    pub fn new(content: &Content) -> Self {
        Self { gunfire: Gunfire::new(content), rotations: Vec::new(), scripts: SlotMap::default() }
    }

    /// Whether no shot in flight has a script.
    pub fn is_empty(&self) -> bool {
        self.scripts.is_empty()
    }

    /// The weight of the shots that have been fired, and enter on the next tick.
    pub fn waiting_weight(&self, content: &Content) -> usize {
        self.gunfire.fired.iter().map(|fired| content.bullets[fired.kind].weight()).sum()
    }

    /// Whether a shot has no script, or one that a reload has taken away.
    pub fn is_over(&self, key: Option<ShotScriptKey>) -> bool {
        key.is_none_or(|key| !self.scripts.contains_key(key))
    }

    pub fn start_tick(&mut self, tick: &mut Tick) {
        self.gunfire.start_tick(tick);
    }

    /// Takes one of the shots that wait to enter.
    pub fn take_fired(&mut self) -> Option<PatternShot> {
        let (Fired { kind, at, step, script, .. }, rotation) = self.gunfire.fired.pop().zip(self.rotations.pop())?;
        let running = self.gunfire.scripts.remove(script);
        let script = running.map(|running| self.scripts.insert(ShotScript { running, rotation }));
        Some(PatternShot { kind, at, step: rotation.rotate(step), script })
    }

    /// Runs a barrel's script for one tick.
    pub fn run_barrel(
        &mut self,
        tick: &mut Tick,
        gun: Id<Gun>,
        frame: PatternFrame,
        muzzle: Muzzle,
        script: &mut Script,
    ) -> BarrelTick {
        let source = Source { gun, mirror: vec2(if frame.is_mirrored { -1.0 } else { 1.0 }, 1.0), shooter: None };
        let goes_on = self.gunfire.run(tick, source, turned_back(muzzle, frame.rotation), script);
        let has_fired = self.gunfire.fired.len() > self.rotations.len();
        self.rotations.resize(self.gunfire.fired.len(), frame.rotation);
        BarrelTick { has_fired, goes_on }
    }

    /// Runs a shot's script for one tick. There is no steering if a reload has taken the script away.
    pub fn steer(&mut self, tick: &mut Tick, key: ShotScriptKey, muzzle: Muzzle) -> Option<Steering> {
        let ShotScript { running: BulletScript { source, script }, rotation } = self.scripts.get_mut(key)?;
        let goes_on = self.gunfire.run(tick, *source, turned_back(muzzle, *rotation), script);
        self.rotations.resize(self.gunfire.fired.len(), *rotation);
        let step = rotation.rotate(script.velocity() * source.mirror);
        Some(Steering { step, has_vanished: script.has_vanished(), goes_on })
    }

    pub fn remove(&mut self, key: Option<ShotScriptKey>) {
        if let Some(key) = key {
            self.scripts.remove(key);
        }
    }

    /// Drops the shots that wait, and the scripts whose pattern has changed or gone.
    pub fn hot_reload(&mut self, change: ContentChange) {
        self.gunfire = Gunfire::new(change.new);
        self.rotations.clear();
        self.scripts.retain(|_, ShotScript { running, .. }| {
            let Some(gun) = change.unchanged_gun(running.source.gun) else { return false };
            running.source.gun = gun;
            true
        });
    }
}

/// The muzzle, with its target where a pattern that is turned by `rotation` sees it.
fn turned_back(muzzle: Muzzle, rotation: Vec2) -> Muzzle {
    let back = vec2(rotation.x, -rotation.y);
    Muzzle { target: muzzle.at + back.rotate(muzzle.target - muzzle.at), ..muzzle }
}
