//! The player's ships and their weapons.

use serde::{Deserialize, Serialize};

use super::{Animation, BulletKind, Clip, Id, Sprite};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub name: String,
    pub sprite: Id<Sprite>,
    /// From banking hard left to banking hard right. At least one.
    pub banks: Vec<Id<Animation>>,
    /// Units a tick.
    pub speed: f32,
    pub focus_speed: f32,
    /// One for each power level. At least one.
    pub weapons: Vec<Weapon>,
    pub bomb: Bomb,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub spread: Vec<Barrel>,
    pub focus: Vec<Barrel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Barrel {
    pub bullet: Id<BulletKind>,
    /// A point of the ship's frames.
    pub from: String,
    /// Degrees.
    pub direction: f32,
    pub speed: f32,
    /// Ticks between shots.
    pub every: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bomb {
    /// Played once. Its `attack` boxes damage each enemy once.
    pub clip: Clip,
    pub damage: f32,
    /// Ticks.
    pub safety: u32,
}
