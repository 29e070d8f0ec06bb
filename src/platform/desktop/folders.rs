//! Where the program keeps a user's files, and where it finds its assets.

use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::packing::this_program;
use crate::platform::{BUILT_IN, UserFolders};

/// Gives `None` if the user has no home folder.
///
/// On macOS these are the folders of Linux, and not `~/Library`. Users' saves are there, so they must not move.
pub fn user_folders() -> Option<UserFolders> {
    let base = etcetera::choose_base_strategy().ok()?;
    Some(UserFolders {
        config: base.config_dir().join("hitframe"),
        data: base.data_dir().join("hitframe"),
        state: base.state_dir().unwrap_or_else(|| base.data_dir()).join("hitframe"),
    })
}

/// The game in `assets/` beside the program, if there is one. Otherwise it is the checkout's own assets when the program
/// runs through cargo or from inside it, and elsewhere the built-in copy.
pub fn default_assets() -> PathBuf {
    if let Ok(beside) = this_program().map(|program| program.with_file_name("assets"))
        && beside.join("game.toml").is_file()
    {
        return beside;
    }
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR"));
    let through_cargo = env::var_os("CARGO_MANIFEST_DIR").is_some_and(|folder| checkout == folder);
    let inside = env::current_exe().is_ok_and(|program| program.starts_with(checkout));
    if through_cargo || inside { checkout.join("assets") } else { PathBuf::from(BUILT_IN) }
}

/// The folder of the editor's recovery copies. A user with no home folder gets one among the temporary files.
pub fn recovery_folder() -> PathBuf {
    user_folders().map_or_else(|| env::temp_dir().join("hitframe"), |folders| folders.state).join("unsaved")
}

/// The folder that relative paths start from. It is empty if the system cannot say.
pub fn working_folder() -> PathBuf {
    env::current_dir().unwrap_or_default()
}
