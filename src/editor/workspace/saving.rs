//! Saves the open files.

use std::path::PathBuf;

use hitframe_core::files::Problem;

use super::dialog::{Departure, Dialog};
use super::editor::Editor;
use super::open_file::DiskState;
use crate::editor::shared::document::{AnyDocument, SaveError};
use crate::editor::shared::words::counted;
use crate::export::ExportOptions;
use crate::platform::{BUILT_IN, copy_built_in_assets, download, is_read_only};

type Write = fn(&mut (dyn AnyDocument + 'static)) -> Result<(), SaveError>;

impl Editor {
    /// Saves the file that shows, and if that works goes on to `then`. It asks first if another program has changed it.
    pub(super) fn save(&mut self, then: Option<Departure>) {
        if self.write(AnyDocument::save, then.as_ref()) {
            self.go_on(then);
        }
    }

    /// Saves over whatever is on the disk, and if that works goes on to `then`.
    pub(super) fn overwrite(&mut self, then: Option<Departure>) {
        if self.write(AnyDocument::overwrite, then.as_ref()) {
            self.go_on(then);
        }
    }

    /// Saves each file that has edits. One that cannot be saved stops that, and shows behind the message.
    pub(super) fn save_all(&mut self, then: Option<Departure>) {
        let shown = self.files.current_index();
        let unsaved = self.files.unsaved();
        for &index in &unsaved {
            self.switch_to(index);
            if !self.write(AnyDocument::save, then.as_ref()) {
                return;
            }
        }
        match shown {
            Some(index) => self.switch_to(index),
            None => self.files.select(None),
        }
        if unsaved.len() > 1 || self.status.is_empty() {
            self.status = format!("Saved {}.", counted(unsaved.len(), "file"));
        }
        self.go_on(then);
    }

    fn go_on(&mut self, then: Option<Departure>) {
        if let Some(departure) = then {
            self.depart(departure);
        }
    }

    /// Returns whether the file that shows has been saved. If not, a dialog says why.
    fn write(&mut self, write: Write, then: Option<&Departure>) -> bool {
        let Some(file) = self.files.current_mut() else { return false };
        if is_read_only(file.document().path()) {
            self.dialog = Some(Dialog::copy_built_in());
            return false;
        }
        if let Err(error) = write(file.document_mut()) {
            self.dialog = Some(match error {
                SaveError::ChangedOnDisk => Dialog::Conflict(then.cloned()),
                SaveError::Failed(why) => Dialog::message("It could not be saved. Your edits are still here", why),
            });
            return false;
        }
        file.disk = DiskState::of(file.document());
        file.remove_recovery_copy();
        let path = file.document().path();
        let verb = if download(path, file.image_path().as_deref()) { "Downloaded" } else { "Saved" };
        self.status = format!("{verb} {}.", path.file_name().unwrap_or_default().display());
        self.is_following_game = false;
        if self.project.exports_on_save {
            // If the export fails, the file stays open behind the message.
            let Some(exported) = self.export(ExportOptions::default()) else { return false };
            self.status = format!("{} {exported}", self.status);
        }
        true
    }

    /// Copies the built-in assets to a folder and goes on there, with any edits that have been made.
    pub(super) fn move_to_copy(&mut self, folder: PathBuf) -> Result<(), Problem> {
        copy_built_in_assets(&folder)?;
        for file in self.files.all_mut() {
            let Ok(inner) = file.document().path().strip_prefix(BUILT_IN) else { continue };
            let path = folder.join(inner);
            file.document_mut().set_path(path);
            // The old recovery copy names the old path, so the next upkeep writes a new one.
            file.disk = DiskState::default();
            file.remove_recovery_copy();
        }
        self.status = format!("Now editing the copy. Next time, use --assets {}", folder.display());
        self.use_assets(folder);
        Ok(())
    }
}
