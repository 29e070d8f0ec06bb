//! The project of the open sprite, as it is on the disk.

use std::path::{Path, PathBuf};

use hitframe_core::files::PROJECT_FILE;

use super::dialog::Dialog;
use super::editor::{Editor, ProjectState};
use super::game_files::place_in_game;
use super::project_form::ProjectForm;
use crate::formats::{FoundProject, path_within, project_file_for};
use crate::platform::is_read_only;

impl Editor {
    /// The folder that the user is working in: the open file's, or else the listed one.
    fn current_folder(&self) -> PathBuf {
        let of_document = self.document().map(|document| document.path().with_file_name("."));
        of_document.unwrap_or_else(|| self.browser.root().to_owned())
    }

    /// The folder of the project's file, or the one in which a new project would lie.
    pub(super) fn project_folder(&self) -> PathBuf {
        let folder = self.current_folder();
        match (project_file_for(&folder), self.document()) {
            (Some(file), _) => file.with_file_name(""),
            (None, Some(document)) if path_within(self.browser.root(), document.path()).is_some() => {
                self.browser.root().to_owned()
            }
            (None, Some(document)) if place_in_game(&self.assets_folder, document.path()).is_some() => {
                self.assets_folder.clone()
            }
            (None, _) => folder,
        }
    }

    pub(super) fn reload_project(&mut self) {
        let file = self.project_folder().join(PROJECT_FILE);
        match FoundProject::for_file(&file) {
            Ok(FoundProject { project, .. }) => {
                self.project =
                    ProjectState { file: Some(file), exports_on_save: project.export.on_save, problems: None };
                self.sprite_options.set_project(project);
            }
            Err(problems) => {
                self.project.file = Some(file);
                self.project.problems = Some(problems);
            }
        }
    }

    pub(super) fn edit_project(&mut self, file: &Path) {
        self.dialog = Some(match ProjectForm::new(file) {
            _ if is_read_only(file) => Dialog::copy_built_in(),
            Ok(form) => Dialog::Project(Box::new(form)),
            Err(problems) => Dialog::message("The project's file could not be read", problems),
        });
    }
}
