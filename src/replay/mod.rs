//! Recording, seeking and verifying. A replay carries its own rules, so no edit of the assets changes it.

mod file;
mod playback;

use std::sync::Arc;

pub use playback::{Divergence, Playback};
use serde::{Deserialize, Serialize};

use crate::formats::Rulebook;
use crate::sim::{Controls, Outcome, Setup, World};

/// Six hours. A longer game goes on unrecorded.
pub const MAX_TICKS: usize = 6 * 3600 * crate::content::TICKS_PER_SECOND as usize;

/// What a list of replays shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub setup: Setup,
    pub ship: String,
    pub ticks: u32,
    pub score: u64,
    /// The last that it reached, from 1.
    pub stage: usize,
    pub cleared: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub label: Label,
    pub rulebook: Arc<Rulebook>,
    /// For each tick: what was pressed, and part of the checksum after it.
    pub ticks: Vec<(Controls, u16)>,
}

fn short_checksum(world: &World) -> u16 {
    (world.checksum() >> 48) as u16
}

impl Replay {
    /// `world` is as the rulebook and the setup give it.
    pub fn new(rulebook: Arc<Rulebook>, setup: Setup, world: &World) -> Self {
        let ship = world.content.ships[world.player.ship].name.clone();
        Self { label: Label { setup, ship, ..Label::default() }, rulebook, ticks: Vec::new() }
    }

    /// Call it just after the world has stepped with these controls.
    pub fn record(&mut self, controls: Controls, world: &World) {
        if self.ticks.len() < MAX_TICKS {
            self.ticks.push((controls, short_checksum(world)));
            let label = &mut self.label;
            (label.ticks, label.score, label.stage) = (world.ticks, world.score.points, world.schedule.number + 1);
            label.cleared = world.outcome == Some(Outcome::Cleared);
        }
    }
}
