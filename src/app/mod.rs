//! The root of the program: the game's screens, the assets that follow the disk, the editor if that feature is on, and
//! the window that shows them.

#![allow(clippy::disallowed_methods, reason = "nothing here reaches the rules")]

mod clock;
mod display;
#[cfg_attr(not(feature = "editor"), path = "no_editor.rs")]
mod editor_mode;
#[cfg(feature = "editor")]
mod egui_window;
mod event_loop;
mod fetching;
mod game;
mod keyboard;
mod live_assets;
mod load_job;
#[cfg(feature = "pads")]
mod pads;
#[cfg(feature = "editor")]
mod play_from_editor;
mod pointing;
#[cfg(feature = "sound")]
mod sound;
mod start;
mod state;
mod system_sound;
#[cfg(test)]
mod tests;

pub use event_loop::run;
pub use game::Game;
pub use live_assets::LiveAssets;
pub use state::App;
