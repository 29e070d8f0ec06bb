//! Sweeps bullets against targets' boxes, and moves things among walls. It runs the pass of [`hitframe_core::collide`]
//! on the same [`Bullets`], and that module says what bad numbers give.

use glam::Vec2;
use hitframe_core::collide as core;
pub use hitframe_core::collide::{
    Bullets, CELL, CellMask, MAX_BOUNCES as MOST_BOUNCES, Mover, Obstacles, PlacedMask, Ricochet, ShapeId, Shapes,
    Targets, time_of_contact,
};
use hitframe_core::geom::Rect;

/// A bullet's earliest contact in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub bullet: usize,
    pub target: usize,
    /// The index that the struck box was pushed with.
    pub box_index: usize,
    /// The share of its move that the bullet had made, from 0 to 1.
    pub time: f32,
}

impl Hit {
    /// The point of the struck box that was nearest to the bullet: where to show a spark.
    pub fn place(&self, bullets: &Bullets, struck: Rect) -> Vec2 {
        struck.nearest_to(bullets.start(self.bullet) + bullets.step(self.bullet) * self.time)
    }

    #[inline]
    fn from_core(core::Hit { bullet, target, box_index, time, .. }: core::Hit) -> Self {
        Self { bullet, target, box_index, time }
    }
}

/// What bullets are applied to.
pub trait Victims {
    fn is_alive(&self, target: usize) -> bool;
    /// Applies a hit. It is called only for a living target, and at most once for a bullet.
    fn take(&mut self, hit: Hit);
}

/// Lets the library apply its hits to the first release's victims.
struct CoreVictims<'a, V>(&'a mut V);

impl<V: Victims> core::Victims for CoreVictims<'_, V> {
    fn is_alive(&self, target: usize) -> bool {
        self.0.is_alive(target)
    }

    fn take(&mut self, hit: core::Hit) {
        self.0.take(Hit::from_core(hit));
    }
}

/// Runs the collision pass. It keeps nothing between calls but its memory, so a steady tick allocates nothing.
#[derive(Clone, Default)]
pub struct Collider {
    collider: core::Collider,
    hits: Vec<Hit>,
}

impl Collider {
    /// A collider that gives the same hits with plain scalar code.
    pub fn without_simd() -> Self {
        Self { collider: core::Collider::without_simd(), hits: Vec::new() }
    }

    /// Each bullet's earliest hit, in bullet order. Ties go to the lowest target, then to the lowest box.
    ///
    /// # Panics
    /// If a bullet's shape is not one of `shapes`.
    pub fn find(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets) -> &[Hit] {
        self.hits.clear();
        self.hits.extend(self.collider.find(bullets, shapes, targets).iter().copied().map(Hit::from_core));
        &self.hits
    }

    /// Runs the pass as [`Self::find`] does, and adds the hits to a list of the caller's.
    pub fn find_into(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, hits: &mut Vec<Hit>) {
        hits.extend(self.collider.find(bullets, shapes, targets).iter().copied().map(Hit::from_core));
    }

    /// Finds the hits and applies them in bullet order. The dead absorb nothing: a bullet whose target has died
    /// flies on along the rest of its path.
    pub fn apply(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, victims: &mut impl Victims) {
        self.collider.apply(bullets, shapes, targets, &mut CoreVictims(victims));
    }
}

/// One bullet's search for its earliest hit, among whichever boxes a broad phase offers it.
pub struct Sweep<'a>(core::Sweep<'a>);

impl<'a> Sweep<'a> {
    #[inline(always)]
    pub fn new(bullet: usize, bullets: &Bullets, shapes: &'a Shapes, targets: &'a Targets) -> Self {
        Self(core::Sweep::new(bullet, bullets, shapes, targets))
    }

    /// The bounds of everything that the bullet covers in this tick.
    #[inline]
    pub fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    /// Tests one of [`Targets::rects`]. They may come in any order, and more than once.
    #[inline]
    pub fn test(&mut self, rect: usize) {
        self.0.test(rect);
    }

    #[inline]
    pub fn hit(&self) -> Option<Hit> {
        self.0.hit().map(Hit::from_core)
    }
}

/// Tests every bullet against every box. It is the reference for the tuned pass. Hits come in bullet order.
pub fn nested_loop<'a>(
    bullets: &'a Bullets,
    shapes: &'a Shapes,
    targets: &'a Targets,
) -> impl Iterator<Item = Hit> + 'a {
    core::nested_loop(bullets, shapes, targets).map(Hit::from_core)
}
