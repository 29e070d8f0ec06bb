//! The folder in which every run is recorded.

use std::fs;
use std::path::PathBuf;

use super::now;
use crate::formats::list_files;
use crate::replay::Replay;

const EXTENSION: &str = "replay";
/// Of those that are named by their time alone. That of a high score, or one that has been renamed, is always kept.
const KEPT: usize = 100;

#[derive(Default)]
pub struct Replays {
    folder: Option<PathBuf>,
    pub(super) notice: Option<String>,
}

/// As in `2026-01-31_09-05-00`, or with `_2` after it.
fn is_automatic(name: &str) -> bool {
    let shape = name.replace(|c: char| c.is_ascii_digit(), "0");
    shape.strip_prefix("0000-00-00_00-00-00").is_some_and(|rest| ["", "_0", "_00"].contains(&rest))
}

impl Replays {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), notice: None }
    }

    /// Names and paths: those that are always kept, then the rest from the newest.
    pub fn list(&self) -> Vec<(String, PathBuf)> {
        let mut files = self.folder.as_ref().and_then(|folder| list_files(folder, EXTENSION).ok()).unwrap_or_default();
        files.reverse();
        files.sort_by_key(|(name, _)| is_automatic(name));
        files
    }

    /// Returns the name that it got, unless it could not be saved.
    pub fn add(&mut self, replay: &Replay, is_high_score: bool) -> Option<String> {
        let folder = self.folder.as_ref()?;
        let time =
            now().replace(':', "-").replace('T', "_").replace('Z', if is_high_score { "_high-score" } else { "" });
        let path = |name: &str| folder.join(name).with_added_extension(EXTENSION);
        let mut names = (1..).map(|number| if number == 1 { time.clone() } else { format!("{time}_{number}") });
        let name = names.find(|name| !path(name).exists())?;
        // If the folder cannot be made, saving says why.
        drop(fs::create_dir_all(folder));
        if let Err(problem) = replay.save(&path(&name)) {
            self.notice = Some(format!("The replay could not be saved. {problem}"));
            return None;
        }
        let spare = self.list().into_iter().filter(|(old, _)| is_automatic(old) && *old != name);
        spare.skip(KEPT - 1).for_each(|(_, path)| drop(fs::remove_file(path)));
        Some(name)
    }
}
