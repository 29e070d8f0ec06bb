//! Exports the open sprite or its whole project, and says what was written.

use std::path::PathBuf;

use hitframe_core::files::Problems;

use super::dialog::Dialog;
use super::editor::Editor;
use super::open_file::FileEditor;
use crate::export::{Export, ExportOptions, export_folder, export_sprites};
use crate::platform::{download, is_read_only};

impl Editor {
    /// Exports the open sprite as it is now, with any unsaved edits. Returns what to say in the status bar, unless a
    /// dialog says why there is no export.
    pub(super) fn export(&mut self, options: ExportOptions) -> Option<String> {
        let Some(FileEditor::Sprite(editor)) = self.files.editor() else { return Some(String::new()) };
        let document = &editor.document;
        if is_read_only(&document.path) {
            self.dialog = Some(Dialog::copy_built_in());
            return None;
        }
        match Export::new(&document.path, document.sprite(), options).and_then(|export| Ok(export.write()?)) {
            Ok(files) => Some(download_and_describe(&files)),
            Err(problems) => {
                self.dialog = Some(Dialog::message("It could not be exported", problems));
                None
            }
        }
    }

    /// Exports every sprite of the project, or those beside a file that is in none, as they are saved.
    pub(super) fn export_all(&mut self) {
        let folder = self.project_folder();
        if is_read_only(&folder) {
            self.dialog = Some(Dialog::copy_built_in());
            return;
        }
        let options = ExportOptions::default();
        let (files, problems) = if self.browser.lists_one_folder() {
            export_sprites(self.browser.list().sprites_matching("").iter().map(|entry| entry.path.as_path()), options)
        } else {
            export_folder(&folder, options).unwrap_or_else(|problem| (Vec::new(), vec![problem]))
        };
        self.status = download_and_describe(&files);
        if self.has_unsaved_edits() {
            self.status += " Unsaved edits are not in the exports.";
        }
        if !problems.is_empty() {
            self.dialog = Some(Dialog::message("Not all could be exported", Problems::from_iter(problems)));
        }
    }
}

/// Gives the user the files that lie out of their reach, and returns a sentence about all of them.
fn download_and_describe(files: &[PathBuf]) -> String {
    for file in files {
        download(file, None);
    }
    let name = |file: &PathBuf| file.file_name().unwrap_or_default().display().to_string();
    match files {
        [] => String::new(),
        [only] => format!("Exported {}.", name(only)),
        [first, others @ ..] => format!("Exported {} and {} more.", name(first), others.len()),
    }
}
