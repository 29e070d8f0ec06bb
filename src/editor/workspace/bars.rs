//! The menu bar, the status bar, and what shows while no sprite is open.

use egui::{RichText, Ui};
use hitframe_core::files::Problem;

use super::commands::{Command, MENUS, keys_text};
use super::{Editor, Surroundings, Tab, files, theme};

impl Editor {
    pub(super) fn menus(&mut self, ui: &mut Ui, around: &Surroundings) {
        egui::MenuBar::new().ui(ui, |ui| {
            for (title, entries) in MENUS {
                ui.menu_button(title, |ui| {
                    let of_game = |command| matches!(command, Command::PlayOn | Command::Rewind(_));
                    for &(command, name, keys) in entries.iter().filter(|entry| around.has_game || !of_game(entry.0)) {
                        let item = egui::Button::new(name).shortcut_text(keys_text(keys));
                        if ui.add_enabled(of_game(command) || self.is_enabled(command), item).clicked() {
                            self.commands.push(command);
                        }
                    }
                });
            }
            ui.separator();
            if around.rewind.is_some() {
                ui.selectable_value(&mut self.options.browse, false, "Game");
                ui.selectable_value(&mut self.options.browse, true, "Sprites");
                ui.separator();
            }
            for tab in [Tab::Canvas, Tab::Sheet, Tab::Range].into_iter().filter(|_| self.open.yard.is_none()) {
                let (name, keys) = Command::Show(tab).label();
                ui.selectable_value(&mut self.tab, tab, name).on_hover_text(keys);
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| self.file_state(ui, around.has_game));
        });
    }

    fn file_state(&mut self, ui: &mut Ui, has_game: bool) {
        if has_game && ui.button(RichText::new("Play on (F2)").color(theme::GOOD)).clicked() {
            self.commands.push(Command::PlayOn);
        }
        let Some(document) = self.open.file() else { return };
        let (name, path, unsaved) = (document.name(), document.path().display().to_string(), document.is_unsaved());
        if !unsaved {
            ui.weak("Saved");
        } else if ui.button(RichText::new("Save (Ctrl+S)").color(theme::ACCENT)).clicked() {
            self.commands.push(Command::Save);
        }
        ui.strong(name).on_hover_text(path);
    }

    pub(super) fn welcome(&mut self, ui: &mut Ui, frozen: bool) {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.35);
            ui.heading(if frozen {
                "Click anything in the game to edit its frame"
            } else {
                "Choose a sprite or terrain on the left"
            });
            ui.add_space(8.0);
            for command in [Command::NewSprite, Command::Open, Command::Help] {
                let (name, keys) = command.label();
                if ui.button(format!("{name} ({keys})")).clicked() {
                    self.commands.push(command);
                }
            }
        });
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui, around: &Surroundings) {
        let short = |problem: &Problem| problem.clone().with_path(problem.file.file_name().unwrap_or_default());
        // Those of the open sprite are in the inspector, where they follow the edits.
        let open = self.open.bench.as_ref().map(|bench| bench.document.path.clone());
        let others = around
            .warnings
            .iter()
            .filter(|warning| !open.as_ref().is_some_and(|open| files::is_same(open, &warning.file)));
        let errors = around.errors.iter().map(|error| (theme::ERROR, format!("Error: {}", short(error))));
        let mut lines: Vec<_> = errors
            .chain(others.map(|warning| (theme::ACCENT, format!("Warning: {}", short(warning)))))
            .take(50)
            .collect();
        if let Some(notice) = self.upkeep.notice.clone() {
            lines.insert(0, (theme::ERROR, notice));
        }
        if lines.is_empty() || !self.status.is_empty() {
            lines.push((
                theme::DIM,
                if self.status.is_empty() { "F1 lists the shortcuts." } else { &self.status }.to_owned(),
            ));
        }
        let height = 20.0 * lines.len().min(4) as f32 - 4.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            lines.into_iter().for_each(|(color, line)| drop(ui.colored_label(color, line)));
        });
    }
}
