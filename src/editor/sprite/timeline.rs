//! The bottom panel: the animations, the playback controls, and the strip of frames.
//! Only the frames that show are laid out.

use egui::{Align2, Color32, Response, Sense, Stroke, StrokeKind, Ui};
use hitframe_core::sprite::{Animation, BoxKind, Id, Play};

use super::cursor::Cursor;
use super::panels::SpritePanels;
use super::windows::describe_first_window;
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::{draw_label, fit_view};
use crate::editor::shared::panes::is_narrow;
use crate::editor::shared::shapes::outline_shape;
use crate::editor::shared::theme::{ACCENT, BACKDROP, DARK, DIM, box_color};
use crate::editor::shared::widgets::{name_field, set_accessible_label};

/// The side of a frame's thumbnail, in points.
const CELL: f32 = 84.0;
/// The height of the band that marks a frame with a window, in points.
const WINDOW_BAND: f32 = 15.0;

impl SpritePanels<'_> {
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        ui.add_space(5.0);
        ui.horizontal(|ui| self.animations(ui));
        ui.horizontal(|ui| self.playback_controls(ui));
        self.strip(ui);
    }

    fn animations(&mut self, ui: &mut Ui) {
        let keep_open =
            egui::containers::menu::MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        egui::containers::menu::MenuButton::new("Animation...").config(keep_open).ui(ui, |ui| self.animation_menu(ui));
        let current = self.editor.document.cursor.animation;
        let mut chosen = None;
        egui::ScrollArea::horizontal().id_salt("animations").show(ui, |ui| {
            for (id, name, _) in self.editor.document.sprite().animations.iter() {
                if ui.selectable_label(id == current, name).clicked() {
                    chosen = Some(id);
                }
            }
        });
        if let Some(id) = chosen {
            let was_playing = self.editor.play_ticks.is_some();
            self.editor.go_to_frame(Cursor::at(id, 0));
            self.editor.play_ticks = was_playing.then_some(0.0);
        }
    }

    fn animation_menu(&mut self, ui: &mut Ui) {
        let document = &mut self.editor.document;
        let id = document.cursor.animation;
        if let Some(name) = name_field(ui, "Animation name", &document.sprite().animations, id) {
            document.edit().sprite.animations.rename(id, name);
        }
        for &(name, play) in Play::NAMES {
            if ui.radio(document.sprite().animations[id].play == play, name).clicked() {
                document.edit().sprite.animations[id].play = play;
            }
        }
        ui.separator();
        for (text, whole) in [("New, from the selected frames", false), ("Duplicate it", true)] {
            if ui.button(text).clicked() {
                document.edit().copy_animation(whole);
            }
        }
        for (text, by) in [("Move it earlier", -1), ("Move it later", 1)] {
            if ui.button(text).clicked() {
                document.edit().move_animation(by);
            }
        }
        let can_delete = document.sprite().animations.items().len() > 1;
        if ui.add_enabled(can_delete, egui::Button::new("Delete it")).clicked() {
            document.edit().delete_animation();
        }
    }

    fn playback_controls(&mut self, ui: &mut Ui) {
        self.button(ui, Command::StepFrame(-1), "<");
        self.button(ui, Command::Play, if self.editor.play_ticks.is_some() { "Stop" } else { "Play" });
        self.button(ui, Command::StepFrame(1), ">");
        let speed =
            egui::DragValue::new(&mut self.options.speed).range(0.05..=4.0).speed(0.01).max_decimals(2).prefix("x");
        ui.add(speed).on_hover_text("Playing speed");
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            self.button(ui, Command::DeleteFrames, "Remove");
            self.button(ui, Command::DuplicateFrames, "Copy");
            self.button(ui, Command::AddFrame, "Add");
            if is_narrow(ui.ctx()) {
                return;
            }
            let cursor = &self.editor.document.cursor;
            let sprite = self.editor.document.sprite();
            let id = cursor.animation;
            let animation = &sprite.animations[id];
            let mut frame = cursor.frame;
            if let Some(window) = describe_first_window(animation, cursor.character_boxes(sprite)) {
                ui.colored_label(Color32::WHITE, window);
            }
            ui.weak(format!("{}, {} ticks", animation.play.name(), animation.length()));
            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
            let scrub = egui::Slider::new(&mut frame, 0..=animation.frames.len() - 1).show_value(false);
            if ui.add(scrub).on_hover_text("Scrub").changed() {
                self.editor.go_to_frame(Cursor::at(id, frame));
            }
        });
    }

    fn strip(&mut self, ui: &mut Ui) {
        let cursor = self.editor.document.cursor.clone();
        let count = self.editor.document.sprite().animations[cursor.animation].frames.len();
        let area = egui::ScrollArea::horizontal().id_salt("strip").auto_shrink([false, true]);
        ui.style_mut().always_scroll_the_only_direction = true;
        area.scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysVisible).show_viewport(
            ui,
            |ui, seen| {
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
            },
        );
    }

    /// `gap` is the place between two frames that the pointer is nearest to.
    fn drag_frames(&mut self, ui: &Ui, response: &Response, index: usize, gap: usize, next_cell: egui::Rect) {
        let cursor = self.editor.document.cursor.clone();
        if response.drag_started() && !cursor.range().contains(&index) {
            self.editor.go_to_frame(Cursor::at(cursor.animation, index));
        } else if response.dragged() {
            ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, ui.scope_id())).vline(
                next_cell.left(),
                next_cell.y_range(),
                Stroke::new(3.0, ACCENT),
            );
        } else if response.drag_stopped() {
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
        let sprite = self.editor.document.sprite();
        let frame = &sprite.animations[animation].frames[index];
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
        let view = fit_view(frame.picture(), cell.shrink(4.0));
        if let Some(sheet) = &self.sheet {
            sheet.draw(&painter, frame, view, Color32::WHITE);
        }
        let boxes = frame.boxes_in_force(cursor.character_boxes(sprite));
        for hitbox in boxes {
            outline_shape(&painter, hitbox.placed(view), Stroke::new(1.0, box_color(hitbox)));
        }
        let inside = cell.shrink(2.0);
        draw_label(&painter, inside.left_top(), Align2::LEFT_TOP, index, Color32::WHITE);
        draw_label(&painter, inside.right_top(), Align2::RIGHT_TOP, format!("{} t", frame.ticks), DIM);
        if boxes.is_empty() {
            draw_label(&painter, inside.center_bottom(), Align2::CENTER_BOTTOM, "no boxes", ACCENT);
        }
        if let Some(window) = boxes.iter().find(|hitbox| hitbox.window) {
            let band = cell.with_min_y(cell.bottom() - WINDOW_BAND);
            let word = if window.kind == BoxKind::Attack { "PARRY" } else { "WINDOW" };
            painter.rect_filled(band, 4.0, box_color(window));
            painter.text(band.center(), Align2::CENTER_CENTER, word, egui::FontId::proportional(10.0), DARK);
        }
        if is_current || response.hovered() {
            let color = if is_current { Color32::WHITE } else { DIM };
            painter.rect_stroke(cell, 4.0, Stroke::new(2.0, color), StrokeKind::Inside);
        }
        if response.clicked() && in_animation && ui.input(|input| input.modifiers.shift) {
            self.editor.document.cursor.anchor = index;
            self.editor.stop_playing();
        } else if response.clicked() {
            self.editor.go_to_frame(Cursor::at(animation, index));
        }
        response
    }
}
