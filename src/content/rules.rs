//! The numbers of the game as a whole. Times are ticks.

use glam::Vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::Id;
use serde::{Deserialize, Serialize};

use super::{BulletKind, Enemy, FIELD, PickupKind, Ship, Stage};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Insane,
}

impl Difficulty {
    /// In the order of the variants.
    pub const NAMES: [(&str, Self); 4] =
        [("easy", Self::Easy), ("normal", Self::Normal), ("hard", Self::Hard), ("insane", Self::Insane)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// Whether each difficulty has something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulties(pub [bool; 4]);

impl Difficulties {
    pub fn has(self, difficulty: Difficulty) -> bool {
        self.0[difficulty as usize]
    }
}

/// Knock-back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knock {
    pub distance: f32,
    /// At least 1.
    pub ticks: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    /// At least one of each.
    pub ships: Vec<Id<Ship>>,
    pub stages: Vec<Id<Stage>>,
    /// BulletML's `$rank` for each difficulty.
    pub ranks: [f32; 4],

    pub lives: u32,
    /// For each life.
    pub bombs: u32,
    pub most_bombs: u32,
    pub start: Vec2,
    /// How near the ship's pivot may come to the field's edge.
    pub edge: f32,
    /// Ticks of steering for each step of the banking animations.
    pub bank_ticks: u32,
    /// After a hit, a bomb within this time cancels the death.
    pub last_chance: u32,
    pub respawn: u32,
    pub safety: u32,
    /// How far a squeezed thing may be moved aside to find room.
    pub slip: f32,
    /// Degrees by which a batted shot leans for each unit that it was to the ship's side.
    pub bat_turn: f32,

    /// Enemies other than bosses hold fire nearer to the ship than this, and lower than `hold_fire_below`.
    pub hold_fire_within: f32,
    pub hold_fire_below: f32,
    /// Degrees a tick at which an enemy turns to face the ship.
    pub turn_rate: f32,
    /// How long the scrolling takes to change speed for a boss.
    pub scroll_ease: u32,
    /// From the last enemy's end to the stage's.
    pub outro: u32,

    /// What a lost power level and a cancelled bullet turn into.
    pub lost_power: Id<PickupKind>,
    pub cancelled_bullet: Id<PickupKind>,
    /// A pick-up is thrown out at up to `toss` units a tick, and comes to `fall` or `home` by the share `ease` a tick.
    pub pickup_toss: f32,
    pub pickup_fall: f32,
    pub pickup_home: f32,
    pub pickup_ease: f32,

    pub scoring: Scoring,
    /// The story that is told after the last stage, a line at a time.
    pub ending: Vec<String>,
    pub stress: Option<Stress>,
}

/// What the stress test is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stress {
    pub enemy: Id<Enemy>,
    pub shot: Id<BulletKind>,
}

impl Rules {
    /// Where the ship's pivot can be.
    pub fn room(&self) -> Rect {
        FIELD.inflated(Vec2::splat(-self.edge))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoring {
    /// The chain breaks this long after the last kill or damaging hit.
    pub chain_ticks: u32,
    /// Added to a kill for each link of the chain.
    pub chain_link: u32,
    /// Further links add nothing.
    pub most_links: u32,
    pub most_multiplier: u32,
    pub graze: u32,
    pub weak_hit: u32,
    /// For each second left on a boss attack's timer.
    pub second_left: u32,
    /// At a stage's end.
    pub life_left: u32,
    pub bomb_left: u32,
    /// Scores that earn a life.
    pub extends: Vec<u32>,
}
