//! Everything that differs between machines: files, the clock, threads and dialogs. No other module asks the standard
//! library for these, or asks what it runs on.
//!
//! `desktop` and `web` give the same names, except for what a page never does, such as packing a game. Each name is
//! documented in `desktop`, and in `web` only where it differs. The files beside them hold the types that both use.

#[cfg(feature = "play")]
mod abilities;
mod clock;
mod fetch;
#[cfg(feature = "play")]
mod key_quirks;
mod messages;
#[cfg(feature = "play")]
mod mix;
mod places;
mod same_file;
mod source;
#[cfg(feature = "play")]
mod watched;

#[cfg(not(all(target_family = "wasm", feature = "play")))]
mod desktop;
#[cfg(all(target_family = "wasm", feature = "play"))]
mod web;

#[cfg(feature = "play")]
pub use abilities::Abilities;
pub use clock::utc_now;
#[cfg(not(all(target_family = "wasm", feature = "play")))]
pub use desktop::*;
pub use fetch::Fetch;
#[cfg(feature = "play")]
pub use key_quirks::KeyQuirks;
pub use messages::{print_error, print_warning};
#[cfg(feature = "play")]
pub use mix::Mix;
pub use places::{BUILT_IN, UserFolders, is_built_in, is_fallback};
pub use same_file::is_same_file;
pub use source::Source;
#[cfg(feature = "play")]
pub use watched::{Waker, WatchEvent, Watched};
#[cfg(all(target_family = "wasm", feature = "play"))]
pub use web::*;
