//! The player's ships and their weapons. Speeds are in units per tick.

use glam::Vec2;
use hitframe_core::sprite::{Animation, Id, Sprite, Table};

use super::{BeamKind, BulletKind, Clip, Gun, Knock};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ship {
    pub name: String,
    /// One line of description for the menu.
    pub about: String,
    /// The drawing of the ship on the panel beside the field.
    pub blueprint: Option<Clip>,
    pub sprite: Id<Sprite>,
    /// The animations from banking hard left to banking hard right. There is at least one.
    pub banks: Vec<Id<Animation>>,
    pub speed: f32,
    /// The speed while the player holds the focus button.
    pub focus_speed: f32,
    /// The weapon of each power level, weakest first. There is at least one.
    pub weapons: Vec<Weapon>,
    pub pods: Table<PodKind>,
    pub bomb: Option<Bomb>,
    pub blade: Option<Blade>,
    pub strike: Option<Strike>,
}

impl Ship {
    /// The animation of level flight.
    pub fn level_flight(&self) -> Clip {
        Clip { sprite: self.sprite, animation: self.banks[self.banks.len() / 2] }
    }
}

/// The charged shot. Its shots leave together, and between them damage each enemy once, HITFRAMEs apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Strike {
    /// The damage at each power level, with one number for each of the ship's weapons.
    pub damage: Vec<f32>,
    /// The point of the ship's frames from which it fires.
    pub from: String,
    pub speed: f32,
    /// There is at least one shot.
    pub shots: Vec<StrikeShot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StrikeShot {
    pub bullet: Id<BulletKind>,
    /// Where it starts, in units from the strike's point.
    pub offset: Vec2,
    /// Its heading, in degrees clockwise from up.
    pub direction: f32,
}

/// A weapon for close range.
#[derive(Clone, Debug, PartialEq)]
pub struct Blade {
    /// The animation of one swing, which plays on the ship's pivot.
    pub clip: Clip,
    pub damage: f32,
    /// The ticks from the start of one swing until the next can start.
    pub cooldown: u32,
    pub knock: Knock,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weapon {
    /// The barrels that fire while the player is not holding the focus button.
    pub spread: Vec<Barrel>,
    /// The barrels that fire while the player is holding it.
    pub focus: Vec<Barrel>,
    /// The pods that fly with the ship at this power level.
    pub pods: Vec<PodPlace>,
}

/// A satellite of the ship, which fires when the ship does. Nothing hits it.
#[derive(Clone, Debug, PartialEq)]
pub struct PodKind {
    pub clip: Clip,
    pub spread: Vec<Barrel>,
    pub focus: Vec<Barrel>,
    /// The fraction of the way to a new place that it covers in each tick.
    pub ease: f32,
}

/// A pod can be at most this many of the ship's moves behind it.
pub const MAX_POD_FOLLOW: u32 = 240;

/// One pod of a weapon, and where it flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PodPlace {
    pub kind: Id<PodKind>,
    pub spread: PodStation,
    pub focus: PodStation,
    /// The degrees per tick by which its offset turns clockwise.
    pub orbit: f32,
    /// Whether its picture and its fire are flipped from left to right.
    pub mirrored: bool,
}

/// A place that is measured from the ship.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PodStation {
    /// It is measured from where the ship was this many moves ago. A tick at rest is no move.
    pub follow: u32,
    pub offset: Vec2,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Barrel {
    pub fires: Ammunition,
    /// The point of the ship's or the pod's frames from which the barrel fires. An empty name stands for the pivot.
    pub from: String,
    /// The heading of its shots, in degrees clockwise from up.
    pub direction: f32,
    /// The fewest ticks from the start of one shot, beam or run of a pattern to the next.
    pub every: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ammunition {
    Bullet {
        kind: Id<BulletKind>,
        speed: f32,
    },
    /// The beam fades when the player lets go.
    Beam(Id<BeamKind>),
    /// The gun's pattern runs, and starts again when it has ended.
    Pattern(Id<Gun>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bomb {
    /// The animation of the blast, which plays once. Its `attack` boxes damage each enemy once.
    pub clip: Clip,
    pub damage: f32,
    /// The ticks for which the ship is invulnerable after bombing.
    pub invulnerable_ticks: u32,
}
