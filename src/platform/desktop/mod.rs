//! The platform of Linux, Windows and macOS.

#[cfg(feature = "built-in")]
mod built_in;
#[cfg(feature = "editor")]
mod dialog;
mod fetching;
mod files;
#[cfg(feature = "play")]
mod folders;
#[cfg(feature = "play")]
mod keyboard;
#[cfg(feature = "editor")]
mod lock;
mod messages;
#[cfg(feature = "play")]
mod new_game;
#[cfg(feature = "play")]
mod no_page;
mod packing;
mod save;
#[cfg(feature = "sound")]
mod sound;
#[cfg(feature = "play")]
mod task;
mod time;
#[cfg(feature = "pads")]
mod wake_lock;
#[cfg(feature = "play")]
mod watch;
#[cfg(feature = "play")]
mod watch_places;
#[cfg(feature = "play")]
mod window;
mod write_lock;

pub(super) use messages::*;
#[cfg(feature = "play")]
pub use new_game::{copy_blank_game, copy_built_in_assets, is_read_only};
#[cfg(feature = "sound")]
pub use sound::*;
#[cfg(feature = "pads")]
pub use wake_lock::*;
#[cfg(feature = "editor")]
pub use {dialog::*, lock::*};
pub use {fetching::*, files::*, packing::*, save::*, time::*, write_lock::*};
#[cfg(feature = "play")]
pub use {folders::*, keyboard::*, no_page::*, task::*, watch::*, watch_places::paths_below, window::*};
