//! The loop around a peer's queries, which hands what they find to Hitframe's exact test.
//!
//! All of a peer's code that can be inlined is built for each level of SIMD, and runs at the level that the pass picks.

use fearless_simd::{Level, Simd, dispatch};
use hitframe_core::collide::{Hit, Sweep};
use hitframe_core::geom::Rect;

use crate::input::{Input, Setting};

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

    fn end_bullet(&mut self, bullet: usize);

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
    vec![Setting { name: format!("{name}, one by one"), finder: Box::new(one_by_one) }]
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
