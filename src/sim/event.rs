//! What the rules tell the view and the sound.

use glam::Vec2;
use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::{BoxKind, Id};

use crate::content::{BeamKind, BulletKind, Content, EffectName, Enemy, PickupKind, State};
use crate::pattern::{Pattern, Runaway};

/// Something that happened in the last tick, for whoever shows or sounds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ShipFired {
        at: Vec2,
    },
    EnemyFired {
        at: Vec2,
    },
    /// A beam has begun its warning.
    BeamWarned {
        at: Vec2,
    },
    /// A beam has begun to do harm.
    BeamLit {
        at: Vec2,
    },
    Hit {
        at: Vec2,
        enemy: Id<Enemy>,
        /// The index of the struck box among those in force.
        box_index: usize,
        impact: Impact,
        /// The HP that was lost.
        damage: f32,
    },
    Killed {
        at: Vec2,
        points: u64,
    },
    /// An effect that the data asks for by name.
    Effect {
        at: Vec2,
        effect: Id<EffectName>,
    },
    Grazed {
        at: Vec2,
    },
    Cancelled {
        at: Vec2,
    },
    Collected {
        at: Vec2,
        pickup: Id<PickupKind>,
    },
    WallHit {
        at: Vec2,
    },
    BrickBroken {
        at: Vec2,
    },
    Swung,
    /// The blade met an enemy. A `Hit` follows.
    Slashed {
        at: Vec2,
    },
    Batted {
        at: Vec2,
    },
    Shoved {
        at: Vec2,
    },
    PoweredUp,
    Extended,
    Bombed {
        at: Vec2,
    },
    /// A ship was hit. These are the two boxes that met.
    Struck {
        ship: RoundedRect,
        threat: RoundedRect,
        cause: Cause,
    },
    ShipLost {
        at: Vec2,
    },
    /// `no_miss` is 0 unless it was earned.
    AttackBeaten {
        no_miss: u64,
        time: u64,
    },
    AttackTimedOut,
    PatternStopped {
        pattern: Id<Pattern>,
        why: Runaway,
    },
    /// For the first time in this stage, an expression of the pattern gave no finite number.
    PatternNotFinite {
        pattern: Id<Pattern>,
    },
}

/// What struck the ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Bullet(Id<BulletKind>),
    Beam(Id<BeamKind>),
    /// The trail of a bullet of this kind.
    Trail(Id<BulletKind>),
    /// An enemy's `attack` box, by its index among those in force.
    Body {
        enemy: Id<Enemy>,
        state: Id<State>,
        frame: usize,
        index: usize,
    },
    Hazard,
    Crushed,
}

impl Cause {
    /// The kind of the box that struck.
    pub fn box_kind(self) -> BoxKind {
        if self == Self::Crushed { BoxKind::Solid } else { BoxKind::Attack }
    }

    /// The kind of the ship's box that it met.
    pub fn ship_box_kind(self) -> BoxKind {
        if self == Self::Crushed { BoxKind::Solid } else { BoxKind::Hurt }
    }

    /// Words such as `bullet 'needle'`, with the names that the data files use.
    pub fn describe(self, content: &Content) -> String {
        match self {
            Self::Bullet(kind) => format!("bullet '{}'", content.bullets.name(kind)),
            Self::Beam(kind) => format!("beam '{}'", content.beams.name(kind)),
            Self::Trail(kind) => format!("trail of '{}'", content.bullets.name(kind)),
            Self::Body { enemy: id, state, frame, index } => {
                let (enemy, state) = (&content.enemies[id], &content.enemies[id].states[state]);
                let sprite = &content.sprites[enemy.sprite];
                let boxes = sprite.animations[state.animation].frames[frame]
                    .boxes_in_force(sprite.character_boxes(state.boxes));
                let name = boxes[index].name.as_deref().unwrap_or("attack box");
                format!(
                    "{name} of '{}', '{}' frame {frame}",
                    content.enemies.name(id),
                    sprite.animations.name(state.animation)
                )
            }
            Self::Hazard => "hazard on the ground".to_owned(),
            Self::Crushed => "wall, with no room left".to_owned(),
        }
    }
}

/// What kind of box a blow met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    Armour,
    Damage,
    WeakPoint,
}
