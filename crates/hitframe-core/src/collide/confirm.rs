//! The exact end of the pass: each bullet that survived the probe is tested against the boxes that it matched.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f64x4};
use glam::{Vec2, vec2};

use super::bits::{ones, take_lowest};
use super::contact::Contact;
use super::grid::{Grid, SEARCH_FURTHER, SLOTS};
use super::pairs::{MovingBox, Pairs};
use super::prefetch::prefetch;
use super::probe::{BATCH, Batch};
use super::{Bullets, Hit, Shapes, Sweep, Targets};
use crate::geom::Rect;

/// A bullet that the probe could not rule out.
#[derive(Clone, Copy)]
struct Survivor {
    bullet: usize,
    cell: u32,
    query: u32,
}

/// Survivors of several batches wait here. Confirmed many at a time, their cache misses overlap.
pub struct Waiting {
    survivors: [Survivor; BATCH],
    count: usize,
}

impl Waiting {
    pub const EMPTY: Self = Self { survivors: [Survivor { bullet: 0, cell: 0, query: 0 }; BATCH], count: 0 };

    #[inline(always)]
    pub fn has_room_for(&self, batch: &Batch) -> bool {
        self.count + batch.survivors.count_ones() as usize <= BATCH
    }

    /// Queues a batch's survivors. `first` is the index of the batch's first bullet.
    #[inline(always)]
    pub fn add(&mut self, first: usize, batch: &Batch, grid: &Grid) {
        for (slot, i) in self.survivors[self.count..].iter_mut().zip(ones(batch.survivors)) {
            prefetch(&grid.owners, batch.cells[i] as usize);
            *slot = Survivor { bullet: first + i, cell: batch.cells[i] as u32, query: batch.queries[i] as u32 };
        }
        self.count += batch.survivors.count_ones() as usize;
    }
}

pub struct Confirm<'a> {
    pub bullets: &'a Bullets,
    pub shapes: &'a Shapes,
    pub targets: &'a Targets,
    pub grid: &'a Grid,
}

impl Confirm<'_> {
    /// Whether any box of a bullet or a target may be turned or round.
    #[inline(always)]
    pub fn has_rounded(&self) -> bool {
        self.shapes.has_rounded || !self.targets.rounded.is_empty()
    }

    /// Adds the hits of all the waiting survivors, and empties the queue.
    #[inline(always)]
    pub fn drain<S: Simd>(&self, simd: S, waiting: &mut Waiting, pairs: &mut Pairs, hits: &mut Vec<Hit>) {
        let survivors = &waiting.survivors[..std::mem::take(&mut waiting.count)];
        let mut contacts = [Contact::NONE; BATCH];
        let struck = if self.has_rounded() {
            self.any_forms(simd, survivors, pairs, &mut contacts[..survivors.len()])
        } else {
            self.plain(simd, survivors, &mut contacts)
        };
        hits.extend(ones(struck).map(|i| {
            let [target, box_index] = self.targets.owners[contacts[i].rect()].map(|index| index as usize);
            Hit { bullet: survivors[i].bullet, target, box_index, time: contacts[i].time() as f32 }
        }));
    }

    /// Finds each survivor's contact where all boxes are plain. It gives a bit for each that has one.
    #[inline(always)]
    fn plain<S: Simd>(&self, simd: S, survivors: &[Survivor], contacts: &mut [Contact; BATCH]) -> u64 {
        // Each of these loops is short, so that the processor runs several bullets ahead.
        for (contact, survivor) in contacts.iter_mut().zip(survivors) {
            *contact = self.first_candidate(simd, survivor.cell as usize, survivor.query);
        }
        let (mut struck, mut unsure) = (0_u64, 0_u64);
        for (i, (contact, survivor)) in contacts.iter().zip(survivors).enumerate() {
            let inside = self.starts_inside(survivor.bullet, contact.rect());
            struck |= u64::from(inside) << i;
            unsure |= u64::from(!inside) << i;
        }
        for i in ones(unsure) {
            let Survivor { bullet, cell, query } = survivors[i];
            contacts[i] = match cell as usize {
                cell if cell == self.grid.everywhere() => self.across_cells(simd, bullet),
                cell => self.in_cell(simd, bullet, cell, query),
            };
            struck |= u64::from(contacts[i] < Contact::NONE) << i;
        }
        struck
    }

    /// Does as [`Self::plain`] does, where boxes may be turned or round.
    #[inline(never)]
    fn any_forms<S: Simd>(&self, simd: S, survivors: &[Survivor], pairs: &mut Pairs, contacts: &mut [Contact]) -> u64 {
        simd.vectorize(
            #[inline(always)]
            || {
                let (linked, others) = self.pair_up_round(simd, survivors, pairs);
                for i in ones(linked) {
                    let own = pairs.first(i);
                    let cell = self.grid.owners[own.cell as usize][SLOTS - 1];
                    self.pair_in_cells(simd, MovingBox { cell, ..own }, survivors[i], pairs, contacts);
                }
                for i in ones(others) {
                    if survivors[i].cell as usize == self.grid.everywhere() {
                        contacts[i] = self.across_cells(simd, survivors[i].bullet);
                    } else {
                        self.pair_up(simd, i, survivors[i], pairs, contacts);
                    }
                }
                pairs.sweep(simd, self.grid, self.targets, contacts);
                contacts.iter().rev().fold(0, |struck, &contact| struck << 1 | u64::from(contact < Contact::NONE))
            },
        )
    }

    /// Pairs each survivor that is one round box with its candidates in its first cell, without branching. It gives a bit
    /// for each of those that has more in a linked cell, and a bit for each of the other survivors.
    #[inline(always)]
    fn pair_up_round<S: Simd>(&self, simd: S, survivors: &[Survivor], pairs: &mut Pairs) -> (u64, u64) {
        let (columns, shapes) = self.bullets.columns();
        let ([x, y, dx, dy], rotations) =
            (columns.map(|all| &all[..shapes.len()]), &self.bullets.rotation[..shapes.len()]);
        let (summaries, cells) = (self.shapes.summaries.as_slice(), self.grid.cells.as_slice());
        let (moved, everywhere) = (self.targets.moved, self.grid.everywhere() as u32);
        let (mut linked, mut others) = (0, 0);
        for (i, (own, survivor)) in pairs.start(survivors.len()).iter_mut().zip(survivors).enumerate() {
            let Survivor { bullet, cell, query } = *survivor;
            let summary = &summaries[usize::from(shapes[bullet].0)];
            let (start, step) = (vec2(x[bullet], y[bullet]) + moved, vec2(dx[bullet], dy[bullet]) - moved);
            let is_round = summary.is_one_round_box & (cell != everywhere);
            let matches = cells[cell as usize].matches(simd, query) * u16::from(is_round);
            *own = MovingBox {
                core: summary.core.placed(start, summary.rotation(rotations[bullet])),
                bounds: summary.bounds.translated(start).swept(step),
                step,
                cell,
                slots: matches & !SEARCH_FURTHER,
                contact: i as u8,
            };
            linked |= u64::from(matches & SEARCH_FURTHER != 0) << i;
            others |= u64::from(!is_round) << i;
        }
        (linked, others)
    }

    /// Pairs each box of the survivor at `i` with each box that it matched, as [`Sweep::test`] would.
    #[inline(always)]
    fn pair_up<S: Simd>(&self, simd: S, i: usize, survivor: Survivor, pairs: &mut Pairs, contacts: &mut [Contact]) {
        let Self { bullets, shapes, targets, .. } = *self;
        let Survivor { bullet, cell, .. } = survivor;
        let (start, step) = (bullets.start(bullet) + targets.moved, bullets.step(bullet) - targets.moved);
        let bounds = shapes.bounds(bullets.shape(bullet)).translated(start).swept(step);
        for core in shapes.placed_cores(bullets.shape(bullet), start, bullets.rotation(bullet)) {
            let own = MovingBox { core, bounds, step, cell, slots: 0, contact: i as u8 };
            self.pair_in_cells(simd, own, survivor, pairs, contacts);
        }
    }

    /// Pairs one box of a survivor with what it matches in its cell, and in the cells that are linked from that.
    #[inline(always)]
    fn pair_in_cells<S: Simd>(
        &self,
        simd: S,
        mut own: MovingBox,
        Survivor { bullet, query, .. }: Survivor,
        pairs: &mut Pairs,
        contacts: &mut [Contact],
    ) {
        loop {
            let matches = self.grid.cells[own.cell as usize].matches(simd, query);
            own.slots = matches & !SEARCH_FURTHER;
            if own.core.has_square_corners() {
                own.slots =
                    self.sweep_plain_targets(bullet, own.cell, own.slots, &mut contacts[usize::from(own.contact)]);
            }
            if pairs.is_full() {
                pairs.sweep_early(simd, self.grid, self.targets, contacts);
            }
            pairs.add(own);
            if matches & SEARCH_FURTHER == 0 {
                return;
            }
            own.cell = self.grid.owners[own.cell as usize][SLOTS - 1];
        }
    }

    /// Two plain boxes have arithmetic of their own. So this sweeps a bullet against the plain boxes among `slots`, one at
    /// a time, and gives the other slots.
    #[inline(never)]
    fn sweep_plain_targets(&self, bullet: usize, cell: u32, mut slots: u16, contact: &mut Contact) -> u16 {
        let owners = &self.grid.owners[cell as usize];
        let mut sweep = Sweep::new(bullet, self.bullets, self.shapes, self.targets);
        for slot in ones(slots.into()).filter(|&slot| self.targets.shape_at(owners[slot] as usize).is_plain()) {
            sweep.test(owners[slot] as usize);
            slots &= !(1 << slot);
        }
        contact.keep_if_earlier(sweep.contact());
        slots
    }

    /// A contact at time 0 with the lowest rect that the query matches, or with one past the last if it matches none.
    #[inline(always)]
    fn first_candidate<S: Simd>(&self, simd: S, cell: usize, query: u32) -> Contact {
        let slots = self.grid.cells[cell].matches(simd, query) & !SEARCH_FURTHER;
        let rect = self.grid.owners[cell].get(slots.trailing_zeros() as usize);
        Contact::new(0.0, rect.copied().unwrap_or(u32::MAX))
    }

    /// Nothing can beat a hit at time 0 on the lowest candidate, and in a crowd most hits are such. They need no sweep.
    #[inline(always)]
    fn starts_inside(&self, bullet: usize, rect: usize) -> bool {
        let Self { bullets, shapes, targets, .. } = *self;
        let own = shapes.firsts[usize::from(bullets.shape(bullet).0)].translated(bullets.start(bullet) + targets.moved);
        targets.rects.get(rect).is_some_and(|&target| own.overlaps(target))
    }

    #[inline(always)]
    fn in_cell<S: Simd>(&self, simd: S, bullet: usize, first_cell: usize, query: u32) -> Contact {
        let Self { bullets, shapes, targets, grid } = *self;
        let (start, step) = (bullets.start(bullet) + targets.moved, bullets.step(bullet) - targets.moved);
        let (boxes, mut cell, mut best) = (shapes.boxes(bullets.shape(bullet)), first_cell, Contact::NONE);
        loop {
            let (matches, owners) = (grid.cells[cell].matches(simd, query), &grid.owners[cell]);
            let mut slots = u64::from(matches & !SEARCH_FURTHER);
            while slots != 0 {
                // With fewer than four left, the rest are the cell's first box, which does no harm.
                let mut next = || owners[take_lowest(&mut slots) % owners.len()];
                let four = [next(), next(), next(), next()];
                for own in boxes {
                    best.keep_if_earlier(earliest_of_four(simd, own.translated(start), step, &targets.rects, four));
                }
            }
            if matches & SEARCH_FURTHER == 0 {
                return best;
            }
            cell = owners[owners.len() - 1] as usize;
        }
    }

    /// Finds the contact of a bullet that is not ordinary, which may cross many cells.
    #[inline(never)]
    fn across_cells<S: Simd>(&self, simd: S, bullet: usize) -> Contact {
        let mut sweep = Sweep::new(bullet, self.bullets, self.shapes, self.targets);
        simd.vectorize(
            #[inline(always)]
            || self.grid.search(simd, sweep.bounds(), &self.targets.rects, |rect| sweep.test(rect)),
        );
        sweep.contact()
    }
}

/// The same sums as [`time_of_contact`](super::time_of_contact), with one box in each lane. The first lane wins a tie.
#[inline(always)]
fn earliest_of_four<S: Simd>(simd: S, mover: Rect, step: Vec2, rects: &[Rect], four: [u32; 4]) -> Contact {
    let load = |lane: usize| {
        let Rect { min, max } = rects[four[lane] as usize];
        f32x4::from_slice(simd, &[min.x, min.y, max.x, max.y])
    };
    let ((ac_min, ac_max), (bd_min, bd_max)) = (load(0).interleave(load(2)), load(1).interleave(load(3)));
    let ((left, top), (right, bottom)) = (ac_min.interleave(bd_min), ac_max.interleave(bd_max));
    let Rect { min, max } = mover.swept(step);
    let overlaps = left.simd_lt(max.x) & top.simd_lt(max.y) & right.simd_gt(min.x) & bottom.simd_gt(min.y);
    // A box that is not overlapped is entered and left at the same infinite time.
    let unless_apart = |gap: f32x4<S>| overlaps.select(gap, f32x4::splat(simd, f32::INFINITY));
    let time =
        |gap: f32x4<S>, step: f32| f64x4::from_slice(simd, &<[f32; 4]>::from(gap).map(f64::from)) / f64::from(step);
    let (near_x, far_x) =
        (time(unless_apart(left - mover.max.x), step.x), time(unless_apart(right - mover.min.x), step.x));
    let (near_y, far_y) = (time(top - mover.max.y, step.y), time(bottom - mover.min.y, step.y));
    let (enter, leave) = (near_x.min(far_x).max(near_y.min(far_y)), near_x.max(far_x).min(near_y.max(far_y)));
    // Adding 0 turns -0 into 0.
    let times = enter.simd_lt(leave).select(enter.max(0.0) + 0.0, f64x4::splat(simd, f64::INFINITY));
    let earliest = times.reduce_min();
    Contact::new(earliest, four[times.simd_eq(earliest).to_bitmask().trailing_zeros() as usize % 4])
}
