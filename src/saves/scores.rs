use serde::{Deserialize, Serialize};

use super::Saved;
use crate::content::Difficulty;

/// Characters.
pub const LONGEST_NAME: usize = 8;
/// For each difficulty.
const PLACES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: String,
    pub score: u64,
    pub difficulty: Difficulty,
    pub ship: String,
    /// The last that was reached, from 1.
    pub stage: usize,
    pub cleared: bool,
    pub continues: u32,
    /// In UTC.
    pub time: String,
    /// The name of its file among the replays.
    pub replay: Option<String>,
}

/// The highest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores(Vec<Entry>);

impl Saved for Scores {
    const SEALED: bool = true;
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

    /// From 0, if it would get into its table. Of two equal scores, the earlier keeps its place.
    pub fn place_of(&self, entry: &Entry) -> Option<usize> {
        let place = self.table(entry.difficulty).filter(|other| other.score >= entry.score).count();
        (entry.score > 0 && place < PLACES).then_some(place)
    }

    pub fn add(&mut self, entry: Entry) {
        let (difficulty, mut seen) = (entry.difficulty, 0);
        self.0.insert(self.0.partition_point(|other| other.score >= entry.score), entry);
        self.0.retain(|other| {
            seen += usize::from(other.difficulty == difficulty);
            other.difficulty != difficulty || seen <= PLACES
        });
    }

    /// Names the entry that is otherwise equal to this one.
    pub fn rename(&mut self, entry: &Entry, name: &str) {
        self.0.iter_mut().filter(|other| *other == entry).for_each(|other| other.name = name.to_owned());
    }
}
