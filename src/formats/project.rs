//! Finds and reads the `hitframe.toml` that holds for a sprite or a folder.

use std::path::{Path, PathBuf};

use hitframe_core::files::{PROJECT_FILE, Problems, Project, is_project, parse_project};

use super::file::read_text;
use crate::platform::{canonical_path, is_built_in, is_file};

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

/// The nearest project file in or above a folder, which need not exist yet. If the folder is reached through a link and
/// has none where it really lies, one above the link counts.
pub fn project_file_for(folder: &Path) -> Option<PathBuf> {
    let file_in = |folder: &Path| Some(folder.join(PROJECT_FILE)).filter(|path| is_project_file(path));
    if is_built_in(folder) {
        return folder.ancestors().take_while(|folder| is_built_in(folder)).find_map(file_in);
    }
    let real = |folder: &Path| canonical_path(&folder.join(".")).ok();
    let above_link = folder.ancestors().take_while(|folder| folder.file_name().is_some()).filter_map(Path::parent);
    let starts = std::iter::once(folder).chain(above_link);
    starts.filter_map(real).find_map(|start| start.ancestors().find_map(file_in))
}

/// A file that cannot be read counts as a project's, so that reading it reports why.
pub fn is_project_file(path: &Path) -> bool {
    path.ends_with(PROJECT_FILE) && is_file(path) && read_text(path).ok().is_none_or(|text| is_project(&text))
}
