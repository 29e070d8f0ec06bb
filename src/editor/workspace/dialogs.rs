//! The questions that must be answered before editing goes on.

use std::path::{Path, PathBuf};

use egui::{Key, Modal, Ui};

use super::Editor;
use super::commands::{GESTURES, MENUS, keys_text};
use super::import::Import;
use super::new_sprite::NewSprite;
use super::theme::{ACCENT, ERROR, heading};
use crate::editor::cursor::Cursor;
use crate::editor::document::OpenFile;
use crate::editor::recovery::Found;

/// Away from the open document.
#[derive(Clone)]
pub enum Leave {
    Open(PathBuf, Cursor),
    Quit,
}

pub enum Dialog {
    Unsaved(Leave),
    /// The file has changed on the disk, and a save was asked for.
    Conflict(Option<Leave>),
    Recover(Found),
    BuiltIn {
        folder: String,
        error: String,
    },
    NewSprite(Box<NewSprite>),
    Import(Box<Import>),
    /// A title and a text.
    Message(&'static str, String),
    Help,
}

impl Dialog {
    pub fn new_sprite(picture: Option<PathBuf>) -> Self {
        Self::NewSprite(Box::new(NewSprite::new(picture)))
    }

    /// For a file that is not one of ours.
    pub fn to_make_from(path: &Path) -> Option<Self> {
        if crate::formats::has_extension(path, "png") {
            return Some(Self::new_sprite(Some(path.to_owned())));
        }
        crate::import::is_importable(path).then(|| Self::Import(Box::new(Import::new(path))))
    }

    pub fn built_in() -> Self {
        let folder = std::path::absolute("hitframe-assets").unwrap_or_default();
        Self::BuiltIn { folder: folder.display().to_string(), error: String::new() }
    }
}

/// The buttons at the foot of a dialog.
#[derive(Clone, Copy)]
pub struct Prompt {
    /// Enter was pressed, and was meant neither for a text field nor for whatever opened the dialog.
    pub entered: bool,
}

impl Prompt {
    /// The index of the button that is pressed. Enter presses the first.
    pub fn choose(self, ui: &mut Ui, answers: &[&str]) -> Option<usize> {
        ui.add_space(8.0);
        let button =
            |ui: &mut Ui, index: usize| ui.add(egui::Button::new(answers[index]).selected(index == 0)).clicked();
        let clicked = ui.horizontal(|ui| (0..answers.len()).filter(|&index| button(ui, index)).min());
        clicked.inner.or(self.entered.then_some(0))
    }

    fn ask(self, ui: &mut Ui, title: &str, text: &str, answers: &[&str]) -> Option<usize> {
        ui.heading(title);
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| ui.label(text));
        self.choose(ui, answers)
    }
}

impl Editor {
    pub(super) fn dialogs(&mut self, context: &egui::Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let id = egui::Id::unique(("dialog", std::mem::discriminant(&dialog)));
        let modal =
            Modal::new(id).frame(egui::Frame::popup(&context.global_style()).inner_margin(16)).show(context, |ui| {
                ui.set_max_width(if matches!(dialog, Dialog::Help) { 900.0 } else { 520.0 });
                self.answer(ui, &mut dialog)
            });
        // Recovered edits are dropped only by saying so.
        let dismissed = !matches!(dialog, Dialog::Recover(_)) && context.input(|input| input.key_pressed(Key::Escape));
        if !modal.inner && !dismissed {
            self.dialog = Some(dialog);
        }
    }

    /// Whether the dialog is over.
    fn answer(&mut self, ui: &mut Ui, dialog: &mut Dialog) -> bool {
        let name = self.open.file().map(OpenFile::name).unwrap_or_default();
        match dialog {
            Dialog::Unsaved(to) => {
                let answer = self.prompt.ask(
                    ui,
                    &format!("Save the edits of {name}?"),
                    "They are lost if you discard them.",
                    &["Save", "Discard", "Cancel"],
                );
                match answer {
                    Some(0) => self.save(Some(to.clone())),
                    Some(1) => self.go(to.clone()),
                    _ => {}
                }
                answer.is_some()
            }
            Dialog::Conflict(then) => self.resolve_conflict(ui, &name, then),
            Dialog::Recover(found) => self.offer_recovery(ui, &name, found),
            Dialog::BuiltIn { folder, error } => {
                ui.heading("These are the built-in assets");
                ui.label("They cannot be saved. Copy them to a folder, and go on editing there:");
                ui.horizontal(|ui| {
                    let label = ui.weak("Folder");
                    ui.add(egui::TextEdit::singleline(folder).desired_width(f32::INFINITY)).labelled_by(label.id);
                });
                ui.colored_label(ERROR, &*error);
                match self.prompt.choose(ui, &["Copy there", "Just look"]) {
                    Some(0) => self.move_to_copy(folder.trim().into()).map_err(|why| *error = why).is_ok(),
                    answer => answer.is_some(),
                }
            }
            Dialog::NewSprite(form) => {
                form.show(ui, self.prompt, self.browser.folder(), &mut self.sheets).is_some_and(|made| {
                    if let Some(path) = made {
                        self.leave(Leave::Open(path, Cursor::default()));
                    }
                    true
                })
            }
            Dialog::Import(form) => self.import(ui, form),
            Dialog::Message(title, text) => self.prompt.ask(ui, title, text, &["OK"]).is_some(),
            Dialog::Help => {
                shortcuts(ui);
                self.prompt.choose(ui, &["Close"]).is_some()
            }
        }
    }

    fn resolve_conflict(&mut self, ui: &mut Ui, name: &str, then: &Option<Leave>) -> bool {
        let text =
            "Another program wrote it after it was opened here. If you load that version, Undo brings yours back.";
        let answer = self.prompt.ask(
            ui,
            &format!("{name} has changed on the disk"),
            text,
            &["Cancel", "Load that version", "Overwrite it"],
        );
        match (answer, self.open.file_mut()) {
            (Some(1), Some(file)) => {
                self.upkeep.notice = None;
                self.dialog =
                    file.reload().err().map(|problems| Dialog::Message("It could not be read", problems.to_string()));
            }
            (Some(2), _) => self.write(OpenFile::overwrite, then.clone()),
            _ => {}
        }
        answer.is_some()
    }

    fn offer_recovery(&mut self, ui: &mut Ui, name: &str, found: &Found) -> bool {
        let newer = if found.file_is_newer {
            " The file has changed since then, and they would replace those changes."
        } else {
            ""
        };
        let path = self.open.file().map(|document| document.path().display().to_string()).unwrap_or_default();
        let text = format!("{path}\n\nThe editor ended before they were saved.{newer}");
        let answer =
            self.prompt.ask(ui, &format!("Restore the unsaved edits of {name}?"), &text, &["Restore", "Discard"]);
        match (answer, self.open.file_mut()) {
            (Some(0), Some(file)) => {
                self.status = file.restore(&found.text).err().map(|why| why.to_string()).unwrap_or_default()
            }
            (Some(_), Some(file)) => self.recovery.forget(file),
            _ => {}
        }
        answer.is_some()
    }
}

fn shortcuts(ui: &mut Ui) {
    let list = |ui: &mut Ui, title: &str, rows: Vec<(&str, String)>| {
        heading(ui, title);
        egui::Grid::new(title).spacing([14.0, 2.0]).show(ui, |ui| {
            for (name, keys) in rows.into_iter().filter(|(_, keys)| !keys.is_empty()) {
                ui.label(name);
                ui.colored_label(ACCENT, keys);
                ui.end_row();
            }
        });
    };
    ui.heading("Shortcuts");
    ui.horizontal_top(|ui| {
        for (index, column) in MENUS.chunks(2).enumerate() {
            ui.vertical(|ui| {
                for &(title, entries) in column {
                    list(ui, title, entries.iter().map(|entry| (entry.1, keys_text(entry.2))).collect());
                }
                if index == 2 {
                    list(ui, "More", GESTURES.map(|(name, keys)| (name, keys.to_owned())).into());
                }
            });
            ui.add_space(16.0);
        }
    });
}
