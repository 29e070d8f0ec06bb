//! Runs the commands that apply to any file, and hands the others to the open file's editor.

use super::dialog::{Destination, Dialog};
use super::editor::{Editor, EditorInput, Request};
use super::open_file::OpenFile;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::terrain::editor::TerrainEditor;
use crate::import::EXTENSIONS;
use crate::platform::{ask_for_folder, can_drop_files, pick_file};

impl Editor {
    pub(super) fn allows(&self, command: Command) -> bool {
        match (command, &self.open) {
            (Command::NewSprite | Command::Open | Command::OpenFolder | Command::Quit | Command::Help, _) => true,
            (Command::PlayOn | Command::Rewind(_), _) => true,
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
            (Command::OpenFolder, _) => ask_for_folder(),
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

    fn open_file_picker(&mut self) {
        if self.file_picker.is_none() {
            let extensions: Vec<_> = EXTENSIONS.into_iter().chain(["toml"]).collect();
            self.file_picker = Some(pick_file("Open or import", "Sprites, terrain and art", &extensions));
        }
        let other_way = if can_drop_files() { "drop the file on this window" } else { "run `hitframe edit FILE`" };
        self.status = format!("If no file dialog opens, {other_way}.");
    }
}
