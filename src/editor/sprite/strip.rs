//! The timeline's strip of frames. Only the frames that show are laid out.

use egui::{Align2, Color32, Painter, Response, Sense, Stroke, StrokeKind, Ui};
use hitframe_core::sprite::{Animation, BoxKind, Frame, Id};

use super::cursor::Cursor;
use super::panels::SpritePanels;
use crate::editor::shared::paint::{draw_label, fit_view};
use crate::editor::shared::shapes::outline_shape;
use crate::editor::shared::theme::{ACCENT, BACKDROP, DARK, DIM, GOOD};
use crate::editor::shared::widgets::set_accessible_label;

/// The side of a frame's thumbnail, in points.
pub const CELL: f32 = 72.0;
/// The height of the band that marks a frame with a window, or one that reaches the second sprite, in points.
const BAND: f32 = 15.0;

/// What is dragged while the selected frames are.
pub struct DraggedFrames;

impl SpritePanels<'_> {
    /// Returns where on the screen the first frame's left edge lies.
    pub(super) fn strip(&mut self, ui: &mut Ui) -> f32 {
        let cursor = self.editor.document.cursor.clone();
        let count = self.editor.document.sprite().animations[cursor.animation].frames.len();
        let area = egui::ScrollArea::horizontal().id_salt("strip").auto_shrink([false, true]);
        ui.style_mut().always_scroll_the_only_direction = true;
        area.show_viewport(ui, |ui, seen| {
            let (whole, _) = ui.allocate_exact_size(egui::vec2(CELL * count as f32, CELL), Sense::hover());
            let cell = |index: usize| {
                egui::Rect::from_min_size(whole.min + egui::vec2(CELL * index as f32, 0.0), egui::Vec2::splat(CELL))
            };
            // The strip scrolls to the cursor only when that moves, so that the user can scroll away from it.
            let place = (cursor.animation.index(), cursor.frame);
            if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.scope_id(), place), place)) != place {
                ui.scroll_to_rect(cell(cursor.frame), None);
            }
            for index in (seen.left() / CELL) as usize..((seen.right() / CELL) as usize + 1).min(count) {
                let response = self.frame_cell(ui, cell(index), cursor.animation, index, Sense::click_and_drag());
                set_accessible_label(&response, format!("Frame {index}"));
                if let Some(pointer) = response.interact_pointer_pos() {
                    let gap = (((pointer.x - whole.left()) / CELL).round() as usize).min(count);
                    self.drag_frames(ui, &response, index, gap, cell(gap));
                }
            }
            whole.left()
        })
        .inner
    }

    /// `gap` is the place between two frames that the pointer is nearest to.
    fn drag_frames(&mut self, ui: &Ui, response: &Response, index: usize, gap: usize, next_cell: egui::Rect) {
        let cursor = self.editor.document.cursor.clone();
        // Above the strip lie the animations' tabs, which take frames themselves.
        let is_on_strip = response.interact_pointer_pos().is_some_and(|pointer| pointer.y >= next_cell.top());
        if response.drag_started_by(egui::PointerButton::Primary) {
            response.dnd_set_drag_payload(DraggedFrames);
            if !cursor.range().contains(&index) {
                self.editor.go_to_frame(Cursor::at(cursor.animation, index));
            }
        } else if response.dragged_by(egui::PointerButton::Primary) && is_on_strip {
            ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, ui.scope_id())).vline(
                next_cell.left(),
                next_cell.y_range(),
                Stroke::new(3.0, ACCENT),
            );
        } else if response.drag_stopped() && ui.input(|input| input.pointer.primary_released()) && is_on_strip {
            self.editor.document.edit().move_frames(gap - cursor.range().filter(|&moved| moved < gap).count());
        }
    }

    /// Adds a frame's thumbnail with its boxes in force. A click goes to it, or with Shift extends the range to it.
    pub(super) fn frame_cell(
        &mut self,
        ui: &mut Ui,
        cell: egui::Rect,
        animation: Id<Animation>,
        index: usize,
        sense: Sense,
    ) -> Response {
        let response = ui.interact(cell, ui.scope_id().with((animation.index(), index)), sense);
        let cursor = &self.editor.document.cursor;
        // An earlier cell's menu, or the end of a drag, may just have moved this frame away.
        let animations = &self.editor.document.sprite().animations;
        let Some(frame) = animations.get(animation).and_then(|own| own.frames.get(index)) else { return response };
        let cell = cell.shrink(2.0);
        let painter = ui.painter_at(cell);
        let in_animation = cursor.animation == animation;
        let is_current = in_animation && cursor.frame == index;
        let in_range = in_animation && cursor.range().contains(&index);
        painter.rect_filled(
            cell,
            4.0,
            if in_range { ui.visuals().selection.bg_fill.lerp_to_gamma(BACKDROP, 0.4) } else { BACKDROP },
        );
        self.draw_thumbnail(&painter, cell, frame, index);
        if is_current || response.hovered() {
            let color = if is_current { Color32::WHITE } else { DIM };
            painter.rect_stroke(cell, 4.0, Stroke::new(2.0, color), StrokeKind::Inside);
        }
        if response.clicked() && in_animation && ui.input(|input| input.modifiers.shift) {
            self.editor.document.cursor.anchor = index;
            self.editor.stop_playing();
        } else if response.clicked() || (response.secondary_clicked() && !in_range) {
            self.editor.go_to_frame(Cursor::at(animation, index));
        }
        response.context_menu(|ui| self.frame_menu(ui));
        response
    }

    fn draw_thumbnail(&self, painter: &Painter, cell: egui::Rect, frame: &Frame, index: usize) {
        let view = fit_view(frame.picture(), cell.shrink(4.0));
        if let Some(sheet) = &self.sheet {
            sheet.draw(painter, frame, view, Color32::WHITE);
        }
        let boxes = frame.boxes_in_force(self.editor.document.character_boxes());
        for hitbox in self.shown(boxes) {
            outline_shape(painter, hitbox.placed(view), Stroke::new(1.0, self.color_of(hitbox)));
        }
        let inside = cell.shrink(2.0);
        draw_label(painter, inside.left_top(), Align2::LEFT_TOP, index, Color32::WHITE);
        draw_label(painter, inside.right_top(), Align2::RIGHT_TOP, format!("{} t", frame.ticks), DIM);
        if boxes.is_empty() {
            draw_label(painter, inside.center_bottom(), Align2::CENTER_BOTTOM, "no boxes", ACCENT);
        }
        let window = boxes
            .iter()
            .find(|hitbox| hitbox.window)
            .map(|window| (if window.kind == BoxKind::Attack { "PARRY" } else { "WINDOW" }, self.color_of(window)));
        if let Some((word, color)) = self.reaches_second_sprite(frame).then_some(("REACHES", GOOD)).or(window) {
            let band = cell.with_min_y(cell.bottom() - BAND);
            painter.rect_filled(band, 4.0, color);
            painter.text(band.center(), Align2::CENTER_CENTER, word, egui::FontId::proportional(10.0), DARK);
        }
    }
}
