//! The strategy for a handful of boxes that lie close together, such as a ship's, or for a handful of bullets.
//! It builds nothing, and compares the few bullets that are within reach with each box.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::batch::{Batch, BroadPhase};
use super::bits::ones;
use super::exact::{ExactTest, Found, Key};
use super::further::Further;
use super::lanes::{LANES, Rects};
use super::reach::{Reach, WORD};
use super::scene::{Columns, Scene};
use crate::geom::Rect;

/// If more of a word's bullets start within reach, it pays to work out the moves of all in vectors.
const MAX_ONE_BY_ONE: u32 = 8;

pub struct Direct {
    /// The bounds of all the boxes.
    pub area: Rect,
    pub reach: Reach,
}

impl Direct {
    /// A bit for each of a word's bullets from `first` that may touch the area.
    #[inline(always)]
    fn near<S: Simd>(&self, simd: S, bullets: Columns<S>, shapes: &[Rect], first: usize) -> u64 {
        if bullets.len() < LANES {
            return (1 << bullets.len()) - 1;
        }
        let within_reach = self.reach.word(simd, bullets.x, bullets.y, first);
        if within_reach.count_ones() <= MAX_ONE_BY_ONE {
            return within_reach;
        }
        let mut touching = 0;
        for place in (first..bullets.len().min(first + WORD)).step_by(LANES) {
            let moves = bullets.moves(place);
            let lanes = moves.swept_bounds(shapes).overlaps(Rects::splat(simd, self.area)).to_bitmask();
            touching |= lanes >> (place - moves.first) << (place - first);
        }
        touching
    }
}

impl BroadPhase for Direct {
    #[inline(always)]
    fn probe<S: Simd>(&self, simd: S, scene: &Scene, bullets: Columns<S>, batch: &mut Batch, exact: &mut ExactTest) {
        let (shapes, moved) = (scene.shapes.bounds.as_slice(), scene.targets.moved);
        let mut near = 0;
        for first in (0..bullets.len()).step_by(WORD) {
            for bit in ones(self.near(simd, bullets, shapes, first)) {
                bullets.prefetch(first + bit);
                batch.near[near] = (first + bit) as u32;
                near += 1;
            }
        }
        let mut count = 0;
        for &place in &batch.near[..near] {
            batch.survivors[count] = place;
            count += usize::from(bullets.swept_bounds(place as usize, shapes, moved).overlaps(self.area));
        }
        for &place in &batch.survivors[..count] {
            let bounds = bullets.swept_bounds(place as usize, shapes, moved);
            add(bullets.bullet(place as usize), bounds, &scene.targets.rects, exact);
        }
    }

    #[inline(always)]
    fn list_further<S: Simd>(&self, _: S, scene: &Scene, bullet: usize, [lowest, ..]: Key, further: &mut Further) {
        let bounds = scene.swept_bounds(bullet);
        for (index, &rect) in scene.targets.rects.iter().enumerate().skip(lowest as usize + 1) {
            further.add_if(index, bounds.overlaps(rect));
        }
    }
}

/// Adds a bullet if the bounds of its move overlap any rect.
#[inline(always)]
fn add(bullet: usize, bounds: Rect, rects: &[Rect], exact: &mut ExactTest) {
    let (mut lowest, mut count) = (0, 0);
    for (index, &rect) in rects.iter().enumerate().rev() {
        let overlaps = bounds.overlaps(rect);
        lowest = select_unpredictable(overlaps, index as u32, lowest);
        count += u32::from(overlaps);
    }
    exact.add_if(Found { bullet, lowest, has_further: count > 1, key: [lowest, 0, 0] }, count > 0);
}
