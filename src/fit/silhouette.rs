//! What looks solid in a picture, and how well boxes cover it.

use std::ops::AddAssign;

use glam::{UVec2, Vec2};
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::Frame;
use image::RgbaImage;

use super::region::Region;

/// A pixel counts as opaque from this alpha on. Glows and smoke stay below it.
const OPAQUE: u8 = 128;
/// The widest tolerance, in pixels. The work grows with it.
const MAX_TOLERANCE: f32 = 32.0;

/// The opaque pixels of a picture, and how near to them a box's outline must be.
#[derive(Clone, Debug)]
pub struct Silhouette {
    pub(super) opaque: Region,
    /// The pixels within the tolerance of an opaque one.
    pub(super) near: Region,
    pub(super) pivot: Vec2,
    pub(super) tolerance: f32,
    size: Vec2,
}

/// How well boxes cover a picture, in numbers of pixels. The coverages of several frames add up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Coverage {
    opaque: u64,
    missed: u64,
    boxed: u64,
    spare: u64,
}

impl Coverage {
    /// The share of the opaque pixels that are further than the tolerance from every box.
    pub fn missed(self) -> f32 {
        self.missed as f32 / self.opaque.max(1) as f32
    }

    /// The share of the boxes' area that is further than the tolerance from every opaque pixel.
    pub fn spare(self) -> f32 {
        self.spare as f32 / self.boxed.max(1) as f32
    }
}

impl AddAssign for Coverage {
    fn add_assign(&mut self, other: Self) {
        self.opaque += other.opaque;
        self.missed += other.missed;
        self.boxed += other.boxed;
        self.spare += other.spare;
    }
}

impl Silhouette {
    /// `pivot` is measured from the top left of the picture. `tolerance` is in pixels, and at most 32 count.
    pub fn new(size: UVec2, pivot: Vec2, tolerance: f32, is_opaque: impl Fn(u32, u32) -> bool) -> Self {
        let tolerance = tolerance.clamp(0.0, MAX_TOLERANCE);
        let opaque = Region::from_fn(size, is_opaque);
        Self { near: opaque.grown(tolerance), opaque, pivot, tolerance, size: size.as_vec2() }
    }

    pub fn of_frame(sheet: &RgbaImage, frame: &Frame, tolerance: f32) -> Self {
        let [left, top, width, height] = frame.source;
        let is_opaque = |x, y| sheet.get_pixel_checked(left + x, top + y).is_some_and(|pixel| pixel[3] >= OPAQUE);
        Self::new(UVec2::new(width, height), frame.pivot, tolerance, is_opaque)
    }

    pub fn coverage(&self, shapes: &[RoundedRect]) -> Coverage {
        let boxed = self.pixels_in(shapes, 0.0);
        Coverage {
            opaque: self.opaque.area(),
            missed: self.missed_by(shapes).area(),
            boxed: boxed.area(),
            spare: boxed.without(&self.near).area(),
        }
    }

    /// The pixels that [`Coverage::missed`] counts, as strips that are one pixel high.
    pub fn uncovered(&self, shapes: &[RoundedRect]) -> Vec<Rect> {
        self.missed_by(shapes).runs().iter().map(|run| run.rect().translated(-self.pivot)).collect()
    }

    pub(super) fn missed_by(&self, shapes: &[RoundedRect]) -> Region {
        self.opaque.without(&self.pixels_in(shapes, self.tolerance))
    }

    /// The pixels within `margin` of a shape. Those further from the picture than its own size are left out.
    fn pixels_in(&self, shapes: &[RoundedRect], margin: f32) -> Region {
        let limit = Rect { min: -self.size, max: self.size * 2.0 };
        Region::from_shapes(shapes.iter().map(|shape| shape.translated(self.pivot).inflated(margin)), limit)
    }
}
