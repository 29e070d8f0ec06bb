//! The exact test of a bullet against a box, and the nested loop that every faster pass must agree with.

use glam::Vec2;

use super::{Bullets, ShapeId, Shapes, Targets};
use crate::geom::{Rect, RoundedRect};

/// A bullet's earliest contact in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The bullet's index in its pool.
    pub bullet: usize,
    /// The target's index, in the order in which the targets were pushed.
    pub target: usize,
    /// The index that the struck box was pushed with.
    pub box_index: usize,
    /// The share of its move that the bullet had made, from 0 to 1.
    pub time: f32,
}

impl Hit {
    /// The point of the struck box that was nearest to the bullet: where to show a spark.
    pub fn place(&self, bullets: &Bullets, struck: impl Into<RoundedRect>) -> Vec2 {
        struck.into().nearest_to(bullets.start(self.bullet) + bullets.step(self.bullet) * self.time)
    }
}

/// When `mover`, going by `step`, starts to overlap `target`: from 0 to 1.
///
/// The quotients are `f64`, which tells apart any two fractions of whole `f32` coordinates. So on whole numbers
/// equal times are equal, and unequal ones are in the right order.
#[inline]
pub fn time_of_contact(mover: Rect, step: Vec2, target: Rect) -> Option<f64> {
    mover.time_of_contact(step, target)
}

/// One bullet's search for its earliest hit, among whichever boxes a broad phase offers it.
pub struct Sweep<'a> {
    bullet: usize,
    start: Vec2,
    step: Vec2,
    /// The bullet's boxes, if they are plain.
    plain_boxes: Option<&'a [Rect]>,
    shape: ShapeId,
    shapes: &'a Shapes,
    rotation: Vec2,
    bounds: Rect,
    targets: &'a Targets,
    /// The time of the earliest contact so far, and the index of its rect.
    earliest: Option<(f64, usize)>,
}

impl<'a> Sweep<'a> {
    /// Starts the search for one bullet, along its move in the pool.
    // It runs once a bullet in the caller's own loop, where a plain hint leaves it a call.
    #[inline(always)]
    pub fn new(bullet: usize, bullets: &Bullets, shapes: &'a Shapes, targets: &'a Targets) -> Self {
        Self::along(bullet, bullets.start(bullet), bullets.step(bullet), bullets, shapes, targets)
    }

    /// Starts the search along another move than the one in the pool, such as what is left of it after a bounce.
    #[inline(always)]
    pub fn along(
        bullet: usize,
        start: Vec2,
        step: Vec2,
        bullets: &Bullets,
        shapes: &'a Shapes,
        targets: &'a Targets,
    ) -> Self {
        let shape = bullets.shape(bullet);
        let (start, step) = (start + targets.moved, step - targets.moved);
        let bounds = shapes.bounds(shape).translated(start).swept(step);
        let (plain_boxes, rotation) = if shapes.is_plain(shape) {
            (Some(shapes.boxes(shape)), Vec2::X)
        } else {
            (None, bullets.rotation(bullet))
        };
        Self { bullet, start, step, plain_boxes, shape, shapes, rotation, bounds, targets, earliest: None }
    }

    /// The bounds of everything that the bullet covers in this tick.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Tests one of [`Targets::rects`]. They may come in any order, and more than once.
    #[inline]
    pub fn test(&mut self, rect: usize) {
        // Nothing beats a hit at time 0 on a lower rect.
        if self.earliest.is_some_and(|earliest| earliest <= (0.0, rect)) {
            return;
        }
        let Some(boxes) = self.plain_boxes else { return self.test_rounded(rect) };
        if self.targets.rounded.get(rect).is_some_and(|shape| !shape.is_plain()) {
            return self.test_rounded(rect);
        }
        let target = self.targets.rects[rect];
        for own in boxes {
            let own = own.translated(self.start);
            // In a crowd most hits are of a bullet that starts inside the box, and those need no sweep.
            let starts_inside = own.overlaps(target) && self.step.is_finite();
            self.keep_if_earlier(if starts_inside { Some(0.0) } else { time_of_contact(own, self.step, target) }, rect);
        }
    }

    fn test_rounded(&mut self, rect: usize) {
        // Every broad phase offers all the boxes that pass this test, so rounding cannot make two of them disagree.
        if !self.bounds.overlaps(self.targets.rects[rect]) {
            return;
        }
        let target = self.targets.shape_at(rect);
        let Self { shapes, shape, start, step, rotation, .. } = *self;
        for (index, core) in shapes.placed_cores(shape, start, rotation).enumerate() {
            let time = if target.is_plain()
                && core.radius == 0.0
                && let Some(own) = shapes.placed(shape, start, rotation).nth(index).filter(|own| own.is_plain())
            {
                time_of_contact(own.rect(), step, target.rect())
            } else {
                let time = core.time_of_contact(step.into(), target.core());
                time.is_finite().then_some(time.into())
            };
            self.keep_if_earlier(time, rect);
        }
    }

    #[inline]
    fn keep_if_earlier(&mut self, time: Option<f64>, rect: usize) {
        if let Some(time) = time
            && self.earliest.is_none_or(|earliest| (time, rect) < earliest)
        {
            self.earliest = Some((time, rect));
        }
    }

    /// The time of the earliest contact so far, or infinity.
    #[inline]
    pub(super) fn time(&self) -> f64 {
        self.earliest.map_or(f64::INFINITY, |(time, _)| time)
    }

    /// The earliest hit among the boxes that have been tested.
    #[inline]
    pub fn hit(&self) -> Option<Hit> {
        let (time, rect) = self.earliest?;
        let [target, box_index] = self.targets.owners[rect].map(|index| index as usize);
        Some(Hit { bullet: self.bullet, target, box_index, time: time as f32 })
    }
}

/// Tests every bullet against every box. It is the reference for the tuned pass. Hits come in bullet order.
pub fn nested_loop<'a>(
    bullets: &'a Bullets,
    shapes: &'a Shapes,
    targets: &'a Targets,
) -> impl Iterator<Item = Hit> + 'a {
    (0..bullets.len()).filter_map(move |bullet| {
        let mut sweep = Sweep::new(bullet, bullets, shapes, targets);
        for (index, &rect) in targets.rects.iter().enumerate() {
            if sweep.bounds.overlaps(rect) {
                sweep.test(index);
            }
        }
        sweep.hit()
    })
}
