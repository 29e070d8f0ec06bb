//! Points, the chain, the multiplier and extra lives.

use glam::Vec2;

use super::steel::SteelFire;
use crate::content::{MultiplierRules, Rules, Scoring, SteelRules};
use crate::sim::Fight;

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    points: u64,
    chain: u32,
    chain_timer: u32,
    multiplier: u32,
    /// The ticks until the multiplier steps down.
    multiplier_timer: u32,
    /// The multiplier as a boss's present attack began.
    multiplier_before_attack: u32,
    steel: SteelFire,
    /// How many of the extra lives have been earned.
    extends: usize,
}

impl Default for Score {
    fn default() -> Self {
        Self {
            points: 0,
            chain: 0,
            chain_timer: 0,
            multiplier: 1,
            multiplier_timer: 0,
            multiplier_before_attack: 1,
            steel: SteelFire::default(),
            extends: 0,
        }
    }
}

impl Score {
    pub fn points(&self) -> u64 {
        self.points
    }

    /// The number of kills in a row.
    pub fn chain(&self) -> u32 {
        self.chain
    }

    /// The ticks until the chain breaks.
    pub fn chain_timer(&self) -> u32 {
        self.chain_timer
    }

    /// The factor on the points of a kill. HITFRAMEs and parries raise it. In a game without a `[multiplier]` table,
    /// weak-point and blade kills do, and it ends with the chain.
    pub fn multiplier(&self) -> u32 {
        self.multiplier
    }

    /// The ticks until the multiplier steps down.
    pub fn multiplier_timer(&self) -> u32 {
        self.multiplier_timer
    }

    /// The ticks for which the ship's fire has met nothing but armour.
    pub fn steel_ticks(&self) -> u32 {
        self.steel.ticks()
    }

    /// Adds the points of a pick-up, a HITFRAME or a parry.
    pub(in crate::sim) fn add_multiplied(&mut self, rules: &Rules, points: u32) {
        let factor = if rules.multiplier.is_some() { self.multiplier } else { 1 };
        self.add(u64::from(points) * u64::from(factor));
    }

    /// The factor on the bonuses of a boss's attack. It cannot rise during the attack, or waiting would pay.
    pub(in crate::sim) fn bonus_factor(&self, rules: &Rules) -> u64 {
        if rules.multiplier.is_some() { self.multiplier.min(self.multiplier_before_attack).into() } else { 1 }
    }

    /// Raises the multiplier by the step that `step_of` picks from its rules, if the game has them.
    pub(in crate::sim) fn raise_multiplier(&mut self, rules: &Rules, step_of: impl Fn(MultiplierRules) -> u32) {
        let Some(multiplier) = rules.multiplier else { return };
        self.multiplier = (self.multiplier + step_of(multiplier)).min(rules.scoring.max_multiplier);
        self.multiplier_timer = multiplier.lasts_ticks;
    }

    pub(in crate::sim) fn count_shot_on_steel(&mut self, at: Vec2) {
        self.steel.count_shot(at);
    }

    /// Counts a tick of fire on steel. Each time that this drains the multiplier, it returns where the fire struck.
    pub(in crate::sim) fn drain(&mut self, steel: SteelRules) -> Option<Vec2> {
        let at = self.steel.advance(steel.drain_ticks)?;
        self.lower_multiplier();
        Some(at)
    }

    fn lower_multiplier(&mut self) {
        self.multiplier = (self.multiplier - 1).max(1);
    }

    pub(in crate::sim) fn add(&mut self, points: impl Into<u64>) {
        self.points += points.into();
    }

    /// A hit that does damage keeps the chain going, and ends a run of fire on steel.
    pub(in crate::sim) fn count_hit(&mut self, scoring: &Scoring, on_weak_point: bool) {
        self.steel = SteelFire::default();
        if on_weak_point {
            self.add(scoring.weak_hit);
        }
        if self.chain > 0 {
            self.chain_timer = scoring.chain_ticks;
        }
    }

    /// Returns the points that the kill earned. What is worth nothing, such as a boss's escorts, cannot be milked.
    /// A kill `is_skilled` if it came through a weak point or from the blade.
    pub(in crate::sim) fn count_kill(&mut self, rules: &Rules, worth: u32, is_skilled: bool) -> u64 {
        let scoring = &rules.scoring;
        if worth == 0 {
            return 0;
        }
        let for_chain = u64::from(self.chain.min(scoring.max_links)) * u64::from(scoring.chain_link);
        let points = (u64::from(worth) + for_chain) * u64::from(self.multiplier);
        self.add(points);
        self.chain += 1;
        self.chain_timer = scoring.chain_ticks;
        if is_skilled && rules.multiplier.is_none() {
            self.multiplier = (self.multiplier + 1).min(scoring.max_multiplier);
        }
        points
    }

    /// A lost ship ends the chain and the multiplier.
    pub(super) fn count_death(&mut self) {
        self.chain = 0;
        self.chain_timer = 0;
        self.multiplier = 1;
    }

    /// Counts down the chain and the multiplier. The chain waits out a boss, whose armour can leave nothing to damage
    /// for seconds.
    pub(super) fn run_timers(&mut self, rules: &Rules, fight: Option<Fight>) {
        if fight.is_none_or(|fight| fight.timer().is_none()) {
            self.multiplier_before_attack = self.multiplier;
        }
        if fight.is_none() {
            self.chain_timer = self.chain_timer.saturating_sub(1);
        }
        if self.chain_timer == 0 {
            self.chain = 0;
        }
        match rules.multiplier {
            Some(_) if self.multiplier_timer > 1 => self.multiplier_timer -= 1,
            Some(multiplier) => {
                self.lower_multiplier();
                self.multiplier_timer = multiplier.decay_ticks;
            }
            None if self.chain_timer == 0 => self.multiplier = 1,
            None => {}
        }
    }

    /// Returns whether the points have reached the next extra life, which is then counted as earned.
    pub(super) fn take_extend(&mut self, scoring: &Scoring) -> bool {
        let is_reached = scoring.extends.get(self.extends).is_some_and(|&needed| self.points >= needed.into());
        if is_reached {
            self.extends += 1;
        }
        is_reached
    }
}
