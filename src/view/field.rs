//! The things on the field: enemies, the ship, bullets and pick-ups.

use glam::{Vec2, vec2};

use super::{Canvas, Paint, palette};
use crate::content::{Blend, BoxKind, BulletKind, Content, Layer};
use crate::geom::{Placement, heading};
use crate::sim::{Actor, Handle, Pool, Pose, Status, World};

/// From a flying thing to its shadow, away from the key light.
const SHADOW_OFFSET: Vec2 = vec2(20.0, 30.0);
const SHADOW_SIZE: f32 = 0.8;
const SHADOW: Paint = Paint::rgb(0x04081c);
const SHADOW_OPACITY: f32 = 0.34;
/// On each tick after a hit.
const HIT_FLASH: [f32; 2] = [0.6, 0.2];

/// The world as it is drawn: `lag` ticks, from 0 to 1, before its newest state.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub world: &'a World,
    pub content: &'a Content,
    pub lag: f32,
}

impl<'a> Field<'a> {
    fn lagging(self, pose: Pose<'a>, step: Vec2) -> Pose<'a> {
        Pose { placement: Placement { at: pose.placement.at - step * self.lag, ..pose.placement }, ..pose }
    }

    fn ship(self) -> Option<Pose<'a>> {
        self.world.ship_pose(self.content).map(|pose| self.lagging(pose, self.world.player.step))
    }

    fn actors_on(self, layer: Layer) -> impl Iterator<Item = (Handle, &'a Actor, Pose<'a>)> {
        let actors = self.world.cast.iter().filter(move |(_, actor)| self.content.enemies[actor.kind].layer == layer);
        actors.map(move |(handle, actor)| (handle, actor, self.lagging(actor.pose(self.content), actor.step)))
    }

    pub fn draw_actors(self, canvas: &mut Canvas, layer: Layer) {
        for (_, actor, pose) in self.actors_on(layer) {
            draw_pose(canvas, pose, actor.rotation(), palette::WHITE);
            // A hit adds the picture to itself. Turning it white would hide its animation under steady fire.
            let since_hit = actor.last_damaged.map_or(u32::MAX, |tick| self.world.ticks - tick);
            if let Some(&strength) = HIT_FLASH.get(since_hit as usize) {
                let glow = palette::WHITE.faded(strength).flashed(Paint::rgb(0xffe8c0), 0.1).blended(Blend::Additive);
                draw_pose(canvas, pose, actor.rotation(), glow);
            }
        }
    }

    pub fn draw_shadows(self, canvas: &mut Canvas) {
        let cast = &self.world.cast;
        let mut shadow = |pose: Pose, rotation: Vec2, from_root: Vec2| {
            // A part's shadow shrinks toward its owner's, so that they stay joined.
            let at = pose.placement.at - from_root * (1.0 - SHADOW_SIZE) + SHADOW_OFFSET;
            let placement = Placement { at, scale: pose.placement.scale * SHADOW_SIZE };
            draw_pose(
                canvas,
                Pose { placement, ..pose },
                rotation,
                palette::WHITE.faded(SHADOW_OPACITY).flashed(SHADOW, 1.0),
            );
        };
        for (handle, actor, pose) in self.actors_on(Layer::Air) {
            let root = cast.lineage(handle).last().unwrap_or(handle);
            shadow(pose, actor.rotation(), actor.at - cast[root].at);
        }
        if let Some(pose) = self.ship() {
            shadow(pose, Vec2::X, Vec2::ZERO);
        }
    }

    pub fn draw_bullets(self, canvas: &mut Canvas, pool: &Pool<BulletKind>, paint: Paint) {
        for (index, item) in pool.items.iter().enumerate() {
            let (kind, step) = (&self.content.bullets[item.kind], pool.moves.step(index));
            let rotation = if kind.turns { step.normalize_or(Vec2::Y).perp() } else { Vec2::X };
            canvas.turned(
                kind.flipbook.clip,
                item.age,
                pool.moves.end(index) - step * self.lag,
                Vec2::ONE,
                rotation,
                paint,
            );
        }
    }

    pub fn draw_pickups(self, canvas: &mut Canvas) {
        let pool = &self.world.pickups;
        for (index, item) in pool.items.iter().enumerate() {
            let at = pool.moves.end(index) - pool.moves.step(index) * self.lag;
            canvas.sprite(self.content.pickups[item.kind].flipbook.clip, item.age, at, palette::WHITE);
        }
    }

    pub fn draw_ship(self, canvas: &mut Canvas) {
        let (player, skin) = (&self.world.player, &canvas.art.skin);
        if let Some(blast) = self.world.blast_pose(self.content) {
            draw_pose(canvas, blast, Vec2::X, palette::WHITE.blended(Blend::Additive));
        }
        let Some(pose) = self.ship() else { return };
        let struck = matches!(player.status, Status::Struck(_));
        draw_pose(canvas, pose, Vec2::X, palette::WHITE.flashed(palette::RED, if struck { 0.8 } else { 0.0 }));
        // The shield blinks through its last second.
        if player.safety > 60 || player.safety % 10 >= 5 {
            canvas.sprite(skin.shield, self.world.ticks, pose.placement.at, palette::WHITE);
        }
        if player.focused {
            let spin = heading(self.world.ticks as f32 * 2.0);
            canvas.turned(skin.halo, 0, pose.placement.at, Vec2::ONE, spin, palette::WHITE);
            for (_, hurt) in pose.boxes_of(BoxKind::Hurt) {
                canvas.sprite(skin.core, self.world.ticks, hurt.center(), palette::WHITE);
            }
        }
    }
}

fn draw_pose(canvas: &mut Canvas, pose: Pose, rotation: Vec2, paint: Paint) {
    canvas.frame(pose.clip, pose.frame_index, pose.placement, rotation, paint);
}
