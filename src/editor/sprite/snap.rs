//! Snapping to the sheet's pixels. Places are measured from the pivot, which need not lie on a pixel's corner.

use glam::Vec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::Frame;

use super::form::snapped_angle;

/// Rounds the numbers of an edit on one frame. While it is off, it leaves them as they are.
#[derive(Clone, Copy)]
pub struct Snap {
    is_on: bool,
    pivot: Vec2,
}

impl Snap {
    pub fn new(frame: &Frame, is_on: bool) -> Self {
        Self { is_on, pivot: frame.pivot }
    }

    /// The nearest corner of a pixel.
    pub fn corner(self, place: Vec2) -> Vec2 {
        if self.is_on { snapped(self.pivot, place) } else { place }
    }

    /// The nearest place on a grid of half pixels, since a round shape may be centred on the middle of a pixel.
    pub fn half_pixel(self, place: Vec2) -> Vec2 {
        if self.is_on { snapped(self.pivot * 2.0, place * 2.0) / 2.0 } else { place }
    }

    pub fn length(self, length: f32) -> f32 {
        if self.is_on { length.round() } else { length }
    }

    /// The length of a box's side, which is never too short to see.
    pub fn side(self, length: f32) -> f32 {
        self.length(length).max(self.min_side())
    }

    pub fn angle(self, degrees: f32) -> f32 {
        if self.is_on { snapped_angle(degrees) } else { degrees }
    }

    /// The rectangle between two corners, with no side too short to see.
    pub fn rect_between(self, a: Vec2, b: Vec2) -> Rect {
        Rect { min: a.min(b), max: a.max(b).max(a.min(b) + self.min_side()) }
    }

    fn min_side(self) -> f32 {
        if self.is_on { 1.0 } else { 0.1 }
    }
}

/// The corner of a pixel that is nearest to `place`, on a frame with this pivot.
pub fn snapped(pivot: Vec2, place: Vec2) -> Vec2 {
    (place + pivot).round() - pivot
}
