//! What a contestant is given for one job in one tick, and what a programmer would know about the job beforehand.

use std::ops::Range;

use glam::{Vec2, Vec2Swizzles, Vec4, Vec4Swizzles, vec4};
use hitframe_core::collide::{Bullets, Hit, ShapeId, Shapes, Targets};
use hitframe_core::geom::Rect;

use crate::scenes::{Job, Scene};

pub const CHUNK: usize = 64;

/// Finds the hits of one job in one tick, and appends them.
pub type Finder = Box<dyn FnMut(&Input, &mut Vec<Hit>)>;

/// One way to set a contestant up.
pub struct Setting {
    pub name: String,
    pub finder: Finder,
}

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub bullets: &'a Bullets,
    pub shapes: &'a Shapes,
    pub targets: &'a Targets,
    /// The rects of each target that has any.
    pub groups: &'a [Range<usize>],
}

impl Input<'_> {
    /// The bounds of all the boxes. A grid tests these first, as a tree tests its root.
    #[inline(always)]
    pub fn area(&self) -> Rect {
        let (mut least, mut most) = (Vec4::INFINITY, Vec4::NEG_INFINITY);
        for &Rect { min, max } in self.targets.rects() {
            least = least.min((min, max).into());
            most = most.max((min, max).into());
        }
        Rect { min: least.xy(), max: most.zw() }
    }
}

/// A tick's bullets, for a loop over all of them. Its slices have one length, so the loop has no bounds to check.
#[derive(Clone, Copy)]
pub struct Moves<'a> {
    columns: [&'a [f32]; 4],
    ids: &'a [ShapeId],
    shapes: &'a Shapes,
    /// The targets' step, twice.
    moved: Vec4,
}

impl<'a> Moves<'a> {
    #[inline(always)]
    pub fn new(input: &Input<'a>) -> Self {
        let ([x, y, dx, dy], ids) = input.bullets.columns();
        let columns = [&x[..ids.len()], &y[..ids.len()], &dx[..ids.len()], &dy[..ids.len()]];
        Self { columns, ids, shapes: input.shapes, moved: input.targets.moved().xyxy() }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Visits each bullet with the bounds of its move. It works out a chunk of them first, so that after a mispredicted
    /// branch in `visit` the next ones are ready.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize, Rect)) {
        let mut chunk = [Rect::NOTHING; CHUNK];
        for first in (0..self.len()).step_by(CHUNK) {
            let count = CHUNK.min(self.len() - first);
            for (place, bounds) in chunk[..count].iter_mut().enumerate() {
                *bounds = self.bounds(first + place);
            }
            for (place, &bounds) in chunk[..count].iter().enumerate() {
                visit(first + place, bounds);
            }
        }
    }

    /// The bounds of a bullet's move, as the targets see it.
    #[inline(always)]
    pub fn bounds(&self, bullet: usize) -> Rect {
        let [x, y, dx, dy] = self.columns;
        let start = vec4(x[bullet], y[bullet], x[bullet], y[bullet]) + self.moved;
        let step = vec4(dx[bullet], dy[bullet], dx[bullet], dy[bullet]) - self.moved;
        let shape = self.shapes.bounds(self.ids[bullet]);
        // The first two sides take only a step back, and the others only a step ahead.
        let (least, most) = (vec4(f32::MIN, f32::MIN, 0.0, 0.0), vec4(0.0, 0.0, f32::MAX, f32::MAX));
        let sides = Vec4::from((shape.min, shape.max)) + start + step.clamp(least, most);
        Rect { min: sides.xy(), max: sides.zw() }
    }
}

/// The peers and the baselines are told these off the clock. Hitframe is not, but its pool does note its
/// longest step and its shapes.
pub struct Hints {
    pub field: Vec2,
    /// How far all but the odd laser or very fast bullet reach from the middle of their move.
    pub reach: Vec2,
    /// [`Input::groups`] for each tick.
    pub groups: Vec<Vec<Range<usize>>>,
}

impl Hints {
    pub fn new(scene: &Scene, job: &Job) -> Self {
        let mut targets = Targets::default();
        let (mut groups, mut reaches) = (Vec::new(), Vec::new());
        for (tick, bullets) in job.bullets.iter().enumerate() {
            let mut ends = vec![0];
            job.boxes.place(tick, &mut targets, |targets| ends.push(targets.rects().len()));
            ends.dedup();
            groups.push(ends.windows(2).map(|pair| pair[0]..pair[1]).collect());
            let moves = Moves::new(&Input { bullets, shapes: &scene.shapes, targets: &targets, groups: &[] });
            reaches.extend((0..moves.len()).take(10_000).map(|bullet| moves.bounds(bullet).size() / 2.0));
        }
        reaches.sort_by(|a, b| a.element_sum().total_cmp(&b.element_sum()));
        let limit = reaches[reaches.len() * 98 / 100].element_sum() * 1.25;
        let ordinary = reaches.into_iter().filter(|reach| reach.element_sum() <= limit);
        Self { field: scene.field, reach: ordinary.fold(Vec2::ZERO, Vec2::max), groups }
    }
}
