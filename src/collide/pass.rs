//! The tuned pass: index the boxes, probe the bullets in batches, and sweep the few survivors exactly.

use fearless_simd::{Level, Simd, dispatch};

use glam::Vec2;

use super::confirm::{Confirm, Waiting};
use super::grid::Grid;
use super::lattice::Lattice;
use super::probe::{BATCH, Batch, Probe, pack_shapes};
use super::{Bullets, Hit, Shapes, Sweep, Targets};
use crate::geom::Rect;

/// What bullets are applied to.
pub trait Victims {
    fn is_alive(&self, target: usize) -> bool;
    /// Called only for a living target, and at most once for a bullet.
    fn take(&mut self, hit: Hit);
}

/// Runs the collision pass. It keeps nothing between calls but its memory, so a steady tick allocates nothing.
pub struct Collider {
    level: Level,
    grid: Grid,
    packed_shapes: Vec<u32>,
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
    /// Gives the same hits with plain scalar code.
    pub fn without_simd() -> Self {
        Self::at(Level::fallback())
    }

    fn at(level: Level) -> Self {
        Self { level, grid: Grid::default(), packed_shapes: Vec::new(), hits: Vec::new() }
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

    /// As [`Self::find`], adding the hits to a list of the caller's.
    pub fn find_into(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, hits: &mut Vec<Hit>) {
        if !bullets.is_empty() && !targets.rects.is_empty() {
            dispatch!(self.level, simd => self.run(simd, bullets, shapes, targets, hits));
        }
    }

    /// Finds the hits and applies them in bullet order. The dead absorb nothing: a bullet whose target has died
    /// flies on along the rest of its path.
    pub fn apply(&mut self, bullets: &Bullets, shapes: &Shapes, targets: &Targets, victims: &mut impl Victims) {
        self.find(bullets, shapes, targets);
        for &hit in &self.hits {
            if victims.is_alive(hit.target) {
                victims.take(hit);
                continue;
            }
            let sweep = Sweep::new(hit.bullet, bullets, shapes, targets);
            if let Some(hit) = self.search(sweep, targets, |target, _| victims.is_alive(target)) {
                victims.take(hit);
            }
        }
    }

    /// Those of the last pass.
    pub(crate) fn hits(&self) -> &[Hit] {
        &self.hits
    }

    /// The earliest hit on another move, among the boxes that are `wanted` by their target and index. Like
    /// [`Self::near`], it uses the index of the last pass, which must have had these targets and a bullet.
    pub(crate) fn first_hit(
        &self,
        bullet: usize,
        boxes: &[Rect],
        start: Vec2,
        step: Vec2,
        targets: &Targets,
        wanted: impl Fn(usize, usize) -> bool,
    ) -> Option<Hit> {
        self.search(Sweep::along(bullet, boxes, start, step, targets), targets, wanted)
    }

    /// Visits the target, the index and the place of each box that overlaps `area`, some more than once.
    pub(crate) fn near(&self, area: Rect, targets: &Targets, mut visit: impl FnMut(usize, usize, Rect)) {
        self.offer(area, targets, &mut |rect| {
            let [target, index] = targets.owners[rect];
            visit(target as usize, index as usize, targets.rects[rect]);
        });
    }

    fn search(&self, mut sweep: Sweep, targets: &Targets, wanted: impl Fn(usize, usize) -> bool) -> Option<Hit> {
        self.offer(sweep.bounds(), targets, &mut |rect| {
            let [target, index] = targets.owners[rect];
            if wanted(target as usize, index as usize) {
                sweep.test(rect);
            }
        });
        sweep.hit()
    }

    fn offer(&self, area: Rect, targets: &Targets, visit: &mut dyn FnMut(usize)) {
        if area.overlaps(targets.bounds) {
            dispatch!(self.level, simd => self.grid.search(simd, area, &targets.rects, visit));
        }
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, bullets: &Bullets, shapes: &Shapes, targets: &Targets, hits: &mut Vec<Hit>) {
        let lattice = Lattice::fit(bullets, shapes, targets);
        self.grid.build(simd, lattice, &targets.rects);
        pack_shapes(shapes, &lattice, &mut self.packed_shapes);
        let probe = Probe { bullets, packed_shapes: &self.packed_shapes, grid: &self.grid, moved: targets.moved };
        let confirm = Confirm { bullets, shapes, targets, grid: &self.grid };
        let (mut batch, mut waiting) = (Batch::EMPTY, Waiting::EMPTY);
        for first in (0..bullets.len()).step_by(BATCH) {
            probe.batch(simd, first, &mut batch);
            if !waiting.has_room_for(&batch) {
                confirm.drain(simd, &mut waiting, hits);
            }
            waiting.add(first, &batch, &self.grid);
        }
        confirm.drain(simd, &mut waiting, hits);
    }
}
