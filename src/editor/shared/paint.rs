//! Converts to and from egui's types, and draws labels.
//!
//! A `view` is the `Placement` that carries a panel's own units to points on the screen, just as the game's placements
//! carry sheet pixels to the field.

use egui::{Align2, Color32, FontId, Painter, Pos2};
use glam::{Vec2, vec2};
use hitframe_core::geom::{Placement, Rect};

use super::theme::DARK;

pub fn to_pos2(place: Vec2) -> Pos2 {
    Pos2::new(place.x, place.y)
}

pub fn to_vec2(pos: Pos2) -> Vec2 {
    vec2(pos.x, pos.y)
}

pub fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(to_pos2(rect.min), to_pos2(rect.max))
}

/// Carries a point on the screen back through a view that is not turned.
pub fn from_screen(view: Placement, screen: Pos2) -> Vec2 {
    (to_vec2(screen) - view.at) / view.scale
}

/// The view that shows `shown` as large as fits in the middle of `room`.
pub fn fit_view(shown: Rect, room: egui::Rect) -> Placement {
    let scale = (vec2(room.width(), room.height()) / shown.size()).min_element().max(0.001);
    Placement::new(to_vec2(room.center()) - shown.center() * scale, scale)
}

/// Draws small text on a dark plate, so that it reads over anything.
pub fn draw_label(painter: &Painter, at: Pos2, anchor: Align2, text: impl ToString, color: Color32) {
    let galley = painter.layout_no_wrap(text.to_string(), FontId::proportional(11.0), color);
    let rect = anchor.anchor_size(at, galley.size() + egui::vec2(6.0, 2.0));
    painter.rect_filled(rect, 2.0, DARK.gamma_multiply(0.8));
    painter.galley(rect.min + egui::vec2(3.0, 1.0), galley, color);
}
