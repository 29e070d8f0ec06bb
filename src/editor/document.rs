//! A sprite file that is open: its edits, its history, and how it stands to the disk.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::cursor::{Cursor, Editing};
use super::history::History;
use crate::content::Sprite;
use crate::formats::{Problems, parse_sprite, read_text, rewrite_sprite, save_atomically};

pub struct Document {
    pub path: PathBuf,
    pub cursor: Cursor,
    sprite: Sprite,
    history: History,
    /// The file as it was last read or written, and what that reads as.
    disk_text: String,
    disk_sprite: Sprite,
    /// The file as it was opened or last taken from the disk. Undoing back to it gives these very bytes.
    first: (String, Sprite),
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

impl Document {
    pub fn open(path: &Path) -> Result<Self, Problems> {
        let disk_text = read_text(path)?;
        let sprite = parse_sprite(path, &disk_text)?;
        let (history, disk_sprite) = (History::new(&sprite), sprite.clone());
        Ok(Self {
            path: path.to_owned(),
            first: (disk_text.clone(), sprite.clone()),
            cursor: Cursor::default(),
            sprite,
            history,
            disk_text,
            disk_sprite,
            open_step: false,
            revision: 0,
        })
    }

    pub fn sprite(&self) -> &Sprite {
        &self.sprite
    }

    /// For moving the cursor, which is no edit.
    pub fn look(&mut self) -> (&mut Cursor, &Sprite) {
        (&mut self.cursor, &self.sprite)
    }

    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn image_path(&self) -> PathBuf {
        self.path.with_file_name(&self.sprite.image)
    }

    pub fn disk_text(&self) -> &str {
        &self.disk_text
    }

    /// It changes whenever the sprite may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// All edits until the next [`Self::commit`] are one step.
    pub fn edit(&mut self) -> Editing<'_> {
        self.open_step = true;
        self.revision += 1;
        Editing { sprite: &mut self.sprite, cursor: &mut self.cursor }
    }

    pub fn commit(&mut self) {
        if std::mem::take(&mut self.open_step) {
            self.cursor.clamp(&self.sprite);
            self.history.push(&self.sprite, &self.cursor);
        }
    }

    /// As one step that can be undone.
    pub fn replace(&mut self, sprite: Sprite) {
        self.commit();
        *self.edit().sprite = sprite;
        self.commit();
    }

    pub fn is_unsaved(&self) -> bool {
        self.open_step || !self.history.is_saved()
    }

    pub fn can_undo(&self) -> bool {
        self.open_step || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.open_step && self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn travel(&mut self, step: fn(&mut History) -> Option<(Sprite, Cursor)>) {
        self.commit();
        if let Some(there) = step(&mut self.history) {
            (self.sprite, self.cursor) = there;
            self.cursor.clamp(&self.sprite);
            self.revision += 1;
        }
    }

    /// The file as it would be saved.
    pub fn text(&self) -> Result<String, Problems> {
        if self.sprite == self.first.1 {
            return Ok(self.first.0.clone());
        }
        rewrite_sprite(&self.path, &self.disk_text, &self.disk_sprite, &self.sprite)
    }

    /// A file that has been deleted has not changed: saving loses nothing.
    pub fn has_changed_on_disk(&self) -> bool {
        let is_gone = || self.path.metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound);
        read_text(&self.path).map_or_else(|_| !is_gone(), |text| text != self.disk_text)
    }

    pub fn save(&mut self) -> Result<(), SaveError> {
        if self.has_changed_on_disk() { Err(SaveError::ChangedOnDisk) } else { self.overwrite() }
    }

    /// Saves whatever is on the disk now. If it fails, the edits stay.
    pub fn overwrite(&mut self) -> Result<(), SaveError> {
        self.commit();
        let text = self.text().map_err(|problems| SaveError::Failed(problems.to_string()))?;
        if read_text(&self.path).ok().as_ref() != Some(&text) {
            let failed = |error| SaveError::Failed(format!("{}: {error}", self.path.display()));
            save_atomically(&self.path, text.as_bytes()).map_err(failed)?;
        }
        (self.disk_text, self.disk_sprite) = (text, self.sprite.clone());
        self.history.mark_saved();
        Ok(())
    }

    /// Takes the file as it is now. Undo brings back what was here before.
    pub fn reload(&mut self) -> Result<(), Problems> {
        let Self { disk_text, sprite, first, .. } = Self::open(&self.path)?;
        self.replace(sprite.clone());
        (self.disk_text, self.disk_sprite, self.first) = (disk_text, sprite, first);
        self.history.mark_saved();
        Ok(())
    }
}
