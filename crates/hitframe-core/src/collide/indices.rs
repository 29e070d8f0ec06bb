//! Sixteen indices into a table, whose bounds are checked with one comparison.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::lanes::{LANES, Rects};
use crate::geom::Rect;

/// Indices that are all below `limit`.
///
/// The `unsafe` here pays in every scene. With a check for each lane, the compiler does all sixteen checks before
/// the first load, and runs out of registers for the indices.
#[derive(Clone, Copy)]
pub struct Indices<'a, I> {
    indices: &'a [I; LANES],
    limit: usize,
}

/// A plain number. It converts to the same `u32` every time, which the checks rely on.
pub trait Index: Copy {
    fn to_u32(self) -> u32;
}

impl Index for u32 {
    #[inline(always)]
    fn to_u32(self) -> u32 {
        self
    }
}

impl<'a, I: Index> Indices<'a, I> {
    /// Takes the first sixteen of some indices.
    ///
    /// # Panics
    /// If there are fewer, or if one is not below `limit`.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, indices: &'a [I], limit: usize) -> Self {
        let indices = indices.first_chunk().expect("a whole vector of indices");
        let lanes = u32x16::from_fn(
            simd,
            #[inline(always)]
            |lane| I::to_u32(indices[lane]),
        );
        assert!(lanes.simd_lt(limit.min(u32::MAX as usize) as u32).all_true(), "an index is out of bounds");
        Self { indices, limit }
    }

    /// The item of a table at the index in a lane.
    ///
    /// # Panics
    /// If the table is shorter than the limit.
    #[inline(always)]
    pub fn get<T>(self, table: &[T], lane: usize) -> &T {
        let table = &table[..self.limit];
        // The volatile read keeps the compiler from taking each index out of the vector that was checked, which is slower.
        // SAFETY: it reads through a reference. `new` has checked that every index is below `limit`, the table's length.
        unsafe { table.get_unchecked(std::ptr::read_volatile(&self.indices[lane]).to_u32() as usize) }
    }

    /// The rects of a table at these indices.
    #[inline(always)]
    pub fn gather<S: Simd>(self, simd: S, table: &[Rect]) -> Rects<S> {
        Rects::from_fn(
            simd,
            #[inline(always)]
            |lane| *self.get(table, lane),
        )
    }
}
