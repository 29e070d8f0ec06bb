//! The menu bar and the status bar.

use egui::{Color32, RichText, Ui};
use hitframe_core::files::Problem;

use super::editor::{Editor, EditorInput};
use super::open_file::FileEditor;
use crate::editor::shared::commands::{Command, MENUS, keys_text};
use crate::editor::shared::panes::{Pane, is_narrow};
use crate::editor::shared::theme::{ACCENT, DIM, ERROR, GOOD};
use crate::editor::sprite::options::Tab;
use crate::platform::{ABILITIES, is_out_of_reach, is_same_file};

/// The status bar lists at most this many errors and warnings.
const MAX_PROBLEMS: usize = 50;
/// With more lines than this, the status bar scrolls.
const MAX_VISIBLE_LINES: usize = 4;

impl Editor {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui, input: &EditorInput) {
        let from_the_right = egui::Layout::right_to_left(egui::Align::Center);
        if !is_narrow(ui.ctx()) {
            egui::MenuBar::new().ui(ui, |ui| {
                self.menus(ui, input.has_game);
                ui.separator();
                if input.rewind.is_some() {
                    ui.selectable_value(&mut self.prefers_browser, false, "Game");
                    ui.selectable_value(&mut self.prefers_browser, true, "Files");
                    ui.separator();
                }
                self.tabs(ui);
                ui.with_layout(from_the_right, |ui| self.file_state(ui, input.has_game));
            });
            return;
        }
        egui::MenuBar::new().ui(ui, |ui| {
            ui.menu_button("Menu", |ui| self.menus(ui, input.has_game));
            if ui.add_enabled(self.allows(Command::Undo), egui::Button::new("Undo")).clicked() {
                self.commands.push(Command::Undo);
            }
            ui.with_layout(from_the_right, |ui| self.file_state(ui, input.has_game));
        });
        ui.horizontal_wrapped(|ui| self.pane_choices(ui, input.rewind.is_some()));
    }

    fn menus(&mut self, ui: &mut Ui, has_game: bool) {
        for (title, entries) in MENUS {
            ui.menu_button(title, |ui| {
                for &(command, name, keys) in entries.iter().filter(|(command, ..)| command.is_offered(has_game)) {
                    let item = egui::Button::new(name).shortcut_text(keys_text(keys));
                    if ui.add_enabled(self.allows(command), item).clicked() {
                        self.commands.push(command);
                    }
                }
            });
        }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        if !matches!(self.files.editor(), Some(FileEditor::Sprite(_))) {
            return;
        }
        let is_shown = Pane::Work.shows(ui.ctx(), self.pane);
        for tab in [Tab::Canvas, Tab::Sheet, Tab::FiringRange] {
            let (name, keys) = Command::ShowTab(tab).label();
            if ui.selectable_label(is_shown && self.sprite_options.tab == tab, name).on_hover_text(keys).clicked() {
                self.sprite_options.tab = tab;
                self.pane = Pane::Work;
            }
        }
    }

    /// Adds the buttons that choose what a narrow window shows.
    fn pane_choices(&mut self, ui: &mut Ui, has_frozen_game: bool) {
        let shows_files = self.prefers_browser || !has_frozen_game;
        for (name, is_files) in [("Game", false), ("Files", true)] {
            if !is_files && !has_frozen_game {
                continue;
            }
            if ui.selectable_label(self.pane == Pane::Left && shows_files == is_files, name).clicked() {
                self.pane = Pane::Left;
                self.prefers_browser = is_files;
            }
        }
        match self.files.editor() {
            Some(FileEditor::Terrain(_) | FileEditor::Stage(_)) => {
                _ = ui.selectable_value(&mut self.pane, Pane::Work, "Map")
            }
            Some(FileEditor::Enemy(_) | FileEditor::Pattern(_)) => {
                _ = ui.selectable_value(&mut self.pane, Pane::Work, "Preview")
            }
            _ => {}
        }
        self.tabs(ui);
        ui.selectable_value(&mut self.pane, Pane::Inspector, "Details");
    }

    fn file_state(&mut self, ui: &mut Ui, has_game: bool) {
        // A narrow window is most likely a phone's, with no keys.
        let is_narrow = is_narrow(ui.ctx());
        let mut button = |ui: &mut Ui, command: Command, name: &str, color| {
            let text = if is_narrow { name.to_owned() } else { format!("{name} ({})", command.label().1) };
            if ui.button(RichText::new(text).color(color)).clicked() {
                self.commands.push(command);
            }
        };
        if has_game {
            button(ui, Command::PlayOn, "Play on", GOOD);
        }
        let Some(document) = self.files.current().map(|file| file.document()) else { return };
        if self.files.unsaved().len() > usize::from(document.is_unsaved()) {
            button(ui, Command::SaveAll, "Save all", ACCENT);
        } else if document.is_unsaved() {
            button(ui, Command::Save, "Save", ACCENT);
        } else if is_out_of_reach(document.path()) {
            button(ui, Command::Save, "Download", DIM);
        } else {
            ui.weak("Saved");
        }
        ui.strong(document.name()).on_hover_text(document.path().display().to_string());
    }

    pub(super) fn status_bar(&self, ui: &mut Ui, input: &EditorInput) {
        let lines = self.status_lines(input);
        // In a narrow window most lines take two rows.
        let rows = lines.len() * if is_narrow(ui.ctx()) { 2 } else { 1 };
        let height = 20.0 * rows.min(MAX_VISIBLE_LINES) as f32 - 4.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            for (color, line) in lines {
                ui.colored_label(color, line);
            }
        });
    }

    fn status_lines(&self, input: &EditorInput) -> Vec<(Color32, String)> {
        let short = |problem: &Problem| problem.clone().with_path(problem.file.file_name().unwrap_or_default());
        // The open sprite's warnings are in the inspector, where they follow the edits.
        let is_in_inspector = |warning: &Problem| match self.files.editor() {
            Some(FileEditor::Sprite(editor)) => is_same_file(&editor.document.path, &warning.file),
            _ => false,
        };
        let errors = self.project.problems.iter().flat_map(|found| found.iter()).chain(input.errors);
        let errors = errors.map(|error| (ERROR, format!("Error: {}", short(error))));
        let warnings = input.warnings.iter().filter(|warning| !is_in_inspector(warning));
        let mut problems = errors.chain(warnings.map(|warning| (ACCENT, format!("Warning: {}", short(warning)))));

        let mut lines = Vec::new();
        lines.extend(self.files.all().iter().filter_map(|file| Some((ERROR, file.disk.notice.clone()?))));
        lines.extend(problems.by_ref().take(MAX_PROBLEMS));
        if let more @ 1.. = problems.count() {
            lines.push((ACCENT, format!("And {more} more.")));
        }
        lines.extend(input.watch_failure.map(|failure| (ACCENT, failure.to_owned())));
        if !self.status.is_empty() {
            lines.push((DIM, self.status.clone()));
        } else if lines.is_empty() && ABILITIES.exchanges_files {
            lines.push((DIM, "Drop your own art here, or use the File menu. It never leaves this device.".to_owned()));
        } else if lines.is_empty() {
            lines.push((DIM, "F1 lists the shortcuts.".to_owned()));
        }
        lines
    }
}
