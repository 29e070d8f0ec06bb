//! The upright rectangle, and the one test of overlap.

use glam::{Vec2, Vec4, vec2};

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Rect {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Rect {
    /// A rectangle that overlaps nothing, and adds nothing to a union.
    pub const NOTHING: Self = Self { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };

    /// The rectangle with that top-left corner and that size.
    pub const fn from_xywh([x, y, width, height]: [f32; 4]) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// The rectangle between any two opposite corners.
    #[inline]
    pub fn spanning(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The rectangle with that centre and that size.
    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    /// Whether the two share area. Touching edges or corners do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        // Four separate comparisons are compiled to branches, which are hard to predict.
        Vec4::from((self.min, other.min)).cmplt(Vec4::from((other.max, self.max))).all()
    }

    /// The left, top, right and bottom sides.
    #[inline(always)]
    pub(crate) fn sides(self) -> Vec4 {
        Vec4::from((self.min, self.max))
    }

    /// Whether it has area, and lies within 10^12 of the origin, which keeps every sum and square of it finite.
    #[inline]
    pub(crate) fn is_proper(self) -> bool {
        let sides = self.sides();
        // The comparisons of the first two lanes say that it has area. Those of the others hold for any finite number.
        (sides.cmplt(Vec4::from((self.max, Vec2::INFINITY))) & sides.abs().cmple(Vec4::splat(1e12))).all()
    }

    /// Whether the point is inside or on an edge.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        Vec4::from((self.min, point)).cmple(Vec4::from((point, self.max))).all()
    }

    /// The point of the rectangle that is nearest to `place`.
    #[inline]
    pub fn nearest_to(self, place: Vec2) -> Vec2 {
        place.max(self.min).min(self.max)
    }

    /// The width and the height.
    #[inline]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The same rectangle, moved.
    #[inline]
    pub fn translated(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The same rectangle, grown by `margin` on every side.
    #[inline]
    pub fn inflated(self, margin: Vec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest rectangle that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The bounds of everything that it covers while it moves by `step`.
    #[inline]
    pub fn swept(self, step: Vec2) -> Self {
        self.union(self.translated(step))
    }

    /// The part of it that lies in `area`. It is inverted if there is none.
    #[inline]
    pub fn intersection(self, area: Self) -> Self {
        Self { min: self.min.max(area.min), max: self.max.min(area.max) }
    }

    /// When it starts to overlap `target` as it goes by `step`: from 0 to 1.
    #[inline]
    pub(crate) fn time_of_contact(self, step: Vec2, target: Self) -> Option<f64> {
        if !self.swept(step).overlaps(target) {
            return None;
        }
        // An axis with no motion overlaps throughout, and dividing by zero says just that.
        let near = (target.min - self.max).as_dvec2() / step.as_dvec2();
        let far = (target.max - self.min).as_dvec2() / step.as_dvec2();
        let enter = near.min(far).max_element();
        let leave = near.max(far).min_element();
        (enter < leave).then_some(if enter > 0.0 { enter } else { 0.0 })
    }
}

#[cfg(test)]
mod tests {
    use super::Rect;

    #[test]
    fn rule_6_boxes_overlap_only_when_they_share_area() {
        let overlap = |a, b| Rect::from_xywh(a).overlaps(Rect::from_xywh(b));
        assert!(!overlap([10.0, 10.0, 10.0, 10.0], [20.0, 10.0, 10.0, 10.0]));
        assert!(!overlap([10.0, 10.0, 10.0, 10.0], [20.0, 20.0, 10.0, 10.0]));
        assert!(overlap([10.0, 10.0, 11.0, 10.0], [20.0, 10.0, 10.0, 10.0]));
        assert!(overlap([0.0, 0.0, 50.0, 50.0], [20.0, 10.0, 1.0, 1.0]));
        assert!(!Rect::NOTHING.overlaps(Rect::from_xywh([0.0, 0.0, 1.0, 1.0])));
    }
}
