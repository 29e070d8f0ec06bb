//! Where most bullets are out of reach, the others are copied together, and only those are probed.

use fearless_simd::Simd;

use super::ShapeId;
use super::batch::{BATCH, Column};
use super::bits::ones;
use super::lanes::LANES;
use super::reach::{Reach, WORD};
use super::scene::{Columns, Origin};

/// Up to a batch of bullets.
#[repr(C, align(64))]
pub struct Shortlist {
    x: Column<f32>,
    y: Column<f32>,
    dx: Column<f32>,
    dy: Column<f32>,
    /// Their indices in the pool.
    bullets: Column<u32>,
    ids: Column<ShapeId>,
}

impl Default for Shortlist {
    fn default() -> Self {
        Self { x: [0.0; _], y: [0.0; _], dx: [0.0; _], dy: [0.0; _], bullets: [0; _], ids: [ShapeId::default(); _] }
    }
}

impl Shortlist {
    /// Takes the bullets that are within reach from the place `next` on, and moves `next` past those that it has read.
    #[inline(always)]
    pub fn fill<'a, S: Simd>(&'a mut self, simd: S, all: Columns<S>, reach: Reach, next: &mut usize) -> Columns<'a, S> {
        let mut count = 0;
        while *next < all.len() && count + WORD <= BATCH {
            for bit in ones(reach.word(simd, all.x, all.y, *next)) {
                self.bullets[count] = (*next + bit) as u32;
                count += 1;
            }
            *next += WORD;
        }
        for index in 0..count {
            let place = self.bullets[index] as usize;
            self.x[index] = all.x[place];
            self.y[index] = all.y[place];
            self.dx[index] = all.dx[place];
            self.dy[index] = all.dy[place];
            self.ids[index] = all.ids[place];
            self.bullets[index] = all.bullet(place) as u32;
        }
        // A short list is filled up to a vector with bullets that are nowhere.
        let length = count.max(LANES);
        self.x[count..length].fill(f32::NAN);
        self.ids[count..length].fill(all.ids[0]);
        let [x, y, dx, dy] = [&self.x, &self.y, &self.dx, &self.dy].map(|column| &column[..length]);
        Columns { x, y, dx, dy, ids: &self.ids[..length], origin: Origin::Listed(&self.bullets), moved: all.moved }
    }
}
