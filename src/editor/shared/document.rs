//! A file that is open: its contents, their history, and how they differ from the disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hitframe_core::files::Problems;

use super::editable::Editable;
use super::history::History;
use crate::formats::read_text;
use crate::platform::{is_missing, save_atomically};

/// A file's text, and what it reads as.
struct Parsed<T> {
    text: String,
    contents: T,
}

pub struct Document<T: Editable> {
    pub path: PathBuf,
    pub cursor: T::Cursor,
    contents: T,
    history: History<T>,
    /// The file as it was last read or written.
    on_disk: Arc<Parsed<T>>,
    /// The file as it was last read. Undoing back to it gives these very bytes.
    original: Arc<Parsed<T>>,
    /// Whether edits have been made that are not yet a step of the history.
    has_uncommitted_edits: bool,
    revision: u64,
    refusal: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum SaveError {
    /// Another program has written the file since it was read.
    ChangedOnDisk,
    Failed(String),
}

/// Makes the text of a document as it was at one moment. That is slow, so it can be left to another thread.
pub type LazyText = Box<dyn Fn() -> String + Send + Sync>;

/// What can be done with a document, whatever it holds.
pub trait AnyDocument {
    fn path(&self) -> &Path;
    /// Saves to this path from now on.
    fn set_path(&mut self, path: PathBuf);
    /// The file's text as it was last read or written.
    fn disk_text(&self) -> &str;
    /// A number that changes whenever the contents may have.
    fn revision(&self) -> u64;
    /// Ends the step of the history that edits are being added to. Edits that break a limit are taken back.
    fn commit(&mut self);
    fn is_unsaved(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);
    /// The present contents as text, which may lack the comments and the layout of the file.
    fn draft_text(&self) -> LazyText;
    /// Whether a text reads as the present contents.
    fn matches(&self, text: &str) -> Result<bool, Problems>;
    /// Replaces the contents with what a text reads as, in one step that can be undone.
    fn restore(&mut self, text: &str) -> Result<(), Problems>;
    /// Saves over whatever is on the disk now. If that fails, the edits stay.
    fn overwrite(&mut self) -> Result<(), SaveError>;
    /// Reads the file again. Undo brings back what was here before.
    fn reload(&mut self) -> Result<(), Problems>;

    /// The file's name, without its extension.
    fn name(&self) -> String {
        self.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A file that has been deleted does not count as changed, because saving then loses nothing.
    fn has_changed_on_disk(&self) -> bool {
        match read_text(self.path()) {
            Ok(text) => text != self.disk_text(),
            Err(_) => !is_missing(self.path()),
        }
    }

    fn save(&mut self) -> Result<(), SaveError> {
        if self.has_changed_on_disk() { Err(SaveError::ChangedOnDisk) } else { self.overwrite() }
    }
}

impl<T: Editable> Parsed<T> {
    fn read(path: &Path) -> Result<Self, Problems> {
        let text = read_text(path)?;
        Ok(Self { contents: T::parse(path, &text)?, text })
    }
}

impl<T: Editable> Document<T> {
    pub fn open(path: &Path) -> Result<Self, Problems> {
        let on_disk = Arc::new(Parsed::<T>::read(path)?);
        Ok(Self {
            path: path.to_owned(),
            cursor: T::Cursor::default(),
            contents: on_disk.contents.clone(),
            history: History::new(&on_disk.contents),
            original: Arc::clone(&on_disk),
            on_disk,
            has_uncommitted_edits: false,
            revision: 0,
            refusal: None,
        })
    }

    pub fn contents(&self) -> &T {
        &self.contents
    }

    /// The limit for which the last edit was taken back, if it was.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// Lends the cursor to be moved, which does not count as an edit.
    pub fn cursor_and_contents(&mut self) -> (&mut T::Cursor, &T) {
        (&mut self.cursor, &self.contents)
    }

    /// Opens the contents to change. All edits until the next commit are one step of the history.
    pub fn change(&mut self) -> &mut T {
        self.change_with_cursor().1
    }

    pub fn change_with_cursor(&mut self) -> (&mut T::Cursor, &mut T) {
        self.has_uncommitted_edits = true;
        self.revision += 1;
        (&mut self.cursor, &mut self.contents)
    }

    /// Takes the contents from a copy that a form has worked on. It counts as an edit only if they differ.
    pub fn update(&mut self, edited: T) {
        if edited != self.contents {
            *self.change() = edited;
        }
    }

    /// Replaces the contents, in one step that can be undone.
    fn replace(&mut self, contents: T) {
        self.commit();
        *self.change() = contents;
        self.commit();
    }

    fn move_in_history(&mut self, step: impl FnOnce(&mut History<T>) -> Option<(T, T::Cursor)>) {
        self.commit();
        if let Some((contents, cursor)) = step(&mut self.history) {
            self.contents = contents;
            self.cursor = cursor;
            self.refusal = None;
            self.contents.clamp(&mut self.cursor);
            self.revision += 1;
        }
    }

    /// The text that saving would write.
    fn text_to_save(&self) -> Result<String, Problems> {
        if self.contents == self.original.contents {
            return Ok(self.original.text.clone());
        }
        self.contents.rewrite(&self.path, &self.on_disk.text, &self.on_disk.contents)
    }
}

impl<T: Editable> AnyDocument for Document<T> {
    fn path(&self) -> &Path {
        &self.path
    }

    fn set_path(&mut self, path: PathBuf) {
        self.path = path;
    }

    fn disk_text(&self) -> &str {
        &self.on_disk.text
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn commit(&mut self) {
        if self.has_uncommitted_edits {
            self.has_uncommitted_edits = false;
            self.refusal = self.contents.broken_limit();
            if self.refusal.is_some() {
                self.contents = self.history.contents();
                self.revision += 1;
            }
            self.contents.clamp(&mut self.cursor);
            self.history.push(&self.contents, &self.cursor);
        }
    }

    fn is_unsaved(&self) -> bool {
        self.has_uncommitted_edits || !self.history.is_saved()
    }

    fn can_undo(&self) -> bool {
        self.has_uncommitted_edits || self.history.can_undo()
    }

    fn can_redo(&self) -> bool {
        !self.has_uncommitted_edits && self.history.can_redo()
    }

    fn undo(&mut self) {
        self.move_in_history(History::undo);
    }

    fn redo(&mut self) {
        self.move_in_history(History::redo);
    }

    fn draft_text(&self) -> LazyText {
        let contents = self.contents.clone();
        let path = self.path.clone();
        let on_disk = Arc::clone(&self.on_disk);
        Box::new(move || contents.draft_text(&path, &on_disk.text, &on_disk.contents))
    }

    fn matches(&self, text: &str) -> Result<bool, Problems> {
        Ok(T::parse(&self.path, text)? == self.contents)
    }

    fn restore(&mut self, text: &str) -> Result<(), Problems> {
        self.replace(T::parse(&self.path, text)?);
        Ok(())
    }

    fn overwrite(&mut self) -> Result<(), SaveError> {
        self.commit();
        let text = self.text_to_save().map_err(|problems| SaveError::Failed(problems.to_string()))?;
        if read_text(&self.path).ok().as_ref() != Some(&text) {
            let failed = |error| SaveError::Failed(format!("{}: {error}", self.path.display()));
            save_atomically(&self.path, text.as_bytes()).map_err(failed)?;
        }
        self.on_disk = Arc::new(Parsed { text, contents: self.contents.clone() });
        self.history.mark_saved();
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Problems> {
        self.on_disk = Arc::new(Parsed::read(&self.path)?);
        self.original = Arc::clone(&self.on_disk);
        self.replace(self.on_disk.contents.clone());
        self.history.mark_saved();
        Ok(())
    }
}
