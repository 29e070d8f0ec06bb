//! The player's ships and their weapons.

use hitframe_core::sprite::{Animation, Id, Sprite};

use super::{BulletKind, Clip, Knock};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ship {
    pub name: String,
    /// A line for the menu.
    pub about: String,
    pub blueprint: Option<Clip>,
    pub sprite: Id<Sprite>,
    /// From banking hard left to banking hard right. At least one.
    pub banks: Vec<Id<Animation>>,
    /// Units a tick.
    pub speed: f32,
    pub focus_speed: f32,
    /// One for each power level. At least one.
    pub weapons: Vec<Weapon>,
    pub bomb: Bomb,
    pub blade: Option<Blade>,
}

impl Ship {
    /// How it looks when it is not banking.
    pub fn level(&self) -> Clip {
        Clip { sprite: self.sprite, animation: self.banks[self.banks.len() / 2] }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blade {
    /// Played once, on the ship's pivot.
    pub clip: Clip,
    pub damage: f32,
    /// Ticks from one swing's start to the next.
    pub cooldown: u32,
    pub knock: Knock,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    pub spread: Vec<Barrel>,
    pub focus: Vec<Barrel>,
}

#[derive(Clone, Debug, PartialEq)]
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bomb {
    /// Played once. Its `attack` boxes damage each enemy once.
    pub clip: Clip,
    pub damage: f32,
    /// Ticks.
    pub safety: u32,
}
