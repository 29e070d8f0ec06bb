//! Sixteen boxes in one cache line, which one wide comparison tests a bullet against.
//!
//! A *slot* is four bytes: a box's right and bottom quanta, and then 255 less its left and top ones. A *query* is a
//! bullet's left and top quanta, and then 255 less its right and bottom ones. They overlap if no byte of the query is
//! the greater.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u8x64, u32x4, u32x16};

use super::lanes::LANES;
use super::quanta::Spans;

/// The last quantum that a query may reach. It is one short of a byte, so that a slot of zeros matches no query.
pub const LAST_QUANTUM: i32 = 254;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Line(pub [u32; LANES]);

/// Packs the spans of bullets as queries. The quanta must each fit in a byte.
#[inline(always)]
pub fn queries<S: Simd>(Spans { left, top, right, bottom }: Spans<S>) -> u32x16<S> {
    (left | (top << 8) | (right << 16) | (bottom << 24)).cast_unsigned() ^ 0xffff_0000
}

/// Packs the spans of boxes as slots.
#[inline(always)]
pub fn slots<S: Simd>(Spans { left, top, right, bottom }: Spans<S>) -> u32x16<S> {
    queries(Spans { left: right, top: bottom, right: left, bottom: top })
}

/// Gives 0 in the lanes whose query overlaps their slot.
#[inline(always)]
pub fn gaps<S: Simd>(queries: u32x16<S>, slots: u32x16<S>) -> u32x16<S> {
    queries.bitcast::<u8x64<S>>().saturating_sub(slots.bitcast::<u8x64<S>>()).bitcast()
}

/// Gives a number other than 0 if any of some [`gaps`] is 0. That costs less than asking which one is.
#[inline(always)]
pub fn any_match<S: Simd>(gaps: u32x16<S>) -> u16 {
    if S::u32s::LEN == LANES {
        return gaps.simd_eq(0).to_bitmask() as u16;
    }
    let (low, high) = gaps.split();
    low.min(high).simd_eq(0).to_bitmask() as u16
}

impl Line {
    pub const EMPTY: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::load_array_ref(simd, &self.0)
    }

    /// Gives 0 for the slots that the query overlaps.
    #[inline(always)]
    pub fn gaps<S: Simd>(&self, simd: S, query: u32) -> u32x16<S> {
        gaps(u32x16::splat(simd, query), self.load(simd))
    }

    /// The slots that the query overlaps.
    #[inline(always)]
    pub fn matches<S: Simd>(&self, simd: S, query: u32) -> mask32x16<S> {
        self.gaps(simd, query).simd_eq(0)
    }

    /// A slot that matches whatever any of its own does.
    #[inline(always)]
    pub fn bounds<S: Simd>(&self, simd: S) -> u32 {
        let (low, high) = self.load(simd).bitcast::<u8x64<S>>().split();
        let (low, high) = low.max(high).split();
        let four = low.max(high);
        let two = four.max(four.rotate_elements_left::<8>());
        two.max(two.rotate_elements_left::<4>()).bitcast::<u32x4<S>>()[0]
    }
}
