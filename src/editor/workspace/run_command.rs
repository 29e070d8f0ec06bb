//! Runs the commands that apply to any file, and hands the others to the open file's editor.

use super::dialog::{Destination, Dialog};
use super::editor::{Editor, EditorInput, Request};
use super::open_file::OpenFile;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::terrain::editor::TerrainEditor;
use crate::export::ExportOptions;
use crate::import::EXTENSIONS;
use crate::platform::{can_drop_files, pick_file, pick_folder};
use hitframe_core::files::PROJECT_FILE;

impl Editor {
    pub(super) fn allows(&self, command: Command) -> bool {
        match (command, &self.open) {
            (Command::NewSprite | Command::Open | Command::OpenFolder | Command::Quit | Command::Help, _) => true,
            (Command::PlayOn | Command::Rewind(_) | Command::ProjectSettings | Command::ExportAll, _) => true,
            (_, None) => false,
            (Command::Save, Some(_)) => true,
            (Command::Undo, Some(open)) => open.document().can_undo(),
            (Command::Redo, Some(open)) => open.document().can_redo(),
            (_, Some(OpenFile::Sprite(editor))) => editor.allows(command, &self.sprite_options),
            (_, Some(OpenFile::Terrain(_))) => TerrainEditor::allows(command),
        }
    }

    pub(super) fn run_command(&mut self, command: Command, context: &egui::Context, input: &mut EditorInput) {
        self.commit();
        context.request_repaint();
        if !self.allows(command) || !command.is_offered(input.has_game) {
            return;
        }
        match (command, &mut self.open) {
            (Command::NewSprite, _) => self.dialog = Some(Dialog::new_sprite(None)),
            (Command::Open, _) => self.open_file_picker(),
            (Command::OpenFolder, _) => self.open_folder_picker(),
            (Command::ProjectSettings, _) => self.edit_project(&self.project_folder().join(PROJECT_FILE)),
            (Command::ExportAll, _) => self.export_all(),
            (Command::Quit, _) => self.leave_for(Destination::Quit),
            (Command::Help, _) => self.dialog = Some(Dialog::Help),
            (Command::PlayOn, _) => self.requests.push(Request::PlayOn),
            (Command::Rewind(by), _) => {
                if let Some(rewind) = &mut input.rewind {
                    rewind.seek(rewind.tick().saturating_add_signed(by));
                }
            }
            (_, None) => {}
            (Command::Save, Some(_)) => self.save(None),
            (Command::Export | Command::ExportWithPictures, Some(_)) => {
                let options = ExportOptions { gif: command == Command::ExportWithPictures, ..ExportOptions::default() };
                self.status = self.export(options).unwrap_or_default();
            }
            (Command::SecondSprite, Some(_)) => {
                if self.sprite_options.second_sprite.take().is_none() {
                    self.dialog = Some(Dialog::SecondSprite { search: String::new() });
                }
            }
            (Command::Undo, Some(open)) => open.document_mut().undo(),
            (Command::Redo, Some(open)) => open.document_mut().redo(),
            (Command::PlayFromHere, Some(OpenFile::Terrain(editor))) => {
                self.requests.push(Request::PlayFrom { terrain: editor.document.name(), distance: editor.distance });
            }
            (_, Some(OpenFile::Terrain(editor))) => editor.run_command(command),
            (_, Some(OpenFile::Sprite(editor))) => {
                if let Some(status) = editor.run_command(command, &mut self.sprite_options, &mut self.sheets, context) {
                    self.status = status;
                }
            }
        }
    }

    fn open_folder_picker(&mut self) {
        if self.file_picker.is_none() {
            self.file_picker = Some(pick_folder("Open a folder"));
        }
        let other_way = if can_drop_files() { "drop the folder on this window" } else { "run `hitframe edit DIR`" };
        self.status = format!("If no dialog opens, {other_way}.");
    }

    fn open_file_picker(&mut self) {
        if self.file_picker.is_none() {
            let extensions: Vec<_> = EXTENSIONS.into_iter().chain(["toml"]).collect();
            self.file_picker = Some(pick_file("Open or import", "Sprites, terrain and art", &extensions));
        }
        let other_way = if can_drop_files() { "drop the file on this window" } else { "run `hitframe edit FILE`" };
        self.status = format!("If no file dialog opens, {other_way}.");
    }
}
