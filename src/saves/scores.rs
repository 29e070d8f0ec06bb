//! The high-score tables.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::content::Difficulty;
use crate::sim::World;

/// The limit on the characters of a player's name.
pub const MAX_NAME_LENGTH: usize = 8;
/// The length of each table.
pub const MAX_PLACES: usize = 10;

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
    /// The key of the mode. The main game has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The number of players, if there was more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<usize>,
    /// The game's time, in a mode that is ranked by it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
    #[serde(default, skip_serializing_if = "Splits::is_empty")]
    pub splits: Splits,
}

/// A game's score, or its time in ticks, at each checkpoint that it passed.
pub type Splits = BTreeMap<String, u64>;

/// Games are compared only if they agree in all of this.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableId {
    /// The name that the game's rules give their tables.
    pub name: Option<String>,
    pub mode: Option<String>,
    /// The number of players, if it is more than one.
    pub players: Option<usize>,
    pub difficulty: Difficulty,
    /// The first player's ship. With none, the tables of all ships are seen as one.
    pub ship: Option<String>,
}

impl TableId {
    /// The table that this game enters.
    pub fn of(world: &World) -> Self {
        let content = world.content();
        let players = world.players().len();
        Self {
            name: content.rules.scoring.table.clone(),
            mode: world.mode_key().map(str::to_owned),
            players: (players > 1).then_some(players),
            difficulty: world.difficulty(),
            ship: Some(content.ships[world.player().ship()].name.clone()),
        }
    }

    fn holds(&self, entry: &Entry) -> bool {
        entry.difficulty == self.difficulty
            && entry.table == self.name
            && entry.mode == self.mode
            && entry.players == self.players
            && self.ship.as_ref().is_none_or(|ship| *ship == entry.ship)
    }
}

impl Entry {
    pub fn table_id(&self) -> TableId {
        TableId {
            name: self.table.clone(),
            mode: self.mode.clone(),
            players: self.players,
            difficulty: self.difficulty,
            ship: Some(self.ship.clone()),
        }
    }

    /// The time that ranks the game, if it was cleared in a mode that is ranked by time.
    pub fn clear_time(&self) -> Option<u32> {
        if self.cleared { self.ticks } else { None }
    }

    /// The better game has the greater rank. Against the clock, a clear beats any game that ended earlier.
    fn rank(&self) -> (Option<Reverse<u32>>, usize, u64) {
        let stage = if self.ticks.is_some() { self.stage } else { 0 };
        (self.clear_time().map(Reverse), stage, self.score)
    }
}

/// The entries of all tables, best first.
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
        self.table(id).map(|entry| entry.score).max().unwrap_or(0)
    }

    /// The fastest clear, in a table that is ranked by time.
    pub fn best_time(&self, id: &TableId) -> Option<u32> {
        self.table(id).next()?.clear_time()
    }

    /// The splits of the best game that has any.
    pub fn best_splits(&self, id: &TableId) -> Option<&Splits> {
        self.table(id).map(|entry| &entry.splits).find(|splits| !splits.is_empty())
    }

    /// The place that an entry would take in its table, counted from 0. Of two equal games, the earlier keeps its
    /// place.
    pub fn place_of(&self, entry: &Entry) -> Option<usize> {
        let place = self.table(&entry.table_id()).filter(|other| other.rank() >= entry.rank()).count();
        (entry.score > 0 && place < MAX_PLACES).then_some(place)
    }

    pub fn add(&mut self, entry: Entry) {
        let id = entry.table_id();
        self.0.insert(self.0.partition_point(|other| other.rank() >= entry.rank()), entry);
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
