//! The work that no command asks for: taking dropped files, following the disk, and keeping the recovery copy.

use std::time::Duration;

use egui::Ui;

use super::editor::{Editor, EditorInput, Request};
use super::open_file::OpenFile;
use crate::platform::{Task, Watched, file_stamp};

/// The recovery copy and the list of watched files are brought up to date at most once in this many seconds.
const UPKEEP_SECONDS: f64 = 0.5;
/// While the system's file dialog is up, the editor looks for its result this often.
const PICKER_POLL: Duration = Duration::from_millis(100);

impl Editor {
    pub(super) fn upkeep(&mut self, ui: &Ui, input: &mut EditorInput) {
        let disk_changes = input.disk_changes;
        self.take_offered_file(ui);
        // Nothing may change under a drag. Its release brings more frames.
        if ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            return;
        }
        if self.seen_disk_changes != Some(disk_changes) {
            self.seen_disk_changes = Some(disk_changes);
            self.browser.refresh();
            self.sheets.refresh();
            self.reload_project();
            self.follow_open_file();
            if let Some(other) = &mut self.sprite_options.second_sprite {
                other.reload();
            }
        }
        let now = ui.input(|input| input.time);
        if now >= self.next_upkeep {
            self.next_upkeep = now + UPKEEP_SECONDS;
            self.keep_recovery_copy();
            if *input.layout.get() != self.layout {
                input.layout.change(|stored| *stored = self.layout);
            }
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
            self.open_or_import(&path);
            ui.ctx().request_repaint();
        }
        if self.file_picker.is_some() {
            ui.ctx().request_repaint_after(PICKER_POLL);
        }
    }

    /// Every file that the editor shows.
    fn watched(&self) -> Vec<Watched> {
        let files = self.document().map(|document| document.path()).into_iter().chain(self.sheets.paths());
        let second_sprite = self.sprite_options.second_sprite.as_ref().map(|other| other.path.as_path());
        let files = files.chain(self.project.file.as_deref()).chain(second_sprite);
        files.map(|path| Watched::File(path.to_owned())).chain(self.browser.watched()).collect()
    }

    /// Reads the open file again if another program has changed it, unless that would lose edits.
    fn follow_open_file(&mut self) {
        let Some(document) = self.open.as_mut().map(OpenFile::document_mut) else { return };
        let stamp = file_stamp(document.path());
        if stamp == self.disk.stamp {
            return;
        }
        self.disk.stamp = stamp;
        self.disk.notice = None;
        if !document.has_changed_on_disk() {
            return;
        }
        if document.is_unsaved() {
            self.disk.notice = Some("Another program has changed this file. Saving will ask what to do.".to_owned());
            return;
        }
        self.status = "Another program changed this file, and it was read again.".to_owned();
        if let Err(problems) = document.reload() {
            self.disk.notice = Some(format!("Showing the last good version. {problems}"));
        }
    }

    pub fn keep_recovery_copy(&mut self) {
        let Some(document) = self.open.as_ref().map(OpenFile::document) else { return };
        if self.disk.recovery_revision == document.revision() {
            return;
        }
        self.disk.recovery_revision = document.revision();
        if !document.is_unsaved() {
            self.remove_recovery_copy();
            return;
        }
        let copy = self.recovery_copy.take().map_or_else(|| self.recovery.new_copy(document), Ok);
        if let Err(error) = copy.and_then(|copy| self.recovery_copy.insert(copy).write(document)) {
            self.status = format!("No recovery copy could be kept, so save often: {error}");
        }
    }
}
