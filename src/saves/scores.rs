//! The high-score tables.

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::content::{Difficulty, Rules};

/// The limit on the characters of a player's name.
pub const MAX_NAME_LENGTH: usize = 8;
/// The length of each table.
const MAX_PLACES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    pub score: u64,
    pub difficulty: Difficulty,
    /// The name that the game's rules give their tables. The first release's rules gave none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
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

/// Scores are compared only on one difficulty, and under rules that give their tables one name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableId {
    pub name: Option<String>,
    pub difficulty: Difficulty,
}

impl TableId {
    pub fn of(rules: &Rules, difficulty: Difficulty) -> Self {
        Self { name: rules.scoring.table.clone(), difficulty }
    }

    fn holds(&self, entry: &Entry) -> bool {
        entry.difficulty == self.difficulty && entry.table == self.name
    }
}

impl Entry {
    pub fn table_id(&self) -> TableId {
        TableId { name: self.table.clone(), difficulty: self.difficulty }
    }
}

/// The entries of all tables, highest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(Vec<Entry>);

impl Saved for Scores {
    const HAS_CHECKSUM: bool = true;
}

impl Scores {
    pub fn all(&self) -> &[Entry] {
        &self.0
    }

    pub fn table(&self, id: &TableId) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |entry| id.holds(entry))
    }

    pub fn best(&self, id: &TableId) -> u64 {
        self.table(id).next().map_or(0, |entry| entry.score)
    }

    /// The place that an entry would take in its table, counted from 0. Of two equal scores, the earlier keeps its
    /// place.
    pub fn place_of(&self, entry: &Entry) -> Option<usize> {
        let place = self.table(&entry.table_id()).filter(|other| other.score >= entry.score).count();
        (entry.score > 0 && place < MAX_PLACES).then_some(place)
    }

    pub fn add(&mut self, entry: Entry) {
        let id = entry.table_id();
        self.0.insert(self.0.partition_point(|other| other.score >= entry.score), entry);
        let mut seen = 0;
        self.0.retain(|other| {
            seen += usize::from(id.holds(other));
            !id.holds(other) || seen <= MAX_PLACES
        });
    }

    pub fn remove(&mut self, entry: &Entry) {
        self.0.retain(|other| other != entry);
    }

    /// Gives the stored entry that equals `entry` another name.
    pub fn rename(&mut self, entry: &Entry, name: &str) {
        for other in self.0.iter_mut().filter(|other| *other == entry) {
            other.name = name.to_owned();
        }
    }
}
