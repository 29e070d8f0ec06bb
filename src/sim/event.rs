//! What the rules tell the view and the sound.

use glam::Vec2;
use hitframe_core::geom::RoundedRect;
use hitframe_core::sprite::{BoxKind, Id};

use super::Handle;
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
    /// A ship's strike has become ready.
    Charged {
        at: Vec2,
    },
    StrikeLoosed {
        at: Vec2,
    },
    /// An enemy's window for a strike has opened.
    WindowOpened {
        at: Vec2,
    },
    /// A player's strike has landed in an actor's window, and has raised the multiplier to this.
    Hitframe {
        at: Vec2,
        actor: Handle,
        player: usize,
        multiplier: u32,
    },
    /// The HITFRAME before this event was the second in its window.
    Double {
        at: Vec2,
    },
    /// The second player's ship has entered the game.
    Joined {
        at: Vec2,
    },
    /// A strike has met an enemy whose window was near, and has not landed in it.
    Missed {
        at: Vec2,
        miss: Miss,
    },
    /// A blade has met an announced strike, and has raised the multiplier to this.
    Parried {
        at: Vec2,
        multiplier: u32,
    },
    /// Fire on armour has taken one from the multiplier.
    Drained {
        at: Vec2,
    },
    /// An enemy has entered a state that has a radio line.
    Radio {
        enemy: Id<Enemy>,
        state: Id<State>,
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
    Swung {
        at: Vec2,
    },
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
    PoweredUp {
        at: Vec2,
    },
    /// The ship that is here has gained a life, by points or from a pick-up.
    Extended {
        at: Vec2,
    },
    Bombed {
        at: Vec2,
    },
    /// A ship was hit. These are the two boxes that met.
    Struck {
        player: usize,
        ship: RoundedRect,
        threat: RoundedRect,
        cause: Cause,
    },
    ShipLost {
        player: usize,
        at: Vec2,
    },
    /// `no_miss` is 0 unless it was earned.
    AttackBeaten {
        no_miss: u64,
        time: u64,
    },
    AttackTimedOut,
    /// A mode's time limit has been reached.
    TimeUp,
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
                let enemy = &content.enemies[id];
                let state = &enemy.states[state];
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

/// How a strike has missed a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miss {
    /// The window opens in this many ticks.
    Early(u32),
    /// The window's last tick was this many ticks ago.
    Late(u32),
    /// The window is open, and the strike has met something else.
    Wide,
}

impl Miss {
    /// The ticks between the strike and the window.
    pub fn ticks(self) -> u32 {
        match self {
            Self::Early(ticks) | Self::Late(ticks) => ticks,
            Self::Wide => 0,
        }
    }
}
