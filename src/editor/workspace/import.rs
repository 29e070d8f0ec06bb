//! Importing another tool's file: choosing it, and the form that shows what it will become.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::Editor;
use super::dialogs::Leave;
use super::theme::{ACCENT, ERROR, heading, number};
use crate::editor::cursor::Cursor;
use crate::formats::has_extension;
use crate::import::{EXTENSIONS, Existing, Options, Outcome, Role, prepare};
use crate::platform::is_built_in;

pub struct Import {
    file: PathBuf,
    options: Options,
    /// For those options, once it has been worked out.
    outcome: Option<Result<Outcome, String>>,
}

impl Import {
    pub fn new(file: &Path) -> Self {
        Self { file: file.to_owned(), options: Options::default(), outcome: None }
    }

    fn show_report(&mut self, ui: &mut Ui) {
        let outcome = match &self.outcome {
            Some(Ok(outcome)) => outcome,
            Some(Err(why)) => return drop(ui.colored_label(ERROR, why)),
            None => return,
        };
        for (index, (name, chosen)) in
            outcome.report.choices.iter().filter_map(|choice| choice.rsplit_once('=')).enumerate().take(200)
        {
            ui.horizontal(|ui| {
                egui::ComboBox::from_id_salt(index).selected_text(chosen).show_ui(ui, |ui| {
                    for (_, role) in
                        Role::all().filter(|&(kind, _)| ui.selectable_label(kind == chosen, kind).clicked())
                    {
                        self.options.kinds.insert(0, (name.to_owned(), role));
                    }
                });
                ui.label(if name.is_empty() { "(no name)" } else { name });
            });
        }
        for (title, lines, color) in [
            ("Conflicts", &outcome.report.conflicts, ERROR),
            ("Dropped or approximated", &outcome.report.warnings, ACCENT),
        ] {
            lines.first().inspect(|_| heading(ui, title));
            lines.iter().for_each(|line| drop(ui.colored_label(color, line)));
        }
    }
}

impl Editor {
    /// On a thread, so that the window goes on answering.
    pub(super) fn choose_a_file(&mut self) {
        let kinds: Vec<_> = EXTENSIONS.into_iter().chain(["toml"]).collect();
        let dialog = rfd::FileDialog::new().set_title("Open or import").add_filter("Sprites, terrain and art", &kinds);
        self.chooser.get_or_insert_with(|| std::thread::spawn(|| dialog.pick_file()));
        self.status = "If no file dialog opens, drop the file on this window.".to_owned();
    }

    /// Whether the dialog is over.
    pub(super) fn import(&mut self, ui: &mut Ui, form: &mut Import) -> bool {
        let home = self.browser.home();
        let out = if has_extension(&form.file, "tmx") { home.with_file_name("terrain") } else { home.to_owned() };
        let out = if is_built_in(&out) { form.file.with_file_name("") } else { out };
        ui.heading(format!("Import {}", form.file.file_name().unwrap_or_default().display()));
        let (before, mut scale) = (form.options.clone(), form.options.scale.unwrap_or(1.0));
        if ui.horizontal(|ui| number(ui, "Scale", &mut scale, 0.01..=100.0).changed()).inner {
            form.options.scale = Some(scale);
        }
        form.outcome.get_or_insert_with(|| {
            prepare(&form.file, &out, &form.options, Existing::Update).map_err(|why| format!("{why:#}"))
        });
        egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| form.show_report(ui));
        form.outcome.take_if(|_| form.options != before);
        let Some(Ok(outcome)) = &form.outcome else { return self.prompt.choose(ui, &["Cancel"]).is_some() };

        let (note, action) = match (outcome.obstacle(), outcome.file.exists()) {
            (Some(path), _) => (format!("{} exists already, and would be lost.", path.display()), "Replace"),
            (None, true) => {
                (format!("{} gets the new pictures, and keeps your edits.", outcome.file.display()), "Update")
            }
            (None, false) => (format!("It is written to {}.", outcome.file.display()), "Import"),
        };
        ui.separator();
        ui.label(note);
        if self.open.file().is_some_and(|open| open.is_unsaved() && super::files::is_same(open.path(), &outcome.file)) {
            ui.colored_label(ERROR, "Save its edits first.");
            return self.prompt.choose(ui, &["Cancel"]).is_some();
        }
        // Enter never loses a file.
        let answers = if action == "Replace" { ["Cancel", action] } else { [action, "Cancel"] };
        let Some(answer) = self.prompt.choose(ui, &answers).map(|index| answers[index]) else { return false };
        let written = match answer {
            "Cancel" => return true,
            "Replace" => {
                prepare(&form.file, &out, &form.options, Existing::Replace).and_then(|outcome| outcome.write())
            }
            _ => outcome.write(),
        };
        match written {
            Ok(()) => self.leave(Leave::Open(outcome.file.clone(), Cursor::default())),
            Err(why) => form.outcome = Some(Err(format!("{why:#}"))),
        }
        matches!(form.outcome, Some(Ok(_)))
    }
}
