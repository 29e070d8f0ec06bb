//! The bottom panel: the animations and the playback controls, above the strip of frames and the lanes.

use egui::{Color32, Stroke, StrokeKind, Ui};
use hitframe_core::sprite::Play;
use lucide_icons::Icon;

use super::cursor::Cursor;
use super::panels::SpritePanels;
use super::strip::{CELL, DraggedFrames};
use super::windows::describe_first_window;
use crate::editor::shared::commands::Command;
use crate::editor::shared::panes::is_narrow;
use crate::editor::shared::theme::ACCENT;
use crate::editor::shared::widgets::name_field;
use crate::editor::shared::words::counted;

impl SpritePanels<'_> {
    pub(super) fn timeline(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.add_space(4.0);
        ui.horizontal(|ui| self.animations(ui));
        ui.horizontal(|ui| self.playback_controls(ui));
        self.update_lanes(ui);
        let names_width = if is_narrow(ui.ctx()) { 104.0 } else { 136.0 };
        let strip = ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            self.timing(ui, egui::vec2(names_width, CELL));
            self.strip(ui)
        });
        // The strip may just have moved frames.
        self.update_lanes(ui);
        self.lanes(ui, names_width, strip.inner);
    }

    fn animations(&mut self, ui: &mut Ui) {
        let keep_open =
            egui::containers::menu::MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        egui::containers::menu::MenuButton::new("Animation...").config(keep_open).ui(ui, |ui| self.animation_menu(ui));
        let current = self.editor.document.cursor.animation;
        let mut chosen = None;
        let mut dropped_on = None;
        egui::ScrollArea::horizontal().id_salt("animations").show(ui, |ui| {
            for (id, name, _) in self.editor.document.sprite().animations.iter() {
                let tab = ui.selectable_label(id == current, name);
                if tab.clicked() {
                    chosen = Some(id);
                }
                if id != current && tab.dnd_hover_payload::<DraggedFrames>().is_some() {
                    ui.painter().rect_stroke(tab.rect, 4.0, Stroke::new(2.0, ACCENT), StrokeKind::Inside);
                    dropped_on = tab.dnd_release_payload::<DraggedFrames>().map(|_| id);
                }
            }
        });
        if let Some(id) = dropped_on {
            self.editor.document.edit().move_frames_to(id);
        } else if let Some(id) = chosen {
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
        if ui.button("New, from the selected frames").clicked() {
            document.edit().copy_range_to_new_animation();
        }
        if ui.button("Duplicate it").clicked() {
            document.edit().duplicate_animation();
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
        ui.spacing_mut().item_spacing.x = 3.0;
        let is_playing = self.editor.play_ticks.is_some();
        self.icon(ui, Command::StepFrame(-1), Icon::StepBack, None);
        self.icon(ui, Command::Play, if is_playing { Icon::Pause } else { Icon::Play }, Some(is_playing));
        self.icon(ui, Command::StepFrame(1), Icon::StepForward, None);
        let speed =
            egui::DragValue::new(&mut self.options.speed).range(0.05..=4.0).speed(0.01).max_decimals(2).prefix("x");
        ui.add(speed).on_hover_text("Playing speed");
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            self.icon(ui, Command::DeleteFrames, Icon::Trash2, None);
            self.icon(ui, Command::DuplicateFrames, Icon::CopyPlus, None);
            self.icon(ui, Command::AddFrame, Icon::Plus, None);
            ui.spacing_mut().item_spacing.x = 8.0;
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
            ui.weak(format!("{}, {}", animation.play.name(), counted(animation.length() as usize, "tick")));
            ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
            let scrub = egui::Slider::new(&mut frame, 0..=animation.frames.len() - 1).show_value(false);
            if ui.add(scrub).on_hover_text("Scrub").changed() {
                self.editor.go_to_frame(Cursor::at(id, frame));
            }
        });
    }
}
