//! Enemies: states that animate, move and fire, attached parts, and a boss's attacks.

use serde::{Deserialize, Serialize};

use super::{Animation, BulletKind, Effect, Hitbox, Id, Motion, PickupKind, Sprite, Table};
use crate::pattern::Pattern;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub sprite: Id<Sprite>,
    /// Without any, damage passes to its owner.
    pub hp: Option<f32>,
    /// With none, its death does not count for the chain either.
    pub score: u32,
    pub layer: Layer,
    /// Mirroring flips its picture, boxes and points too, and not just its moves and patterns.
    pub flips: bool,
    pub explosion: Option<Id<Effect>>,
    pub drops: Vec<Id<PickupKind>>,
    pub parts: Table<Part>,
    /// It starts in the first.
    pub states: Table<State>,
    /// The state that it goes on in when killed. Without one it is removed.
    pub dying: Option<Id<State>>,
    pub boss: Option<Boss>,
}

/// In drawing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Layer {
    /// Carried along by the scrolling.
    Ground,
    /// Casts a shadow.
    #[default]
    Air,
    /// Drawn with the enemy's bullets.
    Fire,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub enemy: Id<Enemy>,
    /// A point of the owner's frames.
    pub at: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub animation: Id<Animation>,
    /// Character-level boxes while in this state, in place of the sprite's own.
    pub boxes: Option<Id<Vec<Hitbox>>>,
    /// Without one, it moves on as before.
    pub motion: Option<Id<Motion>>,
    pub facing: Facing,
    /// They stop when the state ends.
    pub guns: Vec<Id<Gun>>,
    pub spawns: Vec<Spawn>,
    /// What it tells each part, in the order of [`Enemy::parts`].
    pub signals: Vec<String>,
    pub effect: Option<Id<Effect>>,
    /// Ticks between repeats of the effect.
    pub effect_every: Option<u32>,
    /// The first that holds is taken.
    pub next: Vec<Transition>,
}

impl State {
    /// What a part hears when its owner's state tells it nothing.
    pub const NO_SIGNAL: &str = "rest";
}

/// Which way a picture that points down is turned. Boxes never turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Facing {
    #[default]
    Down,
    /// The way that it moves.
    Forward,
    Ship,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gun {
    pub pattern: Id<Pattern>,
    /// The kind of each of the pattern's bullets.
    pub bullets: Vec<Id<BulletKind>>,
    /// A point of the frames; without one, the pivot.
    pub from: Option<String>,
    /// It starts each time that this frame does; without one, once as the state starts.
    pub frame: Option<usize>,
    pub mirrored: bool,
}

/// An enemy let out as a state starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spawn {
    pub enemy: Id<Enemy>,
    pub from: Option<String>,
    /// It stays on that point, until its owner dies or a boss's attack ends.
    pub attached: bool,
    pub mirrored: bool,
}

/// Holds when all of its conditions do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transition {
    /// Ticks in this state.
    pub after: u32,
    pub animation_ends: bool,
    /// A share of full HP.
    pub hp_below: Option<f32>,
    pub parts_dead: Vec<Id<Part>>,
    pub signal: Option<String>,
    pub to: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Next {
    State(Id<State>),
    /// A boss's next attack.
    Attack,
    Gone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boss {
    pub name: String,
    /// At least one. The boss's HP is the sum of theirs.
    pub attacks: Vec<Attack>,
    /// The state between two attacks.
    pub regroup: Id<State>,
    /// The state after the last attack's time has run out.
    pub escape: Id<State>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub name: String,
    pub state: Id<State>,
    pub hp: f32,
    pub ticks: u32,
    /// For ending it in time with no life lost and no bomb.
    pub bonus: u32,
}

impl Boss {
    /// The HP that is left when this many attacks are over.
    pub fn hp_after(&self, attacks: usize) -> f32 {
        self.attacks.iter().skip(attacks).map(|attack| attack.hp).sum()
    }
}
