//! The work that no command asks for: taking dropped files, following the disk, and keeping the recovery copy.

use std::time::Duration;

use egui::Ui;

use super::editor::{Editor, EditorInput, Request};
use super::open_file::OpenFile;
use crate::editor::shared::recovery::Recovery;
use crate::platform::{Task, Watched, file_stamp};

/// The recovery copies, the layout, the font and the watched files are brought up to date at most once in this many seconds.
const UPKEEP_SECONDS: f64 = 0.5;
/// While the system's file dialog is up, the editor looks for its result this often.
const PICKER_POLL: Duration = Duration::from_millis(100);

impl Editor {
    pub(super) fn upkeep(&mut self, ui: &Ui, input: &mut EditorInput) {
        self.take_offered_file(ui);
        // Nothing may change under a drag. Its release brings more frames.
        if ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            return;
        }
        if self.seen_disk_changes != Some(input.disk_changes) {
            self.seen_disk_changes = Some(input.disk_changes);
            self.browser.refresh();
            self.sheets.refresh();
            self.reload_project();
            for file in self.files.all_mut() {
                if let Some(status) = file.follow_disk() {
                    self.status = status;
                }
            }
            if let Some(other) = &mut self.sprite_options.second_sprite {
                other.reload();
            }
        }
        let now = ui.input(|input| input.time);
        if now >= self.next_upkeep {
            self.next_upkeep = now + UPKEEP_SECONDS;
            self.keep_recovery_copies();
            if self.layout != self.stored_layout {
                self.stored_layout = self.layout;
                input.layout.change(|stored| *stored = self.layout);
            }
            self.game_font.update(ui.ctx(), &self.assets_folder, input.assets);
            self.requests.push(Request::Watch(self.watched()));
        } else {
            // One more frame follows the last of a run, and then the editor sleeps. egui wakes a little early.
            ui.ctx().request_repaint_after(Duration::from_secs_f64(self.next_upkeep - now + 0.05));
        }
    }

    /// Opens a file that was dropped on the window or chosen in the system's dialog.
    fn take_offered_file(&mut self, ui: &Ui) {
        let dropped: Vec<_> =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if !dropped.is_empty() {
            self.open_offered(&dropped);
        } else if let Some(path) = self.file_picker.take_if(|task| task.is_finished()).and_then(Task::wait).flatten() {
            self.open_offered(&[path]);
            ui.ctx().request_repaint();
        }
        if self.file_picker.is_some() {
            ui.ctx().request_repaint_after(PICKER_POLL);
        }
    }

    /// Every file that the editor shows.
    fn watched(&self) -> Vec<Watched> {
        let files = self.files.all().iter().map(|file| file.document().path()).chain(self.sheets.paths());
        let second_sprite = self.sprite_options.second_sprite.as_ref().map(|other| other.path.as_path());
        let files = files.chain(self.project.file.as_deref()).chain(second_sprite);
        files.map(|path| Watched::File(path.to_owned())).chain(self.browser.watched()).collect()
    }

    pub fn keep_recovery_copies(&mut self) {
        for file in self.files.all_mut() {
            if let Err(error) = file.keep_recovery_copy(&self.recovery) {
                self.status = format!("No recovery copy could be kept, so save often: {error}");
            }
        }
    }
}

impl OpenFile {
    /// Reads the file again if another program has changed it, unless that would lose edits. Returns what to say if it did.
    fn follow_disk(&mut self) -> Option<String> {
        let stamp = file_stamp(self.document().path());
        if stamp == self.disk.stamp {
            return None;
        }
        self.disk.stamp = stamp;
        self.disk.notice = None;
        if !self.document().has_changed_on_disk() {
            return None;
        }
        let name = self.document().name();
        if self.document().is_unsaved() {
            self.disk.notice = Some(format!("Another program has changed {name}. Saving will ask what to do."));
            return None;
        }
        if let Err(problems) = self.document_mut().reload() {
            self.disk.notice = Some(format!("Showing the last good version. {problems}"));
            return None;
        }
        Some(format!("Another program changed {name}, and it was read again."))
    }

    fn keep_recovery_copy(&mut self, recovery: &Recovery) -> std::io::Result<()> {
        let revision = self.document().revision();
        if std::mem::replace(&mut self.disk.recovery_revision, revision) == revision {
            return Ok(());
        }
        if !self.document().is_unsaved() {
            self.remove_recovery_copy();
            return Ok(());
        }
        let copy = self.recovery_copy.take().map_or_else(|| recovery.new_copy(self.document()), Ok)?;
        let written = copy.write(self.document());
        self.recovery_copy = Some(copy);
        written
    }
}
