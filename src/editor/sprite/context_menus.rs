//! The menus that a right-click opens on a box and on a frame.

use egui::Ui;

use super::boxes::Scope;
use super::form::set_kind;
use super::kinds_menu::kind_text;
use super::panels::SpritePanels;
use crate::editor::shared::commands::Command;

impl SpritePanels<'_> {
    fn menu_items(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            let (name, keys) = command.label();
            let item = egui::Button::new(name).shortcut_text(keys);
            if ui.add_enabled(self.editor.allows(command, self.options), item).clicked() {
                self.commands.push(command);
            }
        }
    }

    pub(super) fn box_menu(&mut self, ui: &mut Ui) {
        if self.editor.document.cursor.selected.is_empty() {
            self.menu_items(ui, &[Command::Paste, Command::SelectAll, Command::Fit]);
            ui.separator();
            self.menu_items(ui, &[Command::ZoomToFit, Command::SecondSprite, Command::ShowAllKinds]);
            return;
        }
        self.menu_items(ui, &[Command::Cut, Command::Copy, Command::Paste, Command::Duplicate, Command::Delete]);
        ui.separator();
        ui.menu_button("Change the kind", |ui| {
            for name in self.options.project.kind_names() {
                if ui.button(kind_text(&self.options.project, name)).clicked() {
                    self.editor.document.edit().change_selected(|hitbox| set_kind(hitbox, name));
                }
            }
        });
        let across = [Command::Apply(Scope::Range), Command::Apply(Scope::Animation), Command::Tween];
        self.menu_items(ui, &[Command::MirrorX]);
        self.menu_items(ui, &across);
        ui.separator();
        self.menu_items(ui, &[Command::HideKind, Command::LockKind, Command::SoloKind, Command::ShowAllKinds]);
    }

    pub(super) fn frame_menu(&mut self, ui: &mut Ui) {
        self.menu_items(ui, &[Command::AddFrame, Command::DuplicateFrames, Command::DeleteFrames]);
        ui.separator();
        self.menu_items(ui, &[Command::MoveFrames(-1), Command::MoveFrames(1)]);
        let document = &mut self.editor.document;
        let mut chosen = None;
        ui.add_enabled_ui(document.sprite().animations.items().len() > 1, |ui| {
            ui.menu_button("Move to an animation", |ui| {
                egui::ScrollArea::vertical().show(ui, |ui| {
                    for (id, name, _) in document.sprite().animations.iter() {
                        if id != document.cursor.animation && ui.button(format!("To {name}")).clicked() {
                            chosen = Some(id);
                        }
                    }
                });
            });
        });
        if let Some(id) = chosen {
            document.edit().move_frames_to(id);
        }
        if ui.button("Copy to a new animation").clicked() {
            document.edit().copy_range_to_new_animation();
        }
    }
}
