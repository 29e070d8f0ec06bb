//! The form that edits `hitframe.toml`: the project's kinds of box with their fields, and what is exported.

use std::path::{Path, PathBuf};

use egui::util::undoer::Undoer;
use egui::{TextEdit, Ui};
use hitframe_core::files::{
    KindDeclaration, Kinds, MAX_KINDS, Problem, Problems, Project, parse_project, parse_sprite_in,
};
use hitframe_core::sprite::{BoxKind, Data};
use lucide_icons::Icon;

use super::open_file::FileEditor;
use super::open_files::OpenFiles;
use super::prompt::{Prompt, is_entered};
use crate::editor::shared::commands::Command;
use crate::editor::shared::data_fields::data_fields;
use crate::editor::shared::field::small_button;
use crate::editor::shared::theme::{ACCENT, ERROR, kind_color};
use crate::editor::shared::widgets::{heading, set_accessible_label};
use crate::formats::{
    Scan, load_sprite, path_within, project_file_for, project_text, read_text, rewrite_project, sprite_problems_in,
    sprite_text,
};
use crate::platform::{download, is_missing, is_same_file, save_atomically};
use crate::view::kind_rgb;

/// The form lists at most this many of the problems that a change would cause.
const MAX_PROBLEMS: usize = 5;

pub struct ProjectForm {
    file: PathBuf,
    /// The file's text and what it reads as, unless there is no file yet.
    on_disk: Option<(String, Project)>,
    project: Project,
    history: Undoer<Project>,
    /// The kind whose colour and fields show.
    shown_kind: String,
    new_kind: String,
    error: String,
}

impl ProjectForm {
    pub fn new(file: &Path) -> Result<Self, Problems> {
        let mut on_disk = None;
        if !is_missing(file) {
            let text = read_text(file)?;
            let project = parse_project(file, &text)?;
            on_disk = Some((text, project));
        }
        let project = on_disk.as_ref().map(|(_, project)| project.clone()).unwrap_or_default();
        let mut history = Undoer::default();
        history.add_undo(&project);
        let shown_kind = project.kinds.names().first().map_or(BoxKind::Attack.name(), String::as_str).to_owned();
        Ok(Self {
            file: file.to_owned(),
            on_disk,
            project,
            history,
            shown_kind,
            new_kind: String::new(),
            error: String::new(),
        })
    }

    /// Returns whether the form has been answered.
    pub fn show(&mut self, ui: &mut Ui, prompt: Prompt, open: &OpenFiles) -> bool {
        ui.heading("Kinds and export");
        ui.add(egui::Label::new(egui::RichText::new(self.file.display().to_string()).weak()).truncate());
        egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 220.0).show(ui, |ui| {
            heading(ui, "Kinds of box");
            self.kind_list(ui);
            self.kind_details(ui);
            heading(ui, "Export");
            self.export_fields(ui);
        });
        self.undo_or_redo(ui);
        if !self.error.is_empty() {
            ui.colored_label(ERROR, &self.error);
        }
        match prompt.buttons(ui, &["Save the project", "Cancel"]) {
            Some("Cancel") => true,
            Some(_) => {
                self.error = self.add_typed_kind().and_then(|()| self.save(open)).err().unwrap_or_default();
                self.error.is_empty()
            }
            None => false,
        }
    }

    /// A drag, or all that is typed into one field, is one step.
    fn undo_or_redo(&mut self, ui: &Ui) {
        let is_typing = ui.ctx().text_edit_focused();
        if is_typing || ui.input(|input| input.pointer.any_down()) {
            return;
        }
        if self.history.has_undo(&self.project) && !self.history.has_redo(&self.project) {
            self.history.add_undo(&self.project);
        }
        for command in Command::from_keys(ui, is_typing) {
            let restored = match command {
                Command::Undo => self.history.undo(&self.project),
                Command::Redo => self.history.redo(&self.project),
                _ => None,
            };
            self.project = restored.unwrap_or(&self.project).clone();
        }
    }

    fn kind_list(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            for name in self.project.kind_names() {
                let is_shown = name == self.shown_kind;
                let color = if is_shown { egui::Color32::WHITE } else { kind_color(&self.project, name) };
                let tab = ui.selectable_label(is_shown, egui::RichText::new(name).color(color));
                set_accessible_label(&tab, format!("Kind {name}"));
                if tab.clicked() {
                    self.shown_kind = name.to_owned();
                }
            }
        });
        ui.horizontal(|ui| {
            let field = ui.add(TextEdit::singleline(&mut self.new_kind).hint_text("A new kind").desired_width(140.0));
            set_accessible_label(&field, "New kind");
            if ui.button("Add the kind").clicked() || is_entered(&field) {
                self.error = self.add_typed_kind().err().unwrap_or_default();
            }
        });
    }

    fn add_typed_kind(&mut self) -> Result<(), String> {
        let typed = std::mem::take(&mut self.new_kind);
        let name = match BoxKind::named(typed.trim()) {
            _ if typed.trim().is_empty() => return Ok(()),
            BoxKind::Custom => typed.trim(),
            built_in => built_in.name(),
        };
        if !self.project.kind_names().any(|known| known == name) {
            if self.project.kinds.items().len() == MAX_KINDS {
                return Err(format!("A project can have at most {MAX_KINDS} kinds."));
            }
            let id = self.project.kinds.add(name, KindDeclaration::default());
            self.project.kinds[id].color = Some(kind_rgb(&self.project, name));
        }
        self.shown_kind = name.to_owned();
        Ok(())
    }

    fn kind_details(&mut self, ui: &mut Ui) {
        let name = self.shown_kind.clone();
        if !self.project.kind_names().any(|known| known == name) {
            return;
        }
        let is_built_in = BoxKind::named(&name) != BoxKind::Custom;
        let old = self.project.kinds.named(&name).cloned().unwrap_or_default();
        let mut kind = old.clone();
        let mut is_removed = false;
        ui.group(|ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                let mut color = kind_rgb(&self.project, &name);
                if ui.color_edit_button_srgb(&mut color).changed() {
                    kind.color = Some(color);
                }
                ui.strong(&name);
                let hint = if is_built_in { "Drop its colour and fields" } else { "Remove the kind" };
                let can_remove = self.project.kinds.find(&name).is_some();
                is_removed = can_remove && small_button(ui, Icon::Trash2, hint);
            });
            ui.weak("Every box of this kind has these fields, and the values here are their defaults.");
            if let Some(edit) = data_fields(ui, "kind", &kind.fields, &Data::default()) {
                edit.apply(&mut kind.fields);
            }
            let saved = self.on_disk.as_ref().and_then(|(_, project)| project.kinds.named(&name));
            for (key, _) in saved.iter().flat_map(|saved| saved.fields.iter()) {
                if kind.fields.get(key).is_none() {
                    ui.colored_label(ACCENT, format!("Boxes that have their own `{key}` keep it under that key."));
                }
            }
        });
        match self.project.kinds.find(&name) {
            Some(id) if is_removed => self.project.kinds.remove(id),
            Some(id) => self.project.kinds[id] = kind,
            None if kind != old => _ = self.project.kinds.add(name, kind),
            None => {}
        }
    }

    fn export_fields(&mut self, ui: &mut Ui) {
        let export = &mut self.project.export;
        ui.checkbox(&mut export.on_save, "Export a sprite whenever it is saved");
        ui.checkbox(&mut export.gif, "Include a GIF of each animation, with the boxes drawn in");
        ui.horizontal(|ui| {
            let label = ui.weak("Folder");
            let mut folder = export.folder.clone().unwrap_or_default();
            let field = ui.add(TextEdit::singleline(&mut folder).hint_text("Beside each sprite"));
            if field.labelled_by(label.id).changed() {
                export.folder = Some(folder.replace('\\', "/")).filter(|folder| !folder.is_empty());
            }
        });
    }

    fn save(&self, open: &OpenFiles) -> Result<(), String> {
        let text = match (&self.on_disk, read_text(&self.file).ok()) {
            (None, _) if is_missing(&self.file) => project_text(&self.project),
            (Some((text, old)), now) if now.as_ref() == Some(text) || is_missing(&self.file) => {
                rewrite_project(&self.file, text, old, &self.project).map_err(|problems| problems.to_string())?
            }
            _ => return Err("Another program has changed the file. Cancel, and open this form again.".to_owned()),
        };
        parse_project(&self.file, &text).map_err(|problems| problems.to_string())?;
        self.check_open_sprites(open)?;
        let problems = self.problems_it_would_cause();
        if !problems.is_empty() {
            return Err(format!("These sprites would no longer open:\n{problems}"));
        }
        save_atomically(&self.file, text.as_bytes()).map_err(|error| format!("{}: {error}", self.file.display()))?;
        download(&self.file, None);
        Ok(())
    }

    /// Whether a sprite belongs to this project, or will once its file has been saved.
    fn owns(&self, sprite: &Path) -> bool {
        match project_file_for(&sprite.with_file_name(".")) {
            Some(project) => is_same_file(&project, &self.file),
            None => path_within(&self.file.with_file_name("."), sprite).is_some(),
        }
    }

    /// Refuses a project under which one of its open sprites could not be saved as it is now.
    fn check_open_sprites(&self, open: &OpenFiles) -> Result<(), String> {
        for file in open.all() {
            if let FileEditor::Sprite(editor) = &file.editor
                && self.owns(file.document().path())
            {
                let text = sprite_text(editor.document.contents());
                if let Err(problems) = parse_sprite_in(Kinds::Declared(&self.project), &self.file, &text, |_| Ok(None))
                {
                    let name = file.document().name();
                    return Err(format!("The open sprite {name} could not be saved: {}", problems[0].cause));
                }
            }
        }
        Ok(())
    }

    /// The first problems that the edited project would give to those of its sprites that have none now.
    fn problems_it_would_cause(&self) -> Problems {
        let scan = Scan::of(&self.file.with_file_name(".")).unwrap_or_default();
        let broken = scan.sprites().filter(|sprite| self.owns(sprite)).filter_map(|sprite| {
            let problems = sprite_problems_in(&self.project, sprite)?;
            load_sprite(sprite).is_ok().then_some(problems)
        });
        let short = |problem: Problem| problem.clone().with_path(problem.file.file_name().unwrap_or_default());
        broken.flatten().take(MAX_PROBLEMS).map(short).collect()
    }
}
