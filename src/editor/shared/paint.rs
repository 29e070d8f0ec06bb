//! Draws boxes and labels. A `view` is the `Placement` that carries a panel's own units to points on the screen, just
//! as the game's placements carry sheet pixels to the field.

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, StrokeKind};
use glam::{Vec2, vec2};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::theme::{DARK, kind_color};

pub fn to_pos2(place: Vec2) -> Pos2 {
    Pos2::new(place.x, place.y)
}

pub fn to_vec2(pos: Pos2) -> Vec2 {
    vec2(pos.x, pos.y)
}

pub fn to_egui(rect: Rect) -> egui::Rect {
    egui::Rect::from_min_max(to_pos2(rect.min), to_pos2(rect.max))
}

/// Carries a point on the screen back through a view.
pub fn from_screen(view: Placement, screen: Pos2) -> Vec2 {
    (to_vec2(screen) - view.at) / view.scale
}

/// The view that shows `shown` as large as fits in the middle of `room`.
pub fn fit_view(shown: Rect, room: egui::Rect) -> Placement {
    let scale = (vec2(room.width(), room.height()) / shown.size()).min_element().max(0.001);
    Placement::new(to_vec2(room.center()) - shown.center() * scale, scale)
}

/// Each kind has a texture of its own besides its colour: hurt is plain, guard is hatched, attack has a cross, solid
/// has a double line, and sensor is dashed.
pub fn draw_box(painter: &Painter, kind: BoxKind, rect: egui::Rect, opacity: f32) {
    let color = kind_color(kind).gamma_multiply(opacity);
    let line = Stroke::new(1.5, color);
    let faint = Stroke::new(1.0, color.gamma_multiply(0.45));
    let painter = painter.with_clip_rect(rect.expand(1.0));
    // Only what shows is hatched or dashed, however far the canvas is zoomed.
    let seen = rect.intersect(painter.clip_rect().expand(4.0));
    if !seen.is_positive() {
        return;
    }
    painter.rect_filled(rect, 0.0, color.gamma_multiply(if kind == BoxKind::Sensor { 0.05 } else { 0.16 }));
    match kind {
        BoxKind::Guard => {
            for x in (0..(seen.width() + seen.height()) as usize).step_by(9).map(|x| seen.left() + x as f32) {
                painter.line_segment([Pos2::new(x, seen.top()), Pos2::new(x - seen.height(), seen.bottom())], faint);
            }
        }
        BoxKind::Attack => {
            painter.line_segment([rect.left_top(), rect.right_bottom()], faint);
            painter.line_segment([rect.right_top(), rect.left_bottom()], faint);
        }
        BoxKind::Solid => {
            painter.rect_stroke(rect.shrink(3.5), 0.0, faint, StrokeKind::Inside);
        }
        BoxKind::Sensor => {
            let outline = [seen.left_top(), seen.right_top(), seen.right_bottom(), seen.left_bottom(), seen.left_top()];
            painter.extend(Shape::dashed_line(&outline, line, 5.0, 4.0));
            return;
        }
        _ => {}
    }
    painter.rect_stroke(rect, 0.0, line, StrokeKind::Inside);
}

pub fn draw_boxes(painter: &Painter, boxes: &[Hitbox], view: Placement, opacity: f32) {
    for hitbox in boxes {
        draw_box(painter, hitbox.kind, to_egui(hitbox.placed(view).bounds()), opacity);
    }
}

/// Draws small text on a dark plate, so that it reads over anything.
pub fn draw_label(painter: &Painter, at: Pos2, anchor: Align2, text: impl ToString, color: Color32) {
    let galley = painter.layout_no_wrap(text.to_string(), FontId::proportional(11.0), color);
    let rect = anchor.anchor_size(at, galley.size() + egui::vec2(6.0, 2.0));
    painter.rect_filled(rect, 2.0, DARK.gamma_multiply(0.8));
    painter.galley(rect.min + egui::vec2(3.0, 1.0), galley, color);
}
