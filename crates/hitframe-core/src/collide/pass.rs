//! The tuned pass: index the boxes, probe the bullets in batches, and sweep the few survivors exactly.

use fearless_simd::{Level, Simd, dispatch};

use super::confirm::{Confirm, Waiting};
use super::grid::Grid;
use super::lattice::Lattice;
use super::pairs::Pairs;
use super::probe::{BATCH, Batch, Probe, pack_shapes};
use super::{Bullets, Hit, Shapes, Sweep, TargetBox, Targets};
use crate::geom::Rect;

/// What bullets are applied to.
pub trait Victims {
    /// Whether a target can still be hit.
    fn is_alive(&self, target: usize) -> bool;
    /// Applies a hit. It is called only for a living target, and at most once for a bullet.
    fn take(&mut self, hit: Hit);
}

/// Runs the collision pass. It keeps nothing between calls but its memory, so a steady tick allocates nothing.
pub struct Collider {
    level: Level,
    grid: Grid,
    packed_shapes: Vec<u32>,
    pairs: Box<Pairs>,
    hits: Vec<Hit>,
}

/// Uses the widest SIMD instructions that this processor has.
impl Default for Collider {
    fn default() -> Self {
        Self::at(Level::new())
    }
}

/// Copies the choice of instructions, and none of the working memory.
impl Clone for Collider {
    fn clone(&self) -> Self {
        Self::at(self.level)
    }
}

impl Collider {
    /// A collider that gives the same hits with plain scalar code.
    pub fn without_simd() -> Self {
        Self::at(Level::fallback())
    }

    fn at(level: Level) -> Self {
        Self { level, grid: Grid::default(), packed_shapes: Vec::new(), pairs: Box::default(), hits: Vec::new() }
    }

    /// Each bullet's earliest hit, in bullet order. Ties go to the lowest target, then to the lowest box.
    ///
    /// # Panics
    /// If a bullet's shape is not one of `shapes`.
    pub fn find(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets) -> &[Hit] {
        let mut hits = std::mem::take(&mut self.hits);
        hits.clear();
        self.find_into(bullets, shapes, targets, &mut hits);
        self.hits = hits;
        &self.hits
    }

    /// Runs the pass as [`Self::find`] does, and adds the hits to a list of the caller's.
    pub fn find_into(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, hits: &mut Vec<Hit>) {
        if !bullets.is_empty() && !targets.rects.is_empty() {
            dispatch!(self.level, simd => self.run(simd, bullets, shapes, targets, hits));
        }
    }

    /// Runs the pass as [`Self::find`] does, and keeps its index of the targets for further queries.
    pub fn pass<'a>(&'a mut self, bullets: &Bullets, shapes: &Shapes, targets: &'a Targets) -> Pass<'a> {
        self.find(bullets, shapes, targets);
        Pass { collider: self, targets, is_indexed: !bullets.is_empty() && !targets.rects.is_empty() }
    }

    /// Finds the hits and applies them in bullet order. The dead absorb nothing: a bullet whose target has died
    /// flies on along the rest of its path.
    pub fn apply(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, victims: &mut impl Victims) {
        let pass = self.pass(bullets, shapes, targets);
        for &hit in pass.hits() {
            if victims.is_alive(hit.target) {
                victims.take(hit);
                continue;
            }
            let sweep = Sweep::new(hit.bullet, bullets, shapes, targets);
            if let Some(hit) = pass.first_hit(sweep, |candidate| victims.is_alive(candidate.target)) {
                victims.take(hit);
            }
        }
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, bullets: &Bullets, shapes: &Shapes, targets: &Targets, hits: &mut Vec<Hit>) {
        let lattice = Lattice::fit(bullets, shapes, targets);
        self.grid.build(simd, lattice, &targets.rects);
        pack_shapes(shapes, &lattice, &mut self.packed_shapes);
        let probe = Probe { bullets, packed_shapes: &self.packed_shapes, grid: &self.grid, moved: targets.moved };
        let confirm = Confirm { bullets, shapes, targets, grid: &self.grid };
        if confirm.has_rounded() {
            self.pairs.set_targets(targets);
        }
        let (mut batch, mut waiting) = (Batch::EMPTY, Waiting::EMPTY);
        for first in (0..bullets.len()).step_by(BATCH) {
            probe.batch(simd, first, &mut batch);
            if !waiting.has_room_for(&batch) {
                confirm.drain(simd, &mut waiting, &mut self.pairs, hits);
            }
            waiting.add(first, &batch, &self.grid);
        }
        confirm.drain(simd, &mut waiting, &mut self.pairs, hits);
    }
}

/// The hits of one pass, with its index of the targets, which answers further questions about them.
///
/// A shot that pierces asks for its next hit, leaving out the targets that it has been through:
///
/// ```
/// use hitframe_core::collide::{Bullets, Collider, Shapes, Sweep, Targets};
/// use hitframe_core::geom::Rect;
/// use hitframe_core::glam::vec2;
///
/// let (mut shapes, mut bullets, mut targets) = (Shapes::default(), Bullets::default(), Targets::default());
/// let lance = shapes.add([Rect::from_xywh([-1.0, -4.0, 2.0, 8.0])]).unwrap();
/// bullets.push(vec2(5.0, 100.0), vec2(0.0, -100.0), lance);
/// for y in [20.0, 60.0] {
///     targets.push([(0, Rect::from_xywh([0.0, y, 10.0, 10.0]))]);
/// }
///
/// let mut collider = Collider::default();
/// let pass = collider.pass(&bullets, &shapes, &targets);
/// let mut pierced = vec![pass.hits()[0].target];
/// let sweep = || Sweep::new(0, &bullets, &shapes, &targets);
/// while let Some(hit) = pass.first_hit(sweep(), |candidate| !pierced.contains(&candidate.target)) {
///     pierced.push(hit.target);
/// }
/// assert_eq!(pierced, [1, 0]);
/// ```
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    collider: &'a Collider,
    targets: &'a Targets,
    /// A pass with no bullets or no boxes builds no index.
    is_indexed: bool,
}

impl<'a> Pass<'a> {
    /// Each bullet's earliest hit, in bullet order.
    pub fn hits(self) -> &'a [Hit] {
        &self.collider.hits
    }

    /// The targets of this pass.
    pub fn targets(self) -> &'a Targets {
        self.targets
    }

    /// The earliest hit of a sweep among the boxes that are `wanted`. The sweep must be against [`Self::targets`].
    pub fn first_hit(self, mut sweep: Sweep, wanted: impl Fn(TargetBox) -> bool) -> Option<Hit> {
        self.search(sweep.bounds(), &mut |rect| {
            if wanted(self.targets.box_at(rect)) {
                sweep.test(rect);
            }
        });
        sweep.hit()
    }

    /// Visits every box that overlaps `area`. It may visit a box more than once, and a few that only come near.
    pub fn near(self, area: Rect, mut visit: impl FnMut(TargetBox)) {
        self.search(area, &mut |rect| visit(self.targets.box_at(rect)));
    }

    fn search(self, area: Rect, visit: &mut dyn FnMut(usize)) {
        let (Collider { level, grid, .. }, rects) = (self.collider, &self.targets.rects);
        if !area.overlaps(self.targets.bounds) {
            return;
        }
        if self.is_indexed {
            dispatch!(*level, simd => grid.search(simd, area, rects, visit));
        } else {
            (0..rects.len()).filter(|&rect| area.overlaps(rects[rect])).for_each(visit);
        }
    }
}
