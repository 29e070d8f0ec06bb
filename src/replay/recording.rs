//! A recorded game: its rules, its setup, and the controls of each tick.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::TICKS_PER_SECOND;
use crate::formats::Rulebook;
use crate::sim::{Controls, Outcome, Setup, World};

/// A replay holds six hours. A longer game goes on unrecorded.
pub const MAX_TICKS: usize = 6 * 3600 * TICKS_PER_SECOND as usize;

/// What a list of replays shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub setup: Setup,
    pub ship: String,
    pub ticks: u32,
    pub score: u64,
    /// The last stage that the game reached, counted from 1.
    pub stage: usize,
    pub cleared: bool,
}

impl Label {
    /// The label of a game that has not yet had a tick.
    pub(super) fn new(setup: Setup, world: &World) -> Self {
        Self { setup, ship: world.content().ships[world.player().ship()].name.clone(), ..Self::default() }
    }

    /// Takes the result from a world that has just had a tick.
    pub(super) fn update(&mut self, world: &World) {
        self.ticks = world.ticks();
        self.score = world.player().score().points();
        self.stage = world.schedule().number() + 1;
        self.cleared = world.outcome() == Some(Outcome::Cleared);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub label: Label,
    pub rulebook: Arc<Rulebook>,
    /// For each tick: what was pressed, and the short checksum after it.
    pub ticks: Vec<(Controls, u16)>,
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

    /// Call it just after the world has stepped with these controls.
    pub fn record(&mut self, controls: Controls, world: &World) {
        if self.ticks.len() >= MAX_TICKS {
            return;
        }
        self.ticks.push((controls, short_checksum(world)));
        self.label.update(world);
    }
}
