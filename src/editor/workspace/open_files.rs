//! The files that are open, and which of them shows.

use std::path::Path;

use super::open_file::{FileEditor, OpenFile};
use crate::platform::is_same_file;

#[derive(Default)]
pub struct OpenFiles {
    files: Vec<OpenFile>,
    current: Option<usize>,
}

impl OpenFiles {
    pub fn all(&self) -> &[OpenFile] {
        &self.files
    }

    pub fn all_mut(&mut self) -> &mut [OpenFile] {
        &mut self.files
    }

    pub fn current_index(&self) -> Option<usize> {
        self.current
    }

    pub fn current(&self) -> Option<&OpenFile> {
        self.files.get(self.current?)
    }

    pub fn current_mut(&mut self) -> Option<&mut OpenFile> {
        self.files.get_mut(self.current?)
    }

    pub fn editor(&self) -> Option<&FileEditor> {
        self.current().map(|file| &file.editor)
    }

    pub fn editor_mut(&mut self) -> Option<&mut FileEditor> {
        self.current_mut().map(|file| &mut file.editor)
    }

    pub fn index_of(&self, path: &Path) -> Option<usize> {
        self.files.iter().position(|file| is_same_file(file.document().path(), path))
    }

    /// The indices of the files that have unsaved edits. The one that shows comes first.
    pub fn unsaved(&self) -> Vec<usize> {
        let mut unsaved: Vec<_> =
            (0..self.files.len()).filter(|&index| self.files[index].document().is_unsaved()).collect();
        unsaved.sort_by_key(|&index| Some(index) != self.current);
        unsaved
    }

    pub fn select(&mut self, index: Option<usize>) {
        self.current = index;
    }

    /// Adds a file after the others, and returns its index.
    pub fn add(&mut self, file: OpenFile) -> usize {
        self.files.push(file);
        self.files.len() - 1
    }

    /// Drops a file with its unsaved edits. If it was showing, the one before it shows.
    pub fn close(&mut self, index: usize) {
        self.files.remove(index).remove_recovery_copy();
        self.current = match self.current {
            _ if self.files.is_empty() => None,
            Some(current) if current >= index => Some(current.saturating_sub(1)),
            other => other,
        };
    }
}
