//! Data that is only ever drawn: effects and scenery. The rules know them by name alone.

use glam::{Vec2, Vec4};
use hitframe_core::sprite::Table;

use super::Clip;

#[derive(Clone, Debug, Default)]
pub struct Presentation {
    pub effects: Table<Effect>,
    pub sceneries: Table<Scenery>,
    /// Their files.
    pub sounds: Table<std::path::PathBuf>,
    pub music: Table<std::path::PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Blend {
    #[default]
    Normal,
    Additive,
}

#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// Units.
    pub shake: f32,
    /// How far the field whitens, from 0 to 1.
    pub flash: f32,
    pub sound: Option<String>,
    pub emitters: Vec<Emitter>,
}

/// Low and high, between which each particle draws its own value.
pub type Span = [f32; 2];

#[derive(Clone, Debug)]
pub struct Emitter {
    pub clip: Clip,
    pub count: u32,
    /// Ticks.
    pub delay: Span,
    /// Ticks; without it, the animation's length.
    pub life: Option<Span>,
    /// The radii of the ellipse in which it is born.
    pub scatter: Vec2,
    pub direction: Span,
    pub speed: Span,
    /// The share of its speed kept each tick.
    pub drag: f32,
    /// Units a tick down the screen.
    pub fall: f32,
    pub size: Span,
    /// Its size at death over its size at birth.
    pub grow: f32,
    pub turn: Turn,
    /// The last share of its life, over which it fades out.
    pub fade: f32,
    pub color: Vec4,
    pub blend: Blend,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Turn {
    #[default]
    None,
    Heading,
    Random,
}

#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// Bottom first.
    pub layers: Vec<SceneryLayer>,
    /// It is too far below for shadows to fall on it.
    pub distant: bool,
}

#[derive(Clone, Debug)]
pub struct SceneryLayer {
    /// Its share of the ground's scrolling.
    pub parallax: f32,
    /// Its own motion, in units a tick.
    pub drift: Vec2,
    pub tile: Option<Clip>,
    pub opacity: f32,
    pub blend: Blend,
    /// Drawn over ground enemies and shadows.
    pub aloft: bool,
    /// The distance after which its props come again.
    pub repeat: Option<f32>,
    pub props: Vec<Prop>,
}

#[derive(Clone, Debug)]
pub struct Prop {
    pub clip: Clip,
    /// Its x, and the scrolled distance at which it lies on the field's bottom edge.
    pub at: Vec2,
    pub flip: bool,
    pub scale: f32,
}
