//! Where a sprite stands in the world.

use glam::{Vec2, vec2};

use super::Rect;

/// Carries a sprite's picture, boxes and points alike from its pivot into the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Where the pivot lies.
    pub at: Vec2,
    /// World units to a sheet pixel; negative on an axis that is flipped.
    pub scale: Vec2,
}

impl Placement {
    /// Puts the pivot at `at`, with `scale` world units to a pixel.
    #[inline]
    pub fn new(at: Vec2, scale: f32) -> Self {
        Self { at, scale: Vec2::splat(scale) }
    }

    /// The same placement, with the pivot somewhere else.
    #[inline]
    pub fn with_at(self, at: Vec2) -> Self {
        Self { at, ..self }
    }

    /// The same placement, with a scale for each axis.
    #[inline]
    pub fn with_scale(self, scale: Vec2) -> Self {
        Self { scale, ..self }
    }

    /// The same placement, mirrored about the pivot: left for right, top for bottom, or both.
    #[inline]
    pub fn flipped(self, x: bool, y: bool) -> Self {
        let sign = |flip| if flip { -1.0 } else { 1.0 };
        Self { scale: self.scale * vec2(sign(x), sign(y)), ..self }
    }

    /// Where a point, measured from the pivot, lies in the world.
    #[inline]
    pub fn point(self, local: Vec2) -> Vec2 {
        self.at + local * self.scale
    }

    /// Where a rectangle, measured from the pivot, lies in the world.
    #[inline]
    pub fn rect(self, local: Rect) -> Rect {
        Rect::spanning(self.point(local.min), self.point(local.max))
    }
}
