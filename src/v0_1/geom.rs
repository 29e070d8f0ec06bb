//! Rectangles, and the placement of a sprite in the world. Y points down.

use glam::Vec2;
use hitframe_core::geom as core;
pub use hitframe_core::geom::Rect;
#[doc(hidden)]
pub use hitframe_core::geom::{degrees_of, heading, shortest_turn};

#[doc(inline)]
pub use crate::content::FIELD;

/// Carries a sprite's picture, boxes and points alike from its pivot into the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where the pivot lies.
    pub at: Vec2,
    /// World units to a pixel of the sheet. It is negative on an axis that is flipped.
    pub scale: Vec2,
}

impl Placement {
    #[inline]
    pub fn new(at: Vec2, scale: f32) -> Self {
        Self { at, scale: Vec2::splat(scale) }
    }

    /// The same placement, mirrored about the pivot: left for right, top for bottom, or both.
    #[inline]
    pub fn flipped(self, x: bool, y: bool) -> Self {
        Self { scale: self.to_core().flipped(x, y).scale, ..self }
    }

    #[inline]
    pub fn point(self, local: Vec2) -> Vec2 {
        self.to_core().point(local)
    }

    #[inline]
    pub fn rect(self, local: Rect) -> Rect {
        self.to_core().rect(local)
    }

    #[inline]
    fn to_core(self) -> core::Placement {
        core::Placement::new(self.at, 1.0).with_scale(self.scale)
    }
}
