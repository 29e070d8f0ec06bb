//! How far the player has come with each ship, how each boss attack has gone, and the records of practice.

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

/// The best result of a stage or an attack in practice. The score and the grade may be from different tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PracticeBest {
    pub score: u64,
    /// The figures that give the grade, from the try that took the greatest share of its openings.
    pub hitframes: u32,
    pub openings: u32,
}

impl PracticeBest {
    fn share(self) -> f64 {
        f64::from(self.hitframes) / f64::from(self.openings.max(1))
    }
}

/// What a record of practice is kept for.
#[derive(Clone, Copy)]
pub struct PracticePart<'a> {
    pub difficulty: Difficulty,
    pub ship: &'a str,
    /// The stage's file name.
    pub stage: &'a str,
    /// The name of a boss's attack, or `None` for the whole stage.
    pub attack: Option<&'a str>,
}

impl PracticePart<'_> {
    fn key(self) -> String {
        let names: Vec<_> = [self.ship, self.stage].into_iter().chain(self.attack).collect();
        key(self.difficulty, &names.join("/"))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The most stages cleared in one game with no continue, for each difficulty and ship.
    stages: BTreeMap<String, usize>,
    /// The record of each boss attack on each difficulty.
    attacks: BTreeMap<String, AttackRecord>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    practice: BTreeMap<String, PracticeBest>,
    /// Whether the player has earned the secret stage, which practice then offers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_met_secret: bool,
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

    pub fn practice_best(&self, part: PracticePart) -> Option<PracticeBest> {
        self.practice.get(&part.key()).copied()
    }

    /// Keeps whichever of a try's score and grade are better than the record's.
    pub fn practise(&mut self, part: PracticePart, result: PracticeBest) {
        let best = self.practice.entry(part.key()).or_insert(result);
        let graded = if result.share() > best.share() { result } else { *best };
        *best = PracticeBest { score: best.score.max(result.score), ..graded };
    }

    pub fn meet_attack(&mut self, difficulty: Difficulty, name: &str, no_miss: bool) {
        let record = self.attacks.entry(key(difficulty, name)).or_default();
        record.met = record.met.saturating_add(1);
        if no_miss {
            record.no_miss = record.no_miss.saturating_add(1);
        }
    }
}
