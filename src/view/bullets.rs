//! Draws a pool of bullets, as copies of a few stamps.

use glam::Vec2;
use hitframe_core::sprite::Id;
use smallvec::SmallVec;

use super::field::FieldView;
use super::{Canvas, Paint};
use crate::content::BulletKind;
use crate::sim::{Pool, Pose};

/// The stamps of `1 << CACHE_BITS` pairs of a kind and an age are remembered while a pool is drawn.
const CACHE_BITS: u32 = 10;
/// 2^64 over the golden ratio. The high bits of a product with it depend on every bit of the other factor.
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
/// So many bullets in a row are checked at once for showing the same still picture.
const CHUNK: usize = 64;

pub fn draw_bullets(canvas: &mut Canvas, field: FieldView, pool: &Pool<BulletKind>, paint: Paint) {
    if pool.is_empty() {
        return;
    }
    let mut stamps = PoolStamps { field, pool, paint, made: SmallVec::new() };
    let (moves, _) = pool.moves().columns();
    if canvas.draw_copies(moves, |canvas, numbers| stamps.number_all(canvas, numbers).is_some()) {
        return;
    }
    // A picture is gone or is split, or the pool shows more pictures than the shader has room for.
    for (index, item) in pool.items().iter().enumerate() {
        let moves = pool.moves();
        let pose = stamps.pose(index, moves.end(index) - moves.step(index) * field.lag);
        let rotation = if field.content.bullets[item.kind()].turns { moves.rotation(index) } else { Vec2::X };
        field.draw_pose(canvas, Pose { placement: pose.placement.with_rotation(rotation), ..pose }, paint);
    }
}

/// The stamps that one pool needs in one frame.
struct PoolStamps<'a> {
    field: FieldView<'a>,
    pool: &'a Pool<BulletKind>,
    paint: Paint,
    /// The kind and the frame of each stamp so far, with its number.
    made: SmallVec<[((Id<BulletKind>, usize), u32); 64]>,
}

impl<'a> PoolStamps<'a> {
    /// Writes the number of each bullet's stamp, unless one has none.
    fn number_all(&mut self, canvas: &mut Canvas, numbers: &mut [u32]) -> Option<()> {
        // No bullet has the likeness that fills the cache at first.
        let mut cache = [(u64::MAX, 0); 1 << CACHE_BITS];
        for (chunk, (numbers, items)) in numbers.chunks_mut(CHUNK).zip(self.pool.items().chunks(CHUNK)).enumerate() {
            let kind = items[0].kind();
            if self.is_still(kind) && items.iter().fold(true, |all, item| all & (item.kind() == kind)) {
                numbers.fill(self.number(canvas, chunk * CHUNK)?);
                continue;
            }
            for (index, (number, item)) in numbers.iter_mut().zip(items).enumerate() {
                let cached = &mut cache[(item.likeness().wrapping_mul(MIXER) >> (u64::BITS - CACHE_BITS)) as usize];
                if cached.0 != item.likeness() {
                    *cached = (item.likeness(), self.number(canvas, chunk * CHUNK + index)?);
                }
                *number = cached.1;
            }
        }
        Some(())
    }

    fn is_still(&self, kind: Id<BulletKind>) -> bool {
        let content = self.field.content;
        content.animation(content.bullets[kind].shaped_clip.clip).frames.len() == 1
    }

    #[inline(never)]
    fn number(&mut self, canvas: &mut Canvas, index: usize) -> Option<u32> {
        let (kind, pose) = (self.pool.items()[index].kind(), self.pose(index, Vec2::ZERO));
        if let Some(&(_, number)) = self.made.iter().find(|(shown, _)| *shown == (kind, pose.frame_index)) {
            return Some(number);
        }
        let stamp = self.field.stamp(canvas, pose, self.paint)?;
        let number = canvas.add_stamp(stamp, self.field.content.bullets[kind].turns, 1.0 - self.field.lag)?;
        self.made.push(((kind, pose.frame_index), number));
        Some(number)
    }

    fn pose(&self, index: usize, at: Vec2) -> Pose<'a> {
        let content = self.field.content;
        let clip = content.bullets[self.pool.items()[index].kind()].shaped_clip.clip;
        Pose::new(content, clip, self.pool.age(index), at, None)
    }
}
