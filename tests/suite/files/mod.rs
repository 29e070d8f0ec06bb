//! Reading and writing every kind of file.

mod data_files;
#[cfg(feature = "play")]
mod exports;
mod frozen_replays;
#[cfg(feature = "play")]
mod imports;
#[cfg(feature = "play")]
mod live_assets;
mod mistakes;
mod replays;
mod saves;
mod sprite_files;
#[cfg(feature = "play")]
mod subfolders;
#[cfg(feature = "editor")]
mod written_files;
