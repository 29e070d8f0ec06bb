//! Vectors of sixteen bullets or boxes: how they are loaded, and how some of their lanes are kept.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, f32x16, mask32x16, u32x16};
use glam::{Vec2, Vec4, Vec4Swizzles, vec4};

use crate::geom::{Core, Real2, Rect, RoundedRect};

/// The items in a vector. Where that is several registers, their chains of arithmetic overlap.
pub const LANES: usize = 16;

/// The numbers from `first`, one in each lane.
#[inline(always)]
pub fn counting_from<S: Simd>(simd: S, first: usize) -> u32x16<S> {
    u32x16::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]) + first as u32
}

/// Writes the `kept` lanes into `list` from `count`, without branching, and gives the new count. It may write to all of
/// the next [`LANES`] places.
#[inline(always)]
pub fn append<S: Simd>(list: &mut [u32], count: usize, values: u32x16<S>, kept: mask32x16<S>) -> usize {
    let room = &mut list[count..count + LANES];
    if S::u32s::LEN == LANES {
        values.compress(kept).store_slice(room);
        return count + kept.to_bitmask().count_ones() as usize;
    }
    // Two stores cost less than joining the halves in registers.
    let ((low, high), (low_kept, high_kept)) = (values.split(), values.simd.split_mask32x16(kept));
    let middle = low_kept.to_bitmask().count_ones() as usize;
    low.compress(low_kept).store_slice(&mut room[..LANES / 2]);
    high.compress(high_kept).store_slice(&mut room[middle..middle + LANES / 2]);
    count + middle + high_kept.to_bitmask().count_ones() as usize
}

/// The four columns of a table that has a row for each lane.
#[inline(always)]
pub fn columns<S: Simd>(simd: S, row: impl Fn(usize) -> Vec4) -> [f32x16<S>; 4] {
    // Each block of four lanes is transposed by itself, since moving numbers between blocks is slower.
    let (a, b) = (four_rows(simd, &row, 0, 4), four_rows(simd, &row, 1, 4));
    let (c, d) = (four_rows(simd, &row, 2, 4), four_rows(simd, &row, 3, 4));
    let (even, odd) = (zip_in_blocks(a, c), zip_in_blocks(b, d));
    let (low, high) = (zip_in_blocks(even.0, odd.0), zip_in_blocks(even.1, odd.1));
    [low.0, low.1, high.0, high.1]
}

/// Interleaves each block of four lanes with the same block of another vector. On x86 that is one instruction for all
/// the blocks, which the portable operations cannot name.
#[inline(always)]
fn zip_in_blocks<S: Simd>(a: f32x16<S>, b: f32x16<S>) -> (f32x16<S>, f32x16<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = a.simd.level().as_avx512() {
        let (low, high) = zip_avx512(avx512, a.into(), b.into());
        return (f32x16::load_array(a.simd, low), f32x16::load_array(a.simd, high));
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    let (low, high) = (zip_in_two_blocks(a_low, b_low), zip_in_two_blocks(a_high, b_high));
    (low.0.combine(high.0), low.1.combine(high.1))
}

#[inline(always)]
fn zip_in_two_blocks<S: Simd>(a: f32x8<S>, b: f32x8<S>) -> (f32x8<S>, f32x8<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let (low, high) = zip_avx2(avx2, a.into(), b.into());
        return (f32x8::load_array(a.simd, low), f32x8::load_array(a.simd, high));
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    let (low, high) = (a_low.interleave(b_low), a_high.interleave(b_high));
    (low.0.combine(high.0), low.1.combine(high.1))
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn zip_avx512(simd: Avx512, a: [f32; 16], b: [f32; 16]) -> ([f32; 16], [f32; 16]) {
        use std::arch::x86_64::{_mm512_unpackhi_ps, _mm512_unpacklo_ps};
        let (a, b) = (f32x16::load_array(simd, a).into(), f32x16::load_array(simd, b).into());
        let (low, high): (f32x16<_>, f32x16<_>) =
            (_mm512_unpacklo_ps(a, b).simd_into(simd), _mm512_unpackhi_ps(a, b).simd_into(simd));
        (low.into(), high.into())
    }
);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn zip_avx2(simd: Avx2, a: [f32; 8], b: [f32; 8]) -> ([f32; 8], [f32; 8]) {
        use std::arch::x86_64::{_mm256_unpackhi_ps, _mm256_unpacklo_ps};
        let (a, b) = (f32x8::load_array(simd, a).into(), f32x8::load_array(simd, b).into());
        let (low, high): (f32x8<_>, f32x8<_>) =
            (_mm256_unpacklo_ps(a, b).simd_into(simd), _mm256_unpackhi_ps(a, b).simd_into(simd));
        (low.into(), high.into())
    }
);

/// Four rows from `first`, which lie `apart`, one after another.
#[inline(always)]
fn four_rows<S: Simd>(simd: S, row: &impl Fn(usize) -> Vec4, first: usize, apart: usize) -> f32x16<S> {
    let (a, b) = (row(first), row(first + apart));
    let (c, d) = (row(first + 2 * apart), row(first + 3 * apart));
    let low = f32x4::load_array(simd, a.into()).combine(f32x4::load_array(simd, b.into()));
    low.combine(f32x4::load_array(simd, c.into()).combine(f32x4::load_array(simd, d.into())))
}

/// A [`Vec2`] in each lane.
pub type Vec2s<S> = Real2<f32x16<S>>;

#[inline(always)]
pub fn splat<S: Simd>(simd: S, vector: Vec2) -> Vec2s<S> {
    Vec2s::new(f32x16::splat(simd, vector.x), f32x16::splat(simd, vector.y))
}

/// A [`Rect`] in each lane. Its methods round just as those of one do.
#[derive(Clone, Copy)]
pub struct Rects<S: Simd> {
    pub min: Vec2s<S>,
    pub max: Vec2s<S>,
}

impl<S: Simd> Rects<S> {
    #[inline(always)]
    pub fn splat(simd: S, rect: Rect) -> Self {
        Self { min: splat(simd, rect.min), max: splat(simd, rect.max) }
    }

    #[inline(always)]
    pub fn from_fn(simd: S, rect_in: impl Fn(usize) -> Rect) -> Self {
        let [left, top, right, bottom] = columns(
            simd,
            #[inline(always)]
            |lane| rect_in(lane).sides(),
        );
        Self { min: Vec2s::new(left, top), max: Vec2s::new(right, bottom) }
    }

    /// The first sixteen of some rects. If there are fewer, the last is repeated.
    #[inline(always)]
    pub fn load(simd: S, rects: &[Rect]) -> Self {
        match rects.first_chunk::<LANES>() {
            Some(whole) => Self::from_fn(
                simd,
                #[inline(always)]
                |lane| whole[lane],
            ),
            None => Self::from_fn(
                simd,
                #[inline(always)]
                |lane| rects[lane.min(rects.len() - 1)],
            ),
        }
    }

    #[inline(always)]
    pub fn translated(self, by: Vec2s<S>) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline(always)]
    pub fn swept(self, step: Vec2s<S>) -> Self {
        let back = Vec2s::new(step.x.min(0.0), step.y.min(0.0));
        let ahead = Vec2s::new(step.x.max(0.0), step.y.max(0.0));
        Self { min: self.min + back, max: self.max + ahead }
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> mask32x16<S> {
        self.min.x.simd_lt(other.max.x)
            & other.min.x.simd_lt(self.max.x)
            & self.min.y.simd_lt(other.max.y)
            & other.min.y.simd_lt(self.max.y)
    }
}

/// The smallest rectangle that holds all of some proper ones.
#[inline(always)]
pub fn bounds_of<S: Simd>(simd: S, rects: &[Rect]) -> Rect {
    let (fours, rest) = rects.as_chunks::<4>();
    let (mut least, mut most) = (f32x16::splat(simd, f32::INFINITY), f32x16::splat(simd, f32::NEG_INFINITY));
    for four in fours {
        let sides = four_rows(simd, &|row| four[row].sides(), 0, 1);
        (least, most) = (least.min(sides), most.max(sides));
    }
    let (mut min, mut max) = (Vec4::INFINITY, Vec4::NEG_INFINITY);
    for first in [0, 4, 8, 12] {
        min = min.min(Vec4::from_slice(&least.as_slice()[first..]));
        max = max.max(Vec4::from_slice(&most.as_slice()[first..]));
    }
    for rect in rest {
        (min, max) = (min.min(rect.sides()), max.max(rect.sides()));
    }
    Rect { min: min.xy(), max: max.zw() }
}

/// The core of a shape in each lane.
#[inline(always)]
pub fn cores<'a, S: Simd>(simd: S, shape_in: impl Fn(usize) -> &'a RoundedRect) -> Core<f32x16<S>> {
    let Rects { min, max } = Rects::from_fn(
        simd,
        #[inline(always)]
        |lane| shape_in(lane).rect(),
    );
    // These four numbers lie in a row, so they are one load.
    let [_, cos, sin, radius] = columns(
        simd,
        #[inline(always)]
        |lane| {
            let shape = shape_in(lane);
            vec4(shape.rect().max.y, shape.rotation().x, shape.rotation().y, shape.radius())
        },
    );
    Core::new(min, max, Vec2s::new(cos, sin), radius)
}
