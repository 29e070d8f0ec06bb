//! The things on the field: enemies, the ship, bullets and pick-ups.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, heading};
use hitframe_core::sprite::BoxKind;

use super::canvas::Stamp;
use super::sprite_remap::SpriteRemap;
use super::{Canvas, Paint, palette};
use crate::content::{Blend, BulletKind, Content, Layer};
use crate::sim::{Actor, Handle, Pool, Pose, Status, World};

/// From a flying thing to its shadow, away from the key light.
const SHADOW_OFFSET: Vec2 = vec2(20.0, 30.0);
const SHADOW_SIZE: f32 = 0.8;
const SHADOW: Paint = Paint::rgb(0x04081c);
const SHADOW_OPACITY: f32 = 0.34;
/// Of bullets, kept while they are drawn.
const STAMP_CACHE_SIZE: usize = 512;
/// On each tick after a hit.
const HIT_FLASH: [f32; 2] = [0.6, 0.2];

/// The world as it is drawn: `lag` ticks, from 0 to 1, before its newest state.
#[derive(Clone, Copy)]
pub struct FieldView<'a> {
    pub world: &'a World,
    pub content: &'a Content,
    pub remap: &'a SpriteRemap<'a>,
    pub lag: f32,
}

impl<'a> FieldView<'a> {
    fn lagging(self, pose: Pose<'a>, step: Vec2) -> Pose<'a> {
        Pose { placement: pose.placement.with_at(pose.placement.at - step * self.lag), ..pose }
    }

    fn ship(self) -> Option<Pose<'a>> {
        self.world
            .player()
            .ship_pose(self.content, self.world.ticks())
            .map(|pose| self.lagging(pose, self.world.player().step()))
    }

    fn actors_on(self, layer: Layer) -> impl Iterator<Item = (Handle, &'a Actor, Pose<'a>)> {
        // Those that lie under their owners come first, the last of them lowest.
        let is = move |under| {
            move |(_, actor): &(Handle, &Actor)| {
                let enemy = &self.content.enemies[actor.kind()];
                (enemy.layer, enemy.under) == (layer, under)
            }
        };
        let actors =
            self.world.enemies().iter().rev().filter(is(true)).chain(self.world.enemies().iter().filter(is(false)));
        actors.map(move |(handle, actor)| (handle, actor, self.lagging(actor.pose(self.content), actor.step())))
    }

    pub fn draw_actors(self, canvas: &mut Canvas, layer: Layer) {
        for (_, actor, pose) in self.actors_on(layer) {
            self.draw_pose(canvas, pose, actor.rotation(), palette::WHITE);
            // A hit adds the picture to itself. Turning it white would hide its animation under steady fire.
            let since_hit = actor.last_damaged().map_or(u32::MAX, |tick| self.world.ticks() - tick);
            if let Some(&strength) = HIT_FLASH.get(since_hit as usize) {
                let glow = palette::WHITE
                    .faded(strength * (0.25 + 0.75 * canvas.options.flash))
                    .flashed(Paint::rgb(0xffe8c0), 0.1)
                    .blended(Blend::Additive);
                self.draw_pose(canvas, pose, actor.rotation(), glow);
            }
        }
    }

    pub fn draw_shadows(self, canvas: &mut Canvas) {
        let cast = self.world.enemies();
        let mut shadow = |pose: Pose, rotation: Vec2, from_root: Vec2| {
            // A part's shadow shrinks toward its owner's, so that they stay joined.
            let at = pose.placement.at - from_root * (1.0 - SHADOW_SIZE) + SHADOW_OFFSET;
            let placement = pose.placement.with_at(at).with_scale(pose.placement.scale * SHADOW_SIZE);
            self.draw_pose(
                canvas,
                Pose { placement, ..pose },
                rotation,
                palette::WHITE.faded(SHADOW_OPACITY).flashed(SHADOW, 1.0),
            );
        };
        for (handle, actor, pose) in self.actors_on(Layer::Air) {
            let root = cast.with_owners(handle).last().unwrap_or(handle);
            shadow(pose, actor.rotation(), actor.at() - cast[root].at());
        }
        if let Some(pose) = self.ship() {
            shadow(pose, Vec2::X, Vec2::ZERO);
        }
    }

    /// Bullets of one kind and age look alike, so each look is worked out once.
    pub fn draw_bullets(self, canvas: &mut Canvas, pool: &Pool<BulletKind>, paint: Paint) {
        let mut looks = [None; STAMP_CACHE_SIZE];
        for (index, item) in pool.items().iter().enumerate() {
            let (kind, step) = (&self.content.bullets[item.kind()], pool.moves().step(index));
            let rotation = if kind.turns { step.normalize_or(Vec2::Y).perp() } else { Vec2::X };
            let at = pool.moves().end(index) - step * self.lag;
            let pose = || Pose::new(self.content, kind.shaped_clip.clip, item.age(), at, None);
            let presentation = &mut looks[(item.kind().index() * 101 + item.age() as usize) % STAMP_CACHE_SIZE];
            if !matches!(presentation, Some((key, _)) if *key == (item.kind(), item.age())) {
                *presentation = self.stamp(canvas, pose(), paint).map(|stamp| ((item.kind(), item.age()), stamp));
            }
            match presentation {
                Some((_, stamp)) => canvas.put(stamp, at, rotation),
                None => self.draw_pose(canvas, pose(), rotation, paint),
            }
        }
    }

    pub fn draw_pickups(self, canvas: &mut Canvas) {
        let pool = self.world.pickups();
        for (index, item) in pool.items().iter().enumerate() {
            let at = pool.moves().end(index) - pool.moves().step(index) * self.lag;
            let pose =
                Pose::new(self.content, self.content.pickups[item.kind()].shaped_clip.clip, item.age(), at, None);
            self.draw_pose(canvas, pose, Vec2::X, palette::WHITE);
        }
    }

    pub fn draw_ship(self, canvas: &mut Canvas) {
        let (player, interface) = (self.world.player(), &canvas.art.interface);
        if let Some(blast) = self.world.player().blast_pose(self.content) {
            let glare = palette::WHITE.faded(0.3 + 0.7 * canvas.options.flash);
            self.draw_pose(canvas, blast, Vec2::X, glare.blended(Blend::Additive));
        }
        let Some(pose) = self.ship() else { return };
        if let Some(blade) = self.world.player().blade_pose(self.content) {
            self.draw_pose(
                canvas,
                self.lagging(blade, player.step()),
                Vec2::X,
                palette::WHITE.blended(Blend::Additive),
            );
        }
        let struck = matches!(player.status(), Status::Struck(_));
        self.draw_pose(canvas, pose, Vec2::X, palette::WHITE.flashed(palette::RED, if struck { 0.8 } else { 0.0 }));
        // The shield blinks through its last second.
        if player.invulnerable_ticks() > 60 || player.invulnerable_ticks() % 10 >= 5 {
            canvas.sprite(interface.shield, self.world.ticks(), pose.placement.at, palette::WHITE);
        }
        if player.is_focused() {
            let spin = heading(self.world.ticks() as f32 * 2.0);
            canvas.transformed(interface.halo, 0, pose.placement.at, Vec2::ONE, spin, palette::WHITE);
        }
        if let Some(blade) = self.content.ships[player.ship()].blade.as_ref().filter(|_| player.blade_cooldown() > 0) {
            let left = Vec2::X * 26.0 * player.blade_cooldown() as f32 / blade.cooldown as f32;
            canvas
                .fill(Rect::around(pose.placement.at + Vec2::Y * 36.0, left + Vec2::Y * 2.0), palette::CYAN.faded(0.8));
        }
        if player.is_focused() || canvas.options.hurt_box {
            for (_, hurt) in pose.boxes_of(BoxKind::Hurt) {
                canvas.sprite(interface.hurt_marker, self.world.ticks(), hurt.center(), palette::WHITE);
            }
        }
    }

    /// One whose picture is gone is drawn as its boxes.
    fn draw_pose(self, canvas: &mut Canvas, pose: Pose, rotation: Vec2, paint: Paint) {
        if self.remap.clip(pose.clip).is_none() && paint.is_plain() {
            pose.boxes.iter().for_each(|hitbox| canvas.draw_box(hitbox.kind, hitbox.placed(pose.placement)));
        }
        self.stamp(canvas, pose, paint).inspect(|stamp| canvas.put(stamp, pose.placement.at, rotation));
    }

    fn stamp(self, canvas: &Canvas, pose: Pose, paint: Paint) -> Option<Stamp> {
        let (clip, today) = (self.remap.clip(pose.clip)?, canvas.art.content());
        let rescaled = today.sprites[clip.sprite].scale / self.content.sprites[pose.clip.sprite].scale;
        let frame = pose.frame_index.min(today.animation(clip).frames.len() - 1);
        canvas.stamp(clip, frame, pose.placement.scale * rescaled, paint)
    }
}
