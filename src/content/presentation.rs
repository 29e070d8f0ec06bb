//! The data that is only drawn or heard: effects, scenery, sounds and music. The rules know these by name alone.

use glam::{Vec2, Vec4};
use hitframe_core::sprite::Table;

use super::Clip;

#[derive(Clone, Debug, Default)]
pub struct Presentation {
    pub effects: Table<Effect>,
    pub sceneries: Table<Scenery>,
    /// The file of each sound.
    pub sounds: Table<std::path::PathBuf>,
    /// The file of each piece of music.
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
    /// How far the field shakes, in units.
    pub shake: f32,
    /// How far the field whitens, from 0 to 1.
    pub flash: f32,
    pub sound: Option<String>,
    pub emitters: Vec<Emitter>,
}

/// The lowest and the highest value, between which each particle draws its own.
pub type Span = [f32; 2];

/// Releases a group of similar particles.
#[derive(Clone, Debug)]
pub struct Emitter {
    pub clip: Clip,
    pub count: u32,
    /// The ticks before a particle appears.
    pub delay: Span,
    /// The ticks for which a particle lives. Without them, it lives as long as its animation.
    pub life: Option<Span>,
    /// The radii of the ellipse within which particles appear.
    pub scatter: Vec2,
    /// A particle's heading, in degrees clockwise from up.
    pub direction: Span,
    /// A particle's starting speed, in units per tick.
    pub speed: Span,
    /// The fraction of its speed that a particle keeps in each tick.
    pub drag: f32,
    /// A steady drift down the screen, in units per tick.
    pub fall: f32,
    /// A particle's starting size, as a multiple of its sprite's.
    pub size: Span,
    /// A particle's final size, as a multiple of its starting size.
    pub grow: f32,
    pub turn: Turn,
    /// The last fraction of a particle's life, during which it fades out.
    pub fade: f32,
    pub color: Vec4,
    pub blend: Blend,
}

/// How a particle's picture is rotated.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Turn {
    #[default]
    None,
    Heading,
    Random,
}

/// The background of a stage.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// The layers, lowest first.
    pub layers: Vec<SceneryLayer>,
    /// Whether the scenery is too far below for shadows to fall on it.
    pub distant: bool,
}

#[derive(Clone, Debug)]
pub struct SceneryLayer {
    /// The layer's scroll speed, as a multiple of the ground's.
    pub parallax: f32,
    /// The layer's own velocity, in units per tick.
    pub drift: Vec2,
    /// A picture that is repeated to fill the field.
    pub tile: Option<Clip>,
    pub opacity: f32,
    pub blend: Blend,
    /// Whether the layer is drawn over ground enemies and shadows.
    pub aloft: bool,
    /// The distance after which the props appear again.
    pub repeat: Option<f32>,
    pub props: Vec<Prop>,
}

/// A single picture on a layer of scenery.
#[derive(Clone, Debug)]
pub struct Prop {
    pub clip: Clip,
    /// The prop's x, and the distance scrolled when it lies on the field's bottom edge.
    pub at: Vec2,
    pub flip: bool,
    pub scale: f32,
}
