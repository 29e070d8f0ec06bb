//! Works out the grid's *entries*: for each box, the cells that it is in and its slot in each.
//!
//! How many cells a box covers is hard to predict. So a vector holds a square of cells, of which the covered ones are
//! kept, and one flat loop then stores the entries of many boxes.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x4, i32x16, mask32x16, u32x16};

use super::bits::ones;
use super::diagonals;
use super::lanes::{LANES, Rects, append, counting_from};
use super::lattice::{CELL, CELL_BITS, Lattice};
use super::quanta::Spans;
use super::scene::Scene;

/// The cells in a side of the square.
const SQUARE: i32 = 4;
/// The most entries that wait to be stored.
pub const MAX_ENTRIES: usize = 256;

/// What a cell to the right, and a cell down, add to the four numbers of a slot.
type Shifts = [[i32; 4]; 2];
const UPRIGHT: Shifts = [[-CELL, 0, CELL, 0], [0, -CELL, 0, CELL]];
const DIAGONAL: Shifts = [[-CELL / 2, CELL / 2, -CELL / 2, CELL / 2], [-CELL / 2, CELL / 2, CELL / 2, -CELL / 2]];

pub struct Entries {
    /// The cell's number, counted from the first that is wanted.
    pub cells: [u32; MAX_ENTRIES],
    pub rects: [u32; MAX_ENTRIES],
    pub slots: [u32; MAX_ENTRIES],
    /// These are set only if the lattice has diagonals.
    pub diagonal_slots: [u32; MAX_ENTRIES],
    pub count: usize,
}

/// A box, seen from one cell.
#[derive(Clone, Copy)]
struct Cover<S: Simd> {
    rect: u32,
    number: i32,
    /// How many cells it covers from that one, to the right and down.
    columns: i32,
    rows: i32,
    /// Its slots in that cell, before they are cut to bytes.
    upright: i32x4<S>,
    diagonal: i32x4<S>,
}

impl<S: Simd> Cover<S> {
    #[inline(always)]
    fn seen_from(self, x: i32, y: i32, stride: i32) -> Self {
        let simd = self.upright.simd;
        let shift = |[right, down]: Shifts| i32x4::load_array(simd, right) * x + i32x4::load_array(simd, down) * y;
        Self {
            rect: self.rect,
            number: self.number.wrapping_add(y.wrapping_mul(stride)).wrapping_add(x),
            columns: self.columns - x,
            rows: self.rows - y,
            upright: self.upright + shift(UPRIGHT),
            diagonal: self.diagonal + shift(DIAGONAL),
        }
    }
}

/// Gives the entries of the `wanted` cells to `store`, in the order of the rects, some hundreds at a time.
#[inline(always)]
pub fn list<S: Simd>(simd: S, scene: &Scene, lattice: Lattice, wanted: Range<usize>, mut store: impl FnMut(&Entries)) {
    let Lattice { quanta, lead, first, stride, .. } = lattice;
    let mut entries = Entries { cells: [0; _], rects: [0; _], slots: [0; _], diagonal_slots: [0; _], count: 0 };
    for (index, rects) in scene.targets.rects.chunks(LANES).enumerate() {
        let Spans { left, top, right, bottom } = quanta.spans(Rects::load(simd, rects));
        let (x, y) = ((left - lead.x) >> CELL_BITS, (top - lead.y) >> CELL_BITS);
        let numbers = (y - first.y) * stride + (x - first.x);
        let (columns, rows) = ((right >> CELL_BITS) - x + 1, (bottom >> CELL_BITS) - y + 1);
        let (x, y) = (x << CELL_BITS, y << CELL_BITS);
        let upright = rows_of([right - x, bottom - y, x - left + 255, y - top + 255]);
        let diagonal = if lattice.has_diagonals {
            rows_of(diagonals::bounds(simd, scene, &lattice, index * LANES, [x, y]))
        } else {
            upright
        };

        let is_wanted = numbers.simd_lt(wanted.end as i32) & (numbers + rows * stride).simd_gt(wanted.start as i32);
        let lanes = if lattice.wraps() { u64::MAX } else { is_wanted.to_bitmask() };
        for lane in ones(lanes & ((1 << rects.len()) - 1)) {
            let lane = lane % LANES;
            let cover = Cover {
                rect: (index * LANES + lane) as u32,
                number: numbers[lane],
                columns: columns[lane],
                rows: rows[lane],
                upright: i32x4::from_slice(simd, &upright[lane / 4].as_slice()[lane % 4 * 4..][..4]),
                diagonal: i32x4::from_slice(simd, &diagonal[lane / 4].as_slice()[lane % 4 * 4..][..4]),
            };
            if cover.columns.max(cover.rows) <= SQUARE {
                entries.add_square(&lattice, &wanted, cover, &mut store);
                continue;
            }
            for y in (0..cover.rows).step_by(SQUARE as usize) {
                for x in (0..cover.columns).step_by(SQUARE as usize) {
                    entries.add_square(&lattice, &wanted, cover.seen_from(x, y, stride), &mut store);
                }
            }
        }
    }
    store(&entries);
}

impl Entries {
    #[inline(always)]
    fn add_square<S: Simd>(
        &mut self,
        lattice: &Lattice,
        wanted: &Range<usize>,
        cover: Cover<S>,
        store: &mut impl FnMut(&Self),
    ) {
        let mut count = self.count;
        if count > MAX_ENTRIES - LANES {
            store(self);
            count = 0;
        }
        let lanes = counting_from(cover.upright.simd, 0).cast_signed();
        let (x, y) = (lanes & (SQUARE - 1), lanes >> SQUARE.ilog2());
        let cells = ((y * lattice.stride + x + cover.number) & lattice.wrap).cast_unsigned() - wanted.start as u32;
        let is_covered: mask32x16<S> =
            x.simd_lt(cover.columns) & y.simd_lt(cover.rows) & cells.simd_lt(wanted.len() as u32);
        self.rects[count..count + LANES].fill(cover.rect);
        append(&mut self.slots, count, slots_in_square(cover.upright, &const { in_square(UPRIGHT) }), is_covered);
        if lattice.has_diagonals {
            append(
                &mut self.diagonal_slots,
                count,
                slots_in_square(cover.diagonal, &const { in_square(DIAGONAL) }),
                is_covered,
            );
        }
        self.count = append(&mut self.cells, count, cells, is_covered);
    }
}

/// Turns four columns into a row for each lane, with four rows in each vector.
#[inline(always)]
fn rows_of<S: Simd>([a, b, c, d]: [i32x16<S>; 4]) -> [i32x16<S>; 4] {
    let (even, odd) = (a.interleave(c), b.interleave(d));
    let (low, high) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
    [low.0, low.1, high.0, high.1]
}

/// What each cell of the square adds to the four numbers of a slot. It also takes 128 off, to make them signed bytes.
const fn in_square([right, down]: Shifts) -> [i16; 4 * LANES] {
    let (mut shifts, mut index) = ([0; _], 0);
    while index < shifts.len() {
        let (side, cell) = (index % 4, index as i32 / 4);
        shifts[index] = (right[side] * (cell % SQUARE) + down[side] * (cell / SQUARE) - 128) as i16;
        index += 1;
    }
    shifts
}

/// A box's slot in each cell of a square, from its slot in the first.
#[inline(always)]
fn slots_in_square<S: Simd>(slot: i32x4<S>, shifts: &[i16; 4 * LANES]) -> u32x16<S> {
    let (simd, slot) = (slot.simd, i16x32::block_splat(slot.saturating_narrow(slot)));
    let upper = slot.saturating_add(i16x32::from_slice(simd, &shifts[..2 * LANES]));
    let lower = slot.saturating_add(i16x32::from_slice(simd, &shifts[2 * LANES..]));
    upper.saturating_narrow(lower).bitcast::<u32x16<S>>() ^ 0x8080_8080
}
