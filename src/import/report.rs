//! What an import tells the user.

use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;
use image::RgbaImage;

use crate::formats::load_image;

const MAX_WARNINGS: usize = 100;

#[derive(Debug, Default)]
pub struct Report {
    /// What each name in the source became, as `NAME=KIND`.
    pub choices: Vec<String>,
    /// What was dropped or approximated.
    pub warnings: Vec<String>,
    /// Where the source and the user's edits disagree.
    pub conflicts: Vec<String>,
    source_pictures: Vec<PathBuf>,
}

impl Report {
    /// Adds a warning, unless it has been given already.
    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) && self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    /// Loads one of the source's pictures. Readers load all of them here, so that the import never writes over one.
    pub(super) fn load_picture(&mut self, path: &Path) -> Result<RgbaImage, Problem> {
        self.source_pictures.push(path.to_owned());
        load_image(path)
    }

    pub(super) fn source_pictures(&self) -> &[PathBuf] {
        &self.source_pictures
    }
}
