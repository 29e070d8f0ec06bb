//! The page's folders. `web/page/files.js` has the same names, and says which of them the browser stores.

use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;

use crate::platform::{BUILT_IN, UserFolders};

const SAVES: &str = "saves";
const USERS_FILES: &str = "files";

pub fn user_folders() -> Option<UserFolders> {
    Some(UserFolders { config: SAVES.into(), data: SAVES.into(), state: SAVES.into() })
}

pub fn default_assets() -> PathBuf {
    BUILT_IN.into()
}

pub fn recovery_folder() -> PathBuf {
    Path::new(SAVES).join("unsaved")
}

pub fn working_folder() -> PathBuf {
    USERS_FILES.into()
}

/// Even a built-in file can be changed, until the page is loaded again.
pub fn is_read_only(_: &Path) -> bool {
    false
}

pub fn copy_built_in_assets(to: &Path) -> Result<(), Problem> {
    Err(Problem::with_file(to, "a page cannot copy the built-in assets; `hitframe new` can"))
}
