//! Enemies: states that animate, move and fire, attached parts, and a boss's attacks.

use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, Hitbox, Id, Sprite, Table};
use serde::Serialize;

use super::{BeamGun, BulletKind, Difficulties, Knock, Motion, PickupKind};
use crate::pattern::Pattern;

/// Stands for an effect in a table of names. The rules know nothing of an effect but its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffectName;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Enemy {
    pub sprite: Id<Sprite>,
    /// Whether any box of its sprite is a window. Windows are looked for only where there can be one.
    pub has_window: bool,
    /// The enemy's hit points. Without any, damage passes to its owner.
    pub hp: Option<f32>,
    /// The points for killing it. A kill that is worth none does not add to the chain either.
    pub score: u32,
    pub layer: Layer,
    /// Whether mirroring flips its picture, boxes and points, besides its motions and patterns.
    pub flips: bool,
    /// Whether it is drawn beneath its owner.
    pub under: bool,
    /// How far its picture is darkened, from 0 to 1, so that it looks out of reach.
    pub shade: f32,
    /// The factor on the distance that the blade knocks it back.
    pub recoil: f32,
    pub explosion: Option<Id<EffectName>>,
    pub drops: Vec<Id<PickupKind>>,
    pub parts: Table<Part>,
    /// The enemy starts in the first of these states.
    pub states: Table<State>,
    /// The state that it enters when it is killed. Without one, it is removed at once.
    pub dying: Option<Id<State>>,
    pub boss: Option<Boss>,
}

impl Enemy {
    /// The enemy that each of its parts is.
    pub fn part_enemies(&self) -> impl Iterator<Item = Id<Self>> {
        self.parts.items().iter().map(|part| part.enemy)
    }

    /// The spawns of all its states.
    pub(super) fn spawns(&self) -> impl Iterator<Item = &Spawn> {
        self.states.items().iter().flat_map(|state| &state.spawns)
    }

    /// Its parts, and the enemies that it releases and that stay attached to it.
    pub(super) fn attached_enemies(&self) -> impl Iterator<Item = Id<Self>> {
        self.part_enemies().chain(self.spawns().filter(|spawn| spawn.attached).map(|spawn| spawn.enemy))
    }
}

/// Where an enemy is, from the ground up. The layers are drawn in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// The enemy is stopped by walls, and never touches the ship.
    Ground,
    /// The enemy scrolls with the ground, and its `solid` boxes block ground enemies too.
    Obstacle,
    /// The enemy flies, and casts a shadow.
    #[default]
    Air,
    /// The enemy is drawn with the enemies' bullets.
    Fire,
}

impl Layer {
    /// Whether enemies on this layer move with the ground.
    pub fn scrolls(self) -> bool {
        matches!(self, Self::Ground | Self::Obstacle)
    }
}

/// An enemy that is attached to another, its owner, from the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub enemy: Id<Enemy>,
    /// The point of the owner's frames to which it is attached. Without one, it is attached to the pivot.
    pub at: Option<String>,
    pub mirrored: bool,
    /// How far into its cycle a sway or an orbit starts, in degrees.
    pub phase: f32,
    pub tow: Option<Tow>,
}

/// Makes a part trail as if on a rope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tow {
    /// The earlier part that it follows. Without one, it follows its point on the owner.
    pub behind: Option<Id<Part>>,
    /// The length of the rope, in units.
    pub gap: f32,
}

/// Sends the shots that strike an enemy's `guard` boxes back as bullets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotReturn {
    pub bullet: Id<BulletKind>,
    /// The speed of those bullets, in units per tick.
    pub speed: f32,
    /// The fewest ticks between two returns.
    pub every: u32,
}

/// What an enemy shows and does until a transition leads it to another state.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub animation: Id<Animation>,
    /// The sprite's override that replaces its character-level boxes during this state.
    pub boxes: Option<Id<Vec<Hitbox>>>,
    /// The motion that starts with the state. Without one, the previous motion goes on.
    pub motion: Option<Id<Motion>>,
    pub facing: Facing,
    /// How the enemy turns away from the way that it faces. Without this, it keeps the angle that it has.
    pub turn: Option<Turning>,
    /// The guns that fire until the state ends.
    pub guns: Vec<Id<Gun>>,
    /// The guns whose beams last until the state ends, at the longest.
    pub beam_guns: Vec<BeamGun>,
    pub spawns: Vec<Spawn>,
    /// With a shove, the enemy's `attack` boxes knock the ship away instead of destroying it.
    pub shove: Option<Knock>,
    pub returns: Option<ShotReturn>,
    /// The word that the state sends to each part, in the order of [`Enemy::parts`].
    pub signals: Vec<String>,
    pub effect: Option<Id<EffectName>>,
    /// The ticks between repeats of the effect. Without a number, it plays once.
    pub effect_every: Option<u32>,
    /// A line that comes over the radio when the state starts.
    pub radio: Option<String>,
    /// Whether the stage's clock and its scrolling stand still during this state.
    pub holds_stage: bool,
    /// The enemy takes the first of these transitions whose conditions hold.
    pub next: Vec<Transition>,
}

impl State {
    /// The word that a part hears when its owner's state sends it none.
    pub const NO_SIGNAL: &str = "rest";
}

/// Which way an enemy's picture, which points down, is turned. Its boxes turn too if its sprite says so.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    #[default]
    Down,
    /// The enemy faces the way that it moves.
    Forward,
    Ship,
    /// The enemy faces away from the point to which it is attached.
    Outward,
    /// The enemy faces the way that its owner does.
    Owner,
}

/// How an enemy's angle changes during a state. Angles are degrees clockwise, and a mirrored enemy mirrors them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turning {
    /// The angle grows by `rate` in each tick.
    Spin { rate: f32 },
    /// The angle goes to `degrees`, starting and stopping gently.
    To { degrees: f32, ticks: u32 },
    /// The angle swings by `degrees` to each side of where it began, once in `period` ticks.
    Swing { degrees: f32, period: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gun {
    pub pattern: Id<Pattern>,
    /// The kind of each of the pattern's bullets.
    pub bullets: Vec<Id<BulletKind>>,
    /// The point of the frames from which it fires. Without one, it fires from the pivot.
    pub from: Option<String>,
    /// The pattern starts each time that this frame does. Without a frame, it starts once, with the state.
    pub frame: Option<usize>,
    pub mirrored: bool,
    pub on: Difficulties,
}

/// An enemy that is released when a state starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Spawn {
    pub enemy: Id<Enemy>,
    /// The point of the frames at which it appears. Without one, it appears at the pivot.
    pub from: Option<String>,
    /// Whether it stays on that point, until its owner dies or a boss's attack ends.
    pub attached: bool,
    pub mirrored: bool,
    /// How far into its cycle a sway or an orbit starts, in degrees.
    pub phase: f32,
    pub on: Difficulties,
}

/// A way out of a state, which is taken when all of its conditions hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Transition {
    /// The ticks that the state must have lasted.
    pub after: u32,
    /// Whether the state's animation must have played through once.
    pub animation_ends: bool,
    /// The fraction of its full HP that the enemy must be below.
    pub hp_below: Option<f32>,
    pub parts_dead: Vec<Id<Part>>,
    /// The word that the enemy's owner must be sending it.
    pub signal: Option<String>,
    /// The area that the ship must be in, measured from the enemy's pivot.
    pub ship_in: Option<Rect>,
    /// Whether the blade must have struck the enemy during this state.
    pub bladed: bool,
    /// Whether the enemy, or something attached to it, must have taken a HITFRAME during this state.
    pub hitframed: bool,
    /// Whether the enemy, or something attached to it, must have been parried during this state.
    pub parried: bool,
    /// The blows that must have struck the enemy during this state, on armour or not.
    pub hits: u32,
    /// The HITFRAMEs that the boss must have taken during this attack. A part asks this of its boss.
    pub hitframes: u32,
    /// Whether a wall or an obstacle must have stopped the enemy's last move.
    pub blocked: bool,
    pub on: Difficulties,
    pub to: Next,
}

/// Where a transition leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    State(Id<State>),
    /// A boss starts its next attack.
    Attack,
    /// The enemy is removed, with no score and no explosion.
    Gone,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    pub name: String,
    pub music: Option<String>,
    /// There is at least one attack, and the boss's HP is the sum of theirs.
    pub attacks: Vec<Attack>,
    /// The state between two attacks.
    pub regroup: Id<State>,
    /// The state after the last attack's time has run out.
    pub escape: Id<State>,
}

/// One phase of a boss fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub name: String,
    pub state: Id<State>,
    pub hp: f32,
    /// The attack's time limit.
    pub ticks: u32,
    /// The points for beating it in time without dying or bombing.
    pub bonus: u32,
}

impl Boss {
    /// The HP that is left when this many attacks are over.
    pub fn hp_after(&self, attacks: usize) -> f32 {
        self.attacks.iter().skip(attacks).map(|attack| attack.hp).sum()
    }
}
