//! A list of pairs of a bullet and a target's box, which are swept together.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f64x8, mask32x16, mask64x8};

use super::lanes::{LANES, append, counting_from};
use super::pair_lanes::{PairLanes, Times};
use super::scene::Scene;
use super::shapes::BoxList;

/// The most pairs that wait at once.
pub const MAX_PAIRS: usize = 512;
/// So few pairs are swept sooner one by one than in a vector.
const FEW_PAIRS: usize = 3;
/// A bullet's further boxes make further pairs, up to this many in all.
const MAX_WITH_FURTHER: usize = 2 * MAX_PAIRS;

/// A place for each pair, and room for a vector to be written past the last.
pub type PairColumn<T> = [T; MAX_WITH_FURTHER + LANES];

#[repr(C, align(64))]
pub struct Pairs {
    pub bullets: PairColumn<u32>,
    pub rects: PairColumn<u32>,
    /// Each pair's time of contact, or infinity.
    pub times: PairColumn<f64>,
    /// The bullet's box, as an index among the boxes of all shapes.
    boxes: PairColumn<u32>,
    /// For a pair that has a further box of its bullet, the pair that has the first.
    firsts: PairColumn<u32>,
    /// The pairs that the vectors cannot decide. Some may be listed twice.
    undecided: [u32; MAX_PAIRS + MAX_WITH_FURTHER + LANES],
}

impl Default for Pairs {
    fn default() -> Self {
        Self { bullets: [0; _], rects: [0; _], times: [0.0; _], boxes: [0; _], firsts: [0; _], undecided: [0; _] }
    }
}

impl Pairs {
    /// Works out the times of the first `count` pairs.
    #[inline(never)]
    pub fn sweep(&mut self, level: Level, scene: &Scene, count: usize) {
        // Debug assertions put checks in every vector operation, and optimising so many takes the compiler minutes.
        if cfg!(debug_assertions) || count <= FEW_PAIRS || level.is_fallback() || scene.shapes.rects.is_empty() {
            return (0..count).for_each(|pair| self.sweep_one(scene, pair));
        }
        let (ids, lists) = (scene.bullets.shape.as_slice(), scene.shapes.lists.as_slice());
        let (mut all, mut undecided, mut are_plain) = (count, 0, true);
        for pair in 0..count.min(MAX_PAIRS) {
            let list = &lists[usize::from(ids[self.bullets[pair] as usize].0)];
            self.boxes[pair] = list.first;
            are_plain &= list.is_plain();
            if list.count == 1 {
                continue;
            }
            if list.count > 0 && all + list.count as usize - 1 <= MAX_WITH_FURTHER {
                all = self.add_further_boxes(pair, list, all);
            } else {
                // Any box stands in, and the time that it gets is replaced.
                self.boxes[pair] = 0;
                self.undecided[undecided] = pair as u32;
                undecided += 1;
            }
        }
        // The last vector is filled up with a pair that exists.
        for column in [&mut self.bullets, &mut self.boxes, &mut self.rects] {
            column[all..all + LANES].fill(0);
        }
        if are_plain && scene.targets.rounded.is_empty() {
            dispatch!(level, simd => self.sweep_plain(simd, scene, all));
        } else {
            undecided = dispatch!(level, simd => self.sweep_rounded(simd, scene, all, are_plain, undecided));
        }
        for index in 0..undecided {
            self.sweep_one(scene, self.undecided[index] as usize);
        }
        for pair in count..all {
            let first = self.firsts[pair] as usize;
            self.times[first] = self.times[first].min(self.times[pair]);
        }
    }

    fn sweep_one(&mut self, scene: &Scene, pair: usize) {
        let mut sweep = scene.sweep(self.bullets[pair] as usize);
        sweep.test(self.rects[pair] as usize);
        self.times[pair] = sweep.time();
    }

    /// Adds a pair, from the index `next`, for each further box of a pair's bullet. It gives the index after them.
    #[inline(never)]
    fn add_further_boxes(&mut self, pair: usize, list: &BoxList, mut next: usize) -> usize {
        for further in list.first + 1..list.first + list.count {
            self.bullets[next] = self.bullets[pair];
            self.rects[next] = self.rects[pair];
            self.boxes[next] = further;
            self.firsts[next] = pair as u32;
            next += 1;
        }
        next
    }

    #[inline(always)]
    fn sweep_plain<S: Simd>(&mut self, simd: S, scene: &Scene, count: usize) {
        for first in (0..count.min(MAX_WITH_FURTHER)).step_by(LANES) {
            let times = self.lanes(simd, scene, first).sweep_plain(simd, scene);
            self.store(first, times);
        }
    }

    /// `are_plain` says whether all the bullets' boxes are. It adds to the list of `undecided` pairs, and gives their new
    /// number.
    #[inline(always)]
    fn sweep_rounded<S: Simd>(
        &mut self,
        simd: S,
        scene: &Scene,
        count: usize,
        are_plain: bool,
        mut undecided: usize,
    ) -> usize {
        for first in (0..count.min(MAX_WITH_FURTHER)).step_by(LANES) {
            let lanes = self.lanes(simd, scene, first);
            let (mut times, is_undecided) = lanes.sweep_rounded(simd, scene);
            if !are_plain {
                let pairs = counting_from(simd, first);
                undecided = append(&mut self.undecided, undecided, pairs, is_undecided & pairs.simd_lt(count as u32));
            } else if is_undecided.any_true() {
                let (plain, bits) = (lanes.sweep_plain(simd, scene), is_undecided.to_bitmask());
                times.0 = mask64x8::from_bitmask(simd, bits).select(plain.0, times.0);
                times.1 = mask64x8::from_bitmask(simd, bits >> (LANES / 2)).select(plain.1, times.1);
            }
            self.store(first, times);
        }
        undecided
    }

    #[inline(always)]
    fn lanes<S: Simd>(&self, simd: S, scene: &Scene, first: usize) -> PairLanes<'_, S> {
        PairLanes::new(simd, scene, [&self.bullets[first..], &self.boxes[first..], &self.rects[first..]])
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, first: usize, (low, high): Times<S>) {
        low.store_slice(&mut self.times[first..first + LANES / 2]);
        high.store_slice(&mut self.times[first + LANES / 2..first + LANES]);
    }

    /// Lists those of the first `count` pairs that have a time of contact.
    #[inline(always)]
    pub fn list_touching<'a, S: Simd>(&self, simd: S, count: usize, list: &'a mut PairColumn<u32>) -> &'a [u32] {
        let mut listed = 0;
        for first in (0..count.min(MAX_PAIRS)).step_by(LANES) {
            let pairs = counting_from(simd, first);
            listed = append(list, listed, pairs, !self.later_than(simd, first, f64::MAX) & pairs.simd_lt(count as u32));
        }
        &list[..listed]
    }

    /// The pairs from `first` whose time of contact is later than `time`, or that have none.
    #[inline(always)]
    pub fn later_than<S: Simd>(&self, simd: S, first: usize, time: f64) -> mask32x16<S> {
        let (low, high) = self.times[first..first + LANES].split_at(LANES / 2);
        let (low, high) = (f64x8::from_slice(simd, low).simd_gt(time), f64x8::from_slice(simd, high).simd_gt(time));
        mask32x16::from_bitmask(simd, low.to_bitmask() | high.to_bitmask() << (LANES / 2))
    }
}
