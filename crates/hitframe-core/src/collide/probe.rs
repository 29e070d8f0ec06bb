//! The branch-free middle of the pass: each bullet's cell and query, and whether it may touch anything there.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i8x64, i32x16, mask32x16, u8x64, u32x16};
use glam::Vec2;

use super::grid::{Grid, pack};
use super::lattice::{CELL, CELL_BITS, Lattice};
use super::prefetch::prefetch;
use super::{Bullets, Shapes};

/// Bullets in a batch: one for each bit of [`Batch::survivors`].
pub const BATCH: usize = 64;
/// Bullets in a vector. Where that is several registers, their chains of arithmetic overlap.
const LANES: usize = 16;
/// Shapes or cells that are looked up in one turn of a loop.
const UNROLLED: usize = 8;
/// How many bullets ahead the columns are fetched.
const AHEAD: usize = 2 * BATCH;
/// Stands for a shape that is not ordinary. No real one packs to this: its left side would be above zero.
const ODD_SHAPE: u32 = 0x7f7f_7f7f;

/// Fills `packed` with what each shape adds to a query.
pub fn pack_shapes(shapes: &Shapes, lattice: &Lattice, packed: &mut Vec<u32>) {
    packed.clear();
    packed.extend(shapes.bounds.iter().map(|bounds| {
        // Truncation rounds outward once the pivot is inside the bounds.
        let back = (-bounds.min * lattice.scale).max(Vec2::ZERO).min(Vec2::splat(255.0)).as_ivec2() + 1;
        let ahead = (bounds.max * lattice.scale).max(Vec2::ZERO).min(Vec2::splat(255.0)).as_ivec2() + 1;
        let ordinary = back.cmple(lattice.back).all() && ahead.cmple(lattice.ahead).all();
        if ordinary { pack(lattice.bias() - back, -(lattice.bias() + ahead)) } else { ODD_SHAPE }
    }));
}

pub struct Batch {
    pub cells: [i32; BATCH],
    pub queries: [i32; BATCH],
    /// A bit for each bullet that matched anything.
    pub survivors: u64,
}

impl Batch {
    pub const EMPTY: Self = Self { cells: [0; BATCH], queries: [0; BATCH], survivors: 0 };
}

/// A whole batch of a column. The last is filled up, in `spare`.
#[inline(always)]
fn padded<'a, T: Copy + Default>(column: &'a [T], first: usize, spare: &'a mut Option<[T; BATCH]>) -> &'a [T; BATCH] {
    column[first..].first_chunk().unwrap_or_else(|| {
        let whole = spare.insert([T::default(); BATCH]);
        whole[..column.len() - first].copy_from_slice(&column[first..]);
        whole
    })
}

pub struct Probe<'a> {
    pub bullets: &'a Bullets,
    pub packed_shapes: &'a [u32],
    pub grid: &'a Grid,
    /// The targets' own step.
    pub moved: Vec2,
}

/// A vector of moves along one axis, in quanta.
struct Axis<S: Simd> {
    cell: i32x16<S>,
    /// The low end of the move from the cell's corner, in byte 0; the high end, negated, in byte 2.
    ends: i32x16<S>,
    ordinary: mask32x16<S>,
}

impl Probe<'_> {
    /// Probes the bullets from `first`, of which there must be at least one.
    #[inline(always)]
    pub fn batch<S: Simd>(&self, simd: S, first: usize, Batch { cells, queries, survivors }: &mut Batch) {
        let count = (self.bullets.len() - first).min(BATCH);
        let (columns @ [x, y, dx, dy], shape_ids) = self.bullets.columns();
        let mut spare = [None; 4];
        let [x, y, dx, dy] = {
            let [a, b, c, d] = &mut spare;
            [padded(x, first, a), padded(y, first, b), padded(dx, first, c), padded(dy, first, d)]
        };
        let mut spare = None;
        let shapes = padded(shape_ids, first, &mut spare);
        for group in (0..BATCH).step_by(UNROLLED) {
            prefetch(shape_ids, first + AHEAD + group);
            for i in group..group + UNROLLED {
                queries[i] = self.packed_shapes[usize::from(shapes[i].0)] as i32;
            }
        }

        for lane in (0..BATCH).step_by(LANES) {
            let lanes = lane..lane + LANES;
            let x = self.axis(simd, 0, &x[lanes.clone()], &dx[lanes.clone()]);
            let y = self.axis(simd, 1, &y[lanes.clone()], &dy[lanes.clone()]);
            let shape = i32x16::from_slice(simd, &queries[lanes.clone()]);
            let query = (x.ends | (y.ends << 8)).bitcast::<i8x64<S>>() + shape.bitcast::<i8x64<S>>();
            query.bitcast::<i32x16<S>>().store_slice(&mut queries[lanes.clone()]);

            let cell = (y.cell * self.grid.columns + x.cell) & self.grid.wrap;
            let ordinary = x.ordinary & y.ordinary & shape.simd_ne(ODD_SHAPE as i32);
            ordinary.select(cell, i32x16::splat(simd, self.grid.everywhere() as i32)).store_slice(&mut cells[lanes]);
        }

        let mut matches = [0; BATCH];
        let table = self.grid.cells.as_slice();
        for group in (0..BATCH).step_by(UNROLLED) {
            columns.iter().for_each(|column| prefetch(column, first + AHEAD + group));
            for i in group..group + UNROLLED {
                matches[i] = table[cells[i] as u32 as usize].matches_any(simd, queries[i] as u32);
            }
        }
        *survivors = u8x64::from_slice(simd, &matches).simd_ne(0).to_bitmask() & (u64::MAX >> (BATCH - count));
    }

    #[inline(always)]
    fn axis<S: Simd>(&self, simd: S, axis: usize, starts: &[f32], steps: &[f32]) -> Axis<S> {
        let lattice = &self.grid.lattice;
        let step = f32x16::from_slice(simd, steps) - self.moved[axis];
        let scale = lattice.scale[axis];
        let start = (f32x16::from_slice(simd, starts) + (self.moved[axis] - lattice.origin[axis])) * scale;
        let (start, end): (i32x16<S>, i32x16<S>) = (start.to_int(), (start + step * scale).to_int());
        // Unsigned, so that a move beyond either edge is put at the far one, where it matches nothing.
        let low_quantum: i32x16<S> = start.min(end).bitcast::<u32x16<S>>().min(lattice.extent[axis] as u32).bitcast();
        let high_quantum = start.max(end);
        let corner = low_quantum & !(CELL - 1);
        Axis {
            cell: low_quantum >> CELL_BITS,
            ends: (low_quantum - corner) | (((corner - high_quantum) & 0xff) << 16),
            ordinary: step.abs().simd_le(lattice.longest_step[axis]),
        }
    }
}
