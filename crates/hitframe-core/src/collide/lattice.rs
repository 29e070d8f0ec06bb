//! Chooses the size of the grid's cells for one tick, and numbers them.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use glam::{IVec2, Vec2, vec2};

use super::lanes::{LANES, Rects};
use super::line::LAST_QUANTUM;
use super::quanta::Quanta;
use super::scene::Scene;
use crate::geom::{Rect, is_unit};

/// A cell is `1 << CELL_BITS` quanta a side.
pub const CELL_BITS: u32 = 7;
pub const CELL: i32 = 1 << CELL_BITS;
/// The longest lead that fits in a query.
const MAX_LEAD: i32 = LAST_QUANTUM - (CELL - 1);
/// No box lies more than this many quanta from another, so their differences fit in an `i32`.
const MAX_QUANTA: f32 = (1 << 29) as f32;
/// The number of bullets from which the size of an ordinary move is judged.
const SAMPLES: usize = 32;
/// The number of boxes whose cells still fit in the cache.
const FITS_IN_CACHE: usize = 1000;
/// The table has at most about this many cells for each box.
const CELLS_A_BOX: usize = 8;

/// A bullet reads one cell: the one that holds the top left corner of its swept bounds. So a box is entered in every cell
/// that it touches, and in those that end less than `lead` before it. A bullet that reaches further than `lead` past
/// its cell is *oversized*, and searches all the cells that it crosses.
///
/// Cells are numbered in rows, and wrap around a table of bounded size. So far-flung targets cost no memory: cells that
/// share a number only offer each other's boxes in vain.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice {
    /// The bounds of all the boxes.
    pub area: Rect,
    /// The quanta reach so far beyond the area that a bullet which touches the area lies within them, or is oversized.
    pub quanta: Quanta,
    /// How many quanta a bullet may reach past the right and the bottom of its cell.
    pub lead: IVec2,
    /// The top left cell, which has the number 0.
    pub first: IVec2,
    /// The difference between the numbers of a cell and of the one below it.
    pub stride: i32,
    /// A mask that wraps a number into the table.
    pub wrap: i32,
    /// The number of cells in the table.
    pub cells: usize,
    /// Whether the cells also hold the [`diagonals`](super::diagonals) of their boxes.
    pub has_diagonals: bool,
    /// A bound on the numbers, other than places, that go into the sums for every bullet. Rounding grows with it.
    pub shared_magnitude: Vec2,
}

impl Lattice {
    /// Chooses the lattice for a scene, in which about so many `bullets` are near the boxes.
    #[inline(always)]
    pub fn fit<S: Simd>(simd: S, scene: &Scene, area: Rect, bullets: usize) -> Self {
        let rects = &scene.targets.rects;
        let sweep = ordinary_sweep(scene);
        // Cells no smaller than the boxes keep the number of entries in proportion to the number of boxes.
        let typical_box = typical_size(simd, rects) * 0.75;
        // Larger cells pay when there are few bullets to a box, so that entering the boxes is most of the work, and when
        // the table outgrows the cache.
        let least = if rects.len() > FITS_IN_CACHE { 1.3 } else { 1.0 };
        let coarser = (24.0 * rects.len() as f32 / bullets as f32).sqrt().clamp(least, 2.5);
        let quantum = (sweep / (MAX_LEAD - 1) as f32).max(typical_box / CELL as f32) * coarser;
        let scale = 1.0 / quantum.max(area.size() / MAX_QUANTA).max(Vec2::splat(1e-12));
        let reach = area.inflated(2.0 * (2 * CELL) as f32 / scale);
        let quanta = Quanta { area: reach, origin: reach.min, scale };
        let lead = ((sweep * scale).as_ivec2() + 1).min(IVec2::splat(MAX_LEAD));

        let [min, max] = quanta.span(area);
        let (first, last) = ((min - lead) >> CELL_BITS, max >> CELL_BITS);
        let size = (last - first + 1).as_dvec2();
        let budget = (rects.len() * CELLS_A_BOX).next_power_of_two().max(64);
        let (stride, cells) = if size.element_product() <= budget as f64 {
            (size.x as usize, size.element_product() as usize)
        } else {
            // With the golden ratio, the cells of a cluster of any shape seldom share a number.
            ((budget as f64 * 0.618_034) as usize | 1, budget)
        };
        // The diagonals pay only with many bullets to a box. They hold only for turns that do not also scale.
        let rounded = &scene.targets.rounded;
        let has_diagonals = !rounded.is_empty()
            && bullets >= 3 * rects.len()
            && rounded.iter().fold(true, |all, shape| all & is_unit::<f32>(shape.rotation().into()));
        let shared_magnitude =
            scene.shapes.bounds_of_groups(scene.bullets.shape_groups).size() + scene.targets.moved.abs();
        Self {
            area,
            quanta,
            lead,
            first,
            stride: stride as i32,
            wrap: budget as i32 - 1,
            cells,
            has_diagonals,
            shared_magnitude,
        }
    }

    /// Whether some cells share their numbers.
    pub fn wraps(&self) -> bool {
        self.cells > self.wrap as usize
    }

    /// The number of a cell that lies in the area.
    #[inline(always)]
    pub fn number(&self, cell: IVec2) -> usize {
        let IVec2 { x, y } = cell - self.first;
        (y.wrapping_mul(self.stride).wrapping_add(x) & self.wrap) as u32 as usize
    }
}

/// About the root mean square of the rects' sizes.
#[inline(always)]
fn typical_size<S: Simd>(simd: S, rects: &[Rect]) -> Vec2 {
    let (mut widths, mut heights) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 0.0));
    for chunk in rects.chunks(LANES) {
        let Rects { min, max } = Rects::load(simd, chunk);
        let size = max - min;
        (widths, heights) = (widths + size.x * size.x, heights + size.y * size.y);
    }
    (vec2(widths.reduce_sum(), heights.reduce_sum()) / rects.len().next_multiple_of(LANES) as f32).map(f32::sqrt)
}

/// The size of swept bounds that most bullets keep within, judged from a sample.
///
/// A few lasers or very fast bullets are left out, or they would coarsen the grid for all the rest.
fn ordinary_sweep(scene: &Scene) -> Vec2 {
    let (all, mut sizes) = (scene.bullets.len(), [Vec2::ZERO; SAMPLES]);
    for (index, size) in sizes.iter_mut().enumerate() {
        *size = scene.swept_bounds(index * all / SAMPLES).size();
    }
    let mut lengths = sizes.map(Vec2::element_sum);
    let (_, upper_quartile, _) = lengths.select_nth_unstable_by(SAMPLES * 3 / 4, f32::total_cmp);
    let longest = (*upper_quartile * 2.0).min(1e12);
    sizes.into_iter().filter(|size| size.element_sum() <= longest).fold(Vec2::ZERO, Vec2::max) * 1.1
}
