//! A second rough test, for turned and round boxes: their bounds along the two diagonals.
//!
//! With the upright bounds, these make an octagon, which lies much closer around such a box. They are kept in a second
//! [`Line`](super::line::Line) for each cell, in units of two quanta. The four bytes bound `x + y` from above and from
//! below, and then `x - y`.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16, u8x64, u32x16};
use glam::{Vec4, vec4};

use super::batch::{BATCH, Batch};
use super::indices::Indices;
use super::lanes::{LANES, Vec2s, columns, cores};
use super::lattice::Lattice;
use super::quanta::Quanta;
use super::scene::{Columns, Scene};
use super::shapes::Outline;
use crate::geom::{Real, is_unit};

/// Covers the rounding of the exact test, as a share of the largest numbers in it.
const ROUNDING: f32 = 1.0 / (1 << 19) as f32;
const MAX_BOUND: f32 = (1 << 30) as f32;

/// The four bounds of each of the boxes from `first`, for the cell that has its corner at these quanta. They are not yet
/// cut to bytes.
#[inline(always)]
pub fn bounds<S: Simd>(
    simd: S,
    scene: &Scene,
    lattice: &Lattice,
    first: usize,
    corner: [i32x16<S>; 2],
) -> [i32x16<S>; 4] {
    let (Quanta { origin, scale, .. }, shapes) = (lattice.quanta, &scene.targets.rounded[first..]);
    let core = cores(
        simd,
        #[inline(always)]
        |lane| &shapes[lane.min(shapes.len() - 1)],
    );
    let x = (core.center.x - origin.x) * scale.x - corner[0].to_float::<f32x16<S>>();
    let y = (core.center.y - origin.y) * scale.y - corner[1].to_float::<f32x16<S>>();

    let shared = lattice.shared_magnitude + origin.abs();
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

/// Writes two queries for each of the first `count` bullets that are `near`, at its index in that list: a closer upright
/// one, and one along the diagonals.
///
/// A bullet's octagon starts as its upright bounds. The roundness of its shape cuts their corners, and the slant of its
/// move cuts two of those further. A long shape that turns is narrower than its bounds in most directions.
#[inline(always)]
pub fn write_queries<S: Simd>(scene: &Scene, bullets: Columns<S>, lattice: &Lattice, count: usize, batch: &mut Batch) {
    let (simd, count, outlines) = (bullets.moved.x.simd, count.min(BATCH), scene.shapes.outlines.as_slice());
    let Quanta { area, scale, .. } = lattice.quanta;
    // A shape that is cut can be hit by any part of a bullet whose bounds touch what is left, so then those must stay.
    let magnitude = area.min.abs() + area.max.abs() + lattice.shared_magnitude;
    let upright_margin = if scene.targets.has_cut_shape {
        f32::INFINITY
    } else {
        magnitude.element_sum() * ROUNDING * scale.max_element()
    };
    let Batch { near, queries, near_queries, diagonal_queries, near_shapes, near_bullets, .. } = batch;
    for index in 0..count {
        let place = near[index] as usize % BATCH;
        near_queries[index] = queries[place];
        near_shapes[index] = bullets.ids[place].0.into();
        near_bullets[index] = bullets.bullet(place) as u32;
    }
    // The last vector is filled up with a shape and a bullet that exist.
    near_shapes[count..count + LANES].fill(0);
    near_bullets[count..count + LANES].fill(0);
    let (dx, dy, rotations) =
        (scene.bullets.dx.as_slice(), scene.bullets.dy.as_slice(), scene.bullets.rotation.as_slice());
    for first in (0..count).step_by(LANES) {
        let shapes = Indices::new(simd, &near_shapes[first..], outlines.len());
        let indices = Indices::new(simd, &near_bullets[first..], rotations.len());
        let [radius, narrowing, x, y] = columns(
            simd,
            #[inline(always)]
            |lane| {
                let Outline { corner_radius, narrowing, spine } = *shapes.get(outlines, lane);
                vec4(corner_radius, narrowing, spine.x, spine.y)
            },
        );
        let [cos, sin, step_x, step_y] = columns(
            simd,
            #[inline(always)]
            |lane| Vec4::from((*indices.get(rotations, lane), *indices.get(dx, lane), *indices.get(dy, lane))),
        );
        // A rotation that also scales could take the shape anywhere, even beyond its bounds.
        let is_unit = is_unit(Vec2s::new(cos, sin));
        let radius = is_unit.select(radius, radius.constant(Outline::NONE.corner_radius));
        let narrowing = is_unit.select(narrowing, radius.constant(Outline::NONE.narrowing));
        let spine = Vec2s::new((x * cos - y * sin) * scale.x, (x * sin + y * cos) * scale.y);
        let step = Vec2s::new((step_x - bullets.moved.x) * scale.x, (step_y - bullets.moved.y) * scale.y);

        let round = radius * (scale.element_sum() - scale.length());
        let (slanted, is_rising) = (round + step.x.abs().min(step.y.abs()), (step.x * step.y).is_sign_negative());
        let sum_cut = is_rising.select(slanted, round) + inset(narrowing * scale.length(), spine.x + spine.y);
        let difference_cut = is_rising.select(round, slanted) + inset(narrowing * scale.length(), spine.x - spine.y);
        let (sum_cut, difference_cut) = (whole_cut(sum_cut), whole_cut(difference_cut));
        let across: i32x16<S> = inset(narrowing * scale.x - upright_margin, spine.x).to_int();
        let down: i32x16<S> = inset(narrowing * scale.y - upright_margin, spine.y).to_int();

        let lanes = first..first + LANES;
        let upright = u32x16::from_slice(simd, &near_queries[lanes.clone()]).cast_signed();
        let (left, top) = (upright & 255, (upright >> 8) & 255);
        let (right, bottom) = ((upright >> 16) & 255, (upright >> 24) & 255);
        let sums = byte(left + top + sum_cut) | byte(right + bottom + sum_cut) << 8;
        let differences = byte(left + bottom + difference_cut) | byte(right + top + difference_cut) << 8;
        (sums | differences << 16).store_slice(&mut diagonal_queries[lanes.clone()]);
        let insets = (across | down << 8) | (across | down << 8) << 16;
        let closer = upright.bitcast::<u8x64<S>>().saturating_add(insets.bitcast::<u8x64<S>>());
        closer.bitcast::<u32x16<S>>().store_slice(&mut near_queries[lanes]);
    }
}

/// How far a capsule stays from the circle around it, in a direction along which its spine reaches so far.
#[inline(always)]
fn inset<S: Simd>(narrowing: f32x16<S>, spine: f32x16<S>) -> f32x16<S> {
    narrowing.constant(0.0).at_least(narrowing - spine.abs())
}

/// A cut in whole quanta. The least that it can be makes a query match everything.
#[inline(always)]
fn whole_cut<S: Simd>(cut: f32x16<S>) -> i32x16<S> {
    cut.constant(-512.0).at_least(cut).to_int()
}

/// Half of some quanta, as far as that fits in a byte.
#[inline(always)]
fn byte<S: Simd>(quanta: i32x16<S>) -> u32x16<S> {
    (quanta >> 1).max(0).min(255).cast_unsigned()
}
