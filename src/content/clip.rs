//! A reference to an animation.

use hitframe_core::sprite::{Animation, Id, Sprite};

/// One animation of one sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clip {
    pub sprite: Id<Sprite>,
    pub animation: Id<Animation>,
}
