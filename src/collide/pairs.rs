//! The exact end of the pass. A batch's candidate pairs are listed first and swept after, so that neither loop has a
//! branch that depends on a bullet.

use fearless_simd::{f32x4, f64x4, prelude::*};

use super::grid::{Grid, SEARCH_FURTHER};
use super::probe::{BATCH, Batch};
use super::{Bullets, Hit, Shapes, Sweep, Targets};
use crate::geom::Rect;

/// So many slots are listed for each cell, matched or not. Few bullets match more.
const AT_ONCE: usize = 4;
/// Above the bits of any time.
const NO_HIT: u64 = u64::MAX;

/// One box of a bullet, as the sweep wants it.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Runner {
    /// Its right, bottom, left and top, at the start; and the same of all that it covers.
    sides: [f32; 4],
    swept: [f32; 4],
    /// x, y, x, y.
    step: [f32; 4],
    /// Its bullet's place in the batch.
    bullet: u32,
}

#[derive(Default)]
pub struct Pairs {
    runners: Vec<Runner>,
    /// A runner and a rect. Past those in use, it has stale ones.
    pairs: Vec<[u32; 2]>,
}

pub struct Scene<'a> {
    pub bullets: &'a Bullets,
    pub shapes: &'a Shapes,
    pub targets: &'a Targets,
    pub grid: &'a Grid,
}

impl Pairs {
    /// Adds the hits of the batch that starts at the bullet `first`.
    #[inline(always)]
    pub fn sweep<S: Simd>(&mut self, simd: S, scene: &Scene, first: usize, batch: &Batch, hits: &mut Vec<Hit>) {
        // The bits of each bullet's earliest time, which are in the order of the times, and its rect.
        let mut earliest = [(NO_HIT, 0); BATCH];
        let count = self.list(simd, scene, first, batch, &mut earliest);
        let (runners, rects) = (&self.runners[..], &scene.targets.rects[..]);
        let mut struck = 0_u64;
        for &[runner, rect] in &self.pairs[..count] {
            let runner = &runners[runner as usize];
            let (time, best) =
                (contact(simd, runner, rects[rect as usize]), &mut earliest[runner.bullet as usize % BATCH]);
            let order = |(time, rect): (u64, u32)| u128::from(time) << 32 | u128::from(rect);
            *best = std::hint::select_unpredictable(order((time, rect)) < order(*best), (time, rect), *best);
        }
        for_each_bit(batch.survivors, |i| struck |= u64::from(earliest[i].0 != NO_HIT) << i);
        hits.extend((0..struck.count_ones()).map(|_| {
            let i = struck.trailing_zeros() as usize % BATCH;
            struck &= struck.wrapping_sub(1);
            let [target, box_index] = scene.targets.owners[earliest[i].1 as usize].map(|index| index as usize);
            Hit { bullet: first + i, target, box_index, time: f64::from_bits(earliest[i].0) as f32 }
        }));
    }

    /// Returns the number of pairs. A bullet that is not ordinary is swept at once, across all its cells.
    #[inline(always)]
    fn list<S: Simd>(
        &mut self,
        simd: S,
        scene: &Scene,
        first: usize,
        batch: &Batch,
        earliest: &mut [(u64, u32); BATCH],
    ) -> usize {
        let Scene { bullets, shapes, targets, grid } = *scene;
        let mut count = 0;
        self.runners.clear();
        for_each_bit(
            batch.survivors,
            #[inline(always)]
            |i| {
                if batch.cells[i] as usize == grid.everywhere() {
                    return sweep_alone(simd, scene, first + i, &mut earliest[i]);
                }
                let (start, step) = (bullets.start(first + i) + targets.moved, bullets.step(first + i) - targets.moved);
                for own in shapes.boxes(bullets.shape(first + i)) {
                    let sides = |Rect { min, max }| [max.x, max.y, min.x, min.y];
                    let (placed, runner) = (own.translated(start), self.runners.len() as u32);
                    let steps = [step.x, step.y, step.x, step.y];
                    self.runners.push(Runner {
                        sides: sides(placed),
                        swept: sides(placed.swept(step)),
                        step: steps,
                        bullet: i as u32,
                    });
                    let mut cell = batch.cells[i] as usize;
                    loop {
                        let (matches, owners) =
                            (grid.cells[cell].matches(simd, batch.queries[i] as u32), &grid.owners[cell]);
                        count = list_slots(&mut self.pairs, count, runner, matches & !SEARCH_FURTHER, owners);
                        if matches & SEARCH_FURTHER == 0 {
                            break;
                        }
                        cell = owners[owners.len() - 1] as usize;
                    }
                }
            },
        );
        count
    }
}

#[inline(always)]
fn for_each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize % BATCH);
        bits &= bits - 1;
    }
}

/// Lists the matched slots after the first `count` pairs, and returns the new count.
#[inline(always)]
fn list_slots(pairs: &mut Vec<[u32; 2]>, count: usize, runner: u32, mut slots: u16, owners: &[u32; 16]) -> usize {
    if pairs.len() < count + 16 {
        pairs.resize(2 * (count + 16), [0; 2]);
    }
    let matched = slots.count_ones() as usize;
    for some in pairs[count..count + 16].as_chunks_mut::<AT_ONCE>().0 {
        for pair in some {
            *pair = [runner, owners[slots.trailing_zeros() as usize % 16]];
            slots &= slots.wrapping_sub(1);
        }
        if slots == 0 {
            break;
        }
    }
    count + matched
}

#[inline(never)]
fn sweep_alone<S: Simd>(simd: S, scene: &Scene, bullet: usize, earliest: &mut (u64, u32)) {
    let mut sweep = Sweep::new(bullet, scene.bullets, scene.shapes, scene.targets);
    simd.vectorize(
        #[inline(always)]
        || scene.grid.search(simd, sweep.bounds(), &scene.targets.rects, |rect| sweep.test(rect)),
    );
    *earliest = sweep.earliest.map_or(*earliest, |(time, rect)| (time.to_bits(), rect as u32));
}

/// The bits of what [`time_of_contact`](super::time_of_contact) gives, by the same sums in one vector.
#[inline(always)]
fn contact<S: Simd>(simd: S, runner: &Runner, Rect { min, max }: Rect) -> u64 {
    let target = f32x4::from_slice(simd, &[min.x, min.y, max.x, max.y]);
    let reach = (target - f32x4::from_slice(simd, &runner.swept)) * f32x4::from_slice(simd, &[1.0, 1.0, -1.0, -1.0]);
    let overlaps = reach.simd_lt(0.0).to_bitmask() == 0b1111;
    let widened = |narrow: [f32; 4]| f64x4::from_slice(simd, &narrow.map(f64::from));
    let times: [f64; 4] =
        (widened((target - f32x4::from_slice(simd, &runner.sides)).into()) / widened(runner.step)).into();
    let (near, far) = (glam::DVec2::new(times[0], times[1]), glam::DVec2::new(times[2], times[3]));
    let (enter, leave) = (near.min(far).max_element(), near.max(far).min_element());
    std::hint::select_unpredictable(
        overlaps & (enter < leave),
        (if enter > 0.0 { enter } else { 0.0 }).to_bits(),
        NO_HIT,
    )
}
