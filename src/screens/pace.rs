//! Notes a game's score or time at checkpoints, and compares it with the best game's there.

use crate::content::{Ranking, TICKS_PER_SECOND};
use crate::saves::{Scores, Splits, TableId};
use crate::sim::{Event, Outcome, World};
use crate::view::Lead;

/// The ticks between checkpoints: on a stage's clock, and of play under a time limit.
const STAGE_STEP: u32 = 10 * TICKS_PER_SECOND;
const TIME_STEP: u32 = 5 * TICKS_PER_SECOND;

/// A point that every game passes, however long its fights take.
#[derive(Clone, Copy, PartialEq)]
enum Checkpoint {
    /// So many steps of time into a round, and so many attacks into its present boss.
    Within {
        round: usize,
        step: u32,
        attacks: usize,
    },
    End {
        round: usize,
    },
}

impl Checkpoint {
    fn last_passed_by(world: &World) -> Self {
        let round = world.schedule().number();
        if world.ticks_left().is_some() {
            return Self::Within { round: 0, step: world.timed_ticks() / TIME_STEP, attacks: 0 };
        }
        if world.outcome() == Some(Outcome::Cleared) {
            return Self::End { round };
        }
        let attacks = world.enemies().boss(world.content()).map_or(0, |(.., fight)| fight.attacks_over());
        Self::Within { round, step: world.schedule().clock() / STAGE_STEP, attacks }
    }

    /// Saved scores pin these keys.
    fn key(self) -> String {
        match self {
            Self::Within { round, step, attacks } => format!("{round}/{step}/{attacks}"),
            Self::End { round } => format!("{round}/end"),
        }
    }
}

/// The pace of a game's first credit. A continue starts the score again, so there is nothing to compare after one.
#[derive(Default)]
pub struct Pace {
    splits: Splits,
    last: Option<Checkpoint>,
    /// The score of the first credit.
    score: u64,
    lead: Option<Lead>,
}

impl Pace {
    /// Call it after each tick, from the game's first.
    pub fn observe(&mut self, world: &World, scores: &Scores) {
        if world.tally().continues > 0 {
            self.lead = None;
            return;
        }
        if world.events().iter().any(|event| matches!(event, Event::Joined { .. })) {
            // The game is now in another table.
            self.lead = None;
        }
        self.score = world.points();
        let checkpoint = Checkpoint::last_passed_by(world);
        // All games are level at the start.
        if self.last.replace(checkpoint).is_none_or(|last| last == checkpoint) {
            return;
        }
        let key = checkpoint.key();
        if self.splits.contains_key(&key) {
            return;
        }
        let is_by_time = world.mode().is_some_and(|mode| mode.ranking == Ranking::Time);
        let own = if is_by_time { world.timed_ticks().into() } else { self.score };
        if let Some(&best) = scores.best_splits(&TableId::of(world)).and_then(|splits| splits.get(&key)) {
            let more = own.cast_signed().saturating_sub_unsigned(best);
            self.lead = Some(if is_by_time { Lead::Ticks(more.saturating_neg()) } else { Lead::Points(more) });
        }
        self.splits.insert(key, own);
    }

    pub fn lead(&self) -> Option<Lead> {
        self.lead
    }

    /// The splits that led to a game's best score. There are none if that came after a continue.
    pub fn splits_of(&self, best_score: u64) -> Splits {
        if self.score == best_score { self.splits.clone() } else { Splits::new() }
    }
}
