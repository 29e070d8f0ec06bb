//! The folder in which every run is recorded.

use std::path::PathBuf;

use crate::formats::list_files;
use crate::platform::{WriteLock, create_folder, exists, remove_file, utc_now};
use crate::replay::{EXTENSION, Replay};

/// The limit on the replays that are named by their time alone. The replay of a high score, and one that the player has
/// renamed, is always kept.
const MAX_AUTOMATIC: usize = 100;

#[derive(Default)]
pub struct Replays {
    folder: Option<PathBuf>,
    pub(super) notice: Option<String>,
}

/// Whether a name is only a time, such as `2026-01-31_09-05-00` or `2026-01-31_09-05-00_2`.
fn is_automatic(name: &str) -> bool {
    let shape = name.replace(|c: char| c.is_ascii_digit(), "0");
    shape.strip_prefix("0000-00-00_00-00-00").is_some_and(|rest| ["", "_0", "_00"].contains(&rest))
}

impl Replays {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), notice: None }
    }

    /// The names and paths of the replays. Those that are always kept come first, and then the rest from the newest.
    pub fn list(&self) -> Vec<(String, PathBuf)> {
        let mut files = self.folder.as_ref().and_then(|folder| list_files(folder, EXTENSION).ok()).unwrap_or_default();
        files.reverse();
        files.sort_by_key(|(name, _)| is_automatic(name));
        files
    }

    /// Removes the replay that [`Self::add`] gave this name. If that fails, there is only one replay too many.
    pub fn remove(&self, name: &str) {
        if let Some(folder) = &self.folder {
            let _ = remove_file(&folder.join(name).with_added_extension(EXTENSION));
        }
    }

    /// Saves a replay, removes the oldest beyond the limit, and returns its name. A failure gives `None` and a notice.
    pub fn add(&mut self, replay: &Replay, is_high_score: bool) -> Option<String> {
        let folder = self.folder.as_ref()?;
        // Two games that end in the same second must not choose the same name.
        let _lock = WriteLock::wait_for(folder);
        let suffix = if is_high_score { "_high-score" } else { "" };
        let time = utc_now().replace(':', "-").replace('T', "_").replace('Z', suffix);
        let path = |name: &str| folder.join(name).with_added_extension(EXTENSION);
        let mut names = (1..).map(|number| if number == 1 { time.clone() } else { format!("{time}_{number}") });
        let name = names.find(|name| !exists(&path(name)))?;
        // If the folder cannot be made, saving fails too and says why.
        let _ = create_folder(folder);
        if let Err(problem) = replay.save(&path(&name)) {
            self.notice = Some(format!("The replay could not be saved. {problem}"));
            return None;
        }
        let spare = self.list().into_iter().filter(|(old, _)| is_automatic(old) && *old != name);
        for (_, path) in spare.skip(MAX_AUTOMATIC - 1) {
            // An old replay that cannot be removed does no harm.
            let _ = remove_file(&path);
        }
        Some(name)
    }
}
