//! A second rough test, for turned and round boxes: their bounds along the two diagonals.
//!
//! With the upright bounds, these make an octagon, which lies much closer around such a box. They are kept in a second
//! [`Line`](super::line::Line) for each cell, in units of two quanta. The four bytes bound `x + y` from above and from
//! below, and then `x - y`.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u32x16};
use glam::Vec2;

use super::batch::{BATCH, Batch};
use super::indices::Indices;
use super::lanes::{LANES, Vec2s, cores};
use super::quanta::Quanta;
use super::scene::{Columns, Scene};

/// Covers the rounding of the exact test, as a share of the largest numbers in it.
const ROUNDING: f32 = 1.0 / (1 << 19) as f32;
const MAX_BOUND: f32 = (1 << 30) as f32;

/// The four bounds of each of the boxes from `first`, for the cell that has its corner at these quanta. They are not yet
/// cut to bytes.
#[inline(always)]
pub fn bounds<S: Simd>(simd: S, scene: &Scene, quanta: Quanta, first: usize, corner: [i32x16<S>; 2]) -> [i32x16<S>; 4] {
    let (Quanta { origin, scale, .. }, shapes) = (quanta, &scene.targets.rounded[first..]);
    let core = cores(
        simd,
        #[inline(always)]
        |lane| &shapes[lane.min(shapes.len() - 1)],
    );
    let x = (core.center.x - origin.x) * scale.x - corner[0].to_float::<f32x16<S>>();
    let y = (core.center.y - origin.y) * scale.y - corner[1].to_float::<f32x16<S>>();

    let shared =
        scene.shapes.bounds_of_groups(scene.bullets.shape_groups).size() + scene.targets.moved.abs() + origin.abs();
    let magnitude = core.center.x.abs()
        + core.center.y.abs()
        + core.half_size.x
        + core.half_size.y
        + core.radius
        + shared.element_sum();
    let margin = core.radius * scale.length() + magnitude * (ROUNDING * scale.max_element()) + 1.0 / 64.0;
    let (across, down) = (core.rotation * core.half_size.x, core.rotation.perp() * core.half_size.y);
    let (across, down) =
        (Vec2s::new(across.x * scale.x, across.y * scale.y), Vec2s::new(down.x * scale.x, down.y * scale.y));
    let sum_reach = (across.x + across.y).abs() + (down.x + down.y).abs() + margin;
    let difference_reach = (across.x - across.y).abs() + (down.x - down.y).abs() + margin;
    // A query takes its right and bottom sides from 255, and cutting each to a whole number may have added one more.
    [
        halved(sum_reach + (x + y)),
        halved(sum_reach - (x + y) + 512.0),
        halved(difference_reach + (x - y) + 256.0),
        halved(difference_reach - (x - y) + 256.0),
    ]
}

#[inline(always)]
fn halved<S: Simd>(quanta: f32x16<S>) -> i32x16<S> {
    (quanta * 0.5).max(-MAX_BOUND).min(MAX_BOUND).to_int()
}

/// Writes a query for each of the first `count` bullets that are `near`, at its index in that list.
///
/// A bullet's octagon is its upright bounds with their corners cut: by the roundness of its shape, and on one diagonal
/// by the slant of its move.
#[inline(always)]
pub fn write_queries<S: Simd>(scene: &Scene, bullets: Columns<S>, scale: Vec2, count: usize, batch: &mut Batch) {
    let (Columns { dx, dy, ids, moved, .. }, lists) = (bullets, scene.shapes.lists.as_slice());
    let (simd, count) = (moved.x.simd, count.min(BATCH));
    let (queries, mut radii) = (&batch.queries[..ids.len()], [0.0; BATCH]);
    batch.near[count..count + LANES].fill(0);
    for ((radius, query), &place) in radii.iter_mut().zip(&mut batch.diagonal_queries).zip(&batch.near[..count]) {
        *radius = lists[usize::from(ids[place as usize].0)].corner_radius;
        *query = queries[place as usize];
    }
    for first in (0..count).step_by(LANES) {
        let places = Indices::new(simd, &batch.near[first..], ids.len());
        let x = (f32x16::from_fn(
            simd,
            #[inline(always)]
            |lane| *places.get(dx, lane),
        ) - moved.x)
            * scale.x;
        let y = (f32x16::from_fn(
            simd,
            #[inline(always)]
            |lane| *places.get(dy, lane),
        ) - moved.y)
            * scale.y;
        let round = f32x16::from_slice(simd, &radii[first..first + LANES]) * (scale.element_sum() - scale.length());
        let (slanted, is_rising) = (round + x.abs().min(y.abs()), (x * y).is_sign_negative());
        let sum_cut: i32x16<S> = is_rising.select(slanted, round).to_int();
        let difference_cut: i32x16<S> = is_rising.select(round, slanted).to_int();

        let lanes = &mut batch.diagonal_queries[first..first + LANES];
        let upright = u32x16::from_slice(simd, lanes).cast_signed();
        let (left, top, right, bottom) =
            (upright & 255, (upright >> 8) & 255, (upright >> 16) & 255, (upright >> 24) & 255);
        let sums = byte(left + top + sum_cut) | byte(right + bottom + sum_cut) << 8;
        let differences = byte(left + bottom + difference_cut) | byte(right + top + difference_cut) << 8;
        (sums | differences << 16).store_slice(lanes);
    }
}

/// Half of some quanta, as far as that fits in a byte.
#[inline(always)]
fn byte<S: Simd>(quanta: i32x16<S>) -> u32x16<S> {
    (quanta.cast_unsigned() >> 1).min(255)
}
