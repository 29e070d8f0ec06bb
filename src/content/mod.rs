//! The game's data, validated and with names resolved to ids. Nothing here reads a file or changes in play.

mod bullet;
mod enemy;
mod lint;
mod look;
mod motion;
mod rules;
mod ship;
mod sprite;
mod stage;
mod table;

use serde::{Deserialize, Serialize};

pub use bullet::{BulletKind, Flipbook, PickupKind};
pub use enemy::{Attack, Boss, Enemy, Facing, Gun, Layer, Next, Part, Spawn, State, Transition};
pub use lint::{BoxList, Doubt};
pub use look::{Blend, Effect, Emitter, Look, Prop, Scenery, SceneryLayer, Span, Turn};
pub use motion::{Motion, Path};
pub use rules::{Difficulty, Rules, Scoring};
pub use ship::{Barrel, Bomb, Ship, Weapon};
pub use sprite::{Animation, BoxKind, Clip, Frame, Hitbox, MOST_BOXES, MOST_FRAMES, MOST_TICKS, Play, Sprite};
pub use stage::{Entrance, Stage};
pub use table::{Id, Table};

use crate::collide::Shapes;
use crate::pattern::Pattern;

pub const TICKS_PER_SECOND: u32 = 60;

/// All that the simulation depends on, and no pictures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub rules: Rules,
    pub sprites: Table<Sprite>,
    /// The boxes of every frame of every bullet and pick-up.
    pub shapes: Shapes,
    pub bullets: Table<BulletKind>,
    pub pickups: Table<PickupKind>,
    pub patterns: Table<Pattern>,
    pub guns: Table<Gun>,
    pub motions: Table<Motion>,
    pub enemies: Table<Enemy>,
    pub ships: Table<Ship>,
    pub stages: Table<Stage>,
}

impl Content {
    pub fn animation(&self, clip: Clip) -> &Animation {
        &self.sprites[clip.sprite].animations[clip.animation]
    }
}
