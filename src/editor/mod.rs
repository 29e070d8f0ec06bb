//! The editor of boxes and terrain, and live reload. Only `ui` and `studio` know of egui.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod boxes;
mod brush;
mod cursor;
mod document;
mod drag;
mod fit;
mod footprint;
mod frames;
mod history;
mod range;
mod recovery;
mod reload;
mod rewind;
mod studio;
mod subject;
#[cfg(test)]
mod tests;
mod ui;

pub use recovery::Recovery;
pub use studio::Studio;
