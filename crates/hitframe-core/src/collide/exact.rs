//! The exact end of the pass, which tests many bullets together, in two rounds.
//!
//! Each bullet is first swept against its lowest candidate. Nothing can beat a hit on that at time 0, and in a crowd most
//! hits are such. Only the other bullets are asked for the rest of their candidates.

use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::Hit;
use super::further::{Further, FurtherPairs};
use super::lanes::{LANES, append, counting_from};
use super::pairs::{MAX_PAIRS, PairColumn, Pairs};
use super::scene::Scene;

/// Whatever a broad phase needs to find a bullet's further candidates again.
pub type Key = [u32; 3];

/// What a broad phase has found for one bullet.
#[derive(Clone, Copy)]
pub struct Found {
    /// The bullet's index in its pool.
    pub bullet: usize,
    /// A rect that no candidate is below. It need not be a candidate itself.
    pub lowest: u32,
    /// Whether there may be other candidates.
    pub has_further: bool,
    /// The broad phase gets this back if those are needed.
    pub key: Key,
}

/// The memory of an [`ExactTest`]. A bullet's *place* is its index among the bullets that wait.
#[repr(C)]
pub struct Waiting {
    /// Each bullet, with the earliest of its candidates that have been tested.
    earliest: Pairs,
    further: FurtherPairs,
    keys: [Key; MAX_PAIRS],
    has_further: PairColumn<u32>,
    /// The places that are left after a step.
    left: PairColumn<u32>,
}

impl Default for Waiting {
    fn default() -> Self {
        Self {
            earliest: Pairs::default(),
            further: FurtherPairs::default(),
            keys: [[0; _]; _],
            has_further: [0; _],
            left: [0; _],
        }
    }
}

/// Takes one bullet after another, and adds their hits to a list.
pub struct ExactTest<'a> {
    scene: &'a Scene<'a>,
    waiting: &'a mut Waiting,
    hits: &'a mut Vec<Hit>,
    count: usize,
}

impl<'a> ExactTest<'a> {
    #[inline(always)]
    pub(super) fn new(scene: &'a Scene<'a>, waiting: &'a mut Waiting, hits: &'a mut Vec<Hit>) -> Self {
        Self { scene, waiting, hits, count: 0 }
    }

    /// How many more bullets can be added before a flush.
    #[inline(always)]
    pub fn room(&self) -> usize {
        MAX_PAIRS - self.count
    }

    /// Adds a bullet if it is `wanted`, without branching. There must be room for it.
    #[inline(always)]
    pub fn add_if(&mut self, found: Found, wanted: bool) {
        let place = self.count;
        self.waiting.keys[place] = found.key;
        self.waiting.earliest.bullets[place] = found.bullet as u32;
        self.waiting.earliest.rects[place] = found.lowest;
        self.waiting.has_further[place] = found.has_further.into();
        self.count += usize::from(wanted);
    }

    /// Tests the bullets that wait. `list_further` is given some of them, each with its key, to add their candidates.
    #[inline(always)]
    pub fn flush<S: Simd>(&mut self, simd: S, list_further: impl FnMut(usize, Key, &mut Further)) {
        let count = std::mem::take(&mut self.count);
        if count > 0 {
            self.waiting.test(simd, self.scene, count, self.hits, list_further);
        }
    }
}

impl Waiting {
    /// Most passes of a real game find nothing, so this is kept out of their way.
    #[inline(never)]
    fn test<S: Simd>(
        &mut self,
        simd: S,
        scene: &Scene,
        count: usize,
        hits: &mut Vec<Hit>,
        list_further: impl FnMut(usize, Key, &mut Further),
    ) {
        simd.vectorize(
            #[inline(always)]
            || self.test_two_rounds(simd, scene, count.min(MAX_PAIRS), hits, list_further),
        );
    }

    #[inline(always)]
    fn test_two_rounds<S: Simd>(
        &mut self,
        simd: S,
        scene: &Scene,
        count: usize,
        hits: &mut Vec<Hit>,
        mut list_further: impl FnMut(usize, Key, &mut Further),
    ) {
        let Self { earliest, further, keys, has_further, left } = self;
        earliest.sweep(simd.level(), scene, count);

        let mut unsettled = 0;
        for first in (0..count).step_by(LANES) {
            let places = counting_from(simd, first);
            let is_open = u32x16::from_slice(simd, &has_further[first..first + LANES]).simd_ne(0)
                & earliest.later_than(simd, first, 0.0);
            unsettled = append(left, unsettled, places, is_open & places.simd_lt(count as u32));
        }
        let mut further = Further::new(simd.level(), scene, earliest, further);
        for &place in &left[..unsettled] {
            let place = place as usize % MAX_PAIRS;
            let bullet = further.start_bullet(place);
            list_further(bullet, keys[place], &mut further);
        }
        further.flush();

        let (earliest, owners) = (&*earliest, scene.targets.owners.as_slice());
        hits.extend(earliest.list_touching(simd, count, left).iter().map(|&place| {
            let place = place as usize % MAX_PAIRS;
            let [target, box_index] = owners[earliest.rects[place] as usize].map(|index| index as usize);
            Hit { bullet: earliest.bullets[place] as usize, target, box_index, time: earliest.times[place] as f32 }
        }));
    }
}
