use glam::{Vec2, vec2};

use super::Rect;

/// Carries a sprite's picture, boxes and points alike from its pivot into the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Where the pivot lies.
    pub at: Vec2,
    /// World units to a sheet pixel; negative on an axis that is flipped.
    pub scale: Vec2,
}

impl Placement {
    #[inline]
    pub fn new(at: Vec2, scale: f32) -> Self {
        Self { at, scale: Vec2::splat(scale) }
    }

    /// Mirrored about the pivot: left for right, top for bottom, or both.
    #[inline]
    pub fn flipped(self, x: bool, y: bool) -> Self {
        let sign = |flip| if flip { -1.0 } else { 1.0 };
        Self { scale: self.scale * vec2(sign(x), sign(y)), ..self }
    }

    #[inline]
    pub fn point(self, local: Vec2) -> Vec2 {
        self.at + local * self.scale
    }

    #[inline]
    pub fn rect(self, local: Rect) -> Rect {
        Rect::spanning(self.point(local.min), self.point(local.max))
    }
}
