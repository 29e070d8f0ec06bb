//! Lasers: beams, which stay on a gun, and trails, which follow a bullet.

use glam::Vec4;
use hitframe_core::sprite::Id;

use super::Difficulties;

/// The most ticks of its head's flight that a trail covers.
pub const MAX_TRAIL_TICKS: u32 = 64;

/// A straight laser. It warns, widens, burns and fades, and does harm only while it widens and burns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BeamKind {
    /// The distance from its gun to the middle of its round tip, in units.
    pub length: f32,
    pub width: f32,
    pub color: Vec4,
    pub warning_ticks: u32,
    pub grow_ticks: u32,
    /// The ticks at full width. Without a number, it burns for as long as its gun holds it.
    pub burn_ticks: Option<u32>,
    pub fade_ticks: u32,
    /// The degrees that it turns clockwise in each tick after its warning. Without a rate, it turns with its owner.
    pub turn: Option<f32>,
    pub stops_at_walls: bool,
    pub stops_at_guards: bool,
    /// The HP that it takes from an enemy or a brick in each tick, as the player's weapon.
    pub damage: f32,
}

/// An enemy's gun that fires a beam.
#[derive(Clone, Debug, PartialEq)]
pub struct BeamGun {
    pub beam: Id<BeamKind>,
    /// The point of the frames from which it fires. Without one, it fires from the pivot.
    pub from: Option<String>,
    pub trigger: Trigger,
    /// The degrees clockwise from the way that the enemy faces, or from the line to the ship if the gun `aims`.
    pub direction: f32,
    pub aims: bool,
    pub mirrored: bool,
    pub on: Difficulties,
}

/// When a beam starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trigger {
    /// It starts each time that the frame with this index does.
    Frame(usize),
    /// It starts `after` so many ticks of the state, and then again `every` so many.
    Timer { after: u32, every: Option<u32> },
}

/// A ribbon through the last places of a bullet, which is its head.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TrailKind {
    /// The ticks of its head's flight that it covers, from 1 to [`MAX_TRAIL_TICKS`].
    pub ticks: u32,
    pub width: f32,
    pub color: Vec4,
    /// The HP that it takes from an enemy in each tick, as the player's weapon.
    pub damage: f32,
}
