//! The system's own dialogs.

use std::path::PathBuf;

use super::task::Task;

/// Asks the user for a file with one of these extensions. The dialog runs as a task, so that the window goes on
/// answering. Its result is `None` if the user cancels, or if the system has no such dialog.
pub fn pick_file(title: &str, filter_name: &str, extensions: &[&str]) -> Task<Option<PathBuf>> {
    let dialog = rfd::FileDialog::new().set_title(title).add_filter(filter_name, extensions);
    Task::spawn(|| dialog.pick_file())
}

/// Whether [`pick_folder`] may work.
pub fn can_pick_folder() -> bool {
    true
}

/// Asks the user for a folder, as [`pick_file`] does for a file.
pub fn pick_folder(title: &str) -> Task<Option<PathBuf>> {
    let dialog = rfd::FileDialog::new().set_title(title);
    Task::spawn(|| dialog.pick_folder())
}
