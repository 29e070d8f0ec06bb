//! The pool of bullets.

use fearless_simd::{Level, dispatch};
use glam::{Vec2, vec2};

use super::ShapeId;

/// A pool of bullets in flat arrays. Each is one tick's straight move: a start, a step, a shape and a rotation.
#[derive(Clone, Debug, Default)]
pub struct Bullets {
    pub(super) x: Vec<f32>,
    pub(super) y: Vec<f32>,
    pub(super) dx: Vec<f32>,
    pub(super) dy: Vec<f32>,
    pub(super) shape: Vec<ShapeId>,
    pub(super) rotation: Vec<Vec2>,
    /// On each axis, no step is longer than this. It may be more than the longest, and is infinite if one is NaN.
    pub(super) longest_step: Vec2,
    /// The bit of the group of each shape that a bullet has, and perhaps of others.
    pub(super) shape_groups: u64,
}

impl Bullets {
    /// Adds a bullet that goes from `start` by `step` in this tick. It is not turned.
    #[inline]
    pub fn push(&mut self, start: Vec2, step: Vec2, shape: ShapeId) {
        self.x.push(start.x);
        self.y.push(start.y);
        self.dx.push(step.x);
        self.dy.push(step.y);
        self.shape.push(shape);
        self.shape_groups |= shape.group_bit();
        self.rotation.push(Vec2::X);
        self.note_step(step);
    }

    /// The number of bullets.
    #[inline]
    pub fn len(&self) -> usize {
        self.shape.len()
    }

    /// Whether there are no bullets.
    pub fn is_empty(&self) -> bool {
        self.shape.is_empty()
    }

    /// Where a bullet starts this tick.
    #[inline]
    pub fn start(&self, bullet: usize) -> Vec2 {
        vec2(self.x[bullet], self.y[bullet])
    }

    /// How far a bullet goes in this tick.
    #[inline]
    pub fn step(&self, bullet: usize) -> Vec2 {
        vec2(self.dx[bullet], self.dy[bullet])
    }

    /// Where a bullet ends this tick.
    #[inline]
    pub fn end(&self, bullet: usize) -> Vec2 {
        self.start(bullet) + self.step(bullet)
    }

    /// A bullet's shape.
    #[inline]
    pub fn shape(&self, bullet: usize) -> ShapeId {
        self.shape[bullet]
    }

    /// The cosine and sine of a bullet's turn.
    #[inline]
    pub fn rotation(&self, bullet: usize) -> Vec2 {
        self.rotation[bullet]
    }

    /// Turns a bullet about its position, by a cosine and sine as [`rotation_of`](crate::geom::rotation_of) gives. Only a
    /// shape from [`Shapes::add_turning`](super::Shapes::add_turning) turns with it.
    #[inline]
    pub fn set_rotation(&mut self, bullet: usize, rotation: Vec2) {
        self.rotation[bullet] = rotation;
    }

    /// The arrays themselves, for loops over all bullets: start x, start y, step x and step y, and then the shapes.
    #[inline]
    pub fn columns(&self) -> ([&[f32]; 4], &[ShapeId]) {
        ([&self.x, &self.y, &self.dx, &self.dy], &self.shape)
    }

    /// Changes how far a bullet goes in this tick and the ticks after it.
    #[inline]
    pub fn set_step(&mut self, bullet: usize, step: Vec2) {
        self.dx[bullet] = step.x;
        self.dy[bullet] = step.y;
        self.note_step(step);
    }

    #[inline]
    fn note_step(&mut self, step: Vec2) {
        self.longest_step = vec2(longer(self.longest_step.x, step.x), longer(self.longest_step.y, step.y));
    }

    /// Redirects a bullet that has bounced within the tick: its move ends at `end`, and goes on from there by `step`.
    #[inline]
    pub fn set_end(&mut self, bullet: usize, end: Vec2, step: Vec2) {
        self.x[bullet] = end.x - step.x;
        self.y[bullet] = end.y - step.y;
        self.set_step(bullet, step);
    }

    /// Changes a bullet's shape, as when its animation moves on.
    #[inline]
    pub fn set_shape(&mut self, bullet: usize, shape: ShapeId) {
        self.shape[bullet] = shape;
        self.shape_groups |= shape.group_bit();
    }

    /// Every bullet's shape, to change many at once.
    #[inline]
    pub fn shapes_mut(&mut self) -> &mut [ShapeId] {
        self.shape_groups = u64::MAX;
        &mut self.shape
    }

    /// Starts the next tick: every bullet sets out from where its move ended.
    pub fn advance(&mut self) {
        dispatch!(Level::new(), _ => {
            self.longest_step = vec2(advance(&mut self.x, &self.dx), advance(&mut self.y, &self.dy));
            self.shape_groups = self.shape.iter().fold(0, |groups, shape| groups | shape.group_bit());
        });
    }

    /// Removes a bullet; the last one takes its index.
    #[inline]
    pub fn swap_remove(&mut self, bullet: usize) {
        for column in [&mut self.x, &mut self.y, &mut self.dx, &mut self.dy] {
            column.swap_remove(bullet);
        }
        self.shape.swap_remove(bullet);
        self.rotation.swap_remove(bullet);
    }
}

/// The greater of a length and that of a step. A step that is NaN counts as infinite.
#[inline(always)]
fn longer(length: f32, step: f32) -> f32 {
    // The bits of lengths are in their order, with NaN above infinity.
    f32::from_bits(length.to_bits().max(step.abs().to_bits().min(f32::INFINITY.to_bits())))
}

/// Moves the starts on along one axis, and gives the length of the longest step.
#[inline(always)]
fn advance(starts: &mut [f32], steps: &[f32]) -> f32 {
    // The compiler puts this loop in vectors only if it compares whole numbers.
    let mut longest = 0;
    for (start, &step) in starts.iter_mut().zip(steps) {
        *start += step;
        longest = longest.max(longer(0.0, step).to_bits());
    }
    f32::from_bits(longest)
}
