//! The exact test of sixteen pairs of boxes at once, with one pair in each lane of a vector.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, f64x8, mask32x16};
use glam::{Vec2, Vec4, vec4};

use super::indices::Indices;
use super::lanes::{Rects, Vec2s, columns, cores, splat};
use super::scene::{Columns, Scene};
use crate::geom::{Core, Real};

/// A box of a bullet and a box of a target in each lane.
#[derive(Clone, Copy)]
pub struct PairLanes<'a, S: Simd> {
    bullets: Indices<'a, u32>,
    boxes: Indices<'a, u32>,
    rects: Indices<'a, u32>,
    start: Vec2s<S>,
    step: Vec2s<S>,
}

/// The time of contact in each lane, or infinity, in two halves.
pub type Times<S> = (f64x8<S>, f64x8<S>);

impl<'a, S: Simd> PairLanes<'a, S> {
    /// Takes the first sixteen indices of bullets, of their boxes among those of all shapes, and of the targets' rects.
    #[inline(always)]
    pub fn new(simd: S, scene: &Scene, [bullets, boxes, rects]: [&'a [u32]; 3]) -> Self {
        let Columns { x, y, dx, dy, moved, .. } = scene.columns(simd, 0..scene.bullets.len());
        let bullets = Indices::new(simd, bullets, x.len());
        let boxes = Indices::new(simd, boxes, scene.shapes.rects.len());
        let rects = Indices::new(simd, rects, scene.targets.rects.len());
        let [x, y, dx, dy] = columns(
            simd,
            #[inline(always)]
            |lane| vec4(*bullets.get(x, lane), *bullets.get(y, lane), *bullets.get(dx, lane), *bullets.get(dy, lane)),
        );
        Self { bullets, boxes, rects, start: Vec2s::new(x, y) + moved, step: Vec2s::new(dx, dy) - moved }
    }

    /// The same sums as [`time_of_contact`](super::time_of_contact). They hold in the lanes whose boxes are both plain.
    #[inline(always)]
    pub fn sweep_plain(self, simd: S, scene: &Scene) -> Times<S> {
        let Self { boxes, rects, start, step, .. } = self;
        let own = boxes.gather(simd, &scene.shapes.rects);
        let (mover, target) = (own.translated(start), rects.gather(simd, &scene.targets.rects));
        let overlaps = mover.swept(step).overlaps(target) & step.x.is_finite() & step.y.is_finite();

        let (to_min, to_max) = (target.min - mover.max, target.max - mover.min);
        let (backward_x, backward_y) = (step.x.is_sign_negative(), step.y.is_sign_negative());
        let near_x = quotients(backward_x.select(to_max.x, to_min.x), step.x);
        let near_y = quotients(backward_y.select(to_max.y, to_min.y), step.y);
        let far_x = quotients(backward_x.select(to_min.x, to_max.x), step.x);
        let far_y = quotients(backward_y.select(to_min.y, to_max.y), step.y);
        let limit = overlaps.select(f32x16::splat(simd, f32::INFINITY), f32x16::splat(simd, f32::NEG_INFINITY)).widen();
        let low = entry(near_x.0.max(near_y.0), far_x.0.min(far_y.0), limit.0);
        let high = entry(near_x.1.max(near_y.1), far_x.1.min(far_y.1), limit.1);
        (low, high)
    }

    /// The same sums as [`Sweep::test`](super::Sweep::test) does for turned and round boxes. Two plain boxes have
    /// arithmetic of their own, so it also gives the lanes that it leaves undecided.
    #[inline(always)]
    pub fn sweep_rounded(self, simd: S, scene: &Scene) -> (Times<S>, mask32x16<S>) {
        let Self { bullets, boxes, rects, start, step } = self;
        let (packed, rotations) = (scene.shapes.packed.as_slice(), scene.bullets.rotation.as_slice());
        let bounds = Rects::from_fn(
            simd,
            #[inline(always)]
            |lane| boxes.get(packed, lane).bounds,
        );
        let [x, y, cos, sin] = columns(
            simd,
            #[inline(always)]
            |lane| boxes.get(packed, lane).pose,
        );
        let [width, height, radius, turns] = columns(
            simd,
            #[inline(always)]
            |lane| boxes.get(packed, lane).size,
        );
        let own = Core {
            center: Vec2s::new(x, y),
            rotation: Vec2s::new(cos, sin),
            half_size: Vec2s::new(width, height),
            radius,
        };
        let [cos, sin, ..] = columns(
            simd,
            #[inline(always)]
            |lane| Vec4::from((*bullets.get(rotations, lane), Vec2::ZERO)),
        );
        let mover = own.placed(start, Vec2s::choose(turns.simd_ne(0.0), Vec2s::new(cos, sin), splat(simd, Vec2::X)));

        let target_bounds = rects.gather(simd, &scene.targets.rects);
        let overlaps = bounds.translated(start).swept(step).overlaps(target_bounds);
        let rounded = scene.targets.rounded.as_slice();
        let target = if rounded.is_empty() {
            Core::new(target_bounds.min, target_bounds.max, splat(simd, Vec2::X), radius.constant(0.0))
        } else {
            cores(
                simd,
                #[inline(always)]
                |lane| rects.get(rounded, lane),
            )
        };

        let may_be_plain = radius.simd_eq(0.0) & target.radius.simd_eq(0.0) & target.rotation.y.simd_eq(0.0);
        let times = overlaps.select(mover.time_of_contact(step, target), radius.constant(f32::INFINITY));
        (times.widen(), overlaps & may_be_plain)
    }
}

#[inline(always)]
fn quotients<S: Simd>(gap: f32x16<S>, step: f32x16<S>) -> (f64x8<S>, f64x8<S>) {
    let (gap, step) = (gap.widen(), step.widen());
    (gap.0 / step.0, gap.1 / step.1)
}

/// The time of contact with a box that is entered and left at these times, if it is entered before `limit`.
#[inline(always)]
fn entry<S: Simd>(enter: f64x8<S>, leave: f64x8<S>, limit: f64x8<S>) -> f64x8<S> {
    // Adding 0 turns -0 into 0.
    (enter.simd_lt(leave) & enter.simd_lt(limit)).select(enter.max(0.0) + 0.0, f64x8::splat(enter.simd, f64::INFINITY))
}
