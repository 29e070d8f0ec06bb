use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::content::Difficulty;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackRecord {
    pub met: u32,
    pub no_miss: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The most stages that were cleared in one game with no continue.
    stages: BTreeMap<String, usize>,
    attacks: BTreeMap<String, AttackRecord>,
}

impl Saved for Progress {
    const SEALED: bool = true;
}

fn key(difficulty: Difficulty, name: &str) -> String {
    format!("{}/{name}", difficulty.name())
}

impl Progress {
    pub fn stages_cleared(&self, difficulty: Difficulty, ship: &str) -> usize {
        self.stages.get(&key(difficulty, ship)).copied().unwrap_or(0)
    }

    pub fn clear_stages(&mut self, difficulty: Difficulty, ship: &str, count: usize) {
        self.stages.insert(key(difficulty, ship), count.max(self.stages_cleared(difficulty, ship)));
    }

    pub fn attack(&self, difficulty: Difficulty, name: &str) -> AttackRecord {
        self.attacks.get(&key(difficulty, name)).copied().unwrap_or_default()
    }

    pub fn meet_attack(&mut self, difficulty: Difficulty, name: &str, no_miss: bool) {
        let record = self.attacks.entry(key(difficulty, name)).or_default();
        *record =
            AttackRecord { met: record.met.saturating_add(1), no_miss: record.no_miss.saturating_add(no_miss.into()) };
    }
}
