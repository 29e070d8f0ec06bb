//! The form that shows what another tool's file will become, and imports it.

use std::path::{Path, PathBuf};

use egui::Ui;
use glam::{UVec2, Vec2};
use hitframe_core::files::document::MAX_COORDINATE;

use super::open_files::OpenFiles;
use super::prompt::{FormState, Prompt};
use crate::editor::shared::theme::{ACCENT, ERROR};
use crate::editor::shared::widgets::{heading, number_field};
use crate::formats::{AssetKind, list_files_below, load_image};
use crate::import::{Existing, Grid, Options, Outcome, Role, is_map, is_picture, prepare};
use crate::platform::{exists, is_built_in};

/// The form offers a choice of kind for at most this many names.
const MAX_CHOICES: usize = 200;

pub struct ImportForm {
    file: PathBuf,
    /// Whether the file becomes terrain, and not a sprite.
    is_map: bool,
    options: Options,
    /// What the import would do with these options, once that has been worked out.
    outcome: Option<Result<Outcome, String>>,
}

impl ImportForm {
    pub fn new(file: &Path) -> Self {
        Self { file: file.to_owned(), is_map: is_map(file), options: Options::default(), outcome: None }
    }

    pub fn show(&mut self, ui: &mut Ui, prompt: Prompt, assets: Option<&Path>, open: &OpenFiles) -> FormState {
        ui.heading(format!("Import {}", self.file.file_name().unwrap_or_default().display()));
        let old_options = self.options.clone();
        self.option_fields(ui);
        if self.outcome.is_none() {
            self.outcome = Some(self.prepare(assets, Existing::Update).map_err(|why| format!("{why:#}")));
        }
        egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| self.show_report(ui));
        if self.options != old_options {
            self.outcome = None;
        }
        let Some(Ok(outcome)) = &self.outcome else { return only_cancel(ui, prompt) };

        let target = outcome.file.display();
        // Enter presses the first button, and must never lose a file.
        let (note, answers) = match outcome.obstacle() {
            Some(path) => (format!("{} exists already, and would be lost.", path.display()), ["Cancel", "Replace"]),
            None if exists(&outcome.file) => {
                (format!("{target} gets the new pictures, and keeps your edits."), ["Update", "Cancel"])
            }
            None => (format!("It is written to {target}."), ["Import", "Cancel"]),
        };
        ui.separator();
        ui.label(note);
        if open.index_of(&outcome.file).is_some_and(|index| open.unsaved().contains(&index)) {
            ui.colored_label(ERROR, "Save its edits first.");
            return only_cancel(ui, prompt);
        }
        let written = match prompt.buttons(ui, &answers) {
            None => return FormState::Open,
            Some("Cancel") => return FormState::Cancelled,
            Some("Replace") => self.prepare(assets, Existing::Replace).and_then(|outcome| outcome.write()),
            Some(_) => outcome.write(),
        };
        if let Err(why) = written {
            self.outcome = Some(Err(format!("{why:#}")));
            return FormState::Open;
        }
        FormState::Created(outcome.file.clone())
    }

    /// Adds a field for each flag that the import's warnings may ask for. An option that is not set is left to the import.
    fn option_fields(&mut self, ui: &mut Ui) {
        let options = &mut self.options;
        let mut scale = options.scale.unwrap_or(1.0);
        if ui.horizontal(|ui| number_field(ui, "Scale", &mut scale, 0.01..=100.0).changed()).inner {
            options.scale = Some(scale);
        }
        if is_picture(&self.file) {
            let guess = || load_image(&self.file).map_or(UVec2::ONE, |picture| Grid::guess(&picture).cell);
            optional_row(ui, "Grid", &mut options.grid, guess, |ui, cell| {
                number_field(ui, "Cell width", &mut cell.x, 1..=u32::from(u16::MAX));
                number_field(ui, "height", &mut cell.y, 1..=u32::from(u16::MAX));
            });
        }
        if !self.is_map {
            optional_row(ui, "Pivot", &mut options.pivot, Vec2::default, |ui, pivot| {
                number_field(ui, "From the left", &mut pivot.x, -MAX_COORDINATE..=MAX_COORDINATE);
                number_field(ui, "from the top", &mut pivot.y, -MAX_COORDINATE..=MAX_COORDINATE);
            });
        }
    }

    fn prepare(&self, assets: Option<&Path>, existing: Existing) -> anyhow::Result<Outcome> {
        prepare(&self.file, &self.output_folder(assets), &self.options, existing)
    }

    /// The folder of the asset that has this name already, so that an update finds it. A new asset goes in the folder
    /// of its kind, or beside the imported file if the assets are built in or the user works in another folder.
    fn output_folder(&self, assets: Option<&Path>) -> PathBuf {
        let Some(assets) = assets.filter(|assets| !is_built_in(assets)) else { return self.file.with_file_name("") };
        let kind = if self.is_map { AssetKind::Terrain } else { AssetKind::Sprite };
        let folder = assets.join(kind.folder());
        let files = list_files_below(&folder, "toml").unwrap_or_default();
        let namesake = files.iter().find(|(_, path)| path.file_stem() == self.file.file_stem());
        namesake.and_then(|(_, path)| path.parent()).map_or(folder, Path::to_owned)
    }

    fn show_report(&mut self, ui: &mut Ui) {
        let report = match &self.outcome {
            Some(Ok(outcome)) => &outcome.report,
            Some(Err(why)) => {
                ui.colored_label(ERROR, with_field_names(why));
                return;
            }
            None => return,
        };
        let choices = report.choices.iter().filter_map(|choice| choice.rsplit_once('='));
        for (index, (name, chosen)) in choices.enumerate().take(MAX_CHOICES) {
            ui.horizontal(|ui| {
                egui::ComboBox::from_id_salt(index).selected_text(chosen).show_ui(ui, |ui| {
                    for (kind, role) in Role::all() {
                        if ui.selectable_label(kind == chosen, kind).clicked() {
                            self.options.kinds.insert(0, (name.to_owned(), role));
                        }
                    }
                });
                ui.label(if name.is_empty() { "(no name)" } else { name });
            });
        }
        if report.choices.len() > MAX_CHOICES {
            let more = report.choices.len() - MAX_CHOICES;
            ui.weak(format!("And {more} more, whose kinds `hitframe import` can list and change."));
        }
        for (title, lines, color) in
            [("Conflicts", &report.conflicts, ERROR), ("Dropped or approximated", &report.warnings, ACCENT)]
        {
            if !lines.is_empty() {
                heading(ui, title);
            }
            for line in lines {
                ui.colored_label(color, with_field_names(line));
            }
        }
    }
}

/// Adds a checkbox for an option, and the option's fields while it is set. `first` gives the value that it starts at.
fn optional_row<T>(
    ui: &mut Ui,
    label: &str,
    option: &mut Option<T>,
    first: impl FnOnce() -> T,
    fields: impl FnOnce(&mut Ui, &mut T),
) {
    ui.horizontal(|ui| {
        let mut is_set = option.is_some();
        if ui.checkbox(&mut is_set, label).changed() {
            *option = is_set.then(first);
        }
        if let Some(value) = option {
            fields(ui, value);
        }
    });
}

/// The import's messages name the flags of the command line. This names the form's fields in their place.
fn with_field_names(message: &str) -> String {
    let fields = [("--grid", "Grid"), ("--pivot", "Pivot"), ("--scale", "Scale")];
    fields.into_iter().fold(message.to_owned(), |text, (flag, field)| {
        text.replace(&format!("give {flag}"), &format!("set {field} above")).replace(flag, field)
    })
}

fn only_cancel(ui: &mut Ui, prompt: Prompt) -> FormState {
    if prompt.buttons(ui, &["Cancel"]).is_some() { FormState::Cancelled } else { FormState::Open }
}
