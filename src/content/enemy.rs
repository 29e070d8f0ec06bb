//! Enemies: states that animate, move and fire, attached parts, and a boss's attacks.

use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, Hitbox, Id, Sprite, Table};

use super::{BulletKind, Difficulties, Knock, Motion, PickupKind};
use crate::pattern::Pattern;

/// An effect, of which the rules know only the name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffectName;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Enemy {
    pub sprite: Id<Sprite>,
    /// Without any, damage passes to its owner.
    pub hp: Option<f32>,
    /// With none, its death does not count for the chain either.
    pub score: u32,
    pub layer: Layer,
    /// Mirroring flips its picture, boxes and points too, and not just its moves and patterns.
    pub flips: bool,
    /// Drawn beneath its owner.
    pub under: bool,
    /// Its share of a knock-back.
    pub recoil: f32,
    pub explosion: Option<Id<EffectName>>,
    pub drops: Vec<Id<PickupKind>>,
    pub parts: Table<Part>,
    /// It starts in the first.
    pub states: Table<State>,
    /// The state that it goes on in when killed. Without one it is removed.
    pub dying: Option<Id<State>>,
    pub boss: Option<Boss>,
}

/// In drawing order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Obeys walls, and never touches the ship.
    Ground,
    /// Scrolls like the ground, and its `solid` boxes are in the way of ground enemies too.
    Obstacle,
    /// Casts a shadow.
    #[default]
    Air,
    /// Drawn with the enemy's bullets.
    Fire,
}

impl Layer {
    pub fn scrolls(self) -> bool {
        matches!(self, Self::Ground | Self::Obstacle)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub enemy: Id<Enemy>,
    /// A point of the owner's frames; without one, its pivot.
    pub at: Option<String>,
    pub mirrored: bool,
    /// Degrees.
    pub phase: f32,
    pub tow: Option<Tow>,
}

/// A part follows, at most `gap` away, an earlier part or else its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tow {
    pub behind: Option<Id<Part>>,
    pub gap: f32,
}

/// Shots that strike its `guard` boxes come back as this bullet, at most one in `every` ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    pub bullet: Id<BulletKind>,
    pub speed: f32,
    pub every: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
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
    /// With one, its `attack` boxes knock the ship away and do not destroy it.
    pub shove: Option<Knock>,
    pub returns: Option<Paddle>,
    /// What it tells each part, in the order of [`Enemy::parts`].
    pub signals: Vec<String>,
    pub effect: Option<Id<EffectName>>,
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
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Facing {
    #[default]
    Down,
    /// The way that it moves.
    Forward,
    Ship,
    /// Away from where it is attached.
    Outward,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gun {
    pub pattern: Id<Pattern>,
    /// The kind of each of the pattern's bullets.
    pub bullets: Vec<Id<BulletKind>>,
    /// A point of the frames; without one, the pivot.
    pub from: Option<String>,
    /// It starts each time that this frame does; without one, once as the state starts.
    pub frame: Option<usize>,
    pub mirrored: bool,
    pub on: Difficulties,
}

/// An enemy let out as a state starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Spawn {
    pub enemy: Id<Enemy>,
    pub from: Option<String>,
    /// It stays on that point, until its owner dies or a boss's attack ends.
    pub attached: bool,
    pub mirrored: bool,
    /// Degrees.
    pub phase: f32,
    pub on: Difficulties,
}

/// Holds when all of its conditions do.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    /// Ticks in this state.
    pub after: u32,
    pub animation_ends: bool,
    /// A share of full HP.
    pub hp_below: Option<f32>,
    pub parts_dead: Vec<Id<Part>>,
    pub signal: Option<String>,
    /// From its pivot.
    pub ship_in: Option<Rect>,
    pub bladed: bool,
    pub blocked: bool,
    pub on: Difficulties,
    pub to: Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    State(Id<State>),
    /// A boss's next attack.
    Attack,
    Gone,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    pub name: String,
    pub music: Option<String>,
    /// At least one. The boss's HP is the sum of theirs.
    pub attacks: Vec<Attack>,
    /// The state between two attacks.
    pub regroup: Id<State>,
    /// The state after the last attack's time has run out.
    pub escape: Id<State>,
}

#[derive(Clone, Debug, PartialEq)]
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
