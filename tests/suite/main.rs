//! Tests through the library's public face and through the binary, in one program so that it links once.

mod architecture;
#[path = "../../examples/balance/run.rs"]
#[allow(dead_code, reason = "the example's tables use more of it")]
mod bot_runs;
mod boxes;
mod campaign;
#[cfg(feature = "play")]
mod commands;
mod data_files;
mod determinism;
#[cfg(all(feature = "play", target_os = "linux"))]
mod devices;
#[cfg(feature = "editor")]
mod editor;
#[cfg(feature = "editor")]
mod editor_files;
#[cfg(feature = "editor")]
mod editor_forms;
#[cfg(feature = "editor")]
mod editor_projects;
#[cfg(feature = "editor")]
mod editor_subfolders;
#[cfg(feature = "editor")]
mod enemy_editor;
#[cfg(feature = "play")]
mod exports;
mod first_release_api;
mod folder;
#[cfg(all(feature = "play", target_os = "linux"))]
mod fonts;
mod frozen_replays;
mod import_graph;
#[cfg(feature = "play")]
mod imports;
mod lasers;
#[cfg(feature = "play")]
mod live_assets;
mod memory;
mod mistakes;
#[cfg(feature = "editor")]
mod modding;
mod modes;
#[cfg(feature = "play")]
mod notices;
#[cfg(all(feature = "play", unix))]
mod output;
#[cfg(feature = "play")]
mod overlay;
#[cfg(all(feature = "play", target_os = "linux"))]
mod own_game;
#[path = "../../examples/balance/pace.rs"]
mod pace;
#[cfg(all(feature = "play", target_os = "linux"))]
mod pack;
mod parry;
mod patterns;
mod play;
mod reload;
mod replays;
mod rewards;
mod runaways;
mod saves;
#[cfg(feature = "editor")]
mod session;
mod shipped_modes;
mod sprite_files;
#[cfg(feature = "editor")]
mod stage_editor;
mod stage_one;
#[cfg(feature = "play")]
mod subfolders;
#[cfg(feature = "editor")]
mod terrain_editor;
mod timing;
mod turning;
mod two_players;
mod walls;
mod weapons;
#[cfg(all(feature = "play", target_os = "linux"))]
mod window;
#[cfg(feature = "editor")]
mod written_files;
