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
    if !canvas.draw_copies(moves, |canvas, numbers| stamps.number_all(canvas, numbers).is_some()) {
        draw_one_by_one(canvas, field, pool, paint);
    }
}

/// For a pool in which a picture is gone or is split, or which shows more pictures than the shader has room for.
fn draw_one_by_one(canvas: &mut Canvas, field: FieldView, pool: &Pool<BulletKind>, paint: Paint) {
    let moves = pool.moves();
    for (index, item) in pool.items().iter().enumerate() {
        let pose = pose_of(field, pool, index, moves.end(index) - moves.step(index) * field.lag);
        let kind = &field.content.bullets[item.kind()];
        let rotation = if kind.turns { moves.rotation(index) } else { Vec2::X };
        field.draw_pose(
            canvas,
            Pose { placement: pose.placement.with_rotation(rotation), ..pose },
            paint.for_bullet(kind),
        );
    }
}

fn pose_of<'a>(field: FieldView<'a>, pool: &Pool<BulletKind>, index: usize, at: Vec2) -> Pose<'a> {
    let clip = field.content.bullets[pool.items()[index].kind()].shaped_clip.clip;
    Pose::new(field.content, clip, pool.age(index), at, None)
}

/// The stamps that one pool needs in one frame.
struct PoolStamps<'a> {
    field: FieldView<'a>,
    pool: &'a Pool<BulletKind>,
    paint: Paint,
    made: SmallVec<[Made; 64]>,
}

/// A stamp that the pool has already.
struct Made {
    kind: Id<BulletKind>,
    frame: usize,
    number: u32,
}

impl PoolStamps<'_> {
    /// Adds the number of each bullet's stamp, unless one has none.
    fn number_all(&mut self, canvas: &mut Canvas, numbers: &mut Vec<u32>) -> Option<()> {
        // No bullet has the likeness that fills the cache at first.
        let mut cache = [(u64::MAX, 0); 1 << CACHE_BITS];
        // The kind and the number of the last still picture that a chunk began with.
        let mut still = None;
        for (chunk, items) in self.pool.items().chunks(CHUNK).enumerate() {
            let kind = items[0].kind();
            let first = numbers.len();
            if still.is_none_or(|(known, _)| known != kind) && self.is_still(kind) {
                still = Some((kind, self.number(canvas, chunk * CHUNK)?));
            }
            if let Some((kind, number)) = still
                && items.iter().fold(true, |all, item| all & (item.kind() == kind))
            {
                numbers.resize(first + items.len(), number);
                continue;
            }
            numbers.resize(first + items.len(), 0);
            for (index, (number, item)) in numbers[first..].iter_mut().zip(items).enumerate() {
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
        let kind = self.pool.items()[index].kind();
        let pose = pose_of(self.field, self.pool, index, Vec2::ZERO);
        if let Some(made) = self.made.iter().find(|made| made.kind == kind && made.frame == pose.frame_index) {
            return Some(made.number);
        }
        let bullet = &self.field.content.bullets[kind];
        let stamp = self.field.stamp(canvas, pose, self.paint.for_bullet(bullet))?;
        let number = canvas.add_stamp(stamp, bullet.turns, 1.0 - self.field.lag)?;
        self.made.push(Made { kind, frame: pose.frame_index, number });
        Some(number)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use glam::{uvec2, vec2};

    use super::*;
    use crate::autopilot::Autopilot;
    use crate::content::Difficulty;
    use crate::formats::Assets;
    use crate::render::{DrawList, Offscreen};
    use crate::sim::{Setup, StartAt, World};
    use crate::view::sprite_remap::SpriteRemap;
    use crate::view::{Art, palette};

    #[test]
    #[ignore = "needs a graphics adapter"]
    fn copies_look_as_single_sprites_do_between_ticks_and_on_a_turned_screen() {
        let assets = Assets::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")).unwrap();
        let setup = Setup { stage: 4, at: StartAt::Boss, difficulty: Difficulty::Insane, ..Setup::default() };
        let (mut world, mut autopilot) = (World::new(assets.content.clone(), setup).unwrap(), Autopilot::default());
        let shows_both = |world: &World| {
            let turning = world.bullets().items().iter().filter(|item| world.content().bullets[item.kind()].turns);
            (10..world.bullets().len().saturating_sub(10)).contains(&turning.count())
        };
        while !shows_both(&world) {
            assert_eq!(world.outcome(), None, "the fight never showed bullets that turn beside some that do not");
            world.step(autopilot.controls(&world));
        }
        let (art, atlas) = Art::new(assets, world.stage_name()).unwrap();
        let remap = &SpriteRemap::new(&art, world.content());
        let field = FieldView { world: &world, content: world.content(), remap, lag: 0.3 };
        let mut offscreen = Offscreen::new(&atlas).unwrap();

        let [(copies, count), (singles, _)] = [draw_bullets, draw_one_by_one].map(|draw| {
            let (mut list, size) = (DrawList::default(), uvec2(700, 900));
            let mut canvas = Canvas::new(&art, &mut list, size);
            canvas.shake = vec2(3.0, -2.0);
            draw(&mut canvas, field, world.player().shots(), palette::CYAN.faded(0.5));
            canvas.fill(crate::content::FIELD, palette::INK.faded(0.3));
            draw(&mut canvas, field, world.bullets(), palette::WHITE);
            list.turn(size, true);
            (offscreen.draw(&list, uvec2(900, 700)).unwrap(), list.copies.numbers.len())
        });
        assert_eq!(count, world.bullets().len() + world.player().shots().len());
        let differing = copies.iter().zip(singles.iter()).filter(|(a, b)| a.abs_diff(**b) > 8).count();
        let bright = singles.iter().filter(|&&channel| channel > 100).count();
        assert!(bright > 1000 && differing * 100 < bright, "{differing} of {bright}");
    }
}
