//! Draws in field units onto a target of any size.

use glam::{UVec2, Vec2, vec2};
use hitframe_core::geom::{Placement, Rect, RoundedRect};
use hitframe_core::sprite::Frame;

use super::{Art, DrawOptions, Paint, Viewport, palette};
use crate::content::{Clip, FIELD};
use crate::input::Spot;
use crate::render::{DrawList, Edge, Instance, MAX_STAMPS, Region, StampRecord};

/// Tiles are at least this many units apart, so that a tiny one cannot ask for millions of sprites.
const MIN_TILE_SIZE: f32 = 8.0;

/// One frame, ready to be put in any number of places. Its corner is in units from the pivot.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    sprite: Instance,
    split: Option<u32>,
}

pub struct Canvas<'a> {
    pub art: &'a Art,
    /// The whole target, in field units.
    pub bounds: Rect,
    /// The offset of all that is drawn, in field units.
    pub shake: Vec2,
    pub options: DrawOptions,
    /// The areas that have been drawn to answer to pointers.
    pub(crate) spots: Vec<Spot>,
    list: &'a mut DrawList,
    /// The number of pixels to a unit.
    zoom: f32,
    /// The top left corner of the field, in pixels.
    origin: Vec2,
    is_magnified: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(art: &'a Art, list: &'a mut DrawList, size: UVec2) -> Self {
        Self::within(art, list, Rect { min: Vec2::ZERO, max: size.as_vec2() })
    }

    /// Makes a canvas on a part of the target. `area` is in pixels.
    pub fn within(art: &'a Art, list: &'a mut DrawList, area: Rect) -> Self {
        Self::with_viewport(art, list, Viewport::new(area))
    }

    pub fn with_viewport(art: &'a Art, list: &'a mut DrawList, viewport: Viewport) -> Self {
        list.clear();
        Self {
            art,
            list,
            zoom: viewport.zoom,
            origin: viewport.origin,
            shake: Vec2::ZERO,
            options: DrawOptions::default(),
            spots: Vec::new(),
            is_magnified: false,
            bounds: viewport.bounds(),
        }
    }

    /// Whether the target is wide enough for the HUD's consoles beside the field.
    pub(super) fn has_consoles(&self) -> bool {
        -self.bounds.min.x >= self.extent(self.art.interface.left_console).size().x
    }

    pub fn to_pixels(&self, place: Vec2) -> Vec2 {
        self.origin + (place + self.shake) * self.zoom
    }

    /// Where to put the origin of something tiled. In a game of pixel art that is on the nearest pixel, so that the edges
    /// between tiles, which are not blended, keep in step with the rest as it scrolls.
    pub(super) fn tile_origin(&self, place: Vec2) -> Vec2 {
        if !self.art.content().rules.pixel_art {
            return place;
        }
        let pixel = self.to_pixels(place);
        place + (pixel.round() - pixel) / self.zoom
    }

    /// Draws inside the field, enlarged about a place, which moves toward the middle as far as the field's edges allow.
    pub fn magnified(&mut self, focus: Vec2, by: f32, draw: impl FnOnce(&mut Self)) {
        self.clip(FIELD);
        let origin = self.origin;
        let zoom = self.zoom;
        let seen = FIELD.size() / by;
        let corner = (focus - seen / 2.0).clamp(Vec2::ZERO, FIELD.size() - seen);
        self.origin = origin - corner * zoom * by;
        self.zoom = zoom * by;
        self.is_magnified = true;
        draw(self);
        self.origin = origin;
        self.zoom = zoom;
        self.is_magnified = false;
    }

    /// Draws as if the field lay `offset` units away, and confined to it there.
    pub(super) fn displaced(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self)) {
        let origin = self.origin;
        self.origin += offset * self.zoom;
        self.clip(FIELD);
        draw(self);
        self.origin = origin;
    }

    /// Draws a menu's background from nine pieces, whose corners keep their size.
    pub fn panel(&mut self, area: Rect) {
        let pieces = self.art.interface.panel;
        let corner = self.extent(pieces[0]).size().min(area.size() / 2.0);
        let cuts = [area.min, area.min + corner, area.max - corner, area.max];
        let cuts = cuts.map(|cut| (self.to_pixels(cut).round() - self.origin) / self.zoom);
        for (index, piece) in pieces.into_iter().enumerate() {
            let at = |next: usize| vec2(cuts[index % 3 + next].x, cuts[index / 3 + next].y);
            self.stretched(piece, Rect { min: at(0), max: at(1) }, palette::WHITE);
        }
    }

    /// Confines what is drawn from now on to an area. A magnified canvas stays confined to the field.
    pub fn clip(&mut self, area: Rect) {
        if self.is_magnified {
            return;
        }
        self.list.colors = self.options.color_matrix();
        self.list.clip([area.min, area.max].map(|corner| (self.origin + corner * self.zoom).round().as_uvec2()));
    }

    /// The first frame of a clip, and its sprite's own scale.
    fn first_frame(&self, clip: Clip) -> (&'a Frame, f32) {
        let content = self.art.content();
        (&content.animation(clip).frames[0], content.sprites[clip.sprite].scale)
    }

    /// Where a clip's picture lies from its pivot.
    pub fn extent(&self, clip: Clip) -> Rect {
        let (frame, scale) = self.first_frame(clip);
        Placement::new(Vec2::ZERO, scale).rect(frame.picture())
    }

    /// The area between a clip's points `NAME` and `NAME-end`, from its pivot.
    pub fn marked_area(&self, clip: Clip, name: &str) -> Option<Rect> {
        let (frame, scale) = self.first_frame(clip);
        let end = frame.points.iter().find(|(_, end, _)| end.strip_suffix("-end") == Some(name))?;
        Some(Rect::spanning(frame.point(name)? * scale, *end.2 * scale))
    }

    /// Prepares a frame for `put`, or returns `None` if its picture is not in the atlas.
    #[inline(always)]
    pub(super) fn stamp(&self, clip: Clip, index: usize, scale: Vec2, paint: Paint) -> Option<Stamp> {
        let region = self.art.region(clip, index)?;
        let corner = (region.inset.as_vec2() - self.art.content().animation(clip).frames[index].pivot) * scale;
        let size = vec2(region.source[2].into(), region.source[3].into()) * scale * self.zoom;
        Some(Stamp { sprite: upright(corner, size, region, paint), split: region.split })
    }

    /// Draws a stamp. `rotation` is the cosine and sine of its turn about the pivot.
    #[inline]
    pub(super) fn put(&mut self, Stamp { sprite, split }: &Stamp, at: Vec2, rotation: Vec2) {
        let corner = self.to_pixels(at + rotation.rotate(sprite.corner));
        let across = rotation * sprite.across.x;
        let down = rotation.perp() * sprite.down.y;
        self.push_picture(Instance { corner, across, down, ..*sprite }, *split);
    }

    /// Gives a stamp a number, by which copies of it can be drawn in this frame, at `progress` along their steps. There is
    /// none if its picture is split, or if the shader has room for no more.
    pub(super) fn add_stamp(&mut self, Stamp { sprite, split }: Stamp, turns: bool, progress: f32) -> Option<u32> {
        let number = self.list.copies.stamps.len();
        if split.is_some() || number == MAX_STAMPS {
            return None;
        }
        let Instance { corner, across, down, source, page, tint, flash } = sprite;
        let origin = self.to_pixels(Vec2::ZERO);
        let axis = Vec2::X * self.zoom;
        let size = (across + down) / self.zoom;
        let turns = turns.into();
        let record = StampRecord { corner, size, origin, axis, source, page, tint, flash, turns, progress, padding: 0 };
        self.list.copies.stamps.push(record);
        Some(number as u32)
    }

    /// Draws a copy for each of the `moves`, unless `number` returns false. That is to add the number of each one's stamp to a list.
    pub(super) fn draw_copies(
        &mut self,
        moves: [&[f32]; 4],
        number: impl FnOnce(&mut Self, &mut Vec<u32>) -> bool,
    ) -> bool {
        let mut numbers = std::mem::take(&mut self.list.copies.numbers);
        let first = numbers.len();
        let has_numbers = number(self, &mut numbers);
        if has_numbers {
            for (column, added) in self.list.copies.moves.iter_mut().zip(moves) {
                column.extend_from_slice(added);
            }
        } else {
            numbers.truncate(first);
        }
        self.list.copies.numbers = numbers;
        self.list.end_copies();
        has_numbers
    }

    /// A picture that is larger than a page of the atlas is drawn in pieces.
    #[inline]
    fn push_picture(&mut self, sprite: Instance, split: Option<u32>) {
        match split {
            None => self.list.instances.push(sprite),
            Some(index) => self.list.instances.extend(self.art.splits.pieces(index, sprite)),
        }
    }

    pub fn frame(&mut self, clip: Clip, index: usize, placement: Placement, paint: Paint) {
        if let Some(stamp) = self.stamp(clip, index, placement.scale, paint) {
            self.put(&stamp, placement.at, placement.rotation);
        }
    }

    /// Draws an animation at some age, turned, and at `size` times its own size.
    pub fn transformed(&mut self, clip: Clip, age: u32, at: Vec2, size: Vec2, rotation: Vec2, paint: Paint) {
        let content = self.art.content();
        let index = content.animation(clip).index_at(age);
        let scale = size * content.sprites[clip.sprite].scale;
        self.frame(clip, index, Placement::new(at, 1.0).with_scale(scale).with_rotation(rotation), paint);
    }

    pub fn sprite(&mut self, clip: Clip, age: u32, at: Vec2, paint: Paint) {
        self.transformed(clip, age, at, Vec2::ONE, Vec2::X, paint);
    }

    /// Draws a clip's first frame from `area.min` to `area.max`, which may lie either way round.
    pub fn stretched(&mut self, clip: Clip, area: Rect, paint: Paint) {
        let extent = self.extent(clip);
        let size = area.size() / extent.size();
        self.transformed(clip, 0, area.min - extent.min * size, size, Vec2::X, paint);
    }

    /// Stretches a region of the atlas over an area. `size` is its size in pixels before it was trimmed.
    pub(super) fn piece(&mut self, region: Region, size: Vec2, area: Rect, paint: Paint) {
        let scale = area.size() / size;
        let min = area.min + region.inset.as_vec2() * scale;
        let max = min + vec2(region.source[2].into(), region.source[3].into()) * scale;
        // The corners snap to the rasteriser's own grid, so that neighbours share their edge exactly.
        let [min, max] = [min, max].map(|corner| (self.to_pixels(corner) * 16.0).round() / 16.0);
        self.push_picture(upright(min, max - min, region, paint), region.split);
    }

    /// Repeats a clip until it covers `area`, with one copy's top-left at `anchor`. It spills over unless clipped.
    pub fn tiled(&mut self, clip: Clip, age: u32, anchor: Vec2, area: Rect, paint: Paint) {
        let extent = self.extent(clip);
        let size = extent.size().max(Vec2::splat(MIN_TILE_SIZE));
        let first = area.min - (area.min - anchor).rem_euclid(size);
        let count = ((area.max - first) / size).ceil().as_uvec2().min(UVec2::splat(256));
        for row in 0..count.y {
            for column in 0..count.x {
                self.sprite(clip, age, first + UVec2::new(column, row).as_vec2() * size - extent.min, paint);
            }
        }
    }

    pub fn fill(&mut self, area: Rect, paint: Paint) {
        self.fill_pixels(Rect { min: self.to_pixels(area.min), max: self.to_pixels(area.max) }, paint);
    }

    pub fn fill_shape(&mut self, shape: RoundedRect, paint: Paint) {
        self.shape(shape, Edge::Filled, paint);
    }

    /// Fills a shape, and lets its colour fade away over `reach` units around it.
    pub fn glow(&mut self, shape: RoundedRect, reach: f32, paint: Paint) {
        self.shape(shape, Edge::Blur(reach * self.zoom), paint);
    }

    /// Draws a line just inside a shape of any form, as wide as that of [`Self::outline`].
    pub fn outline_shape(&mut self, shape: RoundedRect, paint: Paint) {
        if shape.is_plain() {
            self.outline(shape.rect(), paint);
        } else {
            self.shape(shape, Edge::Stroke(self.line_width()), paint);
        }
    }

    /// Draws a line of `width` units just inside a shape.
    pub fn stroke(&mut self, shape: RoundedRect, width: f32, paint: Paint) {
        self.shape(shape, Edge::Stroke(width * self.zoom), paint);
    }

    fn shape(&mut self, shape: RoundedRect, edge: Edge, paint: Paint) {
        let in_pixels = Placement::new(self.to_pixels(Vec2::ZERO), self.zoom).rounded_rect(shape);
        self.list.instances.push(Instance::shape(in_pixels, edge, paint.bytes()));
    }

    /// The width of an outline in pixels. It is about a unit, and never less than one pixel.
    fn line_width(&self) -> f32 {
        self.zoom.round().clamp(1.0, 3.0)
    }

    /// Draws a line of whole pixels just inside the area.
    pub fn outline(&mut self, area: Rect, paint: Paint) {
        let outer = Rect { min: self.to_pixels(area.min).round(), max: self.to_pixels(area.max).round() };
        let inner = outer.inflated(-Vec2::splat(self.line_width()).min(outer.size() / 2.0));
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

    /// Draws a level line as thick as an outline. A fill of one unit could fall between the pixels of a small window.
    pub fn rule(&mut self, left: Vec2, length: f32, paint: Paint) {
        let min = self.to_pixels(left).round();
        self.fill_pixels(Rect { min, max: min + vec2(length * self.zoom, self.line_width()) }, paint);
    }

    fn fill_pixels(&mut self, area: Rect, paint: Paint) {
        self.list.instances.push(upright(area.min, area.size(), self.art.white, paint));
    }
}

fn upright(corner: Vec2, size: Vec2, Region { source, page, .. }: Region, paint: Paint) -> Instance {
    let [tint, flash] = paint.bytes();
    Instance { corner, across: size.with_y(0.0), down: size.with_x(0.0), source, page, tint, flash }
}
