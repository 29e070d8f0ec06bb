//! Where a sprite stands in the world.

use glam::{Vec2, Vec2Swizzles, Vec4Swizzles, vec2};

use super::{Rect, RoundedRect};

/// Carries a sprite's picture, boxes and points alike from its pivot into the world. It scales and flips them, then
/// turns them about the pivot, and then moves them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Where the pivot lies.
    pub at: Vec2,
    /// World units to a sheet pixel; negative on an axis that is flipped.
    pub scale: Vec2,
    /// The cosine and sine of the clockwise turn about the pivot.
    pub rotation: Vec2,
}

impl Placement {
    /// Puts the pivot at `at`, with `scale` world units to a pixel.
    #[inline]
    pub fn new(at: Vec2, scale: f32) -> Self {
        Self { at, scale: Vec2::splat(scale), rotation: Vec2::X }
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

    /// The same placement, with another turn, as [`rotation_of`](super::rotation_of) gives.
    #[inline]
    pub fn with_rotation(self, rotation: Vec2) -> Self {
        Self { rotation, ..self }
    }

    /// The same placement, with no turn.
    #[inline]
    pub fn upright(self) -> Self {
        self.with_rotation(Vec2::X)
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
        self.at + self.rotation.rotate(local * self.scale)
    }

    /// The bounds in the world of a rectangle that is measured from the pivot.
    #[inline]
    pub fn rect(self, local: Rect) -> Rect {
        self.rounded_rect(local.into()).bounds()
    }

    /// Where a shape, measured from the pivot, lies in the world. A flip reverses the shape's own turn.
    ///
    /// If the two axes have different scales, a turned shape is not sheared, and its radius takes the smaller scale.
    #[inline(always)]
    pub fn rounded_rect(self, local: RoundedRect) -> RoundedRect {
        if local.is_plain() & (self.rotation == Vec2::X) {
            return self.upright_rect(local.rect()).into();
        }
        self.any_form(local)
    }

    /// Where a rectangle lies if the turn is left out.
    #[inline(always)]
    pub(crate) fn upright_rect(self, rect: Rect) -> Rect {
        let corners = self.at.xyxy() + rect.sides() * self.scale.xyxy();
        Rect { min: corners.min(corners.zwxy()).xy(), max: corners.max(corners.zwxy()).xy() }
    }

    /// Where a shape lies if it is round or turned, or if the placement turns it.
    #[inline(always)]
    fn any_form(self, local: RoundedRect) -> RoundedRect {
        let scale = self.scale.abs();
        let rect = Rect::around(self.point(local.center()), local.rect().size() * scale);
        let rotation = self.rotation.rotate(local.rotation() * self.scale.signum());
        RoundedRect::new(rect, rotation, local.radius() * scale.min_element())
    }
}
