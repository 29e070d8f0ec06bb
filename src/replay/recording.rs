//! A recorded game: its rules, its setup, and the controls of each tick.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::TICKS_PER_SECOND;
use crate::formats::Rulebook;
use crate::sim::{Outcome, Setup, TickControls, World};

/// A replay holds six hours. A longer game goes on unrecorded.
pub const MAX_TICKS: usize = 6 * 3600 * TICKS_PER_SECOND as usize;

/// What a list of replays shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub setup: Setup,
    /// The name of the mode. The main game has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    pub ship: String,
    /// The second player's ship, if one has joined.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_ship: Option<String>,
    pub ticks: u32,
    /// The points of all the players together.
    pub score: u64,
    /// The last stage that the game reached, counted from 1.
    pub stage: usize,
    pub cleared: bool,
}

impl Label {
    /// The label of a game that has not yet had a tick.
    pub(super) fn new(setup: Setup, world: &World) -> Self {
        Self {
            setup,
            mode: world.mode().map(|mode| mode.name.clone()),
            ship: world.content().ships[world.player().ship()].name.clone(),
            ..Self::default()
        }
    }

    /// Takes the result from a world that has just had a tick.
    pub(super) fn update(&mut self, world: &World) {
        self.ticks = world.ticks();
        self.score = world.points();
        if self.second_ship.is_none() {
            self.second_ship = world.players().get(1).map(|second| world.content().ships[second.ship()].name.clone());
        }
        self.stage = world.schedule().number() + 1;
        self.cleared = world.outcome() == Some(Outcome::Cleared);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub label: Label,
    pub rulebook: Arc<Rulebook>,
    pub ticks: Vec<RecordedTick>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordedTick {
    pub controls: TickControls,
    /// The short checksum of the world after the tick.
    pub checksum: u16,
}

/// The part of the checksum that a replay keeps. Old replays pin which bits these are.
pub(super) fn short_checksum(world: &World) -> u16 {
    (world.checksum() >> 48) as u16
}

impl Replay {
    /// An empty recording of `world`, which must be as the rulebook and the setup give it.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup, world: &World) -> Self {
        Self { label: Label::new(setup, world), rulebook, ticks: Vec::new() }
    }

    /// Call it just after the world has stepped with these controls. A step that did nothing is not recorded.
    pub fn record(&mut self, controls: impl Into<TickControls>, world: &World) {
        if self.ticks.len() >= MAX_TICKS || world.ticks() == self.label.ticks {
            return;
        }
        self.ticks.push(RecordedTick { controls: controls.into(), checksum: short_checksum(world) });
        self.label.update(world);
    }
}
