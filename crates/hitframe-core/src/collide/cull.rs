//! Finds the bullets that have left an area.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::bits::ones;
use super::lanes::{LANES, Rects, Vec2s, splat};
use super::{Bullets, Shapes};
use crate::geom::Rect;

impl Bullets {
    /// Visits, in order, each bullet whose shape's bounds lie wholly outside `area` where its move ends.
    pub fn for_each_outside(&self, shapes: &Shapes, area: Rect, mut visit: impl FnMut(usize)) {
        dispatch!(Level::new(), simd => visit_outside(simd, self, shapes, area, &mut visit));
    }
}

#[inline(always)]
fn visit_outside<S: Simd>(simd: S, bullets: &Bullets, shapes: &Shapes, area: Rect, visit: &mut impl FnMut(usize)) {
    let mut check = |bullet: usize| {
        if !shapes.bounds(bullets.shape(bullet)).translated(bullets.end(bullet)).overlaps(area) {
            visit(bullet);
        }
    };
    let (x, y) = (bullets.x.as_chunks::<LANES>().0, bullets.y.as_chunks::<LANES>().0);
    let (travel, smallest) = (splat(simd, bullets.longest_step), Rects::splat(simd, shapes.smallest));
    for (index, (x, y)) in x.iter().zip(y).enumerate() {
        // Most bullets start so far inside that no step and no shape could take them out, so neither is read.
        let start = Vec2s::new(f32x16::load_array_ref(simd, x), f32x16::load_array_ref(simd, y));
        let worst = Rects { min: smallest.min + (start + travel), max: smallest.max + (start - travel) };
        let is_inside = worst.overlaps(Rects::splat(simd, area));
        ones((!is_inside).to_bitmask()).for_each(|lane| check(index * LANES + lane));
    }
    (x.len() * LANES..bullets.len()).for_each(check);
}
