//! All the live enemies, and everything that the rest of the rules may do to them.

use std::ops::Index;

use glam::Vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Hitbox, Id};

use super::actors::Actors;
use super::behaviour::{change_state, play_state, track_opening};
use super::boss::{AttackEnd, begin_attack, run_timer, skip_to_attack};
use super::course::Course;
use super::guns::{fire_beams, fire_guns};
use super::hot_reload::reload_actors;
use super::movement::move_actor;
use super::targeting::target_of;
use super::transitions::Situation;
use super::{Actor, Fight, Foresight};
use crate::content::{Boss, Content, Difficulty, Enemy, Entrance, FIELD, Layer, PickupKind, ShotReturn, State};
use crate::sim::barriers::{Barriers, Solid};
use crate::sim::content_change::ContentChange;
use crate::sim::projectiles::EnemyBullets;
use crate::sim::recoil::Recoil;
use crate::sim::ship_positions::ShipPositions;
use crate::sim::stage::StageState;
use crate::sim::tick::Tick;
use crate::sim::{Event, Handle, Schedule};

#[derive(Clone, Debug, Default)]
pub struct Enemies {
    actors: Actors,
    /// The `solid` boxes that block ships, as they lay after the actors' last turns.
    solids: Vec<Solid>,
}

impl Enemies {
    pub fn get(&self, handle: Handle) -> Option<&Actor> {
        self.actors.get(handle)
    }

    /// The actors from the oldest, so owners come before their parts.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Handle, &Actor)> {
        self.actors.iter()
    }

    pub fn count(&self) -> usize {
        self.actors.order().len()
    }

    /// The actor at an index of [`Self::iter`].
    pub fn handle_at(&self, index: usize) -> Handle {
        self.actors.order()[index]
    }

    /// The actor, its owner, that one's owner, and so on.
    pub fn with_owners(&self, handle: Handle) -> impl Iterator<Item = Handle> {
        self.actors.with_owners(handle)
    }

    /// The topmost of the actor's owners, or the actor itself if it has none.
    pub fn root_of(&self, handle: Handle) -> Handle {
        self.actors.root_of(handle)
    }

    /// The actor's pose now and on the coming ticks, with a ship at `ship`.
    pub fn foresee<'a>(
        &'a self,
        content: &'a Content,
        difficulty: Difficulty,
        handle: Handle,
        ship: Vec2,
    ) -> Foresight<'a> {
        Foresight::new(Situation { content, difficulty, actors: &self.actors, ship }, handle)
    }

    /// The position of the ship that an actor aims at.
    pub(in crate::sim) fn target_of(&self, content: &Content, handle: Handle, ships: &ShipPositions) -> Vec2 {
        target_of(content, &self.actors, handle, ships)
    }

    /// Whether the actor is a boss, or is attached to one.
    pub(in crate::sim) fn is_of_boss(&self, handle: Handle) -> bool {
        self.actors.fight_of(handle).is_some()
    }

    /// The actor that loses HP when this one is damaged: itself, or the nearest of its owners that has any.
    pub fn hp_owner(&self, content: &Content, handle: Handle) -> Option<Handle> {
        self.with_owners(handle).find(|&owner| content.enemies[self[owner].kind].hp.is_some())
    }

    /// The actor that loses HP when this box of this actor is struck. There is none behind armour.
    pub(in crate::sim) fn hp_behind(&self, content: &Content, handle: Handle, hitbox: &Hitbox) -> Option<Handle> {
        if hitbox.kind == BoxKind::Hurt { self.hp_owner(content, handle) } else { None }
    }

    /// The first boss that is on the field.
    pub fn boss<'a>(&'a self, content: &'a Content) -> Option<(&'a Actor, &'a Boss, Fight)> {
        self.iter().find_map(|(_, actor)| {
            let fight = actor.fight?;
            Some((actor, content.enemies[actor.kind].boss.as_ref()?, fight))
        })
    }

    /// The `solid` boxes that block ships, each with its move in the last tick.
    pub fn solid_moves(&self) -> impl Iterator<Item = (Rect, Vec2)> {
        self.solids.iter().map(|solid| (solid.rect, solid.step))
    }

    /// All that blocks a ship: these enemies' `solid` boxes, and the stage's walls.
    pub(in crate::sim) fn barriers<'a>(&'a self, content: &Content, stage: &'a StageState) -> Barriers<'a> {
        barriers(content, stage, &self.solids)
    }

    /// The scroll speed while a boss or a state holds the stage's clock.
    pub(in crate::sim) fn held_scroll(&self, content: &Content) -> Option<f32> {
        let holds = |(_, actor): (_, &Actor)| actor.is_alive && actor.current_state(content).holds_stage;
        let boss_scroll = self.iter().find_map(|(_, actor)| Some(actor.fight?.scroll));
        boss_scroll.or_else(|| self.iter().any(holds).then_some(0.0))
    }

    /// The rank that patterns read: the stage's, and more for each HITFRAME that the boss has taken in this attack.
    pub(in crate::sim) fn raised_rank(&self, content: &Content, rank: f32) -> f32 {
        let (Some(rules), Some((.., fight))) = (&content.rules.hitframe, self.boss(content)) else { return rank };
        (rank + rules.fiercer * fight.hitframes as f32).min(1.0)
    }

    /// Whether any enemy is left that the stage must wait for.
    pub(in crate::sim) fn keep_stage_going(&self, content: &Content, schedule: &Schedule) -> bool {
        // What stands on the ground stays for good once the scrolling has stopped, so it is not waited for.
        let has_stopped = schedule.scroll_speed() == 0.0 && content.stages[schedule.stage()].scroll > 0.0;
        let is_stranded = |actor: &Actor| has_stopped && content.enemies[actor.kind].layer.scrolls();
        self.iter().any(|(_, actor)| actor.fight.is_some() || actor.is_alive && !is_stranded(actor))
    }

    /// Adds an enemy that belongs to no wave.
    pub(in crate::sim) fn add(
        &mut self,
        content: &Content,
        kind: Id<Enemy>,
        at: Vec2,
        mirrored: bool,
    ) -> Option<Handle> {
        self.actors.add(Actor::new(content, kind, at, mirrored))
    }

    /// Makes an enemy that has just been added start in this state. A boss is then in the midst of that `attack`.
    pub(in crate::sim) fn start_in(
        &mut self,
        content: &Content,
        handle: Handle,
        state: Id<State>,
        attack: Option<usize>,
    ) {
        let actor = &mut self.actors[handle];
        if let Some(attack) = attack {
            skip_to_attack(content, actor, attack);
            begin_attack(content, actor);
        }
        actor.course = None;
        actor.next_state = Some(state);
    }

    /// Lets in one enemy of a wave.
    pub(in crate::sim) fn enter(&mut self, content: &Content, entrance: &Entrance, schedule: &Schedule) {
        let mut at = entrance.at;
        if entrance.site {
            at.y = FIELD.max.y + schedule.scrolled() - at.y;
        }
        let mut actor = Actor::new(content, entrance.enemy, at, entrance.mirrored);
        actor.course = entrance.motion.map(|motion| Course::new(motion, at));
        actor.extra_drop = entrance.drop;
        if let Some(fight) = &mut actor.fight {
            fight.scroll = entrance.scroll;
        }
        if let Some(attack) = schedule.only_attack() {
            skip_to_attack(content, &mut actor, attack);
        }
        self.actors.add(actor);
    }

    /// Each actor in turn changes its state, moves, spawns and fires.
    pub(in crate::sim) fn take_turns(
        &mut self,
        tick: &mut Tick,
        stage: &StageState,
        ships: &ShipPositions,
        bullets: &mut EnemyBullets,
    ) {
        let barriers = barriers(tick.content, stage, &self.solids);
        let actors = &mut self.actors;
        // Those that are spawned meanwhile join the end of the list, and take their turn in this tick too.
        let mut index = 0;
        while let Some(&handle) = actors.order().get(index) {
            let ship = target_of(tick.content, actors, handle, ships);
            change_state(tick, actors, handle, ship);
            move_actor(tick, actors, handle, ship, barriers);
            play_state(tick, actors, handle);
            track_opening(tick, &mut actors[handle]);
            fire_guns(tick, actors, handle, ship, ships, bullets);
            fire_beams(tick, &mut actors[handle], handle, ship, bullets.beams_mut());
            actors[handle].lifetime += 1;
            index += 1;
        }
        bullets.beams_mut().let_go_of_the_rest(tick.content);
        self.find_solids(tick.content);
    }

    fn find_solids(&mut self, content: &Content) {
        self.solids.clear();
        for (_, actor) in self.actors.iter() {
            let layer = content.enemies[actor.kind].layer;
            if actor.is_alive && layer != Layer::Ground {
                for (_, shape) in actor.pose(content).boxes_of(BoxKind::Solid) {
                    self.solids.push(Solid { rect: shape.rect(), step: actor.step, layer });
                }
            }
        }
    }

    /// Takes `damage` from the HP of `hp_owner` for a blow on `struck`. HP stops at 0. Returns the HP that is left.
    pub(in crate::sim) fn damage(&mut self, tick: &Tick, struck: Handle, hp_owner: Handle, damage: f32) -> f32 {
        self.actors[struck].last_damaged = Some(tick.number);
        let hp = &mut self.actors[hp_owner].hp;
        *hp = (*hp - damage).max(0.0);
        *hp
    }

    /// Kills an actor and all that is attached to it. Returns the pick-ups that it drops.
    pub(in crate::sim) fn kill<'a>(
        &mut self,
        content: &'a Content,
        handle: Handle,
    ) -> impl Iterator<Item = Id<PickupKind>> + use<'a> {
        self.actors.for_each_attached(handle, |attached| {
            attached.is_alive = false;
            attached.is_finished |= attached.is_attached_spawn();
        });
        let actor = &mut self.actors[handle];
        let enemy = &content.enemies[actor.kind];
        actor.is_alive = false;
        actor.next_state = enemy.dying;
        actor.is_finished |= enemy.dying.is_none();
        enemy.drops.iter().copied().chain(actor.extra_drop)
    }

    /// Kills every actor that is alive. They explode, and drop nothing.
    pub(in crate::sim) fn destroy_all(&mut self, tick: &mut Tick) {
        for index in 0..self.count() {
            let handle = self.handle_at(index);
            let actor = &self.actors[handle];
            if actor.is_alive {
                let explosion = tick.content.enemies[actor.kind].explosion;
                tick.events.extend(explosion.map(|effect| Event::Effect { at: actor.at, effect }));
                _ = self.kill(tick.content, handle);
            }
        }
    }

    pub(in crate::sim) fn heal_all(&mut self, content: &Content) {
        for actor in self.actors.all_mut() {
            actor.hp = content.enemies[actor.kind].hp.unwrap_or(0.0);
        }
    }

    pub(in crate::sim) fn knock_back(&mut self, handle: Handle, recoil: Recoil) {
        self.actors[handle].recoil = recoil;
    }

    pub(in crate::sim) fn mark_bladed(&mut self, handle: Handle) {
        self.actors[handle].history.was_bladed = true;
    }

    pub(in crate::sim) fn count_blow(&mut self, handle: Handle) {
        let hits = &mut self.actors[handle].history.hits;
        *hits = hits.saturating_add(1);
    }

    /// Uses up the actor's window for a player, and tells the actor and its owners.
    pub(in crate::sim) fn take_opening(&mut self, handle: Handle, player: usize) {
        if let Some(opening) = &mut self.actors[handle].opening {
            opening.take(player);
        }
        self.actors.for_each_with_owners(handle, |actor| {
            actor.history.was_hitframed = true;
            actor.has_paid_for_parry = false;
            if let Some(fight) = &mut actor.fight {
                fight.hitframes += 1;
            }
        });
    }

    /// Makes the actor harmless for the rest of its state, and tells the actor and its owners. Returns whether the
    /// parry pays. An enemy pays once between two HITFRAMEs, so that its fight cannot be dragged out for parries.
    pub(in crate::sim) fn parry(&mut self, handle: Handle) -> bool {
        self.actors[handle].history.is_disarmed = true;
        self.actors.for_each_with_owners(handle, |actor| actor.history.was_parried = true);
        let root = self.actors.root_of(handle);
        !std::mem::replace(&mut self.actors[root].has_paid_for_parry, true)
    }

    /// An actor shoves once in a state. Returns false if it has done so already.
    pub(in crate::sim) fn use_shove(&mut self, handle: Handle) -> bool {
        !std::mem::replace(&mut self.actors[handle].history.has_shoved, true)
    }

    /// How an actor sends a shot back, if its state does that and it is ready. It then has to wait again.
    pub(in crate::sim) fn use_shot_return(&mut self, tick: &Tick, handle: Handle) -> Option<ShotReturn> {
        let actor = &mut self.actors[handle];
        let shot_return = actor.current_state(tick.content).returns?;
        if tick.number < actor.returns_from {
            return None;
        }
        actor.returns_from = tick.number + shot_return.every;
        Some(shot_return)
    }

    pub(in crate::sim) fn forfeit_no_miss_bonus(&mut self) {
        for fight in self.actors.all_mut().filter_map(|actor| actor.fight.as_mut()) {
            fight.is_clean = false;
        }
    }

    /// Counts down the attack of an actor that is a boss, and ends it if it is beaten or out of time.
    pub(in crate::sim) fn run_boss_timer(&mut self, content: &Content, handle: Handle) -> Option<AttackEnd> {
        run_timer(content, &mut self.actors, handle)
    }

    pub(in crate::sim) fn remove_finished(&mut self) {
        self.actors.remove_finished();
    }

    pub(in crate::sim) fn hot_reload(&mut self, change: ContentChange) {
        reload_actors(change, &mut self.actors);
        self.find_solids(change.new);
    }
}

impl Index<Handle> for Enemies {
    type Output = Actor;

    fn index(&self, handle: Handle) -> &Actor {
        &self.actors[handle]
    }
}

fn barriers<'a>(content: &Content, stage: &'a StageState, solids: &'a [Solid]) -> Barriers<'a> {
    Barriers { walls: stage.walls(content), scroll: stage.schedule().scroll_step(), solids }
}
