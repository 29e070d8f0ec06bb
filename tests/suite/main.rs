//! Tests through the library's public face and through the binary, in one program so that it links once.

mod architecture;
mod boxes;
mod campaign;
#[cfg(feature = "game")]
mod commands;
mod data_files;
mod determinism;
#[cfg(feature = "game")]
mod editor;
mod folder;
#[cfg(feature = "game")]
mod imports;
#[cfg(feature = "game")]
mod modding;
#[cfg(feature = "game")]
mod overlay;
mod patterns;
mod play;
mod reload;
mod replays;
mod saves;
#[cfg(feature = "game")]
mod session;
mod sprite_files;
mod stage_one;
#[cfg(feature = "game")]
mod terrain_editor;
mod walls;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
