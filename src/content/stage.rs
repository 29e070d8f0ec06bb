//! Stages, which say when and where each enemy enters.

use glam::Vec2;
use hitframe_core::sprite::Id;

use super::{Difficulties, Enemy, Motion, PickupKind, Terrain};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    /// The name that the player sees.
    pub name: String,
    pub scenery: String,
    pub music: Option<String>,
    pub terrain: Option<Id<Terrain>>,
    /// The power level of a ship whose game starts at this stage, counted from 0.
    pub power: usize,
    /// The ranks that replace the game's own during this stage.
    pub ranks: Option<[f32; 4]>,
    /// The speed of the ground, in units per tick.
    pub scroll: f32,
    /// The entrances in order of time.
    pub entrances: Vec<Entrance>,
}

impl Stage {
    /// The tick of the last entrance.
    pub fn length(&self) -> u32 {
        self.entrances.last().map_or(0, |entrance| entrance.tick)
    }
}

/// The arrival of one enemy of a wave.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrance {
    /// The time on the stage's clock, which stands still during a boss fight.
    pub tick: u32,
    pub enemy: Id<Enemy>,
    /// The enemy's place on the field, or for a site, its x and its distance along the ground.
    pub at: Vec2,
    /// Whether the enemy stands at a place on the ground.
    pub site: bool,
    pub on: Difficulties,
    pub mirrored: bool,
    /// The motion that replaces that of the enemy's first state.
    pub motion: Option<Id<Motion>>,
    /// A pick-up that the enemy drops besides its own.
    pub drop: Option<Id<PickupKind>>,
    /// For a boss, the scroll speed during the fight.
    pub scroll: f32,
}
