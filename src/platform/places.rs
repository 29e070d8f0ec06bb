//! The folders that the program knows by itself.

use std::path::{Path, PathBuf};

/// The assets that come with the program read like a folder of this name.
pub const BUILT_IN: &str = "<built-in>";

pub fn is_built_in(path: &Path) -> bool {
    path.starts_with(BUILT_IN) || is_fallback(path)
}

/// Whether a path leads to a *fallback*: a built-in file that serves a game which has none of its own. Those of a kind
/// read like a subfolder of any game, as in `my-game/sounds/<built-in>/shot.ogg`, and are on no disk.
pub fn is_fallback(path: impl AsRef<Path>) -> bool {
    path.as_ref().iter().skip(1).any(|step| step == BUILT_IN)
}

/// This program's own folders, within those that the system has for each purpose.
pub struct UserFolders {
    /// The folder of the settings.
    pub config: PathBuf,
    /// The folder of the scores and the replays.
    pub data: PathBuf,
    /// The folder of the editor's recovery copies.
    pub state: PathBuf,
}
