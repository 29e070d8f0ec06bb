//! Stages: who enters when.

use glam::Vec2;
use hitframe_core::sprite::Id;

use super::{Difficulties, Enemy, Motion, PickupKind, Terrain};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    pub name: String,
    pub scenery: String,
    pub music: Option<String>,
    pub terrain: Option<Id<Terrain>>,
    /// From 0: that of a ship whose game starts here.
    pub power: usize,
    /// In place of the game's.
    pub ranks: Option<[f32; 4]>,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Entrance {
    /// On the stage's clock, which stands still while a boss is there.
    pub tick: u32,
    pub enemy: Id<Enemy>,
    /// On the field; or for a `site`, x and the distance along the ground.
    pub at: Vec2,
    pub site: bool,
    pub on: Difficulties,
    pub mirrored: bool,
    /// In place of that of its first state.
    pub motion: Option<Id<Motion>>,
    /// Besides the enemy's own.
    pub drop: Option<Id<PickupKind>>,
    /// For a boss, the scroll speed while it is there.
    pub scroll: f32,
}
