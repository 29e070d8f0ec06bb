//! A boss's HP gauge, with its attack's name, timer and bonus. In a wide window those are on a console, clear of the bullets.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::{Canvas, Paint, TextStyle, palette, with_commas};
use crate::content::{Attack, Boss, FIELD, TICKS_PER_SECOND};
use crate::sim::{Fight, World};

/// The share of the gauge by which it fills, and its trail drains, in a tick.
const FILL_RATE: f32 = 0.012;
const DRAIN_RATE: f32 = 0.0015;
/// The timer turns red when this many seconds are left.
const HURRY_SECONDS: u32 = 10;

#[derive(Default)]
pub struct BossGauge {
    /// A share of the gauge that follows the boss's HP late, to show what was just lost.
    trail: f32,
}

impl BossGauge {
    pub fn tick(&mut self, world: &World) {
        let share = world.enemies().boss(world.content()).map(|(actor, boss, _)| actor.hp() / boss.hp_after(0));
        self.trail = share.map_or(0.0, |share| share.clamp(self.trail - DRAIN_RATE, self.trail + FILL_RATE));
    }

    /// Draws the gauge if a boss is alive. `top` is the y below which the HUD leaves the field free.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, top: f32) {
        let Some((actor, boss, fight)) = world.enemies().boss(world.content()) else { return };
        if !actor.is_alive() {
            return;
        }
        let interface = &canvas.art.interface;
        let at = vec2(FIELD.center().x, top + 15.0);
        if !canvas.has_consoles() {
            let strip = Rect::from_xywh([0.0, 0.0, FIELD.max.x, top + 80.0]);
            canvas.stretched(interface.fade, strip, palette::INK.faded(0.85));
        }
        canvas.sprite(interface.gauge, 0, at, palette::WHITE);
        let Some(trough) = canvas.marked_area(interface.gauge, "trough").map(|area| area.translated(at)) else {
            return;
        };

        let x_at = |share: f32| trough.min.x + trough.size().x * share;
        let filled_to = |share: f32| Rect { max: trough.max.with_x(x_at(share)), ..trough };
        let filled = filled_to((actor.hp() / boss.hp_after(0)).min(self.trail));
        canvas.fill(filled_to(self.trail), palette::WHITE.faded(0.85));
        canvas.fill(filled, Paint::rgb(0xe0481c));
        canvas.stretched(interface.fade, filled, Paint::rgb(0xffd060));
        for attack in 1..boss.attacks.len() {
            let notch = vec2(x_at(boss.hp_after(attack) / boss.hp_after(0)), trough.center().y);
            canvas.fill(Rect::around(notch, vec2(2.0, trough.size().y)), palette::INK);
        }

        if canvas.has_consoles() {
            return;
        }
        let left = vec2(trough.min.x - 8.0, at.y + 21.0);
        let right = vec2(trough.max.x + 8.0, at.y + 21.0);
        let backing = Rect { min: left + vec2(-4.0, -12.0), max: right + vec2(4.0, 7.0) };
        canvas.fill(backing, palette::INK.faded(0.6));
        canvas.text(&boss.name.to_uppercase(), left, TextStyle::small(1.0).max_width(170.0).paint(palette::AMBER));
        let Some((attack, seconds, paint)) = running_attack(boss, fight) else { return };
        canvas.text(&seconds, vec2(at.x, at.y + 26.0), TextStyle::large(0.6).centred().paint(paint));
        canvas.text(&attack.name, right, TextStyle::small(1.0).right_aligned().max_width(170.0));
        if let Some(bonus) = bonus_text(attack, fight) {
            canvas.text(&bonus, right + Vec2::Y * 13.0, TextStyle::small(0.85).right_aligned().paint(palette::CYAN));
        }
    }
}

/// Draws a boss's name and its attack in a console's slot.
pub(super) fn draw_boss_slot(canvas: &mut Canvas, area: Rect, boss: &Boss, fight: Fight) {
    let line = |share: f32| vec2(area.center().x, area.min.y + area.size().y * share);
    let centred = |style: TextStyle| style.centred().max_width(area.size().x);
    canvas.text(&boss.name.to_uppercase(), line(0.16), centred(TextStyle::large(0.62)).paint(palette::AMBER));
    let Some((attack, seconds, paint)) = running_attack(boss, fight) else { return };
    let number = format!("Attack {} of {}", fight.attacks_over() + 1, boss.attacks.len());
    canvas.text(&number, line(0.32), centred(TextStyle::small(0.9)).paint(palette::LABEL));
    canvas.text(&attack.name, line(0.46), centred(TextStyle::small(1.15)));
    canvas.text(&seconds, line(0.8), centred(TextStyle::large(1.35)).paint(paint));
    if let Some(bonus) = bonus_text(attack, fight) {
        canvas.text(&bonus, line(0.98), centred(TextStyle::small(0.9)).paint(palette::CYAN));
    }
}

/// The attack that is on, with its seconds left and their colour.
fn running_attack(boss: &Boss, fight: Fight) -> Option<(&Attack, String, Paint)> {
    let seconds = fight.timer()?.div_ceil(TICKS_PER_SECOND);
    let paint = if seconds <= HURRY_SECONDS { palette::RED } else { palette::WHITE };
    Some((boss.attacks.get(fight.attacks_over())?, format!("{seconds:02}"), paint))
}

fn bonus_text(attack: &Attack, fight: Fight) -> Option<String> {
    let can_be_earned = fight.is_clean() && attack.bonus > 0;
    can_be_earned.then(|| format!("No miss {}", with_commas(attack.bonus.into())))
}
