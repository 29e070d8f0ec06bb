//! Files that pass between the user and the page.

use std::path::{Path, PathBuf};

use super::page::{page, page_path};
use super::task::Task;

pub fn take_offered_files() -> Vec<PathBuf> {
    page().exchange().take_offered().into_iter().map(PathBuf::from).collect()
}

pub fn ask_for_file(extension: &str) {
    page().exchange().ask_for_files(vec![extension.to_owned()]);
}

/// The task has no result. Several files may be chosen, and they come from [`take_offered_files`].
pub fn pick_file(_title: &str, _filter_name: &str, extensions: &[&str]) -> Task<Option<PathBuf>> {
    page().exchange().ask_for_files(extensions.iter().map(|&extension| extension.to_owned()).collect());
    Task::spawn(|| None)
}

pub fn can_drop_files() -> bool {
    true
}

pub fn can_pick_folder() -> bool {
    page().exchange().can_ask_for_folder()
}

/// The task has no result. The folder, and then its files, come from [`take_offered_files`].
pub fn pick_folder(_title: &str) -> Task<Option<PathBuf>> {
    page().exchange().ask_for_folder();
    Task::spawn(|| None)
}

pub fn is_out_of_reach(path: &Path) -> bool {
    page().exchange().is_out_of_reach(&page_path(path))
}

pub fn download(file: &Path, companion: Option<&Path>) -> bool {
    page().exchange().download(&page_path(file), companion.map(page_path))
}
