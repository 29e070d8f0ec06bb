//! The sight of a HITFRAME, a DOUBLE or a parry. The field darkens while it is frozen, four corners frame the blow, and light
//! bursts from it.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Placement, Rect, RoundedRect, heading};

use super::field::FieldView;
use super::players::{color_among, player_color};
use super::{Canvas, Paint, palette};
use crate::content::{Blend, Clip, FIELD};
use crate::sim::{Event, Handle, Pose, World};

const BURST_TICKS: f32 = 26.0;
/// The darkness of the field at the start of a burst, and the ticks over which it lifts.
const DARKNESS: f32 = 0.55;
const DARK_TICKS: f32 = 10.0;
const RAYS: u32 = 14;
/// A DOUBLE is a burst of this size in each player's colour.
const DOUBLE_SIZES: [f32; 2] = [1.8, 2.3];

/// How an actor was last drawn. It outlives an actor that the blow kills.
#[derive(Clone, Copy)]
struct Silhouette {
    clip: Clip,
    frame_index: usize,
    placement: Placement,
}

struct Burst {
    at: Vec2,
    color: Paint,
    /// The size of a HITFRAME is 1, and a parry is smaller.
    size: f32,
    silhouette: Option<Silhouette>,
    age: u32,
}

#[derive(Default)]
pub struct Bursts {
    bursts: Vec<Burst>,
    /// The actors that can have a window, as they were in the last tick.
    silhouettes: Vec<(Handle, Silhouette)>,
}

impl Bursts {
    pub fn tick(&mut self, world: &World) {
        self.bursts.retain_mut(|burst| {
            burst.age += 1;
            (burst.age as f32) < BURST_TICKS
        });
        let before = std::mem::take(&mut self.silhouettes);
        let content = world.content();
        for (handle, actor) in world.enemies().iter().filter(|(_, actor)| content.enemies[actor.kind()].has_window) {
            let Pose { clip, frame_index, placement, .. } = actor.pose(content);
            self.silhouettes.push((handle, Silhouette { clip, frame_index, placement }));
        }
        for &event in world.events() {
            match event {
                Event::Hitframe { at, actor, player, .. } => {
                    let known = self.silhouettes.iter().chain(&before).find(|(handle, _)| *handle == actor);
                    let silhouette = known.map(|&(_, silhouette)| silhouette);
                    let color = color_among(world, player).unwrap_or(palette::AMBER);
                    self.bursts.push(Burst { at, color, size: 1.0, silhouette, age: 0 });
                }
                Event::Double { at } => {
                    for (player, size) in DOUBLE_SIZES.into_iter().enumerate() {
                        // The rays turn with the x, so that the two colours' rays lie between each other.
                        let at = at + Vec2::X * (player as f32 - 0.5) * 180.0 / RAYS as f32;
                        self.bursts.push(Burst { at, color: player_color(player), size, silhouette: None, age: 0 });
                    }
                }
                Event::Parried { at, .. } => {
                    self.bursts.push(Burst { at, color: palette::CYAN, size: 0.6, silhouette: None, age: 0 });
                }
                _ => {}
            }
        }
    }

    /// Darkens all that has been drawn so far.
    pub fn draw_darkness(&self, canvas: &mut Canvas) {
        let darkness = |burst: &Burst| burst.size.min(1.3) * (1.0 - (burst.age as f32 / DARK_TICKS).powi(2));
        let darkness = self.bursts.iter().map(darkness).fold(0.0, f32::max) * DARKNESS * canvas.options.flash;
        if darkness > 0.0 {
            canvas.fill(FIELD.translated(-canvas.shake), palette::INK.faded(darkness));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, field: FieldView) {
        for burst in &self.bursts {
            burst.draw(canvas, field);
        }
    }
}

impl Burst {
    fn draw(&self, canvas: &mut Canvas, field: FieldView) {
        let Self { at, color, size, .. } = *self;
        let age = self.age as f32;
        let left = 1.0 - age / BURST_TICKS;
        let spread = 1.0 - left.powi(3);
        let early = (1.0 - age / DARK_TICKS).max(0.0);
        let light = |paint: Paint, strength: f32| paint.faded(strength).blended(Blend::Additive);

        if let Some(Silhouette { clip, frame_index, placement }) = self.silhouette {
            let pose = Pose { placement, ..Pose::on_frame(field.content, clip, frame_index, placement.at, None) };
            let whiteness = (2.0 * early).min(1.0) * (0.3 + 0.6 * canvas.options.flash);
            field.draw_pose(canvas, pose, palette::WHITE.faded(whiteness).flashed(palette::WHITE, 1.0));
        }
        canvas.glow(
            RoundedRect::circle(at, 10.0 * size),
            70.0 * size.min(1.0),
            light(color, left * left * canvas.options.flash),
        );
        for index in 0..RAYS {
            let direction = heading((index as f32 + 0.5) * 360.0 / RAYS as f32 + at.x);
            let reach = size * if index % 2 == 0 { 150.0 } else { 95.0 };
            let [near, far] =
                [0.15 + 0.85 * spread * spread, 0.45 + 0.55 * spread].map(|share| at + direction * reach * share);
            canvas.fill_shape(RoundedRect::capsule(near, far, 1.6 * left), light(color, left * 1.5));
        }
        canvas.stroke(
            RoundedRect::circle(at, size * (16.0 + 110.0 * spread)),
            1.0 + 7.0 * left * left,
            light(if size > 1.0 { color } else { palette::WHITE }, left),
        );
        let flare = vec2(FIELD.size().x * size, 0.0);
        canvas.glow(RoundedRect::capsule(at - flare, at + flare, 1.2 * early), 9.0, light(palette::WHITE, early));
        canvas.glow(RoundedRect::circle(at, 13.0 * size * early), 12.0, palette::WHITE.faded(2.0 * early));
        if self.silhouette.is_some() {
            let closing = (1.0 - age / 3.0).max(0.0);
            draw_corners(
                canvas,
                Rect::around(at, Vec2::splat(76.0 + 70.0 * closing + 16.0 * spread)),
                color,
                left * 2.0,
            );
        }
    }
}

/// Draws the four corners of a frame.
fn draw_corners(canvas: &mut Canvas, frame: Rect, color: Paint, opacity: f32) {
    for (margin, paint) in [(1.5, palette::INK.faded(0.7 * opacity)), (0.0, color.faded(opacity))] {
        for side in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
            let corner = frame.center() + side * frame.size() / 2.0;
            for arm in [vec2(20.0, 4.0), vec2(4.0, 20.0)] {
                canvas.fill(Rect::spanning(corner, corner - side * arm).inflated(Vec2::splat(margin)), paint);
            }
        }
    }
}
