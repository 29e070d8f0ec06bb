//! The strategy for up to about a hundred boxes, or more if the bullets are few. It keeps them all in one list of four
//! bytes each, which takes almost no time to build, and compares sixteen bullets at a time with all of them.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::batch::{BATCH, Batch, BroadPhase};
use super::exact::{ExactTest, Found, Key};
use super::further::Further;
use super::lanes::{LANES, Rects, append, counting_from};
use super::line::{self, LAST_QUANTUM, Line};
use super::quanta::Quanta;
use super::scene::{Columns, Scene};
use crate::geom::Rect;

/// A bullet that has so many further candidates is taken to be in a heap of boxes.
const CANDIDATES_IN_A_HEAP: u32 = 8;

#[derive(Default)]
pub struct List {
    /// The quanta span the bounds of all the boxes.
    quanta: Quanta,
    /// The rects, in order.
    lines: Vec<Line>,
}

impl List {
    #[inline(always)]
    pub fn build<S: Simd>(&mut self, simd: S, rects: &[Rect], area: Rect) {
        self.quanta = Quanta { area, origin: area.min, scale: LAST_QUANTUM as f32 / (area.size() + 1e-12) };
        self.lines.clear();
        for rects in rects.chunks(LANES) {
            let slots = line::slots(self.quanta.spans(Rects::load(simd, rects)));
            let is_used = counting_from(simd, 0).simd_lt(rects.len() as u32);
            self.lines.push(Line(is_used.select(slots, u32x16::splat(simd, 0)).into()));
        }
    }
}

impl BroadPhase for List {
    #[inline(always)]
    fn probe<S: Simd>(&self, simd: S, scene: &Scene, bullets: Columns<S>, batch: &mut Batch, exact: &mut ExactTest) {
        let (quanta, shapes) = (self.quanta, scene.shapes.bounds.as_slice());
        let mut count = 0;
        for first in (0..bullets.len()).step_by(LANES) {
            let moves = bullets.moves(first);
            let bounds = moves.swept_bounds(shapes);
            let is_inside = moves.is_new & bounds.overlaps(Rects::splat(simd, quanta.area));
            append(&mut batch.queries, count, line::queries(quanta.spans(bounds)), is_inside);
            count = append(&mut batch.near, count, counting_from(simd, moves.first), is_inside);
        }

        let mut survivors = 0;
        for first in (0..count.min(BATCH)).step_by(LANES) {
            let queries = u32x16::from_slice(simd, &batch.queries[first..first + LANES]);
            let mut least = [u32x16::splat(simd, u32::MAX); 4];
            for line in &self.lines {
                for (index, &slot) in line.0.iter().enumerate() {
                    least[index % 4] = least[index % 4].min(line::gaps(queries, u32x16::splat(simd, slot)));
                }
            }
            let (indices, least) = (counting_from(simd, first), least[0].min(least[1]).min(least[2].min(least[3])));
            survivors =
                append(&mut batch.survivors, survivors, indices, least.simd_eq(0) & indices.simd_lt(count as u32));
        }

        for &index in &batch.survivors[..survivors] {
            let index = index as usize % BATCH;
            let (bullet, query) = (bullets.bullet(batch.near[index] as usize), batch.queries[index]);
            let (mut lowest, mut count) = (0, 0);
            for (index, line) in self.lines.iter().enumerate().rev() {
                let slots = line.matches(simd, query).to_bitmask();
                lowest = select_unpredictable(slots != 0, (index * LANES) as u32 + slots.trailing_zeros(), lowest);
                count += slots.count_ones();
            }
            exact.add_if(Found { bullet, lowest, has_further: count > 1, key: [lowest, query, 0] }, true);
        }
    }

    #[inline(always)]
    fn list_further<S: Simd>(&self, simd: S, _: &Scene, _: usize, [lowest, query, _]: Key, further: &mut Further) {
        let mut added = 0;
        for (index, line) in self.lines.iter().enumerate() {
            let rects = counting_from(simd, index * LANES);
            let matches = line.matches(simd, query) & rects.simd_gt(lowest);
            let slots = matches.to_bitmask();
            if added >= CANDIDATES_IN_A_HEAP
                && slots != 0
                && further.add_if_hit_at_once(index * LANES + slots.trailing_zeros() as usize)
            {
                return;
            }
            further.add_lanes(rects, matches);
            added += slots.count_ones();
        }
    }
}
