//! Everything that differs between machines: files, the clock, threads and dialogs. No other module asks the standard
//! library for these, so a port changes only this one.

#[cfg(feature = "play")]
mod built_in;
mod clock;
mod files;
#[cfg(feature = "play")]
mod folders;
mod save;
#[cfg(feature = "play")]
mod task;

#[cfg(feature = "play")]
pub use built_in::{BUILT_IN, copy_built_in_assets, is_built_in};
pub use clock::{Instant, utc_now};
pub use files::{
    FileStamp, Source, canonical_path, create_folder, exists, file_stamp, is_file, is_folder, is_missing, is_taken,
    list_folder, list_subfolders, open, remove_file, rename,
};
#[cfg(feature = "play")]
pub use folders::{UserFolders, default_assets, user_folders};
pub use save::{StagedFile, save_atomically};
#[cfg(feature = "play")]
pub use task::Task;
