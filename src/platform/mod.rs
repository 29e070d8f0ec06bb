//! Everything that differs between machines: files, the clock, threads and dialogs. No other module asks the standard
//! library for these, so a port changes only this one.

#[cfg(feature = "play")]
mod built_in;
mod clock;
#[cfg(feature = "play")]
mod desktop;
#[cfg(feature = "editor")]
mod dialog;
mod files;
#[cfg(feature = "play")]
mod folders;
#[cfg(feature = "play")]
mod keyboard;
#[cfg(feature = "editor")]
mod lock;
mod messages;
mod save;
#[cfg(feature = "sound")]
mod sound;
#[cfg(feature = "play")]
mod task;
mod turn;
#[cfg(feature = "pads")]
mod wake_lock;
#[cfg(feature = "play")]
mod watch;

#[cfg(feature = "play")]
pub use built_in::{BUILT_IN, copy_built_in_assets, is_built_in};
pub use clock::{Instant, utc_now};
#[cfg(feature = "editor")]
pub use desktop::can_drop_files;
#[cfg(feature = "play")]
pub use desktop::{close_own_console, new_event_loop, window_attributes};
#[cfg(feature = "editor")]
pub use dialog::pick_file;
pub use files::{
    FileStamp, Source, canonical_path, create_folder, exists, file_stamp, is_file, is_folder, is_missing, is_same_file,
    is_taken, list_folder, list_subfolders, open, remove_file, rename,
};
#[cfg(feature = "play")]
pub use folders::{UserFolders, default_assets, recovery_folder, user_folders, working_folder};
#[cfg(feature = "play")]
pub use keyboard::{KeyQuirks, has_keyboard_libraries, keyboard_layout};
#[cfg(feature = "editor")]
pub use lock::FileLock;
pub use messages::{print_error, print_warning};
pub use save::{StagedFile, save_atomically};
#[cfg(feature = "sound")]
pub use sound::silence_sound_errors;
#[cfg(feature = "play")]
pub use task::Task;
pub use turn::Turn;
#[cfg(feature = "pads")]
pub use wake_lock::WakeLock;
#[cfg(feature = "play")]
pub use watch::{Waker, WatchEvent, Watched, Watcher, paths_below};
