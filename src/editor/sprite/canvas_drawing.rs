//! Draws the canvas: one frame, large, with its boxes, handles, pivot and points.

use egui::{Align2, Color32, Painter, Stroke, StrokeKind};
use glam::{Vec2, vec2};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{Frame, Hitbox};

use super::boxes::snapped;
use super::cursor::Level;
use super::drag::{HANDLES, Tool, handle_at};
use super::footprint::Footprint;
use super::panels::SpritePanels;
use crate::editor::shared::paint::{draw_boxes, draw_label, from_screen, to_egui, to_pos2};
use crate::editor::shared::theme::{ACCENT, BACKDROP, DARK, DIM, POINT, kind_color};

/// The pixel grid shows from this zoom on.
const MIN_GRID_ZOOM: f32 = 5.0;
/// In a longer list than this, only the selected boxes get a label.
const MAX_LABELLED_BOXES: usize = 12;

impl SpritePanels<'_> {
    pub(super) fn draw_picture(&self, painter: &Painter, view: Placement) {
        let cursor = &self.editor.document.cursor;
        let sprite = self.editor.document.sprite();
        let frames = &sprite.animations[cursor.animation].frames;
        let frame = cursor.frame(sprite);
        painter.rect_filled(painter.clip_rect(), 4.0, DARK);
        painter.rect_filled(to_egui(view.rect(frame.picture())), 0.0, BACKDROP);
        let mut onion = Vec::new();
        if self.options.onion {
            let before = cursor.frame.checked_sub(1).map(|index| &frames[index]);
            onion.extend(before.map(|frame| (frame, Color32::from_rgb(255, 120, 120))));
            onion.extend(frames.get(cursor.frame + 1).map(|frame| (frame, Color32::from_rgb(120, 255, 160))));
        }
        if let Some(sheet) = &self.sheet {
            for (other, tint) in &onion {
                sheet.draw(painter, other, view, tint.gamma_multiply(0.4));
            }
            sheet.draw(painter, frame, view, Color32::WHITE);
        }
        for (other, tint) in onion {
            for hitbox in &other.boxes {
                painter.rect_stroke(
                    to_egui(hitbox.placed(view).bounds()),
                    0.0,
                    Stroke::new(1.0, tint.gamma_multiply(0.55)),
                    StrokeKind::Inside,
                );
            }
        }
        if self.options.tool == Tool::Cells {
            draw_cells(painter, Footprint::new(frame, sprite.scale), view);
        } else if self.options.grid && view.scale.x.abs() >= MIN_GRID_ZOOM {
            draw_grid(painter, frame, view);
        }
    }

    /// Draws the boxes, the selection's handles, the points and the pivot.
    pub(super) fn draw_marks(&self, painter: &Painter, view: Placement) {
        let cursor = &self.editor.document.cursor;
        let sprite = self.editor.document.sprite();
        let frame = cursor.frame(sprite);
        let character_boxes = cursor.character_boxes(sprite);
        let boxes = cursor.boxes(sprite);
        let overridden = !character_boxes.is_empty() || cursor.level != Level::Frame;
        draw_boxes(painter, &frame.boxes, view, if overridden { 0.3 } else { 1.0 });
        draw_boxes(painter, character_boxes, view, 1.0);
        for (index, hitbox) in boxes.iter().enumerate() {
            let rect = hitbox.placed(view).bounds();
            if cursor.selected.contains(&index) || boxes.len() <= MAX_LABELLED_BOXES {
                draw_label(
                    painter,
                    to_pos2(rect.min - Vec2::Y),
                    Align2::LEFT_BOTTOM,
                    caption(hitbox),
                    kind_color(hitbox.kind),
                );
            }
        }
        for rect in cursor.selected.iter().map(|&index| boxes[index].placed(view).bounds()) {
            painter.rect_stroke(to_egui(rect), 0.0, Stroke::new(1.0, Color32::WHITE), StrokeKind::Outside);
            for handle in HANDLES.map(|sides| Rect::around(handle_at(rect, sides), Vec2::splat(7.0))) {
                painter.rect(to_egui(handle), 1.0, Color32::WHITE, Stroke::new(1.0, DARK), StrokeKind::Outside);
            }
        }
        for (_, name, &point) in frame.points.iter() {
            painter.circle(to_pos2(view.point(point)), 4.0, POINT, Stroke::new(1.5, DARK));
            draw_label(painter, to_pos2(view.point(point) + Vec2::X * 7.0), Align2::LEFT_CENTER, name, POINT);
        }
        for stroke in [Stroke::new(3.5, DARK), Stroke::new(1.5, Color32::WHITE)] {
            painter.circle_stroke(to_pos2(view.at), 4.5, stroke);
            for arm in [Vec2::X, Vec2::Y] {
                painter.line_segment([to_pos2(view.at - arm * 9.0), to_pos2(view.at + arm * 9.0)], stroke);
            }
        }
    }

    /// Draws a hint about the list in one corner, and the pointer's position and the zoom in another.
    pub(super) fn draw_notes(&self, painter: &Painter, view: Placement, pointer: Option<egui::Pos2>) {
        let cursor = &self.editor.document.cursor;
        let sprite = self.editor.document.sprite();
        let room = painter.clip_rect().shrink(6.0);
        let note = match (cursor.level, cursor.character_boxes(sprite).is_empty()) {
            (Level::Frame, false) => {
                "Character-level boxes override this frame's own, which are dimmed and have no effect."
            }
            (_, false) => "These character-level boxes replace every frame's own, which are dimmed.",
            _ if self.options.tool == Tool::Cells => "Click or drag to paint 8 x 8 cells, or to clear them.",
            (Level::Frame, true) if !cursor.boxes(sprite).is_empty() => "",
            (Level::Frame, true) if self.options.tool == Tool::Select => {
                "No boxes here. Choose a kind above and drag, or use Auto-fit."
            }
            (Level::Frame, true) => "Drag to draw a box.",
            (_, true) => "This list is empty, so each frame's own boxes are in force. Draw here to override them.",
        };
        if !note.is_empty() {
            draw_label(painter, room.left_top(), Align2::LEFT_TOP, note, ACCENT);
        }
        let at = pointer.map(|pointer| snapped(cursor.frame(sprite), from_screen(view, pointer)));
        let place = at.map(|at| format!("{}, {}    ", at.x, at.y)).unwrap_or_default();
        draw_label(
            painter,
            room.right_bottom(),
            Align2::RIGHT_BOTTOM,
            format!("{place}{:.0}%", view.scale.x.abs() * 100.0),
            DIM,
        );
    }
}

fn caption(hitbox: &Hitbox) -> String {
    let damage = if hitbox.damage == 1.0 { String::new() } else { format!(" x{}", hitbox.damage) };
    format!("{}{damage}", hitbox.name.as_deref().unwrap_or(hitbox.kind.name()))
}

fn draw_cells(painter: &Painter, footprint: Footprint, view: Placement) {
    let size = footprint.size.as_vec2();
    let stroke = Stroke::new(1.0, Color32::from_white_alpha(70));
    let columns = (0..=footprint.size.x).map(|x| [vec2(x as f32, 0.0), vec2(x as f32, size.y)]);
    for ends in columns.chain((0..=footprint.size.y).map(|y| [vec2(0.0, y as f32), vec2(size.x, y as f32)])) {
        painter.line_segment(ends.map(|end| to_pos2(view.point(footprint.corner(end)))), stroke);
    }
}

/// Draws the pixel grid over the part of the picture that shows.
fn draw_grid(painter: &Painter, frame: &Frame, view: Placement) {
    let seen = painter.clip_rect().intersect(to_egui(view.rect(frame.picture())));
    if !seen.is_positive() {
        return;
    }
    let local = Rect::spanning(from_screen(view, seen.min), from_screen(view, seen.max));
    let first = snapped(frame, local.min);
    let stroke = Stroke::new(1.0, Color32::from_black_alpha(40));
    for step in (0..=local.size().max_element() as u32).map(|step| step as f32) {
        let line = view.point(first + vec2(step, step));
        if seen.x_range().contains(line.x) {
            painter.vline(line.x, seen.y_range(), stroke);
        }
        if seen.y_range().contains(line.y) {
            painter.hline(seen.x_range(), line.y, stroke);
        }
    }
}
