//! Runs the commands that apply to any file, and hands the others to the open file's editor.

use hitframe_core::files::PROJECT_FILE;

use super::dialog::{Departure, Dialog};
use super::editor::{Editor, EditorInput, Request};
use super::new_asset_form::NewAssetForm;
use super::open_file::FileEditor;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::trial::TrialPanel;
use crate::editor::terrain::editor::TerrainEditor;
use crate::export::ExportOptions;
use crate::formats::AssetKind;
use crate::import::EXTENSIONS;
use crate::platform::{can_drop_files, is_read_only, pick_file, pick_folder};

impl Editor {
    pub(super) fn allows(&self, command: Command) -> bool {
        match (command, self.files.current()) {
            (Command::NewSprite | Command::Open | Command::OpenFolder | Command::Quit | Command::Help, _) => true,
            (Command::PlayOn | Command::Rewind(_) | Command::ProjectSettings | Command::ExportAll, _) => true,
            (Command::NewEnemy | Command::NewStage | Command::GameSettings, _) => true,
            (Command::ShowFile(index), _) => index < self.files.all().len(),
            (Command::SaveAll, _) => self.has_unsaved_edits(),
            (Command::NextFile(_), _) => self.has_file_tabs(),
            (_, None) => false,
            (Command::Save | Command::Close, Some(_)) => true,
            (Command::Undo, Some(file)) => file.document().can_undo(),
            (Command::Redo, Some(file)) => file.document().can_redo(),
            (_, Some(file)) => match &file.editor {
                FileEditor::Sprite(editor) => editor.allows(command, &self.sprite_options),
                FileEditor::Terrain(_) => TerrainEditor::allows(command),
                FileEditor::Stage(editor) => editor.allows(command, self.copied_waves.as_ref()),
                FileEditor::Enemy(editor) => editor.allows(command),
                FileEditor::Pattern(_) => TrialPanel::allows(command),
                FileEditor::Game(_) => false,
            },
        }
    }

    pub(super) fn run_command(&mut self, command: Command, context: &egui::Context, input: &mut EditorInput) {
        self.commit();
        context.request_repaint();
        match self.files.editor_mut() {
            Some(FileEditor::Stage(editor)) => editor.check_selection(),
            Some(FileEditor::Enemy(editor)) => editor.check_selection(),
            _ => {}
        }
        if !self.allows(command) || !command.is_offered(input.has_game) {
            return;
        }
        match command {
            Command::NewSprite => self.dialog = Some(Dialog::new_sprite(None)),
            Command::NewEnemy => self.ask_for_new(AssetKind::Enemy),
            Command::NewStage => self.ask_for_new(AssetKind::Stage),
            Command::Open => self.open_file_picker(),
            Command::OpenFolder => self.open_folder_picker(),
            Command::GameSettings => self.open_game_settings(),
            Command::ProjectSettings => self.edit_project(&self.project_folder().join(PROJECT_FILE)),
            Command::ExportAll => self.export_all(),
            Command::Close => self.depart(Departure::Close),
            Command::Quit => self.depart(Departure::Quit),
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::PlayOn => self.requests.push(Request::PlayOn),
            Command::Rewind(by) => {
                if let Some(rewind) = &mut input.rewind {
                    rewind.seek(rewind.tick().saturating_add_signed(by));
                }
            }
            Command::NextFile(by) => {
                let next = self.files.current_index().map_or(0, |index| index as isize + by);
                self.switch_to(next.rem_euclid(self.files.all().len() as isize) as usize);
            }
            Command::ShowFile(index) => self.switch_to(index),
            Command::Save => self.save(None),
            Command::SaveAll => self.save_all(None),
            Command::Export | Command::ExportWithPictures => {
                let options = ExportOptions { gif: command == Command::ExportWithPictures, ..ExportOptions::default() };
                self.status = self.export(options).unwrap_or_default();
            }
            Command::SecondSprite => {
                if self.sprite_options.second_sprite.take().is_none() {
                    self.dialog = Some(Dialog::SecondSprite { search: String::new() });
                }
            }
            _ => self.run_in_file(command, context, input),
        }
    }

    fn run_in_file(&mut self, command: Command, context: &egui::Context, input: &EditorInput) {
        let Some(file) = self.files.current_mut() else { return };
        match (command, &mut file.editor) {
            (Command::Undo, _) => file.document_mut().undo(),
            (Command::Redo, _) => file.document_mut().redo(),
            (Command::PlayFromHere, FileEditor::Terrain(editor)) => {
                self.requests.push(Request::PlayFrom { terrain: editor.document.name(), distance: editor.distance });
            }
            (Command::PlayFromHere, FileEditor::Stage(editor)) => {
                self.requests.extend(editor.world().map(|world| Request::PlayPreview(Box::new(world.clone()))));
            }
            (_, FileEditor::Terrain(editor)) => editor.run_command(command),
            (_, FileEditor::Sprite(editor)) => {
                if let Some(status) = editor.run_command(command, &mut self.sprite_options, &mut self.sheets, context) {
                    self.status = status;
                }
            }
            (_, FileEditor::Stage(editor)) => {
                let content = input.assets.map(|assets| &*assets.content);
                if let Some(status) = editor.run_command(command, &mut self.copied_waves, content, context) {
                    status.clone_into(&mut self.status);
                }
            }
            (_, FileEditor::Enemy(editor)) => editor.run_command(command),
            (_, FileEditor::Pattern(editor)) => editor.panel.run_command(command),
            (_, FileEditor::Game(_)) => {}
        }
    }

    /// An enemy is offered the sprite that shows.
    fn ask_for_new(&mut self, kind: AssetKind) {
        let sprite = match self.files.editor() {
            Some(FileEditor::Sprite(editor)) if kind == AssetKind::Enemy => Some(editor.document.name()),
            _ => None,
        };
        let is_built_in = is_read_only(&self.assets_folder.join(kind.folder()));
        self.dialog =
            Some(if is_built_in { Dialog::copy_built_in() } else { Dialog::NewAsset(NewAssetForm::new(kind, sprite)) });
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
            self.file_picker = Some(pick_file("Open or import", "Game files and art", &extensions));
        }
        let other_way = if can_drop_files() { "drop the file on this window" } else { "run `hitframe edit FILE`" };
        self.status = format!("If no file dialog opens, {other_way}.");
    }
}
