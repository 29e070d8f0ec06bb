//! Shows the open dialog, and acts on its answer. Each method that shows a dialog returns whether it has been answered.

use std::path::Path;

use egui::{Key, Modal, Ui};

use super::dialog::{Departure, Dialog};
use super::editor::Editor;
use super::game_files::GAME_FILE;
use super::help::show_shortcuts;
use super::open_file::FileEditor;
use super::prompt::{FormState, Prompt};
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::recovery::UnsavedEdits;
use crate::editor::shared::theme::ERROR;
use crate::formats::{AssetKind, Assets};

impl Editor {
    pub(super) fn show_dialog(&mut self, context: &egui::Context, prompt: Prompt, assets: Option<&Assets>) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let id = egui::Id::unique(("dialog", std::mem::discriminant(&dialog)));
        // Escape closes a menu or a colour picker first.
        let had_menu = egui::Popup::is_any_open(context);
        let frame = egui::Frame::popup(&context.global_style()).inner_margin(16);
        let modal = Modal::new(id).frame(frame).show(context, |ui| {
            let width: f32 = if matches!(dialog, Dialog::Help) { 1160.0 } else { 520.0 };
            ui.set_max_width(width.min(context.content_rect().width() - 44.0));
            self.dialog_contents(ui, &mut dialog, prompt, assets)
        });
        // Recovered edits are dropped only by saying so.
        let is_dismissed =
            !matches!(dialog, Dialog::Recover(_)) && !had_menu && context.input(|input| input.key_pressed(Key::Escape));
        if !modal.inner && !is_dismissed {
            self.dialog = Some(dialog);
        } else if let Dialog::Recover(edits) = dialog
            && let Some(file) = self.files.current_mut()
        {
            // The old copy becomes this editor's own. It stays only if its edits were restored.
            file.recovery_copy = Some(edits.copy);
            if !file.document().is_unsaved() {
                file.remove_recovery_copy();
            }
            self.reopen_next_unsaved();
        }
    }

    fn dialog_contents(&mut self, ui: &mut Ui, dialog: &mut Dialog, prompt: Prompt, assets: Option<&Assets>) -> bool {
        match dialog {
            Dialog::Unsaved(departure) => self.ask_to_save(ui, prompt, departure),
            Dialog::Conflict(then) => self.resolve_conflict(ui, prompt, then.as_ref()),
            Dialog::Recover(edits) => self.offer_recovery(ui, prompt, edits),
            Dialog::CopyBuiltIn { folder, error } => self.offer_copy(ui, prompt, folder, error),
            Dialog::NewSprite(form) => {
                let state = form.show(ui, prompt, &self.browser, &mut self.sheets, assets);
                self.open_if_created(state)
            }
            Dialog::NewAsset(form) => match form.show(ui, prompt, assets) {
                FormState::Created(path) if form.kind == AssetKind::Stage => {
                    self.open_instead(&path);
                    self.list_stage_in_game(&path);
                    true
                }
                state => self.open_if_created(state),
            },
            Dialog::Import(form) => {
                let game = if self.browser.lists_tree() { None } else { Some(&*self.assets_folder) };
                let state = form.show(ui, prompt, game, &self.files);
                self.open_if_created(state)
            }
            Dialog::Project(form) => {
                let is_answered = form.show(ui, prompt, &self.files);
                if is_answered {
                    self.reload_project();
                }
                is_answered
            }
            Dialog::SecondSprite { search } => self.choose_second_sprite(ui, prompt, search),
            Dialog::Message { title, text } => prompt.ask(ui, title, text, &["OK"]).is_some(),
            Dialog::Help => {
                let height = ui.ctx().content_rect().height() - 90.0;
                egui::ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, show_shortcuts);
                prompt.buttons(ui, &["Close"]).is_some()
            }
        }
    }

    fn open_if_created(&mut self, state: FormState) -> bool {
        match state {
            FormState::Open => return false,
            FormState::Cancelled => {}
            FormState::WantsFile => self.commands.push(Command::Open),
            FormState::Created(path) => self.open_instead(&path),
        }
        true
    }

    /// Adds a stage to the end of the game's list, as an edit of the game's own file.
    fn list_stage_in_game(&mut self, stage: &Path) {
        let name = stage.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.edit_behind(&self.assets_folder.join(GAME_FILE), |editor| {
            if let FileEditor::Game(document) = editor {
                document.change().stages.push(name);
            }
        });
    }

    fn ask_to_save(&mut self, ui: &mut Ui, prompt: Prompt, departure: &Departure) -> bool {
        let title = format!("Save the edits of {}?", self.document().map(AnyDocument::name).unwrap_or_default());
        let is_close = matches!(departure, Departure::Close);
        let has_others = !is_close && self.files.unsaved().len() > 1;
        let answers: &[_] =
            if has_others { &["Save all", "Save", "Discard", "Cancel"] } else { &["Save", "Discard", "Cancel"] };
        let answer = prompt.ask(ui, &title, "They are lost if you discard them.", answers);
        match answer {
            Some("Save all") => self.save_all(Some(departure.clone())),
            Some("Save") => self.save(Some(departure.clone())),
            Some("Discard") => {
                self.close_current();
                if !is_close {
                    self.depart(departure.clone());
                }
            }
            _ => {}
        }
        answer.is_some()
    }

    fn resolve_conflict(&mut self, ui: &mut Ui, prompt: Prompt, then: Option<&Departure>) -> bool {
        let Some(file) = self.files.current_mut() else { return true };
        let title = format!("{} has changed on the disk", file.document().name());
        let text =
            "Another program wrote it after it was opened here. If you load that version, Undo brings yours back.";
        let answer = prompt.ask(ui, &title, text, &["Cancel", "Load that version", "Overwrite it"]);
        match answer {
            Some("Load that version") => {
                file.disk.notice = None;
                if let Err(problems) = file.document_mut().reload() {
                    self.dialog = Some(Dialog::message("It could not be read", problems));
                }
            }
            Some("Overwrite it") => self.overwrite(then.cloned()),
            _ => {}
        }
        answer.is_some()
    }

    fn offer_recovery(&mut self, ui: &mut Ui, prompt: Prompt, edits: &UnsavedEdits) -> bool {
        let Some(document) = self.files.current_mut().map(|file| file.document_mut()) else { return true };
        let title = format!("Restore the unsaved edits of {}?", document.name());
        let mut text = format!("{}\n\nThe editor ended before they were saved.", document.path().display());
        if edits.file_is_newer {
            text += " The file has changed since then, and they would replace those changes.";
        }
        let answer = prompt.ask(ui, &title, &text, &["Restore", "Discard"]);
        if answer == Some("Restore")
            && let Err(problems) = document.restore(&edits.text)
        {
            self.status = problems.to_string();
            return false;
        }
        answer.is_some()
    }

    fn offer_copy(&mut self, ui: &mut Ui, prompt: Prompt, folder: &mut String, error: &mut String) -> bool {
        ui.heading("These are the built-in assets");
        ui.label("They cannot be saved. Copy them to a folder, and go on editing there:");
        ui.horizontal(|ui| {
            let label = ui.weak("Folder");
            ui.add(egui::TextEdit::singleline(folder).desired_width(f32::INFINITY)).labelled_by(label.id);
        });
        ui.colored_label(ERROR, &*error);
        let answer = prompt.buttons(ui, &["Copy there", "Just look"]);
        if answer == Some("Copy there")
            && let Err(problem) = self.move_to_copy(folder.trim().into())
        {
            *error = problem.to_string();
            return false;
        }
        answer.is_some()
    }
}
