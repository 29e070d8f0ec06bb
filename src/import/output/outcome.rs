//! An import that is ready to be written, and how it is written.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::import::report::Report;
use crate::platform::{StagedFile, create_folder, exists, is_file, is_taken};

/// An import that has been worked out in full, of which nothing is written yet.
pub struct Outcome {
    /// The path of the sprite or terrain file.
    pub file: PathBuf,
    pub report: Report,
    /// The path and the contents of each file, in the order in which they take their places.
    pub(super) files: Vec<(PathBuf, Vec<u8>)>,
    /// The files that must not exist when the import is written.
    pub(super) protected: Vec<PathBuf>,
}

impl Outcome {
    /// A file that exists and that the import may not write over.
    pub fn obstacle(&self) -> Option<&Path> {
        self.protected.iter().map(PathBuf::as_path).find(|path| is_taken(path))
    }

    /// Writes the files. All of them are on the disk in full before any takes its place.
    pub fn write(&self) -> Result<()> {
        if let Some(path) = self.obstacle() {
            bail!(
                "{} exists already. --update takes a sprite's new pictures and keeps your edits; --replace drops them",
                path.display()
            );
        }
        let folder = self.file.with_file_name("");
        create_folder(&folder).with_context(|| folder.display().to_string())?;
        let mut staged = Vec::new();
        for (path, contents) in &self.files {
            ensure!(is_file(path) || !exists(path), "{} is not a plain file", path.display());
            staged.push(StagedFile::new(path, contents).with_context(|| path.display().to_string())?);
        }
        for file in staged {
            file.commit()?;
        }
        Ok(())
    }
}
