//! Rules out the bullets that start too far from all the boxes to get there. It reads only where they start.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::lanes::LANES;
use super::scene::Scene;
use crate::geom::Rect;

/// Covers the rounding of a bullet's sums, as a share of the largest numbers in them.
const ROUNDING: f32 = 1.0 / (1 << 20) as f32;
/// The bullets that one mask has bits for.
pub const WORD: usize = u64::BITS as usize;
/// The number of bullets from which the share that is within reach is judged.
const SAMPLES: usize = 32;

/// No bullet that starts outside this can touch a box, however large or fast it is.
#[derive(Clone, Copy)]
pub struct Reach(Rect);

impl Reach {
    /// `area` is the bounds of all the boxes.
    #[inline]
    pub fn new(Scene { bullets, shapes, targets }: &Scene, area: Rect) -> Self {
        let (largest, travel) =
            (shapes.bounds_of_groups(bullets.shape_groups), bullets.longest_step + targets.moved.abs());
        let magnitude = area.min.abs() + area.max.abs() + largest.size() + travel;
        let reach = Rect { min: area.min - largest.max, max: area.max - largest.min };
        Self(reach.inflated(travel + magnitude * ROUNDING))
    }

    /// About how many bullets start within reach, judged from a sample.
    pub fn estimate(self, Scene { bullets, .. }: &Scene) -> usize {
        let within = (0..SAMPLES).filter(|index| self.0.contains(bullets.start(index * bullets.len() / SAMPLES)));
        (within.count().max(1) * bullets.len()).div_ceil(SAMPLES)
    }

    /// A bit for each of a word's bullets from `first` that starts within reach. The columns must fill a vector.
    #[inline(always)]
    pub fn word<S: Simd>(self, simd: S, x: &[f32], y: &[f32], first: usize) -> u64 {
        let mut word = 0;
        if let (Some(x), Some(y)) = (x[first..].first_chunk::<WORD>(), y[first..].first_chunk::<WORD>()) {
            for shift in [0, LANES, 2 * LANES, 3 * LANES] {
                word |= self.lanes(simd, &x[shift..], &y[shift..]) << shift;
            }
            return word;
        }
        for place in (first..x.len()).step_by(LANES) {
            // The last vector reaches back into the one before it, so that it is full.
            let from = place.min(x.len() - LANES);
            word |= self.lanes(simd, &x[from..], &y[from..]) >> (place - from) << (place - first);
        }
        word
    }

    #[inline(always)]
    fn lanes<S: Simd>(self, simd: S, x: &[f32], y: &[f32]) -> u64 {
        let (Rect { min, max }, x, y) =
            (self.0, f32x16::from_slice(simd, &x[..LANES]), f32x16::from_slice(simd, &y[..LANES]));
        (x.simd_ge(min.x) & x.simd_le(max.x) & y.simd_ge(min.y) & y.simd_le(max.y)).to_bitmask()
    }
}
