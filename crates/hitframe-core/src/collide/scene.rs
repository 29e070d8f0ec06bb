//! The three inputs of a pass, and the bullets' moves as the targets see them.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16};
use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles, vec2};

use super::indices::Indices;
use super::lanes::{LANES, Rects, Vec2s, counting_from, splat};
use super::prefetch::prefetch;
use super::{Bullets, ShapeId, Shapes, Sweep, Targets};
use crate::geom::Rect;

/// The inputs of a pass. A scene goes by reference, since copying one just after it is made stalls the processor, which
/// a tiny pass would notice.
pub struct Scene<'a> {
    pub(super) bullets: &'a Bullets,
    pub(super) shapes: &'a Shapes,
    pub(super) targets: &'a Targets,
}

impl<'a> Scene<'a> {
    /// Joins the inputs.
    #[inline(always)]
    pub fn new(bullets: &'a Bullets, shapes: &'a Shapes, targets: &'a Targets) -> Self {
        Self { bullets, shapes, targets }
    }

    #[inline(always)]
    pub(super) fn sweep(&self, bullet: usize) -> Sweep<'a> {
        Sweep::new(bullet, self.bullets, self.shapes, self.targets)
    }

    /// The bounds of everything that a bullet covers in this tick.
    #[inline(always)]
    pub(super) fn swept_bounds(&self, bullet: usize) -> Rect {
        let Self { bullets, shapes, targets } = self;
        let (start, step) = (bullets.start(bullet) + targets.moved, bullets.step(bullet) - targets.moved);
        shapes.bounds(bullets.shape(bullet)).translated(start).swept(step)
    }

    /// Some of the bullets. A bullet's *place* is its index among those.
    #[inline(always)]
    pub(super) fn columns<S: Simd>(&self, simd: S, bullets: Range<usize>) -> Columns<'a, S> {
        let ([x, y, dx, dy], ids) = self.bullets.columns();
        let (x, y, dx, dy) = (&x[bullets.clone()], &y[bullets.clone()], &dx[bullets.clone()], &dy[bullets.clone()]);
        Columns {
            x,
            y,
            dx,
            dy,
            origin: Origin::From(bullets.start),
            ids: &ids[bullets],
            moved: splat(simd, self.targets.moved),
        }
    }
}

/// The bullets, ready for a loop. The slices have one length, so one check of bounds serves for all.
#[derive(Clone, Copy)]
pub struct Columns<'a, S: Simd> {
    pub x: &'a [f32],
    pub y: &'a [f32],
    pub dx: &'a [f32],
    pub dy: &'a [f32],
    pub ids: &'a [ShapeId],
    pub origin: Origin<'a>,
    /// The targets' own step.
    pub moved: Vec2s<S>,
}

/// Which of the pool's bullets some columns hold.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// They follow each other from this index.
    From(usize),
    /// They have these indices.
    Listed(&'a [u32]),
}

impl<'a, S: Simd> Columns<'a, S> {
    #[inline(always)]
    pub fn len(self) -> usize {
        self.ids.len()
    }

    /// The index in the pool of the bullet at a place.
    #[inline(always)]
    pub fn bullet(self, place: usize) -> usize {
        match self.origin {
            Origin::From(first) => first + place,
            Origin::Listed(bullets) => bullets[place] as usize,
        }
    }

    /// The moves of the bullets from the place `first`. There must be at least [`LANES`] bullets in all.
    #[inline(always)]
    pub fn moves(self, first: usize) -> Moves<'a, S> {
        let Self { x, y, dx, dy, ids, moved, .. } = self;
        // The last vector reaches back into the one before it, so that it is full.
        let from = first.min(ids.len().checked_sub(LANES).expect("a whole vector of bullets"));
        let (simd, lanes) = (moved.x.simd, from..from + LANES);
        let start =
            Vec2s::new(f32x16::from_slice(simd, &x[lanes.clone()]), f32x16::from_slice(simd, &y[lanes.clone()]));
        let step =
            Vec2s::new(f32x16::from_slice(simd, &dx[lanes.clone()]), f32x16::from_slice(simd, &dy[lanes.clone()]));
        let is_new = counting_from(simd, from).simd_ge(first as u32);
        Moves { first: from, is_new, start: start + moved, step: step - moved, ids: &ids[lanes] }
    }

    /// The same as [`Scene::swept_bounds`], given the bounds of every shape and the targets' step.
    #[inline(always)]
    pub fn swept_bounds(self, place: usize, shapes: &[Rect], moved: Vec2) -> Rect {
        let start = vec2(self.x[place], self.y[place]).xyxy() + moved.xyxy();
        let step = vec2(self.dx[place], self.dy[place]).xyxy() - moved.xyxy();
        let sides = shapes[usize::from(self.ids[place].0)].sides() + start;
        Rect { min: (sides + step.min(Vec4::ZERO)).xy(), max: (sides + step.max(Vec4::ZERO)).zw() }
    }

    #[inline(always)]
    pub fn prefetch(self, place: usize) {
        for column in [self.x, self.y, self.dx, self.dy] {
            prefetch(column, place);
        }
        prefetch(self.ids, place);
    }
}

/// A bullet in each lane.
pub struct Moves<'a, S: Simd> {
    /// The place of the bullet in the first lane.
    pub first: usize,
    /// The lanes that no earlier vector has held.
    pub is_new: mask32x16<S>,
    start: Vec2s<S>,
    step: Vec2s<S>,
    ids: &'a [ShapeId],
}

impl<S: Simd> Moves<'_, S> {
    /// The same as [`Scene::swept_bounds`], given the bounds of every shape.
    #[inline(always)]
    pub fn swept_bounds(&self, shapes: &[Rect]) -> Rects<S> {
        let simd = self.start.x.simd;
        Indices::new(simd, self.ids, shapes.len()).gather(simd, shapes).translated(self.start).swept(self.step)
    }
}
