//! The program `hitframe`, through its commands and its window.

mod commands;
#[cfg(target_os = "linux")]
mod devices;
#[cfg(target_os = "linux")]
mod fonts;
mod notices;
#[cfg(unix)]
mod output;
mod overlay;
#[cfg(target_os = "linux")]
mod own_game;
#[cfg(target_os = "linux")]
mod pack;
#[cfg(target_os = "linux")]
mod window;
