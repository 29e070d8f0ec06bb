//! Points, the chain, the multiplier and extra lives.

use crate::content::Scoring;

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    points: u64,
    chain: u32,
    chain_timer: u32,
    multiplier: u32,
    /// How many of the extra lives have been earned.
    extends: usize,
}

impl Default for Score {
    fn default() -> Self {
        Self { points: 0, chain: 0, chain_timer: 0, multiplier: 1, extends: 0 }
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

    /// The factor on the points of a kill. Weak-point and blade kills raise it, and it ends with the chain.
    pub fn multiplier(&self) -> u32 {
        self.multiplier
    }

    pub(in crate::sim) fn add(&mut self, points: impl Into<u64>) {
        self.points += points.into();
    }

    /// A hit that does damage keeps the chain going.
    pub(in crate::sim) fn count_hit(&mut self, scoring: &Scoring, on_weak_point: bool) {
        if on_weak_point {
            self.add(scoring.weak_hit);
        }
        if self.chain > 0 {
            self.chain_timer = scoring.chain_ticks;
        }
    }

    /// Returns the points that the kill earned. What is worth nothing, such as a boss's escorts, cannot be milked.
    pub(in crate::sim) fn count_kill(&mut self, scoring: &Scoring, worth: u32, raises_multiplier: bool) -> u64 {
        if worth == 0 {
            return 0;
        }
        let for_chain = u64::from(self.chain.min(scoring.max_links)) * u64::from(scoring.chain_link);
        let points = (u64::from(worth) + for_chain) * u64::from(self.multiplier);
        self.add(points);
        self.chain += 1;
        self.chain_timer = scoring.chain_ticks;
        self.multiplier = (self.multiplier + u32::from(raises_multiplier)).min(scoring.max_multiplier);
        points
    }

    pub(super) fn break_chain(&mut self) {
        self.chain = 0;
        self.chain_timer = 0;
        self.multiplier = 1;
    }

    /// Counts down the chain. It waits out a boss, whose armour can leave nothing to damage for seconds.
    pub(super) fn run_chain_timer(&mut self, is_boss_there: bool) {
        if !is_boss_there {
            self.chain_timer = self.chain_timer.saturating_sub(1);
        }
        if self.chain_timer == 0 {
            self.break_chain();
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
