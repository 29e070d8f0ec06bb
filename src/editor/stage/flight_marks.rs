//! The band of the timeline that shows what the autopilot met.

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Ui, pos2};
use lucide_icons::Icon;

use super::axis::Axis;
use super::flight::{Flight, SAMPLE_TICKS};
use super::run::Moment;
use crate::content::TICKS_PER_SECOND;
use crate::editor::shared::theme::{ACCENT, DARK, ERROR};
use crate::editor::shared::widgets::set_accessible_label;

const BULLETS: Color32 = Color32::from_rgb(0xb0, 0x70, 0xff);
/// The width of a death's mark, in points.
const DEATH_SIZE: f32 = 16.0;

/// Draws the counts of bullets, the dead air and the deaths. Returns a moment just before a death that has been clicked.
pub fn show_flight(ui: &Ui, painter: &Painter, flight: &Flight, band: Rect, axis: Axis) -> Option<Moment> {
    let mut painter = painter.clone();
    painter.set_opacity(if flight.is_stale { 0.45 } else { 1.0 });
    let most = flight.most_bullets().max(1) as f32;
    for (sample, &bullets) in (0..).zip(&flight.bullets) {
        let xs = axis.x_of(sample * SAMPLE_TICKS)..=axis.x_of((sample + 1) * SAMPLE_TICKS);
        // A root keeps the waves' counts readable beside a boss's.
        let top = band.bottom() - band.height() * (bullets as f32 / most).sqrt();
        painter.rect_filled(Rect::from_x_y_ranges(xs, top..=band.bottom()), 0.0, BULLETS.lerp_to_gamma(DARK, 0.35));
    }
    for stretch in &flight.dead_air {
        let area = Rect::from_x_y_ranges(axis.x_of(stretch.start)..=axis.x_of(stretch.end), band.y_range());
        painter.rect_filled(area, 3.0, ACCENT.gamma_multiply(0.22));
        let font = FontId::proportional(11.0);
        painter.with_clip_rect(area).text(area.center(), Align2::CENTER_CENTER, "dead air", font, ACCENT);
    }
    if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|&pointer| band.contains(pointer))
        && let Some(bullets) = flight.bullets.get((axis.clock_at(pointer.x) / SAMPLE_TICKS) as usize)
    {
        let at = pos2(pointer.x + 12.0, band.top());
        painter.text(at, Align2::LEFT_TOP, format!("{bullets} bullets"), FontId::proportional(11.0), Color32::WHITE);
    }
    death_marks(ui, &painter, flight, band, axis)
}

fn death_marks(ui: &Ui, painter: &Painter, flight: &Flight, band: Rect, axis: Axis) -> Option<Moment> {
    let mut clicked = None;
    let mut free_x = f32::NEG_INFINITY;
    for (index, &death) in flight.deaths.iter().enumerate() {
        // The deaths of one fight have the same time on the clock, so they line up beside it.
        let at = pos2(axis.x_of(death.clock).max(free_x), band.center().y);
        free_x = at.x + DEATH_SIZE;
        let response = ui.interact(
            Rect::from_center_size(at, egui::Vec2::splat(DEATH_SIZE)),
            ui.scope_id().with(("death", index)),
            Sense::click(),
        );
        set_accessible_label(&response, format!("Death {}", index + 1));
        painter.circle_filled(at, DEATH_SIZE / 2.0, ERROR);
        painter.text(at, Align2::CENTER_CENTER, char::from(Icon::X), FontId::proportional(12.0), DARK);
        if response.on_hover_text("A death. Click to go to a second before it.").clicked() {
            clicked = Some(match death.held.checked_sub(TICKS_PER_SECOND) {
                Some(held) => Moment { held, ..death },
                None => Moment { clock: death.clock.saturating_sub(TICKS_PER_SECOND), held: 0 },
            });
        }
    }
    clicked
}
