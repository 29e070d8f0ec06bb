//! The small whole numbers, *quanta*, in which the rough tests compare bullets with boxes.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;
use glam::{IVec2, Vec2};

use super::lanes::Rects;
use crate::geom::Rect;

/// Takes places in an area to quanta. Every step of it keeps their order, and boxes and bullets go through the same
/// steps. So however the steps round, two rectangles that overlap in the area share a quantum.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quanta {
    pub area: Rect,
    /// The place of quantum 0.
    pub origin: Vec2,
    /// Quanta to a world unit.
    pub scale: Vec2,
}

/// The first and the last quantum of a rectangle in each lane.
#[derive(Clone, Copy)]
pub struct Spans<S: Simd> {
    pub left: i32x16<S>,
    pub top: i32x16<S>,
    pub right: i32x16<S>,
    pub bottom: i32x16<S>,
}

impl Quanta {
    /// The first and the last quantum of the part of a rectangle that is in the area. There must be such a part.
    #[inline(always)]
    pub fn span(&self, rect: Rect) -> [IVec2; 2] {
        let Rect { min, max } = rect.intersection(self.area);
        [((min - self.origin) * self.scale).as_ivec2(), ((max - self.origin) * self.scale).as_ivec2()]
    }

    /// Does as [`Self::span`] does, in each lane. A lane that lies outside the area gets numbers that mean nothing.
    #[inline(always)]
    pub fn spans<S: Simd>(&self, Rects { min, max }: Rects<S>) -> Spans<S> {
        let Self { area, origin, scale } = *self;
        Spans {
            left: ((min.x.max(area.min.x) - origin.x) * scale.x).to_int(),
            top: ((min.y.max(area.min.y) - origin.y) * scale.y).to_int(),
            right: ((max.x.min(area.max.x) - origin.x) * scale.x).to_int(),
            bottom: ((max.y.min(area.max.y) - origin.y) * scale.y).to_int(),
        }
    }
}
