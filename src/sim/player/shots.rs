//! One player's shots in flight, and lasers.

use glam::Vec2;
use hitframe_core::geom::{degrees_of, rotation_of, shortest_turn};
use hitframe_core::sprite::Id;
use slotmap::{SlotMap, new_key_type};
use smallvec::SmallVec;

use super::aim::Aim;
use crate::content::{BulletKind, Content, FIELD};
use crate::sim::content_change::ContentChange;
use crate::sim::lasers::{Beams, Lasers, TrailKey};
use crate::sim::projectiles::{Muzzle, ShotScriptKey, ShotScripts, near_field};
use crate::sim::tick::Tick;
use crate::sim::{Handle, Pool};

new_key_type! {
    struct PiercedKey;
}

#[derive(Clone, Copy, Debug)]
struct ShotState {
    bounces_left: u8,
    is_strike: bool,
    pierced: Option<PiercedKey>,
    trail: Option<TrailKey>,
    script: Option<ShotScriptKey>,
}

#[derive(Clone, Debug)]
pub(in crate::sim) struct Shots {
    pool: Pool<BulletKind>,
    /// These share the pool's indices.
    states: Vec<ShotState>,
    /// The enemies that each piercing shot has gone through. Few shots have any, so the lists are kept apart.
    pierced: SlotMap<PiercedKey, SmallVec<[Handle; 4]>>,
    lasers: Lasers,
    /// The number of shots that can still bounce.
    bouncing: usize,
    scripts: ShotScripts,
    /// It is false only if no shot will home again.
    may_home: bool,
}

impl Shots {
    pub(super) fn new(content: &Content) -> Self {
        Self {
            pool: Pool::default(),
            states: Vec::new(),
            pierced: SlotMap::default(),
            lasers: Lasers::default(),
            bouncing: 0,
            scripts: ShotScripts::new(content),
            may_home: false,
        }
    }

    pub(super) fn scripts_mut(&mut self) -> &mut ShotScripts {
        &mut self.scripts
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

    /// How many bullets they count as, toward the limit on live bullets.
    pub fn weight(&self, content: &Content) -> usize {
        self.pool.len() + self.lasers.trails.weight() + self.scripts.waiting_weight(content)
    }

    pub fn add(&mut self, content: &Content, kind: Id<BulletKind>, start: Vec2, step: Vec2) {
        self.pool.add(content, kind, start, step);
        let trail = self.lasers.trails.start(content, kind, start);
        let bounces_left = content.bullets[kind].bounces;
        self.bouncing += usize::from(bounces_left > 0);
        self.may_home |= content.bullets[kind].homing.is_some();
        self.states.push(ShotState { bounces_left, is_strike: false, pierced: None, trail, script: None });
    }

    /// Adds one of the shots of a strike.
    pub(super) fn add_to_strike(&mut self, content: &Content, kind: Id<BulletKind>, start: Vec2, step: Vec2) {
        self.add(content, kind, start, step);
        self.states[self.pool.len() - 1].is_strike = true;
    }

    /// Brings a shot into the cache. Done for many shots in a row, their waits for memory overlap.
    #[inline]
    pub fn preload(&self, index: usize) {
        std::hint::black_box((self.states[index], self.pool.items()[index].kind(), self.pool.is_spent(index)));
    }

    pub fn is_strike(&self, index: usize) -> bool {
        self.states[index].is_strike
    }

    /// Ends what is left of the last strike.
    pub(super) fn end_strike(&mut self) {
        for (index, state) in self.states.iter().enumerate() {
            if state.is_strike {
                self.pool.spend(index);
            }
        }
    }

    /// Starts a tick: the shots that patterns fired in the last one enter, and those that can steer choose their moves.
    pub(super) fn advance(&mut self, tick: &mut Tick, aim: &mut Aim) {
        let content = tick.content;
        self.pool.advance(content);
        self.lasers.beams.advance(content);
        self.scripts.start_tick(tick);
        while let Some(shot) = self.scripts.take_fired() {
            self.add(content, shot.kind, shot.at, shot.step);
            self.states[self.pool.len() - 1].script = shot.script;
        }
        if !self.scripts.is_empty() {
            self.run_scripts(tick, aim);
        }
        if std::mem::take(&mut self.may_home) {
            self.home(content, aim);
        }
    }

    fn run_scripts(&mut self, tick: &mut Tick, aim: &mut Aim) {
        for index in 0..self.pool.len() {
            let Some(key) = self.states[index].script else { continue };
            let at = self.pool.moves().start(index);
            // With no enemy, a shot aims the way that it is going.
            let ahead = at + self.pool.moves().step(index).normalize_or(Vec2::NEG_Y) * FIELD.max.y;
            let target = aim.nearest_to(at, self.pierced(index)).unwrap_or(ahead);
            let steering = self.scripts.steer(tick, key, Muzzle { at, target, holds_fire: false });
            if let Some(steering) = &steering {
                self.pool.set_step(tick.content, index, steering.step);
                if steering.has_vanished {
                    self.pool.spend(index);
                }
            }
            if !steering.is_some_and(|steering| steering.goes_on) {
                self.scripts.remove(self.states[index].script.take());
            }
        }
    }

    /// Turns each homing shot toward its nearest enemy. One that has a script obeys that first.
    fn home(&mut self, content: &Content, aim: &mut Aim) {
        for index in 0..self.pool.len() {
            let Some(homing) = content.bullets[self.pool.items()[index].kind()].homing else { continue };
            let age = self.pool.age(index);
            if age > homing.after + homing.ticks {
                continue;
            }
            self.may_home = true;
            let at = self.pool.moves().start(index);
            if age > homing.after
                && self.scripts.is_over(self.states[index].script)
                && let Some(target) = aim.nearest_to(at, self.pierced(index))
            {
                let step = self.pool.moves().step(index);
                let turn = shortest_turn(degrees_of(step), degrees_of(target - at)).clamp(-homing.turn, homing.turn);
                self.pool.set_step(content, index, rotation_of(turn).rotate(step));
            }
        }
    }

    /// Moves the trails on, once their heads' moves are settled.
    pub fn follow_trails(&mut self) {
        let keys = self.states.iter().map(|state| state.trail);
        self.lasers.trails.follow(self.pool.ends_of(keys));
    }

    pub fn can_any_bounce(&self) -> bool {
        self.bouncing > 0
    }

    pub fn can_bounce(&self, index: usize) -> bool {
        self.states[index].bounces_left > 0
    }

    /// Makes a shot's move end at `end`, and go on from there by `step`. If it `has_turned`, that uses up a bounce
    /// and ends its script.
    pub fn bounce(&mut self, content: &Content, index: usize, end: Vec2, step: Vec2, has_turned: bool) {
        self.pool.set_end(content, index, end, step);
        if has_turned {
            self.scripts.remove(self.states[index].script.take());
            self.states[index].bounces_left -= 1;
            self.bouncing -= usize::from(!self.can_bounce(index));
        }
    }

    /// The enemies that a shot has gone through.
    pub fn pierced(&self, index: usize) -> &[Handle] {
        self.states[index].pierced.map_or(&[], |key| &self.pierced[key])
    }

    pub fn pierce(&mut self, index: usize, enemy: Handle) {
        let key = *self.states[index].pierced.get_or_insert_with(|| self.pierced.insert(SmallVec::new()));
        self.pierced[key].push(enemy);
    }

    pub fn spend(&mut self, index: usize) {
        self.pool.spend(index);
    }

    pub fn remove_finished(&mut self, content: &Content) {
        self.pool.remove_finished(content, near_field(), |index| {
            remove(&mut self.states, &mut self.pierced, &mut self.scripts, &mut self.bouncing, index)
        });
    }

    pub(super) fn hot_reload(&mut self, change: ContentChange) {
        self.lasers.hot_reload(change);
        self.scripts.hot_reload(change);
        self.may_home = true;
        self.pool.hot_reload(change, |index| {
            remove(&mut self.states, &mut self.pierced, &mut self.scripts, &mut self.bouncing, index)
        });
    }
}

fn remove<T>(
    states: &mut Vec<ShotState>,
    pierced: &mut SlotMap<PiercedKey, T>,
    scripts: &mut ShotScripts,
    bouncing: &mut usize,
    index: usize,
) {
    let state = states.swap_remove(index);
    *bouncing -= usize::from(state.bounces_left > 0);
    scripts.remove(state.script);
    if let Some(key) = state.pierced {
        pierced.remove(key);
    }
}
