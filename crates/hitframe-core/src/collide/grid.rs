//! The broad phase's index: a grid whose every cell is one cache line of boxes, four bytes each.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i8x64, i32x4, u32x4, u32x8, u32x16};
use glam::IVec2;

use super::lattice::{CELL, CELL_BITS, Lattice};
use crate::geom::Rect;

pub const SLOTS: usize = 16;
/// When a cell has overflowed, this slot is the bounds of the rest, and its owner is the cell that holds them.
const LINK: usize = SLOTS - 1;
/// Set in a match when the cell's own slots do not give the whole answer.
pub const SEARCH_FURTHER: u16 = 1 << LINK;
const MATCHES_NOTHING: u32 = 0x8080_8080;
const MATCHES_ALL: u32 = 0x7f7f_7f7f;

/// A slot is a box's right, bottom, -left and -top, as signed bytes of quanta from the cell's corner, saturated.
/// A query is a bullet's left, top, -right and -bottom. They may overlap if no byte of the query is the greater.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Cell([u32; SLOTS]);

impl Cell {
    const EMPTY: Self = Self([MATCHES_NOTHING; SLOTS]);
    const LINKED: Self = {
        let mut cell = Self::EMPTY;
        cell.0[LINK] = MATCHES_ALL;
        cell
    };

    /// A slot that matches whatever any of its own does.
    #[inline(always)]
    fn bounds<S: Simd>(&self, simd: S) -> u32 {
        let (low, high) = u32x16::load_array_ref(simd, &self.0).bitcast::<i8x64<S>>().split();
        let (low, high) = low.max(high).split();
        let four = low.max(high);
        let two = four.max(four.rotate_elements_left::<8>());
        two.max(two.rotate_elements_left::<4>()).bitcast::<u32x4<S>>()[0]
    }

    /// A bit for each slot that the query may overlap.
    #[inline(always)]
    pub fn matches<S: Simd>(&self, simd: S, query: u32) -> u16 {
        let slots: i8x64<S> = u32x16::load_array_ref(simd, &self.0).bitcast();
        let query: i8x64<S> = u32x16::splat(simd, query).bitcast();
        let apart: u32x16<S> = query.simd_gt(slots).to_vector().bitcast();
        apart.simd_eq(0).to_bitmask() as u16
    }

    /// Not 0 if any slot matches. It costs less than asking which.
    #[inline(always)]
    pub fn matches_any<S: Simd>(&self, simd: S, query: u32) -> u8 {
        let query: i8x32<S> = u32x8::splat(simd, query).bitcast();
        let apart = |slots: &[u32]| {
            query.simd_gt(u32x8::from_slice(simd, slots).bitcast::<i8x32<S>>()).to_vector().bitcast::<u32x8<S>>()
        };
        apart(&self.0[..8]).min(apart(&self.0[8..])).simd_eq(0).to_bitmask() as u8
    }
}

/// Packs the four sides of a slot or a query, each cut to its low byte.
#[inline]
pub fn pack(first: IVec2, second: IVec2) -> u32 {
    u32::from_le_bytes([first.x, first.y, second.x, second.y].map(|side| side as u8))
}

#[inline]
fn saturated(sides: IVec2) -> IVec2 {
    sides.clamp(IVec2::splat(-127), IVec2::splat(127))
}

/// Cells lie in rows, and wrap around a table of bounded size. So far-flung targets cost no memory: cells that
/// share an entry only offer each other's boxes in vain.
#[derive(Default)]
pub struct Grid {
    pub lattice: Lattice,
    pub columns: i32,
    /// Wraps a cell's number into the table.
    pub wrap: i32,
    /// The table, then [`Self::everywhere`], then overflow.
    pub cells: Vec<Cell>,
    /// The rect in each slot of each cell, in rising order. Unused slots hold stale numbers.
    pub owners: Vec<[u32; SLOTS]>,
    /// For each cell of the table, the slot that it or its overflow fills next, counted through all cells.
    free: Vec<u32>,
    /// The cells that have overflowed, in that order.
    full: Vec<usize>,
    /// The cell, sides and rect of each entry that found its cell full. They wait, so that the main loop grows no table.
    spilled: Vec<[u32; 3]>,
}

impl Grid {
    #[inline(always)]
    pub fn build<S: Simd>(&mut self, simd: S, lattice: Lattice, rects: &[Rect]) {
        self.reset(lattice, rects.len());
        self.fill_table(simd, rects);
        for entry in 0..self.spilled.len() {
            let [cell, sides, rect] = self.spilled[entry];
            self.insert_overflowing(cell as usize, sides, rect);
        }
        for &full in self.full.iter().rev() {
            self.cells[full].0[LINK] = self.cells[self.owners[full][LINK] as usize].bounds(simd);
        }
    }

    #[inline(always)]
    fn fill_table<S: Simd>(&mut self, simd: S, rects: &[Rect]) {
        let Self { lattice, columns, wrap, .. } = *self;
        let (table, bias) = (self.free.len(), lattice.bias());
        let (free, cells, owners) = (&mut self.free[..], &mut self.cells[..table], &mut self.owners[..table]);
        let sides_of = |far: IVec2, near: IVec2| i32x4::from_slice(simd, &[far.x, far.y, near.x, near.y]);
        let [right, down] = [IVec2::X, IVec2::Y].map(|way| sides_of(-way * CELL, way * CELL));
        for (index, &rect) in (0..).zip(rects) {
            let [min, max] = lattice.quantise(simd, rect);
            let (first, last) = ((min - lattice.lead) >> CELL_BITS, (max + lattice.back) >> CELL_BITS);
            let shift = bias - first * CELL;
            let mut row_start = sides_of(max + shift, -(min + shift));
            for y in first.y..last.y + 1 {
                let mut sides = row_start;
                for x in first.x..last.x + 1 {
                    let cell = (y.wrapping_mul(columns).wrapping_add(x) & wrap) as u32 as usize;
                    let halves = sides.saturating_narrow(sides);
                    let packed = halves.saturating_narrow(halves).bitcast::<u32x4<S>>()[0];
                    match free[cell] as usize % SLOTS {
                        LINK => self.spilled.push([cell as u32, packed, index]),
                        slot => (free[cell], cells[cell].0[slot], owners[cell][slot]) = (free[cell] + 1, packed, index),
                    }
                    sides += right;
                }
                row_start += down;
            }
        }
    }

    fn reset(&mut self, lattice: Lattice, rects: usize) {
        let size = (lattice.extent >> CELL_BITS) + 1;
        let budget = (rects * 8).next_power_of_two().max(64);
        self.lattice = lattice;
        self.columns = size.x | 1;
        self.wrap = budget as i32 - 1;
        let table = budget.min(self.columns as usize * size.y as usize);
        self.full.clear();
        self.spilled.clear();
        // How many entries spill varies much from tick to tick, and a steady tick must not allocate.
        self.spilled.reserve(budget);
        self.free.clear();
        self.free.extend((0..table).map(|cell| (cell * SLOTS) as u32));
        self.cells.clear();
        self.cells.resize(table, Cell::EMPTY);
        self.cells.push(Cell::LINKED);
        self.owners.resize(self.owners.len().max(self.cells.len()), [0; SLOTS]);
    }

    #[inline(always)]
    fn cell_at(&self, x: i32, y: i32) -> usize {
        (y.wrapping_mul(self.columns).wrapping_add(x) & self.wrap) as usize
    }

    /// The cell for bullets that are not ordinary: it sends them all to search further.
    pub fn everywhere(&self) -> usize {
        self.free.len()
    }

    #[inline(always)]
    fn insert_overflowing(&mut self, cell: usize, sides: u32, rect: u32) {
        let mut free = self.free[cell] as usize;
        if free % SLOTS == LINK {
            free = self.overflow(free / SLOTS);
        }
        let (next, slots, owners) =
            (&mut self.free[cell], &mut self.cells[free / SLOTS].0, &mut self.owners[free / SLOTS]);
        (*next, slots[free % SLOTS], owners[free % SLOTS]) = (free as u32 + 1, sides, rect);
    }

    /// Links a full cell to a new one, and returns the number of that one's first slot.
    #[cold]
    fn overflow(&mut self, full: usize) -> usize {
        let new = self.cells.len();
        self.cells.push(Cell::EMPTY);
        self.owners.resize(self.owners.len().max(new + 1), [0; SLOTS]);
        self.owners[full][LINK] = new as u32;
        self.full.push(full);
        new * SLOTS
    }

    /// Offers the rects that a query matches in a cell and in its overflow, in rising order.
    #[inline(always)]
    pub fn search_cell<S: Simd>(&self, simd: S, mut cell: usize, query: u32, mut visit: impl FnMut(usize)) {
        loop {
            let matches = self.cells[cell].matches(simd, query);
            let mut slots = matches & !SEARCH_FURTHER;
            while slots != 0 {
                visit(self.owners[cell][slots.trailing_zeros() as usize] as usize);
                slots &= slots - 1;
            }
            if matches & SEARCH_FURTHER == 0 {
                return;
            }
            cell = self.owners[cell][LINK] as usize;
        }
    }

    /// Offers every one of `rects` that overlaps `bounds`, some more than once, and a few that come near.
    #[inline(always)]
    pub fn search<S: Simd>(&self, simd: S, bounds: Rect, rects: &[Rect], mut visit: impl FnMut(usize)) {
        let [min, max] = self.lattice.quantise(simd, bounds);
        let (first, last) = (min >> CELL_BITS, max >> CELL_BITS);
        let size = last - first + 1;
        if i64::from(size.x) * i64::from(size.y) * 2 > rects.len() as i64 {
            return (0..rects.len()).filter(|&index| bounds.overlaps(rects[index])).for_each(visit);
        }
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let shift = self.lattice.bias() - IVec2::new(x, y) * CELL;
                let query = pack(saturated(min + shift), saturated(-(max + shift)));
                self.search_cell(simd, self.cell_at(x, y), query, &mut visit);
            }
        }
    }
}
