//! Sweeps many pairs of turned or round boxes at once, with one pair in each lane of a vector.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x16};
use glam::{Vec2, Vec4};

use super::Targets;
use super::bits::{ones, take_lowest};
use super::contact::Contact;
use super::grid::{Grid, SLOTS};
use super::packed_core::{PackedCore, unpack};
use super::probe::BATCH;
use crate::geom::{Real2, Rect};

const LANES: usize = 16;
/// The most moving boxes that wait at once.
const MAX_BOXES: usize = 128;
/// The most pairs that wait at once.
const MAX_PAIRS: usize = 256;
/// Pairs are listed this many at a time, however few are left, because a loop of varying length is mispredicted.
const UNROLLED: usize = 4;

/// A box of a bullet at the start of its move, and the candidates that it has in one cell of the grid.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct MovingBox {
    pub core: PackedCore,
    /// The bounds of the whole bullet's move.
    pub bounds: Rect,
    pub step: Vec2,
    pub cell: u32,
    /// A bit for each slot of the cell that is a candidate. No candidate may be plain if the box is.
    pub slots: u16,
    /// The index of the bullet's contact.
    pub contact: u8,
}

/// Bullets' boxes and targets' boxes that wait for the exact test.
///
/// Each box is first swept against its lowest candidate. Nothing can beat a hit on that at time 0, and in a crowd many
/// hits are such. Only the other boxes are paired with the rest of their candidates.
pub struct Pairs {
    /// The shape of each of the targets' rects.
    targets: Vec<PackedCore>,
    moving: [MovingBox; MAX_BOXES],
    /// For each pair, its place in `moving`.
    boxes: [u8; MAX_PAIRS],
    /// For each pair, the target's rect. Those past `count` are stale.
    rects: [u32; MAX_PAIRS],
    count: usize,
}

impl Default for Pairs {
    fn default() -> Self {
        let moving = [MovingBox::default(); MAX_BOXES];
        Self { targets: Vec::new(), moving, boxes: [0; MAX_PAIRS], rects: [0; MAX_PAIRS], count: 0 }
    }
}

impl Pairs {
    /// Starts a pass.
    pub fn set_targets(&mut self, targets: &Targets) {
        self.targets.clear();
        self.targets.extend((0..targets.rects.len()).map(|rect| PackedCore::new(targets.shape_at(rect))));
    }

    /// Starts an empty list with one box for each of so many bullets, at most [`BATCH`], which the caller fills in.
    #[inline(always)]
    pub fn start(&mut self, bullets: usize) -> &mut [MovingBox] {
        self.count = bullets;
        &mut self.moving[..bullets]
    }

    /// A box that was given at the start. It stays there even if the list is swept early.
    #[inline(always)]
    pub fn first(&self, bullet: usize) -> MovingBox {
        self.moving[bullet % BATCH]
    }

    /// Makes room in a full list.
    #[cold]
    #[inline(never)]
    pub fn sweep_early<S: Simd>(&mut self, simd: S, grid: &Grid, targets: &Targets, contacts: &mut [Contact]) {
        self.sweep(simd, grid, targets, contacts);
        self.start(BATCH).iter_mut().for_each(|own| own.slots = 0);
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.count >= MAX_BOXES
    }

    /// Adds a box, unless it has no candidates. The list must not be full.
    #[inline(always)]
    pub fn add(&mut self, own: MovingBox) {
        self.moving[self.count] = own;
        self.count += usize::from(own.slots != 0);
    }

    /// Sweeps every box against its candidates, keeps each bullet's earliest in `contacts`, and empties the list.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S, grid: &Grid, targets: &Targets, contacts: &mut [Contact]) {
        let (mut with_more, mut with_more_count) = ([0; MAX_BOXES], 0);
        let mut listed = 0;
        for (index, own) in self.moving[..self.count].iter().enumerate() {
            self.boxes[listed % MAX_PAIRS] = index as u8;
            self.rects[listed % MAX_PAIRS] =
                grid.owners[own.cell as usize][own.slots.trailing_zeros() as usize % SLOTS];
            listed += usize::from(own.slots != 0);
            with_more[with_more_count % MAX_BOXES] = index as u8;
            with_more_count += usize::from(own.slots & own.slots.wrapping_sub(1) != 0);
        }
        self.count = listed;
        self.sweep_listed(simd, targets, contacts);

        for &index in &with_more[..with_more_count] {
            if self.count + SLOTS + LANES > MAX_PAIRS {
                self.sweep_listed(simd, targets, contacts);
            }
            let own = &self.moving[usize::from(index) % MAX_BOXES];
            let (rects, mut slots) = (&grid.owners[own.cell as usize], u64::from(own.slots));
            let lowest = rects[take_lowest(&mut slots) % SLOTS];
            let is_settled = contacts[usize::from(own.contact)] <= Contact::new(0.0, lowest);
            self.list(index, rects, std::hint::select_unpredictable(is_settled, 0, slots));
        }
        self.sweep_listed(simd, targets, contacts);
    }

    /// Pairs a moving box with those of a cell's `rects` whose bits are set in `slots`.
    #[inline(always)]
    fn list(&mut self, index: u8, rects: &[u32; SLOTS], mut slots: u64) {
        let mut next = self.count;
        self.count += slots.count_ones() as usize;
        loop {
            for _ in 0..UNROLLED {
                self.boxes[next % MAX_PAIRS] = index;
                self.rects[next % MAX_PAIRS] = rects[take_lowest(&mut slots) % SLOTS];
                next += 1;
            }
            if slots == 0 {
                return;
            }
        }
    }

    /// Sweeps the pairs that are listed, and forgets them.
    #[inline(never)]
    fn sweep_listed<S: Simd>(&mut self, simd: S, targets: &Targets, contacts: &mut [Contact]) {
        let count = std::mem::take(&mut self.count);
        // Debug assertions put checks in every vector operation, and optimising so many takes the compiler minutes.
        if cfg!(debug_assertions) || simd.level().is_fallback() {
            for pair in 0..count {
                let (own, target) = (self.moving_box(pair), self.targets[self.rects[pair] as usize]);
                let time = own.core.unpacked().time_of_contact(own.step.into(), target.unpacked());
                if time < f32::INFINITY {
                    self.keep_contact(pair, time, targets, contacts);
                }
            }
            return;
        }
        // The last vector is filled up with a rect that exists.
        self.rects[count..count + LANES].fill(0);
        simd.vectorize(
            #[inline(always)]
            || {
                for first in (0..count).step_by(64) {
                    let (mut times, mut touching, length) = ([0.0; 64], 0, (count - first).min(64));
                    for lane in (0..length).step_by(LANES) {
                        let time = self.times(simd, first + lane);
                        time.store_slice(&mut times[lane..lane + LANES]);
                        touching |= time.simd_lt(f32::INFINITY).to_bitmask() << lane;
                    }
                    for i in ones(touching & u64::MAX >> (64 - length)) {
                        self.keep_contact(first + i, times[i], targets, contacts);
                    }
                }
            },
        );
    }

    /// Keeps a pair's contact if it is its bullet's earliest.
    #[inline(always)]
    fn keep_contact(&self, pair: usize, time: f32, targets: &Targets, contacts: &mut [Contact]) {
        let (own, rect) = (self.moving_box(pair), self.rects[pair]);
        // This is the condition of `Sweep::test`.
        if own.bounds.overlaps(targets.rects[rect as usize]) {
            contacts[usize::from(own.contact)].keep_if_earlier(Contact::new(time.into(), rect));
        }
    }

    #[inline(always)]
    fn moving_box(&self, pair: usize) -> &MovingBox {
        &self.moving[usize::from(self.boxes[pair]) % MAX_BOXES]
    }

    /// The times of contact of the pairs from `first`.
    #[inline(always)]
    fn times<S: Simd>(&self, simd: S, first: usize) -> f32x16<S> {
        let (boxes, rects) = (&self.boxes[first..first + LANES], &self.rects[first..first + LANES]);
        let own = |lane: usize| &self.moving[usize::from(boxes[lane]) % MAX_BOXES];
        let target = |lane: usize| &self.targets[rects[lane] as usize];
        let own_core = unpack(columns(simd, |lane| own(lane).core.pose), columns(simd, |lane| own(lane).core.size));
        let target_core = unpack(columns(simd, |lane| target(lane).pose), columns(simd, |lane| target(lane).size));
        let [x, y, ..] = columns(simd, |lane| Vec4::from((own(lane).step, Vec2::ZERO)));
        own_core.time_of_contact(Real2::new(x, y), target_core)
    }
}

/// The four columns of a table that has a row for each lane.
#[inline(always)]
fn columns<S: Simd>(simd: S, row: impl Fn(usize) -> Vec4) -> [f32x16<S>; 4] {
    let (even_low, odd_low) = four_rows(simd, &row, 0).deinterleave(four_rows(simd, &row, 4));
    let (even_high, odd_high) = four_rows(simd, &row, 8).deinterleave(four_rows(simd, &row, 12));
    let ((a, c), (b, d)) = (even_low.deinterleave(even_high), odd_low.deinterleave(odd_high));
    [a, b, c, d]
}

/// The rows from `first`, one after another.
#[inline(always)]
fn four_rows<S: Simd>(simd: S, row: impl Fn(usize) -> Vec4, first: usize) -> f32x16<S> {
    let load = |next: usize| f32x4::from_slice(simd, &row(first + next).to_array());
    load(0).combine(load(1)).combine(load(2).combine(load(3)))
}
