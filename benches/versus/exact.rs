//! The loop around a peer's queries, which hands what they find to Hitframe's exact test.
//!
//! All of a peer's code that can be inlined is built for each level of SIMD, and runs at the level that the pass picks.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use hitframe_core::collide::{Collider, ExactTest, Found, Hit, Scene, Sweep};
use hitframe_core::geom::Rect;

use crate::input::{Input, Setting};

/// The bullets that wait are tested once they have this many candidates between them.
const ENOUGH_CANDIDATES: usize = 4096;

/// A peer's or a baseline's way to find the boxes that each bullet may hit.
pub trait BroadPhase: Sized + 'static {
    /// Builds the index, and offers each bullet's candidates to `exact`.
    fn search<S: Simd>(&mut self, simd: S, input: &Input, exact: &mut impl Exact);
}

/// Takes one bullet's candidates after another's.
pub trait Exact {
    /// Offers a rect, which is a candidate if it `overlaps` the bounds of the bullet's move.
    fn offer(&mut self, bullet: usize, rect: usize, overlaps: bool);

    /// Whether the bullet is known to hit at time 0, so that no higher rect can win.
    fn is_settled(&self) -> bool;

    /// Ends a bullet whose rects came in any order.
    fn end_bullet(&mut self, bullet: usize);

    /// Ends a bullet whose rects came in rising order.
    #[inline(always)]
    fn end_rising_bullet(&mut self, bullet: usize) {
        self.end_bullet(bullet);
    }

    /// Offers rects that come in rising order.
    #[inline(always)]
    fn offer_rising(&mut self, bullet: usize, bounds: Rect, all: &[Rect], rects: impl Iterator<Item = usize>) {
        for rect in rects {
            let overlaps = bounds.overlaps(all[rect]);
            self.offer(bullet, rect, overlaps);
            if overlaps && self.is_settled() {
                return;
            }
        }
    }
}

/// A setting for each form of the exact test.
pub fn settings<B: BroadPhase>(name: &str, make: impl Fn() -> B) -> Vec<Setting> {
    let level = Level::new();
    let mut broad = make();
    let one_by_one = move |input: &Input, hits: &mut Vec<Hit>| {
        dispatch!(level, simd => broad.search(simd, input, &mut OneByOne { input: *input, sweep: None, hits }));
    };
    let (mut broad, mut collider, mut rects) = (make(), Collider::default(), Vec::new());
    let in_vectors = move |input: &Input, hits: &mut Vec<Hit>| {
        rects.resize(rects.len().max(ENOUGH_CANDIDATES + 2 * input.targets.rects().len()), 0);
        dispatch!(level, simd => {
            let scene = Scene::new(input.bullets, input.shapes, input.targets);
            let test = collider.exact_test(&scene, hits);
            let mut exact = InVectors { simd, test, rects: &mut rects, own: 0..0 };
            broad.search(simd, input, &mut exact);
            exact.flush();
        });
    };
    vec![
        Setting { name: format!("{name}, tested one by one"), finder: Box::new(one_by_one) },
        Setting { name: format!("{name}, tested in vectors"), finder: Box::new(in_vectors) },
    ]
}

/// Gathers the candidates without branching, and sweeps those of many bullets together, just as the pass does.
struct InVectors<'a, S> {
    simd: S,
    test: ExactTest<'a>,
    /// The candidates of the bullets that wait, each with its lowest first.
    rects: &'a mut [u32],
    /// The candidates of the bullet that has not ended yet.
    own: Range<usize>,
}

impl<S: Simd> InVectors<'_, S> {
    #[inline(always)]
    fn flush(&mut self) {
        let rects = &*self.rects;
        self.test.flush(
            self.simd,
            #[inline(always)]
            |_, [start, end, _], further| {
                for &rect in &rects[start as usize + 1..end as usize] {
                    further.add_if(rect as usize, true);
                }
            },
        );
        self.own = 0..0;
    }
}

impl<S: Simd> Exact for InVectors<'_, S> {
    #[inline(always)]
    fn offer(&mut self, _: usize, rect: usize, overlaps: bool) {
        self.rects[self.own.end] = rect as u32;
        self.own.end += usize::from(overlaps);
    }

    #[inline(always)]
    fn is_settled(&self) -> bool {
        false
    }

    #[inline(always)]
    fn end_bullet(&mut self, bullet: usize) {
        if let [lowest, others @ ..] = &mut self.rects[self.own.clone()] {
            for other in others {
                (*lowest, *other) = ((*lowest).min(*other), (*lowest).max(*other));
            }
            self.end_rising_bullet(bullet);
        }
    }

    #[inline(always)]
    fn end_rising_bullet(&mut self, bullet: usize) {
        let Range { start, end } = self.own;
        let found = Found {
            bullet,
            lowest: self.rects[start],
            has_further: end > start + 1,
            key: [start as u32, end as u32, 0],
        };
        self.test.add_if(found, end > start);
        self.own.start = end;
        if self.test.room() == 0 || end >= ENOUGH_CANDIDATES {
            self.flush();
        }
    }
}

/// Sweeps each candidate as it comes. A bullet that has none sets nothing up.
struct OneByOne<'a> {
    input: Input<'a>,
    sweep: Option<Sweep<'a>>,
    hits: &'a mut Vec<Hit>,
}

impl Exact for OneByOne<'_> {
    #[inline(always)]
    fn offer(&mut self, bullet: usize, rect: usize, overlaps: bool) {
        if overlaps {
            let Input { bullets, shapes, targets, .. } = self.input;
            match &mut self.sweep {
                Some(sweep) => sweep.test(rect),
                None => self.sweep.insert(Sweep::new(bullet, bullets, shapes, targets)).test(rect),
            }
        }
    }

    #[inline(always)]
    fn is_settled(&self) -> bool {
        matches!(&self.sweep, Some(sweep) if matches!(sweep.hit(), Some(Hit { time: 0.0, .. })))
    }

    #[inline(always)]
    fn end_bullet(&mut self, _: usize) {
        if let Some(sweep) = &self.sweep {
            self.hits.extend(sweep.hit());
            self.sweep = None;
        }
    }
}
