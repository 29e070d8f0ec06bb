//! The menu bar and the status bar.

use egui::{Color32, RichText, Ui};
use hitframe_core::files::Problem;

use super::editor::{Editor, EditorInput};
use super::open_file::OpenFile;
use crate::editor::shared::commands::{Command, MENUS, keys_text};
use crate::editor::shared::theme::{ACCENT, DIM, ERROR, GOOD};
use crate::editor::sprite::options::Tab;
use crate::platform::is_same_file;

/// The status bar lists at most this many of the assets' errors and warnings.
const MAX_PROBLEMS: usize = 50;
/// With more lines than this, the status bar scrolls.
const MAX_VISIBLE_LINES: usize = 4;

impl Editor {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui, input: &EditorInput) {
        egui::MenuBar::new().ui(ui, |ui| {
            for (title, entries) in MENUS {
                ui.menu_button(title, |ui| {
                    for &(command, name, keys) in entries {
                        if command.needs_game() && !input.has_game {
                            continue;
                        }
                        let item = egui::Button::new(name).shortcut_text(keys_text(keys));
                        if ui.add_enabled(self.allows(command), item).clicked() {
                            self.commands.push(command);
                        }
                    }
                });
            }
            ui.separator();
            if input.rewind.is_some() {
                ui.selectable_value(&mut self.prefers_browser, false, "Game");
                ui.selectable_value(&mut self.prefers_browser, true, "Sprites");
                ui.separator();
            }
            if !matches!(self.open, Some(OpenFile::Terrain(_))) {
                for tab in [Tab::Canvas, Tab::Sheet, Tab::Range] {
                    let (name, keys) = Command::ShowTab(tab).label();
                    ui.selectable_value(&mut self.sprite_options.tab, tab, name).on_hover_text(keys);
                }
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| self.file_state(ui, input.has_game));
        });
    }

    fn file_state(&mut self, ui: &mut Ui, has_game: bool) {
        if has_game && ui.button(RichText::new("Play on (F2)").color(GOOD)).clicked() {
            self.commands.push(Command::PlayOn);
        }
        let Some(document) = self.open.as_ref().map(OpenFile::document) else { return };
        if !document.is_unsaved() {
            ui.weak("Saved");
        } else if ui.button(RichText::new("Save (Ctrl+S)").color(ACCENT)).clicked() {
            self.commands.push(Command::Save);
        }
        ui.strong(document.name()).on_hover_text(document.path().display().to_string());
    }

    pub(super) fn status_bar(&self, ui: &mut Ui, input: &EditorInput) {
        let lines = self.status_lines(input);
        let height = 20.0 * lines.len().min(MAX_VISIBLE_LINES) as f32 - 4.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            for (color, line) in lines {
                ui.colored_label(color, line);
            }
        });
    }

    fn status_lines(&self, input: &EditorInput) -> Vec<(Color32, String)> {
        let short = |problem: &Problem| problem.clone().with_path(problem.file.file_name().unwrap_or_default());
        // The open sprite's warnings are in the inspector, where they follow the edits.
        let is_in_inspector = |warning: &Problem| match &self.open {
            Some(OpenFile::Sprite(editor)) => is_same_file(&editor.document.path, &warning.file),
            _ => false,
        };
        let errors = input.errors.iter().map(|error| (ERROR, format!("Error: {}", short(error))));
        let warnings = input.warnings.iter().filter(|warning| !is_in_inspector(warning));
        let warnings = warnings.map(|warning| (ACCENT, format!("Warning: {}", short(warning))));

        let mut lines = Vec::new();
        lines.extend(self.disk.notice.clone().map(|notice| (ERROR, notice)));
        lines.extend(errors.chain(warnings).take(MAX_PROBLEMS));
        lines.extend(input.watch_failure.map(|failure| (ACCENT, failure.to_owned())));
        if !self.status.is_empty() {
            lines.push((DIM, self.status.clone()));
        } else if lines.is_empty() {
            lines.push((DIM, "F1 lists the shortcuts.".to_owned()));
        }
        lines
    }
}
