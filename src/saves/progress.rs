//! How far the player has come with each ship, and how each boss attack has gone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::content::Difficulty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackRecord {
    /// How many times the attack has been played to its end.
    pub met: u32,
    /// How many of those times it was beaten without dying or bombing.
    pub no_miss: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The most stages cleared in one game with no continue, for each difficulty and ship.
    stages: BTreeMap<String, usize>,
    /// The record of each boss attack on each difficulty.
    attacks: BTreeMap<String, AttackRecord>,
}

impl Saved for Progress {
    const HAS_CHECKSUM: bool = true;
}

fn key(difficulty: Difficulty, name: &str) -> String {
    format!("{}/{name}", difficulty.name())
}

impl Progress {
    pub fn stages_cleared(&self, difficulty: Difficulty, ship: &str) -> usize {
        self.stages.get(&key(difficulty, ship)).copied().unwrap_or(0)
    }

    /// Records that this many stages were cleared, unless the record is higher already.
    pub fn clear_stages(&mut self, difficulty: Difficulty, ship: &str, count: usize) {
        self.stages.insert(key(difficulty, ship), count.max(self.stages_cleared(difficulty, ship)));
    }

    pub fn attack(&self, difficulty: Difficulty, name: &str) -> AttackRecord {
        self.attacks.get(&key(difficulty, name)).copied().unwrap_or_default()
    }

    pub fn meet_attack(&mut self, difficulty: Difficulty, name: &str, no_miss: bool) {
        let record = self.attacks.entry(key(difficulty, name)).or_default();
        record.met = record.met.saturating_add(1);
        if no_miss {
            record.no_miss = record.no_miss.saturating_add(1);
        }
    }
}
