//! The high-score tables.

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::content::Difficulty;

/// The limit on the characters of a player's name.
pub const MAX_NAME_LENGTH: usize = 8;
/// The length of each difficulty's table.
const MAX_PLACES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    pub score: u64,
    pub difficulty: Difficulty,
    pub ship: String,
    /// The last stage that was reached, counted from 1.
    pub stage: usize,
    pub cleared: bool,
    pub continues: u32,
    /// The date and time of the game, in UTC.
    pub time: String,
    /// The name of the game's file in the folder of replays.
    pub replay: Option<String>,
}

/// The entries of all difficulties, highest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(Vec<Entry>);

impl Saved for Scores {
    const HAS_CHECKSUM: bool = true;
}

impl Scores {
    pub fn all(&self) -> &[Entry] {
        &self.0
    }

    pub fn table(&self, difficulty: Difficulty) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| entry.difficulty == difficulty)
    }

    pub fn best(&self, difficulty: Difficulty) -> u64 {
        self.table(difficulty).next().map_or(0, |entry| entry.score)
    }

    /// The place that an entry would take in its table, counted from 0. Of two equal scores, the earlier keeps its
    /// place.
    pub fn place_of(&self, entry: &Entry) -> Option<usize> {
        let place = self.table(entry.difficulty).filter(|other| other.score >= entry.score).count();
        (entry.score > 0 && place < MAX_PLACES).then_some(place)
    }

    pub fn add(&mut self, entry: Entry) {
        let difficulty = entry.difficulty;
        self.0.insert(self.0.partition_point(|other| other.score >= entry.score), entry);
        let mut seen = 0;
        self.0.retain(|other| {
            seen += usize::from(other.difficulty == difficulty);
            other.difficulty != difficulty || seen <= MAX_PLACES
        });
    }

    /// Gives the stored entry that equals `entry` another name.
    pub fn rename(&mut self, entry: &Entry, name: &str) {
        for other in self.0.iter_mut().filter(|other| *other == entry) {
            other.name = name.to_owned();
        }
    }
}
