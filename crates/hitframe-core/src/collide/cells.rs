//! The cells of the grid, and how they are filled.

use fearless_simd::{Level, Simd, dispatch};

use super::entries::{self, Entries, MAX_ENTRIES};
use super::lanes::LANES;
use super::lattice::Lattice;
use super::line::Line;
use super::scene::Scene;
use super::threads;

/// When a cell has overflowed, this slot is the bounds of the rest. Its owner is the line that holds them.
pub const LINK: usize = LANES - 1;

#[derive(Default)]
pub struct Cells {
    /// A line for each cell, then [`Self::empty`] and [`Self::oversized`], and then the lines of overflow.
    pub lines: Vec<Line>,
    /// The same boxes as in `lines`, along the diagonals. It is empty unless the lattice has those.
    pub diagonals: Vec<Line>,
    /// The rect in each slot of each line, in rising order. Unused slots hold stale numbers.
    pub owners: Vec<Line>,
    /// For each cell, the slot that it or its overflow fills next, counted through all lines.
    free: Vec<u32>,
    /// The lines that have overflowed, in that order.
    full: Vec<u32>,
    /// For each band, the entries that found their cell full. They wait, so that filling a band grows no table.
    spilled: Vec<Spilled>,
}

/// Threads write these side by side, so each has cache lines of its own.
#[derive(Default)]
#[repr(align(128))]
struct Spilled(Vec<Entry>);

#[derive(Clone, Copy)]
struct Entry {
    cell: u32,
    rect: u32,
    slot: u32,
    diagonal_slot: u32,
}

/// The cells that one thread fills.
struct Band<'a> {
    /// The number of its first cell.
    first: usize,
    lines: &'a mut [Line],
    diagonals: &'a mut [Line],
    owners: &'a mut [Line],
    free: &'a mut [u32],
    spilled: &'a mut Vec<Entry>,
}

impl Band<'_> {
    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, scene: &Scene, lattice: Lattice) {
        self.spilled.clear();
        // How many entries spill varies much from tick to tick, and a steady tick must not allocate.
        self.spilled.reserve(self.free.len());
        self.lines.fill(Line::EMPTY);
        for (index, free) in self.free.iter_mut().enumerate() {
            *free = ((self.first + index) * LANES) as u32;
        }
        entries::list(simd, scene, lattice, self.first..self.first + self.free.len(), |entries| {
            if lattice.has_diagonals { self.store::<true>(entries) } else { self.store::<false>(entries) }
        });
    }

    #[inline(never)]
    fn store<const HAS_DIAGONALS: bool>(&mut self, entries: &Entries) {
        let cells = self.free.len();
        let (free, lines, owners) = (&mut *self.free, &mut self.lines[..cells], &mut self.owners[..cells]);
        let diagonals = &mut self.diagonals[..if HAS_DIAGONALS { cells } else { 0 }];
        let (mut spilled, mut count) = ([0; MAX_ENTRIES], 0);
        for entry in 0..entries.count.min(MAX_ENTRIES) {
            let cell = entries.cells[entry] as usize;
            let slot = free[cell] as usize % LANES;
            // A full cell's entries go to its link, which is set later.
            let is_full = slot == LINK;
            free[cell] += u32::from(!is_full);
            lines[cell].0[slot] = entries.slots[entry];
            owners[cell].0[slot] = entries.rects[entry];
            if HAS_DIAGONALS {
                diagonals[cell].0[slot] = entries.diagonal_slots[entry];
            }
            spilled[count % MAX_ENTRIES] = entry as u8;
            count += usize::from(is_full);
        }
        let first = self.first as u32;
        self.spilled.extend(spilled[..count].iter().map(|&entry| {
            let entry = usize::from(entry);
            Entry {
                cell: first + entries.cells[entry],
                rect: entries.rects[entry],
                slot: entries.slots[entry],
                diagonal_slot: entries.diagonal_slots[entry],
            }
        }));
    }
}

impl Cells {
    /// The line for bullets that lie outside the bounds of all the boxes. It matches nothing.
    pub fn empty(&self) -> usize {
        self.free.len()
    }

    /// The line for oversized bullets. Only its link matches them.
    pub fn oversized(&self) -> usize {
        self.free.len() + 1
    }

    pub fn build(&mut self, level: Level, scene: &Scene, lattice: Lattice, threads: usize) {
        let cells = lattice.cells;
        self.free.resize(cells, 0);
        self.lines.resize(cells + 2, Line::EMPTY);
        self.owners.resize(cells + 2, Line::EMPTY);
        self.diagonals.resize(if lattice.has_diagonals { cells + 2 } else { 0 }, Line::EMPTY);
        let (empty, oversized) = (self.empty(), self.oversized());
        self.lines[empty] = Line::EMPTY;
        self.lines[oversized] = Line::EMPTY;
        self.lines[oversized].0[LINK] = u32::MAX;
        self.owners[oversized].0[0] = 0;
        if lattice.has_diagonals {
            self.diagonals[oversized].0[LINK] = u32::MAX;
        }

        let size = cells.div_ceil(threads);
        self.spilled.resize_with(self.spilled.len().max(threads), Spilled::default);
        let mut diagonals = self.diagonals.chunks_mut(size);
        let tables = self.lines[..cells].chunks_mut(size).zip(self.owners.chunks_mut(size));
        let bands = tables.zip(self.free.chunks_mut(size)).zip(&mut self.spilled).enumerate().map(
            |(index, (((lines, owners), free), spilled))| Band {
                first: index * size,
                lines,
                diagonals: diagonals.next().unwrap_or_default(),
                owners,
                free,
                spilled: &mut spilled.0,
            },
        );
        threads::for_each(threads, bands, |mut band| dispatch!(level, simd => band.fill(simd, scene, lattice)));

        self.full.clear();
        for band in 0..cells.div_ceil(size) {
            for index in 0..self.spilled[band].0.len() {
                self.store_overflow(self.spilled[band].0[index]);
            }
        }
        dispatch!(level, simd => self.set_links(simd));
    }

    #[inline(always)]
    fn store_overflow(&mut self, entry: Entry) {
        let mut free = self.free[entry.cell as usize] as usize;
        if free % LANES == LINK {
            free = self.add_line_after(free / LANES) * LANES;
        }
        self.free[entry.cell as usize] = free as u32 + 1;
        let (line, slot) = (free / LANES, free % LANES);
        self.lines[line].0[slot] = entry.slot;
        self.owners[line].0[slot] = entry.rect;
        if let Some(diagonals) = self.diagonals.get_mut(line) {
            diagonals.0[slot] = entry.diagonal_slot;
        }
    }

    fn add_line_after(&mut self, full: usize) -> usize {
        let new = self.lines.len();
        self.lines.push(Line::EMPTY);
        self.owners.push(Line::EMPTY);
        if !self.diagonals.is_empty() {
            self.diagonals.push(Line::EMPTY);
        }
        self.owners[full].0[LINK] = new as u32;
        self.full.push(full as u32);
        new
    }

    /// The last line of a chain comes first, so that each link covers all that follows it.
    #[inline(always)]
    fn set_links<S: Simd>(&mut self, simd: S) {
        for &full in self.full.iter().rev() {
            let (full, next) = (full as usize, self.owners[full as usize].0[LINK] as usize);
            self.lines[full].0[LINK] = self.lines[next].bounds(simd);
            if !self.diagonals.is_empty() {
                self.diagonals[full].0[LINK] = self.diagonals[next].bounds(simd);
            }
        }
    }
}
