//! A sprite or terrain file that is open: its edits, its history, and how it stands to the disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use hitframe_core::files::Problems;
use hitframe_core::sprite::Sprite;

use super::cursor::{Cursor, Editing};
use super::history::History;
use super::subject::Subject;
use crate::formats::{Draft, path_within, read_text};
use crate::platform::save_atomically;

pub struct Document<T: Subject = Sprite> {
    pub path: PathBuf,
    pub cursor: T::Place,
    subject: T,
    history: History<T>,
    /// The file as it was last read or written, and what that reads as.
    disk: (String, T),
    /// The file as it was opened or last taken from the disk. Undoing back to it gives these very bytes.
    first: (String, T),
    /// Edits have been made that are not yet a step of the history.
    open_step: bool,
    revision: u64,
}

#[derive(Debug, PartialEq)]
pub enum SaveError {
    /// Another program has written the file since it was read.
    ChangedOnDisk,
    Failed(String),
}

/// Makes the text of a draft, which takes long enough to belong on another thread.
pub type LazyDraft = Box<dyn FnOnce() -> Draft + Send>;

/// A document, whatever it holds.
pub trait OpenFile {
    fn path(&self) -> &Path;
    /// Saves there from now on, in the subfolder for its kind.
    fn move_to(&mut self, assets: &Path);
    /// Its subfolder of the assets.
    fn folder(&self) -> &'static str;
    fn disk_text(&self) -> &str;
    /// It changes whenever the contents may have.
    fn revision(&self) -> u64;
    /// Ends the step of the history that edits are being added to.
    fn commit(&mut self);
    fn is_unsaved(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn undo(&mut self);
    fn redo(&mut self);
    fn draft(&self, assets: &Path) -> LazyDraft;
    /// Whether a text of its kind reads as what it holds now.
    fn holds(&self, text: &str) -> Result<bool, Problems>;
    /// Takes in a text of its kind, as one step that can be undone.
    fn restore(&mut self, text: &str) -> Result<(), Problems>;
    /// Saves whatever is on the disk now. If it fails, the edits stay.
    fn overwrite(&mut self) -> Result<(), SaveError>;
    /// Takes the file as it is now. Undo brings back what was here before.
    fn reload(&mut self) -> Result<(), Problems>;

    fn name(&self) -> String {
        self.path().file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A file that has been deleted has not changed: saving loses nothing.
    fn has_changed_on_disk(&self) -> bool {
        let is_gone = || self.path().metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
        read_text(self.path()).map_or_else(|_| !is_gone(), |text| text != self.disk_text())
    }

    fn save(&mut self) -> Result<(), SaveError> {
        if self.has_changed_on_disk() { Err(SaveError::ChangedOnDisk) } else { self.overwrite() }
    }
}

impl<T: Subject> Document<T> {
    pub fn open(path: &Path) -> Result<Self, Problems> {
        let text = read_text(path)?;
        let subject = T::parse(path, &text)?;
        let (history, disk) = (History::new(&subject), (text, subject.clone()));
        let cursor = T::Place::default();
        Ok(Self {
            path: path.to_owned(),
            first: disk.clone(),
            cursor,
            subject,
            history,
            disk,
            open_step: false,
            revision: 0,
        })
    }

    pub fn subject(&self) -> &T {
        &self.subject
    }

    pub fn image_path(&self) -> PathBuf {
        self.path.with_file_name(self.subject.image())
    }

    /// All edits until the next commit are one step.
    pub fn change(&mut self) -> &mut T {
        self.open_step = true;
        self.revision += 1;
        &mut self.subject
    }

    /// As one step that can be undone.
    pub fn replace(&mut self, subject: T) {
        self.commit();
        *self.change() = subject;
        self.commit();
    }

    fn travel(&mut self, step: impl FnOnce(&mut History<T>) -> Option<(T, T::Place)>) {
        self.commit();
        if let Some(there) = step(&mut self.history) {
            (self.subject, self.cursor) = there;
            self.subject.clamp(&mut self.cursor);
            self.revision += 1;
        }
    }

    /// The file as it would be saved.
    pub fn text(&self) -> Result<String, Problems> {
        if self.subject == self.first.1 {
            return Ok(self.first.0.clone());
        }
        self.subject.rewrite(&self.path, &self.disk.0, &self.disk.1)
    }
}

impl Document {
    pub fn sprite(&self) -> &Sprite {
        &self.subject
    }

    /// For moving the cursor, which is no edit.
    pub fn presentation(&mut self) -> (&mut Cursor, &Sprite) {
        (&mut self.cursor, &self.subject)
    }

    pub fn edit(&mut self) -> Editing<'_> {
        self.change();
        Editing { sprite: &mut self.subject, cursor: &mut self.cursor }
    }
}

impl<T: Subject> OpenFile for Document<T> {
    fn path(&self) -> &Path {
        &self.path
    }

    fn move_to(&mut self, assets: &Path) {
        self.path = assets.join(self.path.strip_prefix(crate::platform::BUILT_IN).unwrap_or(&self.path));
    }

    fn folder(&self) -> &'static str {
        T::FOLDER
    }

    fn disk_text(&self) -> &str {
        &self.disk.0
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn commit(&mut self) {
        if std::mem::take(&mut self.open_step) {
            self.subject.clamp(&mut self.cursor);
            self.history.push(&self.subject, &self.cursor);
        }
    }

    fn is_unsaved(&self) -> bool {
        self.open_step || !self.history.is_saved()
    }

    fn can_undo(&self) -> bool {
        self.open_step || self.history.can_undo()
    }

    fn can_redo(&self) -> bool {
        !self.open_step && self.history.can_redo()
    }

    fn undo(&mut self) {
        self.travel(History::undo);
    }

    fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn draft(&self, assets: &Path) -> LazyDraft {
        let file = format!("{}/{}", T::FOLDER, path_within(&assets.join(T::FOLDER), &self.path).unwrap_or_default());
        let subject = self.subject.clone();
        Box::new(move || Draft { file, text: subject.text() })
    }

    fn holds(&self, text: &str) -> Result<bool, Problems> {
        Ok(T::parse(&self.path, text)? == self.subject)
    }

    fn restore(&mut self, text: &str) -> Result<(), Problems> {
        T::parse(&self.path, text).map(|subject| self.replace(subject))
    }

    fn overwrite(&mut self) -> Result<(), SaveError> {
        self.commit();
        let text = self.text().map_err(|problems| SaveError::Failed(problems.to_string()))?;
        if read_text(&self.path).ok().as_ref() != Some(&text) {
            let failed = |error| SaveError::Failed(format!("{}: {error}", self.path.display()));
            save_atomically(&self.path, text.as_bytes()).map_err(failed)?;
        }
        self.disk = (text, self.subject.clone());
        self.history.mark_saved();
        Ok(())
    }

    fn reload(&mut self) -> Result<(), Problems> {
        let Self { disk, subject, first, .. } = Self::open(&self.path)?;
        self.replace(subject);
        (self.disk, self.first) = (disk, first);
        self.history.mark_saved();
        Ok(())
    }
}
