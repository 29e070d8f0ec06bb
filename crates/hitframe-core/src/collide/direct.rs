//! The strategy for a handful of boxes that lie close together, such as a ship's, or for a handful of bullets.
//!
//! It builds nothing. Of most bullets it reads only where they start, which is too far away for any to get there.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::batch::{Batch, BroadPhase};
use super::bits::ones;
use super::exact::{ExactTest, Found, Key};
use super::further::Further;
use super::lanes::{LANES, Rects};
use super::scene::{Columns, Scene};
use crate::geom::Rect;

/// Covers the rounding of a bullet's sums, as a share of the largest numbers in them.
const ROUNDING: f32 = 1.0 / (1 << 20) as f32;
/// The bullets that one mask has bits for.
const WORD: usize = u64::BITS as usize;
/// If more of those start within reach, it pays to work out the moves of all in vectors.
const MAX_ONE_BY_ONE: u32 = 8;

pub struct Direct {
    /// The bounds of all the boxes.
    area: Rect,
    /// No bullet that starts outside this can touch the area, however large or fast it is.
    reach: Rect,
}

impl Direct {
    #[inline]
    pub fn new(Scene { bullets, shapes, targets }: Scene, area: Rect) -> Self {
        let (largest, travel) = (shapes.largest, bullets.longest_step + targets.moved.abs());
        let magnitude = area.min.abs() + area.max.abs() + largest.size() + travel;
        let reach = Rect { min: area.min - largest.max, max: area.max - largest.min };
        Self { area, reach: reach.inflated(travel + magnitude * ROUNDING) }
    }

    /// A bit for each of the bullets from `first` that may touch the area.
    #[inline(always)]
    fn near<S: Simd>(&self, simd: S, bullets: Columns<S>, shapes: &[Rect], first: usize) -> u64 {
        let count = bullets.ids.len();
        if count < LANES {
            return (1 << count) - 1;
        }
        let within_reach = bits(
            count,
            first,
            #[inline(always)]
            |from| {
                let (x, y) = (
                    f32x16::from_slice(simd, &bullets.x[from..from + LANES]),
                    f32x16::from_slice(simd, &bullets.y[from..from + LANES]),
                );
                let Rect { min, max } = self.reach;
                (x.simd_ge(min.x) & x.simd_le(max.x) & y.simd_ge(min.y) & y.simd_le(max.y)).to_bitmask()
            },
        );
        if within_reach.count_ones() <= MAX_ONE_BY_ONE {
            return within_reach;
        }
        let mut touching = 0;
        for place in (first..count.min(first + WORD)).step_by(LANES) {
            let moves = bullets.moves(place);
            let lanes = moves.swept_bounds(shapes).overlaps(Rects::splat(simd, self.area)).to_bitmask();
            touching |= lanes >> (place - moves.first) << (place - first);
        }
        touching
    }
}

/// Joins the masks of the vectors that hold a word's bullets from `first`, of `count` in all.
#[inline(always)]
fn bits(count: usize, first: usize, lanes_from: impl Fn(usize) -> u64) -> u64 {
    let mut word = 0;
    if first + WORD <= count {
        for shift in [0, LANES, 2 * LANES, 3 * LANES] {
            word |= lanes_from(first + shift) << shift;
        }
        return word;
    }
    for place in (first..count).step_by(LANES) {
        // The last vector reaches back into the one before it, so that it is full.
        let from = place.min(count - LANES);
        word |= lanes_from(from) >> (place - from) << (place - first);
    }
    word
}

impl BroadPhase for Direct {
    #[inline(always)]
    fn probe<S: Simd>(&self, simd: S, scene: Scene, bullets: Range<usize>, batch: &mut Batch, exact: &mut ExactTest) {
        let (columns, shapes, moved) =
            (scene.columns(simd, bullets.clone()), scene.shapes.bounds.as_slice(), scene.targets.moved);
        let mut count = 0;
        for first in (0..bullets.len()).step_by(WORD) {
            for bit in ones(self.near(simd, columns, shapes, first)) {
                batch.near[count] = (first + bit) as u32;
                count += usize::from(columns.swept_bounds(first + bit, shapes, moved).overlaps(self.area));
            }
        }
        for &place in &batch.near[..count] {
            let bounds = columns.swept_bounds(place as usize, shapes, moved);
            add(bullets.start + place as usize, bounds, &scene.targets.rects, exact);
        }
    }

    #[inline(always)]
    fn list_further<S: Simd>(&self, _: S, scene: Scene, bullet: usize, [lowest, ..]: Key, further: &mut Further) {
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
