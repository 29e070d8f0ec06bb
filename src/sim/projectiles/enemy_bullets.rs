//! The enemies' bullets and lasers.

use glam::Vec2;
use hitframe_core::collide::PlacedMask;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::Id;

use super::bullet_walls::fly_among_walls;
use super::gunfire::{Fired, Gunfire};
use super::scripts::{BulletScript, ScriptKey, Scripts};
use super::{Muzzle, Pickups, Pool, Source, near_field};
use crate::content::{BulletKind, Content, HitframeRules};
use crate::pattern::Script;
use crate::sim::content_change::ContentChange;
use crate::sim::lasers::{Beams, Lasers, TrailKey};
use crate::sim::ship_positions::ShipPositions;
use crate::sim::tick::Tick;
use crate::sim::{Event, Handle};

#[derive(Clone, Debug)]
struct BulletState {
    script: Option<ScriptKey>,
    trail: Option<TrailKey>,
    shooter: Option<Handle>,
    meets_walls: bool,
    bounces_left: u8,
    has_grazed: bool,
}

#[derive(Clone, Debug)]
pub(in crate::sim) struct EnemyBullets {
    pool: Pool<BulletKind>,
    /// These share the pool's indices.
    states: Vec<BulletState>,
    scripts: Scripts,
    gunfire: Gunfire,
    lasers: Lasers,
}

impl EnemyBullets {
    pub fn new(content: &Content) -> Self {
        Self {
            pool: Pool::default(),
            states: Vec::new(),
            scripts: Scripts::default(),
            gunfire: Gunfire::new(content),
            lasers: Lasers::default(),
        }
    }

    pub fn pool(&self) -> &Pool<BulletKind> {
        &self.pool
    }

    pub fn lasers(&self) -> &Lasers {
        &self.lasers
    }

    pub fn beams_mut(&mut self) -> &mut Beams {
        &mut self.lasers.beams
    }

    /// The weight of the bullets in flight, and of those that have been fired and enter on the next tick.
    pub fn weight(&self, content: &Content) -> usize {
        let waiting: usize = self.gunfire.fired.iter().map(|fired| content.bullets[fired.kind].weight()).sum();
        self.pool.len() + self.lasers.trails.weight() + waiting
    }

    /// Starts a tick: last tick's shots enter, and each bullet's script chooses its move.
    pub fn advance(&mut self, tick: &mut Tick, ships: &ShipPositions) {
        let content = tick.content;
        self.pool.advance(content);
        self.lasers.beams.advance(content);
        self.gunfire.start_tick(tick);
        for Fired { kind, at, step, script, shooter } in self.gunfire.fired.drain(..) {
            self.pool.add(content, kind, at, step);
            let BulletKind { grounded, bounces, .. } = content.bullets[kind];
            let meets_walls = grounded || bounces > 0;
            let trail = self.lasers.trails.start(content, kind, at);
            let script = self.gunfire.scripts.remove(script).map(|script| self.scripts.insert(script));
            self.states.push(BulletState {
                script,
                trail,
                shooter,
                meets_walls,
                bounces_left: bounces,
                has_grazed: false,
            });
        }
        for (index, state) in self.states.iter_mut().enumerate() {
            let Some(key) = state.script else { continue };
            let at = self.pool.moves().start(index);
            let muzzle = Muzzle { at, target: ships.nearest_to(at), holds_fire: false };
            let BulletScript { source, script } = &mut self.scripts[key];
            let goes_on = self.gunfire.run(tick, *source, muzzle, script);
            self.pool.set_step(content, index, script.velocity() * source.mirror);
            if script.has_vanished() {
                self.pool.spend(index);
            }
            // A script that has vanished stays, to leave with its bullet at the end of the tick.
            if !goes_on && !script.has_vanished() {
                self.scripts.remove(state.script.take());
            }
        }
    }

    /// Runs the script of an enemy's gun for one tick. Returns whether it has more to do.
    pub fn run_gun(&mut self, tick: &mut Tick, source: Source, muzzle: Muzzle, script: &mut Script) -> bool {
        let fired_before = self.gunfire.fired.len();
        let goes_on = self.gunfire.run(tick, source, muzzle, script);
        if self.gunfire.fired.len() > fired_before {
            tick.events.push(Event::EnemyFired { at: muzzle.at });
        }
        goes_on
    }

    /// Fires one bullet that comes from no pattern.
    pub fn fire(&mut self, tick: &mut Tick, kind: Id<BulletKind>, at: Vec2, step: Vec2) {
        if tick.admit_bullet(kind) {
            self.gunfire.fired.push(Fired { kind, at, step, script: None, shooter: None });
            tick.events.push(Event::EnemyFired { at });
        }
    }

    /// Stops or bounces the bullets that meet walls. `ships` are the bounds of the hurt boxes that can be hit.
    pub fn meet_walls(&mut self, tick: &mut Tick, walls: Option<PlacedMask>, ships: &[Rect]) {
        for (index, state) in self.states.iter_mut().enumerate() {
            if !state.meets_walls || self.pool.is_spent(index) {
                continue;
            }
            let moves = self.pool.moves();
            let boxes = self.pool.own_boxes(tick.content, index);
            let contact =
                fly_among_walls(&boxes, moves.start(index), moves.step(index), &mut state.bounces_left, walls, ships);
            if let Some((end, step)) = contact.redirected {
                self.pool.set_end(tick.content, index, end, step);
                // After a bounce, a bullet's script goes on in mirrored directions.
                if let Some(key) = state.script {
                    self.scripts[key].source.mirror *= contact.flip;
                }
            }
            if let Some(at) = contact.stopped_at {
                self.pool.spend(index);
                tick.events.push(Event::WallHit { at });
            }
        }
    }

    /// Moves the trails on, once their heads' moves are settled.
    pub fn follow_trails(&mut self) {
        let keys = self.states.iter().map(|state| state.trail);
        self.lasers.trails.follow(self.pool.ends_of(keys));
    }

    /// Ends one bullet. Returns false if it had ended already.
    pub fn spend(&mut self, index: usize) -> bool {
        self.pool.spend(index)
    }

    /// Marks a bullet as having grazed. Returns false if it has grazed before, or has ended.
    pub fn graze(&mut self, index: usize) -> bool {
        !self.pool.is_spent(index) && !std::mem::replace(&mut self.states[index].has_grazed, true)
    }

    /// Ends every bullet and trail.
    pub fn cancel(&mut self, tick: &mut Tick) {
        self.cancel_each(tick, |_| {});
    }

    /// Ends every bullet and trail, and leaves a pick-up in the place of each bullet.
    pub fn cancel_into_pickups(&mut self, tick: &mut Tick, pickups: &mut Pickups) {
        let content = tick.content;
        self.cancel_each(tick, |at| pickups.place(content, content.rules.cancelled_bullet, at));
    }

    /// Ends the bullets of one enemy. Medals take the places of some, spread evenly among them.
    pub fn cancel_into_medals(
        &mut self,
        tick: &mut Tick,
        shooter: Handle,
        rules: &HitframeRules,
        pickups: &mut Pickups,
    ) {
        let is_its = |state: &BulletState| state.shooter == Some(shooter);
        let count = self.states.iter().filter(|state| is_its(state)).count();
        let spacing = count.div_ceil(rules.max_medals.max(1) as usize);
        let indices = self.states.iter().enumerate().filter(|(_, state)| is_its(state)).map(|(index, _)| index);
        for (nth, index) in indices.enumerate() {
            if self.pool.spend(index) {
                let at = self.pool.moves().end(index);
                tick.events.push(Event::Cancelled { at });
                if rules.max_medals > 0 && nth.is_multiple_of(spacing) {
                    pickups.place(tick.content, rules.medal, at);
                }
            }
        }
    }

    fn cancel_each(&mut self, tick: &mut Tick, mut cancelled: impl FnMut(Vec2)) {
        self.gunfire.cancel_fired();
        self.lasers.trails.clear();
        for index in 0..self.pool.len() {
            if self.pool.spend(index) {
                let at = self.pool.moves().end(index);
                tick.events.push(Event::Cancelled { at });
                cancelled(at);
            }
        }
    }

    pub fn remove_finished(&mut self, content: &Content) {
        self.pool.remove_finished(content, near_field(), |index| remove(&mut self.states, &mut self.scripts, index));
    }

    pub fn hot_reload(&mut self, change: ContentChange) {
        self.gunfire.hot_reload(change);
        self.scripts.hot_reload(change);
        self.lasers.hot_reload(change);
        for state in &mut self.states {
            state.script.take_if(|&mut key| !self.scripts.contains(key));
        }
        self.pool.hot_reload(change, |index| remove(&mut self.states, &mut self.scripts, index));
    }
}

/// The last bullet takes the index of the one that is removed.
fn remove(states: &mut Vec<BulletState>, scripts: &mut Scripts, index: usize) {
    let mut freed = states.swap_remove(index).script;
    // Its script takes the other's slot too. So the scripts lie in about the order in which they run, and the processor
    // fetches them ahead.
    if let (Some(freed), Some(BulletState { script: Some(moved), .. })) = (&mut freed, states.get_mut(index)) {
        scripts.swap(*freed, *moved);
        std::mem::swap(freed, moved);
    }
    scripts.remove(freed);
}
