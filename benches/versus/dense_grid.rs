//! A baseline: the grid that a good game programmer writes in an afternoon.
//!
//! Boxes are enlarged by a bullet's reach and counted into one flat array, so that a bullet reads one cell.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, i32x4};
use glam::{UVec2, Vec2, uvec2};
use hitframe_core::geom::Rect;

use crate::exact::{self, BroadPhase, Exact};
use crate::input::{CHUNK, Hints, Input, Moves, Setting};

pub fn settings(hints: &Hints) -> Vec<Setting> {
    let with = |side: f32, tests_area| {
        let (scale, size, reach) = (1.0 / side, (hints.field / side).ceil().as_uvec2(), hints.reach);
        let make = || DenseGrid { scale, size, reach, tests_area, starts: Vec::new(), rects: Vec::new() };
        exact::settings(&format!("cells of {side}"), make)
    };
    let sides = [8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0, 128.0];
    sides.into_iter().flat_map(|side| [with(side, false), with(side, true)]).flatten().collect()
}

struct DenseGrid {
    /// Cells to a unit.
    scale: f32,
    size: UVec2,
    reach: Vec2,
    /// Whether a bullet is first tested against the bounds of all the boxes.
    tests_area: bool,
    /// Where each cell's list starts in `rects`, and then where the last one ends.
    starts: Vec<u32>,
    rects: Vec<u32>,
}

impl DenseGrid {
    /// The cells that two places are in. What lies outside the field goes to the cells on its edge.
    #[inline(always)]
    fn cells_at<S: Simd>(&self, simd: S, a: Vec2, b: Vec2) -> [UVec2; 2] {
        let last = (self.size - 1).as_vec2();
        let places = f32x4::from_slice(simd, &[a.x, a.y, b.x, b.y]) * self.scale;
        let cells: i32x4<S> = places.max(0.0).min(f32x4::from_slice(simd, &[last.x, last.y, last.x, last.y])).to_int();
        [uvec2(cells[0] as u32, cells[1] as u32), uvec2(cells[2] as u32, cells[3] as u32)]
    }

    /// The numbers of the cells that an area covers, a row at a time.
    #[inline(always)]
    fn rows<S: Simd>(&self, simd: S, area: Rect) -> impl Iterator<Item = Range<usize>> + use<S> {
        let ([first, last], columns) = (self.cells_at(simd, area.min, area.max), self.size.x);
        (first.y..last.y + 1).map(move |y| (y * columns + first.x) as usize..(y * columns + last.x + 1) as usize)
    }

    #[inline(always)]
    fn build<S: Simd>(&mut self, simd: S, rects: &[Rect]) {
        let margin = self.reach + 0.01;
        self.starts.clear();
        self.starts.resize(self.size.element_product() as usize + 1, 0);
        for rect in rects {
            for row in self.rows(simd, rect.inflated(margin)) {
                self.starts[row].iter_mut().for_each(|count| *count += 1);
            }
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.rects.resize(end as usize, 0);
        // Each list is filled from its end, so it comes out in rising order.
        for (index, rect) in rects.iter().enumerate().rev() {
            for row in self.rows(simd, rect.inflated(margin)) {
                for start in &mut self.starts[row] {
                    *start -= 1;
                    self.rects[*start as usize] = index as u32;
                }
            }
        }
    }

    /// For a laser or a very fast bullet. It reads the cells that it crosses, or else all the boxes if they are fewer.
    #[inline(always)]
    fn query_area<S: Simd>(&self, simd: S, rects: &[Rect], exact: &mut impl Exact, bullet: usize, bounds: Rect) {
        let middle = Rect::around(bounds.center(), (bounds.size() - 2.0 * self.reach).max(Vec2::ZERO));
        let list = |row: Range<usize>| &self.rects[self.starts[row.start] as usize..self.starts[row.end] as usize];
        if self.rows(simd, middle).map(|row| list(row).len()).sum::<usize>() > rects.len() {
            return exact.offer_rising(bullet, bounds, rects, 0..rects.len());
        }
        for &rect in self.rows(simd, middle).flat_map(list) {
            exact.offer(bullet, rect as usize, bounds.overlaps(rects[rect as usize]));
        }
    }
}

impl BroadPhase for DenseGrid {
    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S, input: &Input, exact: &mut impl Exact) {
        let rects = input.targets.rects();
        self.build(simd, rects);
        let moves = Moves::new(input);
        let area = self.tests_area.then(|| input.area());
        let mut chunk = [(0, Rect::NOTHING, 0, 0); CHUNK];
        for first in (0..moves.len()).step_by(CHUNK) {
            // The lists are looked up in a loop of their own, where the loads overlap.
            let mut count = 0;
            for bullet in first..moves.len().min(first + CHUNK) {
                let bounds = moves.bounds(bullet);
                if area.is_some_and(|area| !bounds.overlaps(area)) {
                    continue;
                }
                let [UVec2 { x, y }, _] = self.cells_at(simd, bounds.center(), Vec2::ZERO);
                let cell = (y * self.size.x + x) as usize;
                chunk[count % CHUNK] = (bullet, bounds, self.starts[cell], self.starts[cell + 1]);
                count += 1;
            }
            for &(bullet, bounds, start, end) in &chunk[..count] {
                if bounds.size().cmpgt(2.0 * self.reach).any() {
                    self.query_area(simd, rects, exact, bullet, bounds);
                    exact.end_bullet(bullet);
                } else if start < end {
                    let list = &self.rects[start as usize..end as usize];
                    exact.offer_rising(bullet, bounds, rects, list.iter().map(|&rect| rect as usize));
                    exact.end_rising_bullet(bullet);
                }
            }
        }
    }
}
