//! Finds and reads the `hitframe.toml` that holds for a sprite or a folder.

use std::path::{Path, PathBuf};

use hitframe_core::files::{PROJECT_FILE, Problems, Project, is_project, parse_project};

use super::file::read_text;
use crate::platform::{canonical_path, is_file};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FoundProject {
    /// The project's file. Without one, `project` is the default.
    pub file: Option<PathBuf>,
    pub project: Project,
}

impl FoundProject {
    pub fn for_file(file: &Path) -> Result<Self, Problems> {
        let Some(file) = project_file_for(&file.with_file_name(".")) else { return Ok(Self::default()) };
        Ok(Self { project: load_project(&file)?, file: Some(file) })
    }
}

pub fn load_project(path: &Path) -> Result<Project, Problems> {
    parse_project(path, &read_text(path)?)
}

/// The nearest project file in or above a folder, which need not exist yet.
pub fn project_file_for(folder: &Path) -> Option<PathBuf> {
    let real = folder.ancestors().find_map(|folder| canonical_path(&folder.join(".")).ok())?;
    real.ancestors().map(|folder| folder.join(PROJECT_FILE)).find(|path| is_project_file(path))
}

/// A file that cannot be read counts as a project's, so that reading it reports why.
pub fn is_project_file(path: &Path) -> bool {
    path.ends_with(PROJECT_FILE) && is_file(path) && read_text(path).ok().is_none_or(|text| is_project(&text))
}
