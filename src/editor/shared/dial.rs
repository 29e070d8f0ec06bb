//! A round knob that sets an angle.

use egui::{Response, Sense, Stroke, Ui};
use hitframe_core::geom::{degrees_of, heading};

use super::paint::{to_pos2, to_vec2};
use super::theme::{ACCENT, DARK};
use super::widgets::set_accessible_label;

/// The dial's radius, in points.
const RADIUS: f32 = 11.0;

/// Adds a dial whose hand follows the pointer. Zero is up, and a double click goes back there.
pub fn dial(ui: &mut Ui, label: &str, degrees: &mut f32) -> Response {
    let (rect, mut response) = ui.allocate_exact_size(egui::Vec2::splat(RADIUS * 2.0), Sense::click_and_drag());
    set_accessible_label(&response, label);
    let center = to_vec2(rect.center());
    if response.double_clicked() {
        *degrees = 0.0;
        response.mark_changed();
    } else if let Some(pointer) = response.interact_pointer_pos() {
        *degrees = degrees_of(to_vec2(pointer) - center);
        response.mark_changed();
    }
    let rim = ui.style().interact(&response).fg_stroke.color;
    let hand = Stroke::new(2.0, if *degrees == 0.0 { rim } else { ACCENT });
    ui.painter().circle(rect.center(), RADIUS - 1.0, DARK, Stroke::new(1.0, rim));
    ui.painter().line_segment([rect.center(), to_pos2(center + heading(*degrees) * (RADIUS - 2.0))], hand);
    response
}
