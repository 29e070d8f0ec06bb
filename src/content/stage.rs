//! Stages: who enters when.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Enemy, Id, Motion, PickupKind, Scenery};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub name: String,
    pub scenery: Id<Scenery>,
    /// Units a tick.
    pub scroll: f32,
    /// In time order.
    pub entrances: Vec<Entrance>,
}

impl Stage {
    /// The tick of the last entrance.
    pub fn length(&self) -> u32 {
        self.entrances.last().map_or(0, |entrance| entrance.tick)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrance {
    /// On the stage's clock, which stands still while a boss is there.
    pub tick: u32,
    pub enemy: Id<Enemy>,
    pub at: Vec2,
    pub mirrored: bool,
    /// In place of that of its first state.
    pub motion: Option<Id<Motion>>,
    /// Besides the enemy's own.
    pub drop: Option<Id<PickupKind>>,
    /// For a boss, the scroll speed while it is there.
    pub scroll: f32,
}
