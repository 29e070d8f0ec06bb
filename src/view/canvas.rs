//! Draws in field units onto a target of any size. The field is as large as fits, in the middle.

use glam::{UVec2, Vec2, vec2};

use super::{Art, Paint};
use crate::content::{Clip, Frame};
use crate::geom::{FIELD, Placement, Rect};
use crate::render::{DrawList, Instance, Region};

/// Keeps a tiny tile from asking for millions of sprites.
const SMALLEST_TILE: f32 = 8.0;

pub struct Canvas<'a> {
    pub art: &'a Art,
    /// The whole target, in field units.
    pub bounds: Rect,
    /// Moves all that is drawn, in field units.
    pub shake: Vec2,
    list: &'a mut DrawList,
    /// Pixels to a unit.
    zoom: f32,
    /// The pixel corner of the field.
    origin: Vec2,
}

impl<'a> Canvas<'a> {
    pub fn new(art: &'a Art, list: &'a mut DrawList, size: UVec2) -> Self {
        Self::within(art, list, Rect { min: Vec2::ZERO, max: size.as_vec2() })
    }

    /// For a part of the target, in pixels.
    pub fn within(art: &'a Art, list: &'a mut DrawList, area: Rect) -> Self {
        list.clear();
        let size = area.size().max(Vec2::ONE);
        let zoom = (size / FIELD.size()).min_element();
        let origin = (area.min + (size - FIELD.size() * zoom) / 2.0).round();
        Self {
            art,
            list,
            zoom,
            origin,
            shake: Vec2::ZERO,
            bounds: Rect { min: (area.min - origin) / zoom, max: (area.min + size - origin) / zoom },
        }
    }

    pub fn to_pixels(&self, place: Vec2) -> Vec2 {
        self.origin + (place + self.shake) * self.zoom
    }

    /// Confines what is drawn from now on.
    pub fn clip(&mut self, area: Rect) {
        self.list.clip([area.min, area.max].map(|corner| (self.origin + corner * self.zoom).round().as_uvec2()));
    }

    /// The first frame of a clip, and its sprite's own scale.
    fn still(&self, clip: Clip) -> (&'a Frame, f32) {
        let content = self.art.content();
        (&content.animation(clip).frames[0], content.sprites[clip.sprite].scale)
    }

    /// Where a clip's picture lies from its pivot.
    pub fn extent(&self, clip: Clip) -> Rect {
        let (frame, scale) = self.still(clip);
        Placement::new(Vec2::ZERO, scale).rect(frame.picture())
    }

    /// The area between a clip's points `NAME` and `NAME-end`, from its pivot.
    pub fn marked_area(&self, clip: Clip, name: &str) -> Option<Rect> {
        let (frame, scale) = self.still(clip);
        let end = frame.points.iter().find(|(_, end, _)| end.strip_suffix("-end") == Some(name))?;
        Some(Rect::spanning(frame.point(name)? * scale, *end.2 * scale))
    }

    /// One frame. `rotation` is the cosine and sine of its turn about the pivot.
    pub fn frame(&mut self, clip: Clip, index: usize, placement: Placement, rotation: Vec2, paint: Paint) {
        let Some(region) = self.art.region(clip, index) else { return };
        let corner =
            (region.inset.as_vec2() - self.art.content().animation(clip).frames[index].pivot) * placement.scale;
        let size = vec2(region.source[2].into(), region.source[3].into()) * placement.scale * self.zoom;
        let corner = self.to_pixels(placement.at + rotation.rotate(corner));
        self.quad(corner, rotation * size.x, rotation.perp() * size.y, region, paint);
    }

    /// An animation at some age, turned, and at `size` times its own size.
    pub fn turned(&mut self, clip: Clip, age: u32, at: Vec2, size: Vec2, rotation: Vec2, paint: Paint) {
        let content = self.art.content();
        let placement = Placement { at, scale: size * content.sprites[clip.sprite].scale };
        self.frame(clip, content.animation(clip).index_at(age), placement, rotation, paint);
    }

    pub fn sprite(&mut self, clip: Clip, age: u32, at: Vec2, paint: Paint) {
        self.turned(clip, age, at, Vec2::ONE, Vec2::X, paint);
    }

    /// A clip's first frame, stretched from `area.min` to `area.max`, which may lie either way round.
    pub fn stretched(&mut self, clip: Clip, area: Rect, paint: Paint) {
        let extent = self.extent(clip);
        let size = area.size() / extent.size();
        self.turned(clip, 0, area.min - extent.min * size, size, Vec2::X, paint);
    }

    /// A picture that was `size` pixels before it was trimmed, stretched over an area.
    pub(super) fn piece(&mut self, region: Region, size: Vec2, area: Rect, paint: Paint) {
        let scale = area.size() / size;
        let min = area.min + region.inset.as_vec2() * scale;
        let max = min + vec2(region.source[2].into(), region.source[3].into()) * scale;
        // On the rasteriser's own grid, so that neighbours share their edge exactly.
        let [min, max] = [min, max].map(|corner| (self.to_pixels(corner) * 16.0).round() / 16.0);
        self.quad(min, Vec2::X * (max.x - min.x), Vec2::Y * (max.y - min.y), region, paint);
    }

    /// Repeats a clip until it covers `area`, with one copy's top-left at `anchor`. It spills over unless clipped.
    pub fn tiled(&mut self, clip: Clip, age: u32, anchor: Vec2, area: Rect, paint: Paint) {
        let extent = self.extent(clip);
        let size = extent.size().max(Vec2::splat(SMALLEST_TILE));
        let first = area.min - (area.min - anchor).rem_euclid(size);
        let count = ((area.max - first) / size).ceil().as_uvec2().min(UVec2::splat(256));
        for (column, row) in (0..count.y).flat_map(|row| (0..count.x).map(move |column| (column, row))) {
            self.sprite(clip, age, first + UVec2::new(column, row).as_vec2() * size - extent.min, paint);
        }
    }

    pub fn fill(&mut self, area: Rect, paint: Paint) {
        self.fill_pixels(Rect { min: self.to_pixels(area.min), max: self.to_pixels(area.max) }, paint);
    }

    /// A line of whole pixels just inside the area: about a unit wide, and never less than one pixel.
    pub fn outline(&mut self, area: Rect, paint: Paint) {
        let outer = Rect { min: self.to_pixels(area.min).round(), max: self.to_pixels(area.max).round() };
        let inner = outer.inflated(-Vec2::splat(self.zoom.round().max(1.0)).min(outer.size() / 2.0));
        let bars = [
            (outer.min, vec2(outer.max.x, inner.min.y)),
            (vec2(outer.min.x, inner.max.y), outer.max),
            (vec2(outer.min.x, inner.min.y), vec2(inner.min.x, inner.max.y)),
            (vec2(inner.max.x, inner.min.y), vec2(outer.max.x, inner.max.y)),
        ];
        for (min, max) in bars {
            self.fill_pixels(Rect { min, max }, paint);
        }
    }

    fn fill_pixels(&mut self, area: Rect, paint: Paint) {
        self.quad(area.min, Vec2::X * area.size().x, Vec2::Y * area.size().y, self.art.white, paint);
    }

    fn quad(&mut self, corner: Vec2, across: Vec2, down: Vec2, region: Region, paint: Paint) {
        let [tint, flash] = paint.bytes();
        self.list.instances.push(Instance {
            corner,
            across,
            down,
            source: region.source,
            page: region.page,
            tint,
            flash,
        });
    }
}
