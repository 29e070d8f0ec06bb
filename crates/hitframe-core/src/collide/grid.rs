//! The strategy for many boxes and many bullets: a grid in which a bullet reads one cell, which is one cache line.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x16, mask32x16, u32x16};
use glam::IVec2;

use super::batch::{BATCH, Batch, BroadPhase};
use super::bits::ones;
use super::cells::{Cells, LINK};
use super::diagonals;
use super::exact::{ExactTest, Found, Key};
use super::further::Further;
use super::indices::Indices;
use super::lanes::{LANES, Rects, append, counting_from};
use super::lattice::{CELL, CELL_BITS, Lattice};
use super::line::{self, LAST_QUANTUM};
use super::prefetch::prefetch;
use super::quanta::Spans;
use super::scene::{Columns, Origin, Scene};
use crate::geom::Rect;

/// Searching a cell takes about as long as comparing so many boxes one by one.
const COST_OF_CELL: i64 = 12;

#[derive(Default)]
pub struct Grid {
    lattice: Lattice,
    cells: Cells,
}

impl Grid {
    /// `area` is the bounds of all the boxes, and about so many `bullets` are near it.
    pub fn build(&mut self, level: Level, scene: &Scene, area: Rect, bullets: usize, threads: usize) {
        self.lattice = dispatch!(level, simd => Lattice::fit(simd, scene, area, bullets));
        self.cells.build(level, scene, self.lattice, threads);
    }

    /// Writes the line that each bullet reads, and its query there.
    #[inline(always)]
    fn locate<S: Simd>(&self, simd: S, bullets: Columns<S>, shapes: &[Rect], batch: &mut Batch) {
        let Lattice { area, quanta, lead, first, stride, wrap, .. } = self.lattice;
        let (empty, oversized) = (self.cells.empty() as i32, self.cells.oversized() as i32);
        let first_number = first.y.wrapping_mul(stride).wrapping_add(first.x);
        for place in (0..bullets.len()).step_by(LANES) {
            let moves = bullets.moves(place);
            let bounds = moves.swept_bounds(shapes);
            let is_inside = bounds.overlaps(Rects::splat(simd, area));
            let Spans { left, top, right, bottom } = quanta.spans(bounds);
            let (x, y) = (left & !(CELL - 1), top & !(CELL - 1));
            let in_cell = Spans { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
            let fits = is_inside & in_cell.right.simd_lt(CELL + lead.x) & in_cell.bottom.simd_lt(CELL + lead.y);
            let number = ((top >> CELL_BITS) * stride + (left >> CELL_BITS) - first_number) & wrap;
            let otherwise = is_inside.select(i32x16::splat(simd, oversized), i32x16::splat(simd, empty));

            let lanes = moves.first..moves.first + LANES;
            fits.select(number, otherwise).cast_unsigned().store_slice(&mut batch.lines[lanes.clone()]);
            fits.select(line::queries(in_cell), u32x16::splat(simd, u32::MAX)).store_slice(&mut batch.queries[lanes]);
        }
        // The last vector is filled up with queries that match nothing.
        let lanes = bullets.len()..bullets.len() + LANES;
        batch.lines[lanes.clone()].fill(empty as u32);
        batch.queries[lanes].fill(u32::MAX);
    }

    /// Lists the bullets whose query matches anything in their line as `near`, and gives their number.
    #[inline(always)]
    fn list_near<S: Simd>(&self, simd: S, scene: &Scene, bullets: Columns<S>, batch: &mut Batch) -> usize {
        let (lines, places) = (self.cells.lines.as_slice(), bullets.len().min(BATCH));
        for first in (0..places).step_by(LANES) {
            bullets.prefetch(first + BATCH);
            if self.lattice.has_diagonals
                && let Origin::From(start) = bullets.origin
            {
                prefetch(&scene.bullets.rotation, start + first + BATCH);
                prefetch(&scene.bullets.rotation, start + first + BATCH + LANES / 2);
            }
            let read = Indices::new(simd, &batch.lines[first..], lines.len());
            for lane in 0..LANES {
                batch.matches[first + lane] =
                    line::any_match(read.get(lines, lane).gaps(simd, batch.queries[first + lane]));
            }
        }
        let mut count = 0;
        for first in (0..places).step_by(LANES) {
            let has_matched = batch.has_matched(simd, first);
            count = append(&mut batch.near, count, counting_from(simd, first), has_matched);
        }
        count
    }

    /// Hands the `near` bullets to the exact test.
    #[inline(always)]
    fn add_near<S: Simd, const HAS_DIAGONALS: bool>(
        &self,
        simd: S,
        bullets: Columns<S>,
        count: usize,
        batch: &Batch,
        exact: &mut ExactTest,
    ) {
        let lines = self.cells.lines.as_slice();
        let owners = &self.cells.owners[..lines.len()];
        let diagonals = if HAS_DIAGONALS { &self.cells.diagonals[..lines.len()] } else { lines };
        for index in 0..count.min(BATCH) {
            let place = batch.near[index] as usize % BATCH;
            let (line, diagonal_query) = (batch.lines[place] as usize, batch.diagonal_queries[index]);
            let (bullet, query) = if HAS_DIAGONALS {
                (batch.near_bullets[index] as usize, batch.near_queries[index])
            } else {
                (bullets.bullet(place), batch.queries[place])
            };
            prefetch(owners, line);
            let mut gaps = lines[line].gaps(simd, query);
            if HAS_DIAGONALS {
                gaps |= diagonals[line].gaps(simd, diagonal_query);
            }
            let slots = gaps.simd_eq(0).to_bitmask() as u16;
            // If only the link matches, the line's first rect stands in, for it is lower than all that follow.
            let slot = select_unpredictable(slots << 1 == 0, 0, slots.trailing_zeros() as usize % LANES);
            let found = Found {
                bullet,
                lowest: owners[line].0[slot],
                has_further: slots >> slot > 1,
                key: [line as u32, query, diagonal_query],
            };
            exact.add_if(found, slots != 0);
        }
    }

    /// Visits every one of `rects` that overlaps `bounds`, some more than once, and some others. With each it says
    /// whether it may overlap.
    #[inline(always)]
    pub fn search<S: Simd>(&self, simd: S, bounds: Rect, rects: &[Rect], mut visit: impl FnMut(usize, bool)) {
        if !bounds.overlaps(self.lattice.area) {
            return;
        }
        let [min, max] = self.lattice.quanta.span(bounds.intersection(self.lattice.area));
        let first = min >> CELL_BITS;
        let last = ((max - self.lattice.lead) >> CELL_BITS).max(first);
        let size = last - first + 1;
        if i64::from(size.x) * i64::from(size.y) * COST_OF_CELL > rects.len() as i64 {
            for (index, &rect) in rects.iter().enumerate() {
                visit(index, bounds.overlaps(rect));
            }
            return;
        }
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let cell = IVec2::new(x, y);
                let (near, far) =
                    ((min - cell * CELL).max(IVec2::ZERO), 255 - (max - cell * CELL).min(IVec2::splat(LAST_QUANTUM)));
                let query = u32::from_le_bytes([near.x as u8, near.y as u8, far.x as u8, far.y as u8]);
                let mut line = self.lattice.number(cell);
                loop {
                    let (matches, owners) =
                        (self.cells.lines[line].matches(simd, query).to_bitmask(), &self.cells.owners[line].0);
                    for slot in ones(matches & !(1 << LINK)) {
                        visit(owners[slot] as usize, true);
                    }
                    if matches & (1 << LINK) == 0 {
                        break;
                    }
                    line = owners[LINK] as usize;
                }
            }
        }
    }
}

impl BroadPhase for Grid {
    #[inline(always)]
    fn probe<S: Simd>(&self, simd: S, scene: &Scene, bullets: Columns<S>, batch: &mut Batch, exact: &mut ExactTest) {
        self.locate(simd, bullets, &scene.shapes.bounds, batch);
        let near = self.list_near(simd, scene, bullets, batch);
        if self.lattice.has_diagonals {
            diagonals::write_queries(scene, bullets, &self.lattice, near, batch);
            self.add_near::<S, true>(simd, bullets, near, batch, exact);
        } else {
            self.add_near::<S, false>(simd, bullets, near, batch, exact);
        }
    }

    #[inline(always)]
    fn list_further<S: Simd>(
        &self,
        simd: S,
        scene: &Scene,
        bullet: usize,
        [line, query, diagonal_query]: Key,
        further: &mut Further,
    ) {
        let (Cells { lines, diagonals, owners, .. }, mut line) = (&self.cells, line as usize);
        if line == self.cells.oversized() {
            let (bounds, rects) = (scene.swept_bounds(bullet), &scene.targets.rects);
            return self.search(
                simd,
                bounds,
                rects,
                #[inline(always)]
                |rect, overlaps| further.add_if(rect, overlaps),
            );
        }
        for depth in 0.. {
            let mut gaps = lines[line].gaps(simd, query);
            if let Some(diagonals) = diagonals.get(line) {
                gaps |= diagonals.gaps(simd, diagonal_query);
            }
            let slots = gaps.simd_eq(0).to_bitmask();
            let boxes = slots & !(1 << LINK);
            let goes_on = slots >> LINK != 0;
            let lowest = owners[line].0[boxes.trailing_zeros() as usize % LANES] as usize;
            if goes_on && depth > 0 && boxes != 0 && further.add_if_hit_at_once(lowest) {
                return;
            }
            // The first match has been tested already.
            let untested = if depth == 0 { boxes & boxes.wrapping_sub(1) } else { boxes };
            further.add_lanes(owners[line].load(simd), mask32x16::from_bitmask(simd, untested));
            if !goes_on {
                return;
            }
            line = owners[line].0[LINK] as usize;
        }
    }
}
