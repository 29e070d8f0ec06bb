//! What an import tells the user, and the files that it has read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hitframe_core::files::Problem;
use image::RgbaImage;

use super::document::{Node, parse_document};
use super::packing::MAX_PIXELS;
use crate::formats::load_image;
use crate::platform::canonical_path;

const MAX_WARNINGS: usize = 100;
const MAX_CHOICES: usize = 1000;

#[derive(Debug, Default)]
pub struct Report {
    /// What each name in the source became, as `NAME=KIND`.
    pub choices: Vec<String>,
    /// What was dropped or approximated.
    pub warnings: Vec<String>,
    /// Where the source and the user's edits disagree.
    pub conflicts: Vec<String>,
    source_pictures: Vec<PathBuf>,
    loaded_pixels: u64,
    documents: BTreeMap<PathBuf, Arc<Node>>,
}

impl Report {
    /// Adds a warning, unless it has been given already.
    pub(super) fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if self.warnings.len() > MAX_WARNINGS || self.warnings.contains(&warning) {
            return;
        }
        let is_full = self.warnings.len() == MAX_WARNINGS;
        self.warnings.push(if is_full { "only the first 100 warnings are listed".to_owned() } else { warning });
    }

    /// Notes what a name became, unless that has been noted already.
    pub(super) fn choose(&mut self, name: &str, kind: impl Into<&'static str>) {
        let choice = format!("{name}={}", kind.into());
        if self.choices.contains(&choice) {
            return;
        }
        if self.choices.len() < MAX_CHOICES {
            self.choices.push(choice);
        } else {
            self.warn("only the kinds of the first 1,000 names are listed");
        }
    }

    /// Whether this name, in any letter case, is among the choices. It may be, if their list was cut short.
    pub(super) fn has_chosen_for(&self, name: &str) -> bool {
        let mut names = self.choices.iter().filter_map(|choice| choice.rsplit_once('='));
        self.choices.len() == MAX_CHOICES || names.any(|(other, _)| other.to_lowercase() == name.to_lowercase())
    }

    /// Loads one of the source's pictures. Readers load all of them here, so that the import never writes over one.
    pub(super) fn load_picture(&mut self, path: &Path) -> Result<RgbaImage, Problem> {
        self.source_pictures.push(path.to_owned());
        if self.loaded_pixels >= MAX_PIXELS {
            return Err(Problem::with_file(path, "the pictures before it fill the limit of 268 million pixels"));
        }
        let picture = load_image(path)?;
        self.loaded_pixels += u64::from(picture.width()) * u64::from(picture.height());
        Ok(picture)
    }

    pub(super) fn source_pictures(&self) -> &[PathBuf] {
        &self.source_pictures
    }

    /// Loads one of the source's text files, once. Readers load all of them here, so that nothing in one is missed.
    pub(super) fn load_document(&mut self, path: &Path) -> Result<Arc<Node>, Problem> {
        let key = canonical_path(path).unwrap_or_else(|_| path.to_owned());
        if let Some(document) = self.documents.get(&key) {
            return Ok(Arc::clone(document));
        }
        let document = Arc::new(parse_document(path)?);
        self.documents.insert(key, Arc::clone(&document));
        Ok(document)
    }

    /// Warns about all in the text files that no reader has used.
    pub(super) fn warn_about_unread(&mut self) {
        for document in std::mem::take(&mut self.documents).into_values() {
            for problem in document.unread() {
                let name = problem.file.file_name().unwrap_or_default().to_owned();
                self.warn(problem.with_path(name).to_string());
            }
        }
    }
}
