//! The one shape that every box has.

use glam::{Vec2, vec2};

use super::minkowski::{Core, MinkowskiSum};
use super::{Real, Rect};

/// A rectangle that may be turned, and may have rounded corners. Circles and capsules are rounded rectangles too.
///
/// ```
/// use hitframe_core::geom::RoundedRect;
/// use hitframe_core::glam::vec2;
///
/// let ball = RoundedRect::circle(vec2(0.0, 0.0), 5.0);
/// let arm = RoundedRect::capsule(vec2(20.0, -30.0), vec2(20.0, 30.0), 3.0);
/// assert_eq!(ball.separation(arm).distance, 12.0);
/// assert_eq!(ball.time_of_contact(vec2(24.0, 0.0), arm), Some(0.5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct RoundedRect {
    rect: Rect,
    rotation: Vec2,
    radius: f32,
}

/// How two shapes lie to each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Separation {
    /// The gap between them. If they overlap, it is minus the depth of the overlap.
    pub distance: f32,
    /// The unit direction in which the first shape gets away from the second soonest.
    pub normal: Vec2,
}

impl From<Rect> for RoundedRect {
    #[inline]
    fn from(rect: Rect) -> Self {
        Self { rect, rotation: Vec2::X, radius: 0.0 }
    }
}

impl RoundedRect {
    /// `rect` is the outer size before any turn. `rotation` is the cosine and sine of a turn about its centre, as
    /// [`rotation_of`](super::rotation_of) gives. A `radius` of more than half the shorter side means half.
    ///
    /// A shape that is upright after its turn, such as a circle, is stored upright.
    #[inline]
    pub fn new(rect: Rect, rotation: Vec2, radius: f32) -> Self {
        let size = rect.size();
        let (shorter, longer) = if size.x < size.y { (size.x, size.y) } else { (size.y, size.x) };
        let radius = 0.0_f32.at_least(radius).at_most(shorter.abs() / 2.0);
        if rotation.y == 0.0 || radius * 2.0 == longer {
            Self { rect, rotation: Vec2::X, radius }
        } else if rotation.x == 0.0 {
            Self { rect: Rect::around(rect.center(), vec2(size.y, size.x)), rotation: Vec2::X, radius }
        } else {
            Self { rect, rotation, radius }
        }
    }

    /// The circle with that centre and that radius.
    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::new(Rect::around(center, Vec2::splat(radius * 2.0)), Vec2::X, radius)
    }

    /// All that lies within `radius` of the line from `a` to `b`.
    pub fn capsule(a: Vec2, b: Vec2, radius: f32) -> Self {
        let size = vec2(a.distance(b), 0.0) + radius * 2.0;
        Self::new(Rect::around(a.midpoint(b), size), (b - a).normalize_or(Vec2::X), radius)
    }

    /// The outer rectangle, before it is turned.
    #[inline]
    pub fn rect(self) -> Rect {
        self.rect
    }

    /// The cosine and sine of its clockwise turn about its centre.
    #[inline]
    pub fn rotation(self) -> Vec2 {
        self.rotation
    }

    /// The radius of its corners, which is at most half of its shorter side.
    #[inline]
    pub fn radius(self) -> f32 {
        self.radius
    }

    /// The middle.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.rect.center()
    }

    /// Whether it is upright and has square corners, so that it is just [`Self::rect`].
    #[inline]
    pub fn is_plain(self) -> bool {
        (self.radius == 0.0) & (self.rotation.y == 0.0)
    }

    /// Whether it has area, and all its numbers are small enough to compute with.
    #[inline]
    pub(crate) fn is_proper(self) -> bool {
        self.rect.is_proper() && self.rotation.is_finite()
    }

    /// The smallest upright rectangle that holds it.
    #[inline]
    pub fn bounds(self) -> Rect {
        if self.rotation.y == 0.0 {
            return self.rect;
        }
        let (center, half_size, rotation) = (self.center(), self.half_core(), self.rotation);
        let reach = rotation.abs() * half_size.x + rotation.perp().abs() * half_size.y + self.radius;
        Rect { min: center - reach, max: center + reach }
    }

    /// The same shape, moved.
    #[inline]
    pub fn translated(self, by: Vec2) -> Self {
        Self { rect: self.rect.translated(by), ..self }
    }

    /// The same shape, turned about the origin by the cosine and sine of `rotation`.
    #[inline]
    pub fn turned(self, rotation: Vec2) -> Self {
        let center = self.center();
        let rect = self.rect.translated(rotation.rotate(center) - center);
        Self::new(rect, rotation.rotate(self.rotation), self.radius)
    }

    /// The same shape, grown by `margin` in every direction. Square corners become round.
    pub fn inflated(self, margin: f32) -> Self {
        Self::new(self.rect.inflated(Vec2::splat(margin)), self.rotation, self.radius + margin)
    }

    /// The distance from `place` to the furthest point of the shape.
    pub fn reach_from(self, place: Vec2) -> f32 {
        (self.to_local(place).abs() + self.half_core()).length() + self.radius
    }

    /// The distance from its outline to `place`. It is negative inside.
    pub fn distance_to(self, place: Vec2) -> f32 {
        let beyond = self.to_local(place).abs() - self.half_core();
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - self.radius
    }

    /// The point of the shape that is nearest to `place`.
    #[inline]
    pub fn nearest_to(self, place: Vec2) -> Vec2 {
        if self.is_plain() {
            return self.rect.nearest_to(place);
        }
        let local = self.to_local(place);
        let on_core = local.min(self.half_core()).max(-self.half_core());
        self.center() + self.rotation.rotate(on_core + (local - on_core).clamp_length_max(self.radius))
    }

    /// Whether the two share area. Shapes that only touch do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        if self.is_plain() & other.is_plain() {
            return self.rect.overlaps(other.rect);
        }
        self.time_of_contact(Vec2::ZERO, other).is_some()
    }

    /// How far it is from `other`, and in which direction.
    pub fn separation(self, other: Self) -> Separation {
        let (own, frame) = (self.core(), other.core());
        let (distance, normal) = MinkowskiSum::new(own, frame).distance_to(frame.to_local(own.center));
        Separation { distance: distance - self.radius - other.radius, normal: other.rotation.rotate(normal) }
    }

    /// When it starts to overlap `target` as it goes by `step` without turning: from 0 to 1.
    ///
    /// For two plain shapes, this is exactly [`time_of_contact`](crate::collide::time_of_contact).
    #[inline]
    pub fn time_of_contact(self, step: Vec2, target: Self) -> Option<f64> {
        if self.is_plain() & target.is_plain() {
            return self.rect.time_of_contact(step, target.rect);
        }
        let time = self.core().time_of_contact(step.into(), target.core());
        time.is_finite().then_some(time.into())
    }

    /// The shape, in the form that the exact test takes.
    #[inline]
    pub(crate) fn core(self) -> Core<f32> {
        Core::new(self.rect.min.into(), self.rect.max.into(), self.rotation.into(), self.radius)
    }

    /// Half the size of the sharp rectangle that is left when the radius is taken off all round.
    #[inline]
    fn half_core(self) -> Vec2 {
        (self.rect.size() / 2.0 - self.radius).max(Vec2::ZERO)
    }

    /// A place in the world, measured from the centre along the shape's own axes.
    #[inline]
    fn to_local(self, place: Vec2) -> Vec2 {
        self.core().to_local(place.into()).into()
    }
}
