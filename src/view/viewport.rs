//! Where the field lies on a target. It is as large as fits.

use glam::Vec2;
use hitframe_core::geom::Rect;

use crate::content::FIELD;

#[derive(Clone, Copy)]
pub struct Viewport {
    /// The target, in pixels.
    area: Rect,
    /// The top left corner of the field, in pixels.
    pub(super) origin: Vec2,
    /// The number of pixels to a unit.
    pub(super) zoom: f32,
}

impl Viewport {
    /// Puts the field in the middle of an area, which is in pixels.
    pub fn new(area: Rect) -> Self {
        let size = area.size().max(Vec2::ONE);
        let zoom = (size / FIELD.size()).min_element();
        let origin = (area.min + (size - FIELD.size() * zoom) / 2.0).round();
        Self { area: Rect { max: area.min + size, ..area }, origin, zoom }
    }

    /// The same, with the field at the top. That leaves any spare room below it, for thumbs.
    pub fn at_top(self) -> Self {
        Self { origin: self.origin.with_y(self.area.min.y), ..self }
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.zoom
    }

    /// The whole target, in field units.
    pub(super) fn bounds(self) -> Rect {
        Rect { min: self.to_units(self.area.min), max: self.to_units(self.area.max) }
    }
}
