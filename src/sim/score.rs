//! Points, the chain, the multiplier and extra lives.

use super::{Event, World};
use crate::content::{Content, Scoring};

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub points: u64,
    /// Kills in a row.
    pub chain: u32,
    /// Ticks until the chain breaks.
    pub chain_timer: u32,
    /// Of kills. Weak-point and blade kills raise it, and it ends with the chain.
    pub multiplier: u32,
    extends: usize,
}

impl Default for Score {
    fn default() -> Self {
        Self { points: 0, chain: 0, chain_timer: 0, multiplier: 1, extends: 0 }
    }
}

impl Score {
    pub(super) fn count_hit(&mut self, scoring: &Scoring, weak_point: bool) {
        self.points += if weak_point { scoring.weak_hit.into() } else { 0 };
        if self.chain > 0 {
            self.chain_timer = scoring.chain_ticks;
        }
    }

    /// Returns the points that it earned. What is worth nothing, such as a boss's escorts, cannot be milked.
    pub(super) fn count_kill(&mut self, scoring: &Scoring, worth: u32, skilful: bool) -> u64 {
        if worth == 0 {
            return 0;
        }
        let points = (u64::from(worth) + u64::from(self.chain.min(scoring.most_links)) * u64::from(scoring.chain_link))
            * u64::from(self.multiplier);
        self.points += points;
        (self.chain, self.chain_timer) = (self.chain + 1, scoring.chain_ticks);
        self.multiplier = (self.multiplier + u32::from(skilful)).min(scoring.most_multiplier);
        points
    }

    pub(super) fn break_chain(&mut self) {
        (self.chain, self.chain_timer, self.multiplier) = (0, 0, 1);
    }
}

impl World {
    /// For the lives and for the bombs that are left at a stage's end.
    pub fn clear_bonus(&self) -> [u64; 2] {
        let (player, scoring) = (&self.player, &self.content.rules.scoring);
        [(player.lives, scoring.life_left), (player.bombs, scoring.bomb_left)]
            .map(|(left, each)| u64::from(left) * u64::from(each))
    }

    pub(super) fn keep_score(&mut self, content: &Content) {
        self.tally.best_chain = self.tally.best_chain.max(self.score.chain);
        // The chain waits out a boss, whose armour can leave nothing to damage for seconds.
        if self.boss(content).is_none() {
            self.score.chain_timer = self.score.chain_timer.saturating_sub(1);
        }
        if self.score.chain_timer == 0 {
            self.score.break_chain();
        }
        let next_extend = content.rules.scoring.extends.get(self.score.extends);
        if self.outcome.is_none() && next_extend.is_some_and(|&score| self.score.points >= score.into()) {
            self.score.extends += 1;
            self.player.lives += 1;
            self.events.push(Event::Extended);
        }
    }
}
