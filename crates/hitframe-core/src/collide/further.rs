//! The second round of the exact test: bullets against the candidates that follow their lowest.

use std::hint::select_unpredictable;

use fearless_simd::{Level, Simd, dispatch, mask32x16, u32x16};

use super::lanes::{LANES, append};
use super::pairs::{MAX_PAIRS, PairColumn, Pairs};
use super::scene::Scene;

#[repr(C)]
pub struct FurtherPairs {
    pairs: Pairs,
    /// The place of each pair's bullet among the bullets that wait.
    places: PairColumn<u32>,
    touching: PairColumn<u32>,
}

impl Default for FurtherPairs {
    fn default() -> Self {
        Self { pairs: Pairs::default(), places: [0; _], touching: [0; _] }
    }
}

/// Takes the candidates of one bullet after another. They may come in any order, and more than once.
pub struct Further<'a> {
    level: Level,
    scene: &'a Scene<'a>,
    earliest: &'a mut Pairs,
    further: &'a mut FurtherPairs,
    count: usize,
    /// The place and the index of the bullet whose candidates come now.
    place: u32,
    bullet: u32,
}

impl<'a> Further<'a> {
    #[inline(always)]
    pub(super) fn new(
        level: Level,
        scene: &'a Scene<'a>,
        earliest: &'a mut Pairs,
        further: &'a mut FurtherPairs,
    ) -> Self {
        Self { level, scene, earliest, further, count: 0, place: 0, bullet: 0 }
    }

    /// Goes on to the bullet at a place, and gives its index.
    #[inline(always)]
    pub(super) fn start_bullet(&mut self, place: usize) -> usize {
        self.place = place as u32;
        self.bullet = self.earliest.bullets[place];
        self.bullet as usize
    }

    /// Adds a candidate if it is `wanted`, without branching.
    #[inline(always)]
    pub fn add_if(&mut self, rect: usize, wanted: bool) {
        let next = self.make_room();
        self.further.places[next] = self.place;
        self.further.pairs.bullets[next] = self.bullet;
        self.further.pairs.rects[next] = rect as u32;
        self.count = next + usize::from(wanted);
    }

    /// Adds the `wanted` lanes as candidates.
    #[inline(always)]
    pub fn add_lanes<S: Simd>(&mut self, rects: u32x16<S>, wanted: mask32x16<S>) {
        let next = self.make_room();
        self.further.places[next..next + LANES].fill(self.place);
        self.further.pairs.bullets[next..next + LANES].fill(self.bullet);
        self.count = append(&mut self.further.pairs.rects, next, rects, wanted);
    }

    /// Adds a candidate if the bullet hits it at time 0, and says whether it does. No higher rect can beat such a hit, and
    /// in a heap of boxes a bullet soon comes to one.
    #[inline(always)]
    pub(super) fn add_if_hit_at_once(&mut self, rect: usize) -> bool {
        let mut sweep = self.scene.sweep(self.bullet as usize);
        sweep.test(rect);
        self.add_if(rect, sweep.time() == 0.0);
        sweep.time() == 0.0
    }

    /// Gives the index of the next pair, which has room for a vector.
    #[inline(always)]
    fn make_room(&mut self) -> usize {
        if self.count <= MAX_PAIRS - LANES {
            return self.count;
        }
        self.flush();
        0
    }

    #[inline(always)]
    pub(super) fn flush(&mut self) {
        if self.count > 0 {
            self.further.keep_earlier(self.level, self.scene, self.count, self.earliest);
            self.count = 0;
        }
    }
}

impl FurtherPairs {
    /// Sweeps the first `count` pairs, and keeps each that is its bullet's earliest.
    #[inline(never)]
    fn keep_earlier(&mut self, level: Level, scene: &Scene, count: usize, earliest: &mut Pairs) {
        self.pairs.sweep(level, scene, count);
        for &pair in dispatch!(level, simd => self.pairs.list_touching(simd, count, &mut self.touching)) {
            let pair = pair as usize % MAX_PAIRS;
            let place = self.places[pair] as usize % MAX_PAIRS;
            let (new, old) = (contact(&self.pairs, pair), contact(earliest, place));
            let earlier = select_unpredictable(new < old, new, old);
            earliest.times[place] = f64::from_bits((earlier >> 64) as u64);
            earliest.rects[place] = earlier as u32;
        }
    }
}

/// The bits of a pair's time, which are in the order of the times, and below them its rect. The least is the hit that wins.
#[inline(always)]
fn contact(pairs: &Pairs, index: usize) -> u128 {
    u128::from(pairs.times[index].to_bits()) << 64 | u128::from(pairs.rects[index])
}
