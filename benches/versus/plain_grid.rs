//! A baseline: the uniform grid that one would write first, of lists of boxes in a hash map.

#![allow(clippy::disallowed_types, reason = "this peer is the hash-map grid that people write")]

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use fnv::FnvHasher;
use glam::IVec2;
use hitframe_core::geom::Rect;

use crate::peers::{Pass, sweep_all};

pub fn settings() -> Vec<(String, Pass)> {
    [16.0, 32.0, 64.0].map(|side| (format!("cells of {side}"), grid(side))).into()
}

fn cells(rect: Rect, side: f32) -> impl Iterator<Item = IVec2> {
    let [first, last] = [rect.min, rect.max].map(|corner| (corner / side).floor().as_ivec2());
    (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
}

fn grid(side: f32) -> Pass {
    let mut lists = HashMap::<IVec2, Vec<usize>, BuildHasherDefault<FnvHasher>>::default();
    Box::new(move |bullets, shapes, targets, hits| {
        lists.values_mut().for_each(Vec::clear);
        for (index, &rect) in targets.rects().iter().enumerate() {
            cells(rect, side).for_each(|cell| lists.entry(cell).or_default().push(index));
        }
        sweep_all(bullets, shapes, targets, hits, |sweep| {
            cells(sweep.bounds(), side)
                .filter_map(|cell| lists.get(&cell))
                .flatten()
                .for_each(|&index| sweep.test(index));
        });
    })
}
