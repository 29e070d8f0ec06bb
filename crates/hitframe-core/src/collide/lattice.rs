//! Chooses the whole-number coordinates, *quanta*, in which the broad phase works for one tick.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, i32x4};
use glam::{IVec2, Vec2, Vec4, Vec4Swizzles};

use super::{Bullets, Shapes, Targets};
use crate::geom::Rect;

/// A cell is `1 << CELL_BITS` quanta a side.
pub const CELL_BITS: u32 = 7;
pub const CELL: i32 = 1 << CELL_BITS;
/// The longest side, in quanta, of an ordinary bullet's swept bounds. With a cell it fits in a byte.
const MAX_SWEEP: f32 = 120.0;
/// Covers the rounding of `f32` sums, as a share of the largest coordinate.
const ROUNDING: f32 = 1.0 / (1 << 20) as f32;
const SAMPLES: usize = 32;
/// The number of boxes whose index still fits in the cache.
const FITS_IN_CACHE: usize = 1000;

/// An *ordinary* bullet has a shape within `back` and `ahead` of its position, and a step within `longest_step`.
/// It is tested against one cell: that of the top-left end of its move. Any other searches all the cells it crosses.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lattice {
    /// The world position of quantum 0.
    pub origin: Vec2,
    /// Quanta to a world unit.
    pub scale: Vec2,
    /// Quanta from the origin, at and beyond which an ordinary bullet reaches no target.
    pub extent: IVec2,
    /// The longest step of an ordinary bullet, in world units.
    pub longest_step: Vec2,
    pub back: IVec2,
    pub ahead: IVec2,
    /// How far up and left of a box an ordinary bullet's move can start and still touch it.
    pub lead: IVec2,
    /// Boxes grow by this many world units, to cover rounding.
    slack: Vec2,
}

impl Lattice {
    /// Chooses the lattice for a scene, which must have a bullet and a box.
    pub fn fit(bullets: &Bullets, shapes: &Shapes, targets: &Targets) -> Self {
        let (shape, longest_step) = ordinary_bullet(bullets, shapes, targets.moved);
        let sweep = shape.size() + longest_step;
        let bounds = targets.bounds.inflated(sweep);
        let slack = (bounds.min.abs().max(bounds.max.abs()) + targets.moved.abs()) * ROUNDING;
        // Cells no smaller than the boxes keep the number of entries in proportion to the number of boxes.
        let squares: Vec2 = targets.rects.iter().map(|rect| rect.size() * rect.size()).sum();
        let typical_box = (squares / targets.rects.len() as f32).map(f32::sqrt) * 0.75;
        // Larger cells pay when there are few bullets to a box, so that entering the boxes is most of the work, and
        // when the table outgrows the cache.
        let least = if targets.rects.len() > FITS_IN_CACHE { 1.4 } else { 1.0 };
        let coarser = (8.0 * targets.rects.len() as f32 / bullets.len() as f32).sqrt().clamp(least, 2.0);
        let scale =
            1.0 / ((sweep / MAX_SWEEP).max(typical_box / CELL as f32) * coarser).max(slack).max(Vec2::splat(1e-12));

        let whole = |length: Vec2| (length * scale).as_ivec2() + 1;
        let (back, ahead) = (whole(-shape.min), whole(shape.max));
        let lead = ahead + whole(longest_step) + 1;
        let origin = targets.bounds.min - (lead + 4).as_vec2() / scale;
        let extent = whole(targets.bounds.max - origin) + back + 4;
        Self { origin, scale, extent, longest_step, back, ahead, lead, slack }
    }

    /// The first and last quanta that a rectangle may touch, within the extent.
    #[inline(always)]
    pub fn quantise<S: Simd>(&self, simd: S, rect: Rect) -> [IVec2; 2] {
        let both = |min: Vec2, max: Vec2| f32x4::from_slice(simd, &[min.x, min.y, max.x, max.y]);
        let twice = |pair: Vec2| both(pair, pair);
        let quanta =
            (both(rect.min, rect.max) + both(-self.slack, self.slack) - twice(self.origin)) * twice(self.scale);
        let whole: i32x4<S> = quanta.max_precise(0.0).min(twice(self.extent.as_vec2())).to_int();
        [IVec2::new(whole[0], whole[1]), IVec2::new(whole[2], whole[3])]
    }

    /// Added to a place in a cell, so that the sides of every ordinary bullet there lie between -127 and 127.
    #[inline]
    pub fn bias(&self) -> IVec2 {
        self.back - (CELL - 1)
    }
}

/// The bounds of shape and step that most bullets keep within, judged from a sample.
///
/// A few lasers or very fast bullets are left out, or they would coarsen the grid for all the rest.
fn ordinary_bullet(bullets: &Bullets, shapes: &Shapes, moved: Vec2) -> (Rect, Vec2) {
    let count = bullets.len().min(SAMPLES);
    let sample = (0..count).map(|i| i * bullets.len() / count).map(|bullet| {
        let shape = shapes.bounds(bullets.shape(bullet));
        (Vec4::from((-shape.min, shape.max)), (bullets.step(bullet) - moved).abs())
    });
    let length = |(sides, step): (Vec4, Vec2)| sides.abs().max_element() * 2.0 + step.x + step.y;
    let mut lengths = [0.0; SAMPLES];
    lengths.iter_mut().zip(sample.clone()).for_each(|(slot, bullet)| *slot = length(bullet));
    let (_, upper_quartile, _) = lengths[..count].select_nth_unstable_by(count * 3 / 4, f32::total_cmp);
    let longest = (*upper_quartile * 2.0).min(1e12);
    let (sides, step) = sample
        .filter(|&(sides, step)| sides.is_finite() && length((sides, step)) <= longest)
        .fold((Vec4::ZERO, Vec2::ZERO), |most, (sides, step)| (most.0.max(sides), most.1.max(step)));
    // A sample seldom holds the very largest shape, or the very longest step on either axis.
    let (sides, step) = (sides * 1.125, step.max_element() * 1.25);
    (Rect { min: -sides.xy(), max: sides.zw() }, Vec2::splat(step))
}
