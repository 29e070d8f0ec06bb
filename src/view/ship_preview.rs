//! Draws a ship's strongest spread and its pods in slow motion, for a menu.

use glam::{Vec2, vec2};
use hitframe_core::geom::{RoundedRect, heading, rotation_of};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Canvas, Paint, palette};
use crate::content::{Ammunition, Barrel, BulletKind, Clip, Content, FIELD, Gun, Ship};
use crate::pattern::StandaloneRun;

/// The menu shows the ship this many times its size.
const SHIP_SIZE: f32 = 1.7;
/// Shots fade out before they are this many units to the ship's side.
const HALF_WIDTH: f32 = 190.0;
/// A pattern is shown for this many ticks, and then from its start again.
const PATTERN_TICKS: f32 = 120.0;
/// A pattern is shown only until it has this many shots in flight.
const MAX_PATTERN_SHOTS: usize = 1000;

#[derive(Clone, Copy)]
struct Preview {
    ship: Vec2,
    top: f32,
    /// The ticks of play that have been shown.
    time: f32,
}

/// Draws the fire of a ship that stands `at` a place. The shots fade out before they reach `top`.
pub fn draw_ship_fire(canvas: &mut Canvas, ship: &Ship, at: Vec2, top: f32, ticks: f32) {
    let Some(weapon) = ship.weapons.last() else { return };
    let preview = Preview { ship: at, top, time: ticks / 3.0 };
    preview.draw_barrels(canvas, &weapon.spread, ship.level_flight(), at, 1.0);
    for place in &weapon.pods {
        let kind = &ship.pods[place.kind];
        // A pod that follows is shown as it would be after the ship had flown to the right.
        let behind = Vec2::NEG_X * (place.spread.follow as f32 * ship.speed);
        let offset = (behind + rotation_of(place.orbit * preview.time).rotate(place.spread.offset)) * SHIP_SIZE;
        let pod = at + offset.clamp_length_max(HALF_WIDTH - 50.0);
        let flip = if place.mirrored { -1.0 } else { 1.0 };
        preview.draw_barrels(canvas, &kind.spread, kind.clip, pod, flip);
        canvas.transformed(kind.clip, ticks as u32, pod, vec2(flip, 1.0) * SHIP_SIZE, Vec2::X, palette::WHITE);
    }
}

impl Preview {
    /// `flip` is -1 for a mirrored pod, and otherwise 1.
    fn draw_barrels(self, canvas: &mut Canvas, barrels: &[Barrel], carrier: Clip, pivot: Vec2, flip: f32) {
        let content = canvas.art.content();
        let scale = vec2(flip, 1.0) * content.sprites[carrier.sprite].scale * SHIP_SIZE;
        for barrel in barrels {
            let direction = heading(barrel.direction * flip);
            let muzzle = pivot + content.animation(carrier).frames[0].point(&barrel.from).unwrap_or_default() * scale;
            match barrel.fires {
                Ammunition::Bullet { kind, speed } => {
                    for age in (0..16).map(|shot| self.time % barrel.every as f32 + (shot * barrel.every) as f32) {
                        let place = muzzle + direction * speed * age;
                        self.draw_shot(canvas, &content.bullets[kind], age, place, direction);
                    }
                }
                Ammunition::Beam(kind) => {
                    let kind = &content.beams[kind];
                    let tip = muzzle + direction * kind.length.min(muzzle.y - self.top - 20.0 - kind.width);
                    canvas.draw_beam(RoundedRect::capsule(muzzle, tip, kind.width / 2.0), Paint::new(kind.color), 0.8);
                }
                Ammunition::Pattern(gun) => {
                    let gun = &content.guns[gun];
                    let mirror = vec2(if gun.mirrored { -flip } else { flip }, 1.0);
                    let turned = |own: Vec2| direction.perp().rotate(own * mirror);
                    let time = self.time % PATTERN_TICKS;
                    let run = pattern_after(content, gun, barrel.every, time as u32);
                    for ((place, step), index) in run.bullets().zip(run.bullet_indices()) {
                        let place = muzzle + turned(place + step * time.fract() - StandaloneRun::EMITTER);
                        self.draw_shot(canvas, &content.bullets[gun.bullets[index]], time, place, turned(step));
                    }
                }
            }
        }
    }

    fn draw_shot(self, canvas: &mut Canvas, kind: &BulletKind, age: f32, place: Vec2, step: Vec2) {
        let from_ship = place - self.ship;
        let to_edge = (place.y - self.top - 20.0).min(HALF_WIDTH - from_ship.x.abs()).min(90.0 - from_ship.y);
        let rotation = if kind.turns { step.normalize_or(Vec2::Y).perp() } else { Vec2::X };
        let paint = palette::WHITE.faded(to_edge / 50.0).for_bullet(kind);
        canvas.transformed(kind.shaped_clip.clip, age as u32, place, Vec2::ONE, rotation, paint);
    }
}

/// A barrel's pattern when fire has been held for these `ticks`, with no enemy to aim at.
fn pattern_after(content: &Content, gun: &Gun, every: u32, ticks: u32) -> StandaloneRun {
    let pattern = &content.patterns[gun.pattern];
    let mut run = StandaloneRun::facing(pattern, 0.5, 0.0);
    run.target = StandaloneRun::EMITTER - Vec2::Y * FIELD.max.y;
    let mut random = Pcg32::seed_from_u64(1);
    let mut ready_at = every;
    for tick in 0..=ticks {
        if tick >= ready_at && run.last_wait().is_some() {
            run.restart_emitter(pattern, 0.0);
            ready_at = tick + every;
        }
        let was_running = run.last_wait().is_none();
        if run.tick(pattern, || random.random()).is_err() || run.bullets().len() > MAX_PATTERN_SHOTS {
            run.retain(|_, _| false);
            break;
        }
        if was_running && let Some(wait) = run.last_wait() {
            ready_at = ready_at.max(tick.saturating_add(wait));
        }
        run.retain(|at, _| at.distance(StandaloneRun::EMITTER) < FIELD.max.y);
    }
    run
}
