//! A baseline with no index: every bullet's bounds against every box, sixteen comparisons at a time.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use hitframe_core::geom::Rect;

use crate::exact::{self, BroadPhase, Exact};
use crate::input::{Hints, Input, Moves, Setting};

const LANES: usize = 16;

pub fn settings(_: &Hints) -> Vec<Setting> {
    let mut settings = exact::settings("boxes in lanes", BoxesInLanes::default);
    settings.extend(exact::settings("bullets in lanes", || BulletsInLanes));
    settings
}

/// The left, top, right and bottom sides of sixteen rectangles.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sides([[f32; LANES]; 4]);

impl Sides {
    /// The lanes that are left over overlap nothing.
    #[inline(always)]
    fn new(rects: &[Rect]) -> Self {
        let mut sides = [[f32::NAN; LANES]; 4];
        for (lane, Rect { min, max }) in rects.iter().take(LANES).enumerate() {
            [sides[0][lane], sides[1][lane], sides[2][lane], sides[3][lane]] = [min.x, min.y, max.x, max.y];
        }
        Self(sides)
    }

    /// A bit for each lane that overlaps `other`.
    #[inline(always)]
    fn overlapping<S: Simd>(&self, simd: S, Rect { min, max }: Rect) -> u64 {
        let [left, top, right, bottom] = &self.0;
        let (left, top) = (f32x16::load_array_ref(simd, left), f32x16::load_array_ref(simd, top));
        let (right, bottom) = (f32x16::load_array_ref(simd, right), f32x16::load_array_ref(simd, bottom));
        (left.simd_lt(max.x) & top.simd_lt(max.y) & right.simd_gt(min.x) & bottom.simd_gt(min.y)).to_bitmask()
    }
}

#[derive(Default)]
struct BoxesInLanes(Vec<[Sides; 4]>);

impl BroadPhase for BoxesInLanes {
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, input: &Input, exact: &mut impl Exact) {
        let rects = input.targets.rects();
        self.0.clear();
        for chunk in rects.chunks(4 * LANES) {
            self.0.push([0, 1, 2, 3].map(|part| Sides::new(chunk.get(part * LANES..).unwrap_or_default())));
        }
        Moves::new(input).for_each(
            #[inline(always)]
            |bullet, bounds| {
                'search: for (chunk, parts) in self.0.iter().enumerate() {
                    let mut bits = 0;
                    for (part, sides) in parts.iter().enumerate() {
                        bits |= sides.overlapping(simd, bounds) << (part * LANES);
                    }
                    while bits != 0 {
                        exact.offer(bullet, chunk * 4 * LANES + bits.trailing_zeros() as usize, true);
                        if exact.is_settled() {
                            break 'search;
                        }
                        bits &= bits - 1;
                    }
                }
                exact.end_rising_bullet(bullet);
            },
        );
    }
}

/// This is the faster way for a few boxes.
struct BulletsInLanes;

impl BroadPhase for BulletsInLanes {
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, input: &Input, exact: &mut impl Exact) {
        let rects = input.targets.rects();
        let moves = Moves::new(input);
        for first in (0..moves.len()).step_by(LANES) {
            let mut bounds = [Rect::NOTHING; LANES];
            for bullet in first..moves.len().min(first + LANES) {
                bounds[bullet - first] = moves.bounds(bullet);
            }
            let sides = Sides::new(&bounds);
            let mut bits = 0;
            for &rect in rects {
                bits |= sides.overlapping(simd, rect);
            }
            while bits != 0 {
                let bullet = first + bits.trailing_zeros() as usize;
                exact.offer_rising(bullet, moves.bounds(bullet), rects, 0..rects.len());
                exact.end_rising_bullet(bullet);
                bits &= bits - 1;
            }
        }
    }
}
