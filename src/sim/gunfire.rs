//! Enemy fire: guns and bullets that run patterns.

use glam::{Vec2, vec2};
use hitframe_core::geom::degrees_of;
use hitframe_core::sprite::Id;
use rand::RngExt;
use slotmap::{SlotMap, new_key_type};

use super::actor::DOWN;
use super::adopt::Edit;
use super::{Event, Handle, World};
use crate::content::{BulletKind, Content, FIELD, Facing, Gun};
use crate::pattern::{Host, MAX_STEPS, Script, Shot};

new_key_type! {
    pub(super) struct ScriptKey;
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gunfire {
    /// Of the bullets that have one. It is `None` only while it runs.
    scripts: SlotMap<ScriptKey, Option<(Source, Script)>>,
    /// Fired in this tick. They first run and move in the next.
    fired: Vec<Fired>,
    /// What is left in this tick for each pattern; `None` once it has run away.
    steps: Vec<Option<u32>>,
}

#[derive(Clone, Debug)]
struct Fired {
    kind: Id<BulletKind>,
    at: Vec2,
    step: Vec2,
    script: Option<ScriptKey>,
}

/// The gun that a script comes from, however many bullets back.
#[derive(Clone, Copy, Debug)]
struct Source {
    gun: Id<Gun>,
    /// Takes the pattern's own directions to the field's, and back.
    mirror: Vec2,
}

impl Gunfire {
    pub fn new(content: &Content) -> Self {
        Self { steps: vec![Some(MAX_STEPS); content.patterns.items().len()], ..Self::default() }
    }

    pub fn waiting(&self) -> usize {
        self.fired.len()
    }

    /// After a bounce, a bullet's script goes on in mirrored directions.
    pub fn reflect(&mut self, script: Option<ScriptKey>, flip: Vec2) {
        if let Some((source, _)) = script.and_then(|script| self.scripts[script].as_mut()) {
            source.mirror *= flip;
        }
    }

    pub fn forget(&mut self, script: Option<ScriptKey>) {
        if let Some(script) = script {
            self.scripts.remove(script);
        }
    }
}

impl Edit<'_> {
    /// The gun, if it is still there and its pattern is as it was, so that its running scripts still fit.
    pub fn same_gun(self, old: Id<Gun>) -> Option<Id<Gun>> {
        let new = self.same(|content| &content.guns, old)?;
        (self.old.patterns[self.old.guns[old].pattern] == self.new.patterns[self.new.guns[new].pattern]).then_some(new)
    }
}

/// The game as a script sees it.
struct Shooter<'a> {
    world: &'a mut World,
    content: &'a Content,
    source: Source,
    at: Vec2,
    holds_fire: bool,
}

impl Host for Shooter<'_> {
    fn aim(&self) -> f64 {
        degrees_of((self.world.player.at - self.at) * self.source.mirror).into()
    }

    fn rank(&self) -> f64 {
        let ranks = self.content.stages[self.world.schedule.stage].ranks.unwrap_or(self.content.rules.ranks);
        ranks[self.world.difficulty as usize].into()
    }

    fn random(&mut self) -> f64 {
        self.world.rng.random()
    }

    fn fire(&mut self, shot: Shot) {
        if self.holds_fire || !FIELD.contains(self.at) || !self.world.admit_bullet() {
            return;
        }
        let gunfire = &mut self.world.gunfire;
        gunfire.fired.push(Fired {
            kind: self.content.guns[self.source.gun].bullets[shot.bullet],
            at: self.at,
            step: shot.course.velocity() * self.source.mirror,
            script: shot.script.map(|script| gunfire.scripts.insert(Some((self.source, script)))),
        });
    }
}

impl Shooter<'_> {
    /// Whether the script has more to do. A pattern that runs away is stopped everywhere for the rest of the stage.
    fn run(mut self, script: &mut Script) -> bool {
        let pattern = self.content.guns[self.source.gun].pattern;
        let Some(mut steps) = self.world.gunfire.steps[pattern.index()] else { return false };
        let result = script.tick(&self.content.patterns[pattern], &mut self, &mut steps);
        self.world.gunfire.steps[pattern.index()] = result.is_ok().then_some(steps);
        self.world.events.extend(result.err().map(|why| Event::PatternStopped { pattern, why }));
        result.is_ok() && !script.is_finished()
    }
}

impl World {
    pub(super) fn move_bullets(&mut self, content: &Content) {
        self.bullets.advance(content);
        self.gunfire.steps.iter_mut().flatten().for_each(|steps| *steps = MAX_STEPS);
        for Fired { kind, at, step, script } in self.gunfire.fired.drain(..) {
            self.bullets.add(content, kind, at, step, script);
        }
        for index in 0..self.bullets.items.len() {
            if let Some(key) = self.bullets.items[index].script {
                self.run_bullet(content, index, key);
            }
        }
    }

    fn run_bullet(&mut self, content: &Content, index: usize, key: ScriptKey) {
        let Some((source, mut script)) = self.gunfire.scripts[key].take() else { return };
        let at = self.bullets.moves.start(index);
        let goes_on = Shooter { world: self, content, source, at, holds_fire: false }.run(&mut script);
        self.bullets.moves.set_step(index, script.velocity() * source.mirror);
        self.bullets.items[index].spent |= script.has_vanished();
        if goes_on {
            self.gunfire.scripts[key] = Some((source, script));
        } else {
            self.gunfire.forget(self.bullets.items[index].script.take());
        }
    }

    pub(super) fn fire_guns(&mut self, content: &Content, handle: Handle) {
        let actor = &mut self.cast[handle];
        let state = actor.current_state(content);
        if !actor.alive || state.guns.is_empty() {
            return;
        }
        let cursor = content.animation(actor.clip(content)).cursor_at(actor.age);
        let difficulty = self.difficulty;
        let starts =
            |gun: &Gun| gun.on.has(difficulty) && gun.frame.map_or(actor.age == 0, |frame| cursor == (frame, 0));
        let mut running = std::mem::take(&mut actor.guns);
        for &gun in state.guns.iter().filter(|&&gun| starts(&content.guns[gun])) {
            running.push((gun, Script::emitter(&content.patterns[content.guns[gun].pattern], DOWN.into())));
        }
        running.retain_mut(|(gun, script)| self.run_gun(content, handle, *gun, script));
        self.cast[handle].guns = running;
    }

    fn run_gun(&mut self, content: &Content, handle: Handle, gun: Id<Gun>, script: &mut Script) -> bool {
        let (actor, rules) = (&self.cast[handle], &content.rules);
        let at = actor.point(content, content.guns[gun].from.as_deref());
        let mirror = vec2(if actor.mirrored == content.guns[gun].mirrored { 1.0 } else { -1.0 }, 1.0);
        if actor.current_state(content).facing != Facing::Down {
            script.face((actor.facing * mirror.x).into());
        }
        let is_boss = self.cast.lineage(handle).any(|owner| self.cast[owner].fight.is_some());
        let too_near = at.distance(self.player.at) < rules.hold_fire_within || at.y > rules.hold_fire_below;
        let waiting = self.gunfire.waiting();
        let goes_on =
            Shooter { world: self, content, source: Source { gun, mirror }, at, holds_fire: too_near && !is_boss }
                .run(script);
        if self.gunfire.waiting() > waiting {
            self.events.push(Event::EnemyFired { at });
        }
        goes_on
    }

    /// An enemy bullet that comes from no pattern.
    pub(super) fn fire_plain(&mut self, kind: Id<BulletKind>, at: Vec2, step: Vec2) {
        if self.admit_bullet() {
            self.gunfire.fired.push(Fired { kind, at, step, script: None });
            self.events.push(Event::EnemyFired { at });
        }
    }

    /// A bullet whose pattern has changed or gone flies straight on.
    pub(super) fn adopt_gunfire(&mut self, edit: Edit) {
        let Gunfire { mut scripts, mut fired, .. } = std::mem::take(&mut self.gunfire);
        let guns: Vec<_> = edit.old.guns.iter().map(|(gun, ..)| edit.same_gun(gun)).collect();
        fired.retain_mut(|shot| {
            let kind = edit.same(|content| &content.bullets, shot.kind);
            shot.script.take_if(|_| kind.is_none()).map(|script| scripts.remove(script));
            kind.map(|kind| shot.kind = kind).is_some()
        });
        scripts.retain(|_, script| {
            script.as_mut().is_some_and(|(source, _)| guns[source.gun.index()].map(|gun| source.gun = gun).is_some())
        });
        let keys = self.bullets.items.iter_mut().map(|bullet| &mut bullet.script);
        for key in keys.chain(fired.iter_mut().map(|shot| &mut shot.script)) {
            key.take_if(|key| !scripts.contains_key(*key));
        }
        self.gunfire = Gunfire { scripts, fired, ..Gunfire::new(edit.new) };
    }

    /// Ends every enemy bullet. With `reward`, each turns into a pick-up.
    pub(super) fn cancel_bullets(&mut self, content: &Content, reward: bool) {
        while let Some(fired) = self.gunfire.fired.pop() {
            self.gunfire.forget(fired.script);
        }
        for index in 0..self.bullets.items.len() {
            if !std::mem::replace(&mut self.bullets.items[index].spent, true) {
                let at = self.bullets.moves.end(index);
                self.events.push(Event::Cancelled { at });
                if reward {
                    self.pickups.add(content, content.rules.cancelled_bullet, at, Vec2::ZERO, None);
                }
            }
        }
    }
}
