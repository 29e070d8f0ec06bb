//! A shot of a player's strike against an enemy: a HITFRAME if it lands in a window, and otherwise a miss.

use glam::Vec2;
use hitframe_core::sprite::{BoxKind, Hitbox};
use smallvec::SmallVec;

use super::damage::{Blow, PlayerTargets};
use crate::content::HitframeRules;
use crate::sim::player::StrikeState;
use crate::sim::tick::Tick;
use crate::sim::{Actor, Enemies, Event, Handle, Miss, Opening, Player, Score};

/// A strike that comes more than this many ticks after a window is not called late.
const MAX_LATE_TICKS: u32 = 30;

/// The parts of a player that a strike changes.
pub(super) struct Striker<'a> {
    /// The player's place in the world's list.
    number: usize,
    at: Vec2,
    strike: &'a mut StrikeState,
    /// The actors whose windows were open to the player as the tick began.
    open: SmallVec<[Handle; 8]>,
}

/// How a box stands to a strike.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BoxRole {
    Window,
    /// The strike flies through this `hurt` box, since a window of the same enemy may lie behind it.
    BeforeWindow,
    Ordinary,
}

impl<'a> Striker<'a> {
    pub fn new(tick: &Tick, enemies: &Enemies, number: usize, at: Vec2, strike: &'a mut StrikeState) -> Self {
        let mut striker = Self { number, at, strike, open: SmallVec::new() };
        if tick.content.rules.hitframe.is_some() {
            let open = enemies.iter().filter(|(_, actor)| striker.opening_of(tick, actor).is_some());
            striker.open = open.map(|(handle, _)| handle).collect();
        }
        striker
    }

    /// The actor's window, if this player can still take it.
    fn opening_of(&self, tick: &Tick, actor: &Actor) -> Option<Opening> {
        let rules = &tick.content.rules;
        let opening = actor.opening()?;
        let mut grace = rules.hitframe.as_ref()?.grace_ticks[tick.difficulty as usize];
        if let Some(double) = rules.double()
            && opening.is_taken()
        {
            grace = grace.max(double.grace_ticks);
        }
        (actor.is_alive() && opening.is_open_to(self.number, grace)).then_some(opening)
    }

    pub fn role_of(&self, tick: &Tick, enemies: &Enemies, handle: Handle, hitbox: &Hitbox) -> BoxRole {
        let is_open_part = |&part: &Handle| {
            enemies.root_of(part) == enemies.root_of(handle) && self.opening_of(tick, &enemies[part]).is_some()
        };
        if self.opening_of(tick, &enemies[handle]).is_some_and(|opening| opening.counts(hitbox)) {
            BoxRole::Window
        } else if hitbox.kind == BoxKind::Hurt && self.open.iter().any(is_open_part) {
            BoxRole::BeforeWindow
        } else {
            BoxRole::Ordinary
        }
    }

    /// Returns the actor whose HP lies behind the box that was struck. There is none if that was armour.
    pub fn strike(
        &mut self,
        tick: &mut Tick,
        score: &mut Score,
        targets: &mut PlayerTargets,
        blow: Blow,
    ) -> Option<Handle> {
        let content = tick.content;
        let rules = content.rules.hitframe.as_ref()?;
        let hitbox = &targets.enemies[blow.actor].pose(content).boxes[blow.box_index];
        let hp_owner = targets.enemies.hp_behind(content, blow.actor, hitbox);
        let is_new_victim = hp_owner.is_some_and(|hp_owner| self.strike.add_victim(hp_owner));
        if self.role_of(tick, targets.enemies, blow.actor, hitbox) == BoxRole::Window {
            self.land(tick, rules, score, targets, blow);
            return hp_owner;
        }
        if !self.strike.has_verdict()
            && let Some(miss) = self.miss(tick, rules, targets.enemies, blow.actor)
        {
            self.strike.miss(blow.at, miss);
        }
        if is_new_victim || hp_owner.is_none() {
            targets.strike_enemy(tick, score, Blow { damage: self.strike.damage(), ..blow });
        }
        hp_owner
    }

    fn land(
        &mut self,
        tick: &mut Tick,
        rules: &HitframeRules,
        score: &mut Score,
        targets: &mut PlayerTargets,
        blow: Blow,
    ) {
        let content = tick.content;
        let is_second = targets.enemies[blow.actor].opening().is_some_and(Opening::is_taken);
        targets.enemies.take_opening(blow.actor, self.number);
        targets.bullets.cancel_into_medals(tick, targets.enemies.root_of(blow.actor), rules, targets.pickups);
        targets.strike_enemy(tick, score, Blow { damage: self.strike.damage() * rules.damage, ..blow });
        score.add_multiplied(&content.rules, rules.score);
        score.raise_multiplier(&content.rules, |steps| steps.hitframe);
        self.strike.stay_charged(content);
        tick.tally.hitframes += u32::from(!is_second);
        tick.tally.strikes_landed += u32::from(self.strike.land());
        tick.events.push(Event::Hitframe {
            at: blow.at,
            actor: blow.actor,
            player: self.number,
            multiplier: score.multiplier(),
        });
        if is_second && content.rules.double().is_some() {
            tick.tally.doubles += 1;
            tick.events.push(Event::Double { at: blow.at });
        }
    }

    /// How the strike has missed the nearest window of the enemy that it struck, if one was near.
    fn miss(&self, tick: &Tick, rules: &HitframeRules, enemies: &Enemies, struck: Handle) -> Option<Miss> {
        let content = tick.content;
        let miss_of = |handle: Handle| {
            let opening = enemies[handle].opening().filter(|opening| !opening.is_taken_by(self.number));
            match opening.map(|opening| opening.closed_ticks()) {
                Some(0) => Some(Miss::Wide),
                Some(ticks @ 1..=MAX_LATE_TICKS) => Some(Miss::Late(ticks)),
                _ => {
                    let foresight = enemies.foresee(content, tick.difficulty, handle, self.at);
                    let window = foresight.first_window(BoxKind::Hurt, rules.tell_ticks)?;
                    (window.opens_in > 0).then_some(Miss::Early(window.opens_in))
                }
            }
        };
        let can_open = |&handle: &Handle| content.enemies[enemies[handle].kind()].has_window;
        whole_of(enemies, struck).filter(can_open).filter_map(miss_of).min_by_key(|miss| miss.ticks())
    }
}

/// Pays both players for each DOUBLE of this tick.
pub(super) fn reward_doubles(tick: &Tick, players: &mut [Player]) {
    let rules = &tick.content.rules;
    let Some(double) = rules.double() else { return };
    for _ in tick.events.iter().filter(|event| matches!(event, Event::Double { .. })) {
        for player in players.iter_mut() {
            player.score.add_multiplied(rules, double.score);
            player.score.raise_multiplier(rules, |_| double.multiplier);
        }
    }
}

/// The living actors that make up one enemy with this one.
fn whole_of(enemies: &Enemies, handle: Handle) -> impl Iterator<Item = Handle> {
    let root = enemies.root_of(handle);
    let living = enemies.iter().filter(|(_, actor)| actor.is_alive()).map(|(other, _)| other);
    living.filter(move |&other| enemies.root_of(other) == root)
}
