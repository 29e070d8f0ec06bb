//! Draws a ship's strike: its charge at the nose, and the streak that it leaves, since it crosses the field too fast to see.

use glam::Vec2;
use hitframe_core::geom::{Rect, RoundedRect};

use super::{Canvas, Paint, palette};
use crate::content::{Blend, Content};
use crate::sim::{Player, Pose, World};

const STREAK_TICKS: f32 = 14.0;
const STREAK: Paint = Paint::rgb(0x8ffff0);
/// A charged ship shows its line of fire for this many units.
const AIM_LINE_LENGTH: f32 = 420.0;

/// One shot's move in one tick.
struct Streak {
    from: Vec2,
    to: Vec2,
    age: u32,
}

#[derive(Default)]
pub struct Streaks(Vec<Streak>);

impl Streaks {
    pub fn tick(&mut self, world: &World, is_frozen: bool) {
        if is_frozen {
            return;
        }
        self.0.retain_mut(|streak| {
            streak.age += 1;
            (streak.age as f32) < STREAK_TICKS
        });
        for player in world.players() {
            let moves = player.shots().moves();
            for index in (0..moves.len()).filter(|&index| player.is_strike(index)) {
                self.0.push(Streak { from: moves.start(index), to: moves.end(index), age: 0 });
            }
        }
    }

    /// Draws out the streak that ends nearest to a HITFRAME, since the shot that landed has gone from the world.
    pub fn extend_to(&mut self, hit: Vec2, ship: Vec2) {
        let ends = self.0.iter().filter(|streak| streak.age <= 1).map(|streak| streak.to);
        let from = ends.min_by(|a, b| a.distance(hit).total_cmp(&b.distance(hit))).unwrap_or(ship);
        self.0.push(Streak { from, to: hit, age: 0 });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for streak in &self.0 {
            let left = 1.0 - streak.age as f32 / STREAK_TICKS;
            let along = streak.to - streak.from;
            let bar = |width: f32| {
                let upright = Rect::around(streak.from.midpoint(streak.to), Vec2::new(along.length(), width));
                RoundedRect::new(upright, along.normalize_or(Vec2::X), 0.0)
            };
            canvas.fill_shape(bar(9.0 * left), STREAK.faded(0.25 * left).blended(Blend::Additive));
            canvas.fill_shape(bar(2.5 * left), palette::WHITE.faded(0.7 * left));
        }
    }
}

/// Draws the light that gathers at the nose of a ship in this `pose`, and its line of fire once it is charged.
pub fn draw_charge(canvas: &mut Canvas, content: &Content, player: &Player, pose: Pose, ticks: u32) {
    let charge = player.charge(content);
    let Some(strike) = &content.ships[player.ship()].strike else { return };
    if charge <= 0.1 {
        return;
    }
    let nose = pose.placement.at + pose.offset_to(Some(&strike.from));
    let light = STREAK.blended(Blend::Additive);
    if charge < 1.0 {
        canvas.stroke(RoundedRect::circle(nose, 5.0 + 26.0 * (1.0 - charge)), 1.5, STREAK.faded(charge));
        canvas.glow(RoundedRect::circle(nose, 2.0 * charge), 7.0, light.faded(0.7 * charge));
        return;
    }
    let line = Rect { min: nose - Vec2::new(0.6, AIM_LINE_LENGTH), max: nose + Vec2::X * 0.6 };
    canvas.stretched(canvas.art.interface.fade, Rect { min: line.max, max: line.min }, STREAK.faded(0.7));
    let pulse = 1.0 + 0.2 * canvas.options.flash * (ticks as f32 * 0.6).sin();
    canvas.glow(RoundedRect::circle(nose, 4.0), 14.0 * pulse, light);
    for arm in [Vec2::X * 15.0 * pulse, Vec2::Y * 9.0 * pulse] {
        canvas.glow(RoundedRect::capsule(nose - arm, nose + arm, 0.6), 2.0, palette::WHITE.blended(Blend::Additive));
    }
    canvas.fill_shape(RoundedRect::circle(nose, 3.0), palette::WHITE);
}
