//! What every strategy does with a batch of bullets, and the memory that it does it in.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u16x16};

use super::exact::{ExactTest, Key};
use super::further::Further;
use super::lanes::LANES;
use super::scene::{Columns, Scene};

/// The most bullets in a batch. Each step is one short loop over the batch, so the processor runs many bullets ahead.
pub const BATCH: usize = 256;

/// A way to find the boxes that each bullet may hit.
pub trait BroadPhase: Sync {
    /// Adds those of some `bullets` that have candidates to the exact test, in order. There are at most [`BATCH`] of
    /// them, and at least [`LANES`] unless the whole pool has fewer.
    fn probe<S: Simd>(&self, simd: S, scene: &Scene, bullets: Columns<S>, batch: &mut Batch, exact: &mut ExactTest);

    /// Adds the further candidates of a bullet that was added with this key.
    fn list_further<S: Simd>(&self, simd: S, scene: &Scene, bullet: usize, key: Key, further: &mut Further);
}

/// A place for each bullet of a batch, and room for a vector to be written past the last.
pub type Column<T> = [T; BATCH + LANES];

#[repr(C, align(64))]
pub struct Batch {
    /// The bounds of each bullet's move, packed as [`line`](super::line) describes.
    pub queries: Column<u32>,
    /// The line of the grid that each bullet reads.
    pub lines: Column<u32>,
    /// The places of the bullets that are left after a step.
    pub near: Column<u32>,
    /// These four have an entry for each of `near`.
    pub near_queries: Column<u32>,
    pub diagonal_queries: Column<u32>,
    pub near_shapes: Column<u32>,
    pub near_bullets: Column<u32>,
    /// The bullets that are left after another step.
    pub survivors: Column<u32>,
    /// This is 0 for a bullet whose query has matched nothing.
    pub matches: Column<u16>,
}

impl Default for Batch {
    fn default() -> Self {
        let zeros = [0; _];
        Self {
            queries: zeros,
            lines: zeros,
            near: zeros,
            near_queries: zeros,
            diagonal_queries: zeros,
            near_shapes: zeros,
            near_bullets: zeros,
            survivors: zeros,
            matches: [0; _],
        }
    }
}

impl Batch {
    /// Which of the `matches` from `first` are not 0.
    #[inline(always)]
    pub fn has_matched<S: Simd>(&self, simd: S, first: usize) -> mask32x16<S> {
        let (low, high) = u16x16::from_slice(simd, &self.matches[first..first + LANES]).widen();
        low.combine(high).simd_ne(0)
    }
}

/// Takes at most `size` of the first bullets, and leaves either none, or enough to fill a vector.
#[inline(always)]
pub fn first_run(bullets: Range<usize>, size: usize) -> Range<usize> {
    if bullets.len() <= size { bullets } else { bullets.start..(bullets.start + size).min(bullets.end - LANES) }
}
