//! Draws the things on the field: enemies, ships, pods and pick-ups.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, heading, rotation_of};
use hitframe_core::sprite::BoxKind;

use super::canvas::Stamp;
use super::players::{color_among, player_name, tint_of};
use super::sprite_remap::SpriteRemap;
use super::strikes::draw_charge;
use super::{BoxColor, Canvas, Paint, TextStyle, palette};
use crate::content::{Blend, Content, Layer};
use crate::sim::{Actor, Handle, Player, Pose, Status, World};

/// A flying thing's shadow lies this far from it, away from the key light.
const SHADOW_OFFSET: Vec2 = vec2(20.0, 30.0);
const SHADOW_SIZE: f32 = 0.8;
const SHADOW: Paint = Paint::rgb(0x04081c);
const SHADOW_OPACITY: f32 = 0.34;
/// The colour that a shaded enemy fades toward.
const SHADE: Paint = Paint::rgb(0x101a2c);
/// The width of the rim by which two ships are told apart.
const RIM_WIDTH: f32 = 1.8;
/// The strength of an enemy's glow on each tick after a hit.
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
    /// Moves a pose back along its last step, to where it is at the moment that is drawn.
    fn lagging(self, pose: Pose<'a>, step: Vec2) -> Pose<'a> {
        Pose { placement: pose.placement.with_at(pose.placement.at - step * self.lag), ..pose }
    }

    fn ship_pose(self, player: &Player) -> Option<Pose<'a>> {
        let pose = player.ship_pose(self.content, self.world.ticks())?;
        Some(self.lagging(pose, player.step()))
    }

    fn pod_poses(self, player: &Player) -> impl Iterator<Item = Pose<'a>> {
        player.pods().iter().map(move |pod| self.lagging(pod.pose(self.content, self.world.ticks()), pod.step()))
    }

    fn actors_on(self, layer: Layer) -> impl Iterator<Item = (Handle, &'a Actor, Pose<'a>)> {
        // Parts that lie under their owners come first, the last of them lowest.
        let is_on_layer = move |under| {
            move |(_, actor): &(Handle, &Actor)| {
                let enemy = &self.content.enemies[actor.kind()];
                (enemy.layer, enemy.under) == (layer, under)
            }
        };
        let actors = self
            .world
            .enemies()
            .iter()
            .rev()
            .filter(is_on_layer(true))
            .chain(self.world.enemies().iter().filter(is_on_layer(false)));
        actors.map(move |(handle, actor)| (handle, actor, self.actor_pose(actor)))
    }

    #[inline(always)]
    fn actor_pose(self, actor: &Actor) -> Pose<'a> {
        let pose = self.lagging(actor.pose(self.content), actor.step());
        let rotation = rotation_of(-actor.turn() * self.lag).rotate(pose.placement.rotation);
        Pose { placement: pose.placement.with_rotation(rotation), ..pose }
    }

    pub fn draw_actors(self, canvas: &mut Canvas, layer: Layer) {
        for (_, actor, pose) in self.actors_on(layer) {
            self.draw_pose(canvas, pose, palette::WHITE.flashed(SHADE, self.content.enemies[actor.kind()].shade));
            // A hit adds the picture to itself. Turning it white would hide its animation under steady fire.
            let since_hit = actor.last_damaged().map_or(u32::MAX, |tick| self.world.ticks() - tick);
            if let Some(&strength) = HIT_FLASH.get(since_hit as usize) {
                let glow = palette::WHITE
                    .faded(strength * (0.25 + 0.75 * canvas.options.flash))
                    .flashed(Paint::rgb(0xffe8c0), 0.1)
                    .blended(Blend::Additive);
                self.draw_pose(canvas, pose, glow);
            }
        }
    }

    pub fn draw_shadows(self, canvas: &mut Canvas) {
        let enemies = self.world.enemies();
        let mut shadow = |pose: Pose, from_root: Vec2| {
            // A part's shadow shrinks toward its owner's, so that they stay joined.
            let at = pose.placement.at - from_root * (1.0 - SHADOW_SIZE) + SHADOW_OFFSET;
            let placement = pose.placement.with_at(at).with_scale(pose.placement.scale * SHADOW_SIZE);
            self.draw_pose(
                canvas,
                Pose { placement, ..pose },
                palette::WHITE.faded(SHADOW_OPACITY).flashed(SHADOW, 1.0),
            );
        };
        for (handle, actor, pose) in self.actors_on(Layer::Air) {
            let root = enemies.root_of(handle);
            shadow(pose, actor.at() - enemies[root].at());
        }
        for player in self.world.players() {
            for pose in self.ship_pose(player).into_iter().chain(self.pod_poses(player)) {
                shadow(pose, Vec2::ZERO);
            }
        }
    }

    pub fn draw_pickups(self, canvas: &mut Canvas) {
        let pool = self.world.pickups();
        for (index, item) in pool.items().iter().enumerate() {
            let at = pool.moves().end(index) - pool.moves().step(index) * self.lag;
            let pose =
                Pose::new(self.content, self.content.pickups[item.kind()].shaped_clip.clip, pool.age(index), at, None);
            self.draw_pose(canvas, pose, palette::WHITE);
        }
    }

    pub fn draw_bomb(self, canvas: &mut Canvas, player: &Player) {
        if let Some(blast) = player.blast_pose(self.content) {
            let glare = palette::WHITE.faded(0.3 + 0.7 * canvas.options.flash);
            self.draw_pose(canvas, blast, glare.blended(Blend::Additive));
        }
    }

    /// Draws a player's ship, pods and blade, if the ship is on the field.
    pub fn draw_ship(self, canvas: &mut Canvas, player: &Player) {
        let Some(pose) = self.ship_pose(player) else { return };
        let tint = tint_of(self.world, player.number());
        for pod in self.pod_poses(player) {
            self.draw_pose(canvas, pod, tint);
        }
        if let Some(blade) = player.blade_pose(self.content) {
            let blade = self.lagging(blade, player.step());
            self.draw_pose(canvas, blade, palette::WHITE.blended(Blend::Additive));
        }
        let redness = if matches!(player.status(), Status::Struck(_)) { 0.8 } else { 0.0 };
        if let Some(color) = color_among(self.world, player.number()) {
            self.draw_identity(canvas, player, pose, color);
        }
        self.draw_pose(canvas, pose, tint.flashed(palette::RED, redness));
        draw_charge(canvas, self.content, player, pose, self.world.ticks());
        self.draw_ship_markers(canvas, player, pose);
    }

    /// Draws a rim in the player's colour, to lie under the ship, and the player's name.
    fn draw_identity(self, canvas: &mut Canvas, player: &Player, pose: Pose, color: Paint) {
        let at = pose.placement.at;
        for offset in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            let placement = pose.placement.with_at(at + offset * RIM_WIDTH);
            self.draw_pose(canvas, Pose { placement, ..pose }, palette::WHITE.flashed(color, 1.0));
        }
        canvas.text(player_name(player.number()), at + Vec2::Y * 52.0, TextStyle::large(0.42).centred().paint(color));
    }

    /// Draws the shield, the halo of focus, the blade's cooldown and the hurt box.
    fn draw_ship_markers(self, canvas: &mut Canvas, player: &Player, pose: Pose) {
        let interface = &canvas.art.interface;
        let at = pose.placement.at;
        // The shield blinks through its last second.
        if player.invulnerable_ticks() > 60 || player.invulnerable_ticks() % 10 >= 5 {
            canvas.sprite(interface.shield, self.world.ticks(), at, palette::WHITE);
        }
        if player.is_focused() {
            let spin = heading(self.world.ticks() as f32 * 2.0);
            canvas.transformed(interface.halo, 0, at, Vec2::ONE, spin, palette::WHITE);
        }
        if player.blade_cooldown() > 0
            && let Some(blade) = &self.content.ships[player.ship()].blade
        {
            let width = 26.0 * player.blade_cooldown() as f32 / blade.cooldown as f32;
            canvas.fill(Rect::around(at + Vec2::Y * 36.0, vec2(width, 2.0)), palette::CYAN.faded(0.8));
        }
        if player.is_focused() || canvas.options.hurt_box {
            for (_, hurt) in pose.boxes_of(BoxKind::Hurt) {
                canvas.sprite(interface.hurt_marker, self.world.ticks(), hurt.center(), palette::WHITE);
            }
        }
    }

    /// Draws a pose's picture, or its boxes if the current assets no longer have that picture.
    pub fn draw_pose(self, canvas: &mut Canvas, pose: Pose, paint: Paint) {
        if self.remap.clip(pose.clip).is_none() && paint.is_plain() {
            for hitbox in pose.boxes {
                canvas.draw_box(BoxColor::of(hitbox), pose.place(hitbox));
            }
        }
        if let Some(stamp) = self.stamp(canvas, pose, paint) {
            canvas.put(&stamp, pose.placement.at, pose.placement.rotation);
        }
    }

    #[inline(always)]
    pub(super) fn stamp(self, canvas: &Canvas, pose: Pose, paint: Paint) -> Option<Stamp> {
        let clip = self.remap.clip(pose.clip)?;
        let current = canvas.art.content();
        let rescaled = current.sprites[clip.sprite].scale / self.content.sprites[pose.clip.sprite].scale;
        let frame = pose.frame_index.min(current.animation(clip).frames.len() - 1);
        canvas.stamp(clip, frame, pose.placement.scale * rescaled, paint)
    }
}
