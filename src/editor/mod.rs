//! The editor of boxes and terrain, and live reload. Only `ui` and `studio` know of egui.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "nothing here reaches the rules")]

#[path = "sprite/boxes.rs"]
mod boxes;
#[path = "terrain/brush.rs"]
mod brush;
#[path = "sprite/cursor.rs"]
mod cursor;
#[path = "shared/document.rs"]
mod document;
#[path = "sprite/drag.rs"]
mod drag;
#[path = "sprite/fit.rs"]
mod fit;
#[path = "sprite/footprint.rs"]
mod footprint;
#[path = "sprite/frames.rs"]
mod frames;
#[path = "shared/history.rs"]
mod history;
#[path = "sprite/range.rs"]
mod range;
#[path = "shared/recovery.rs"]
mod recovery;
mod reload;
#[path = "frozen_game/rewind.rs"]
mod rewind;
mod studio;
#[path = "shared/editable.rs"]
mod subject;
#[cfg(test)]
mod tests;
mod ui;

pub use recovery::Recovery;
pub use studio::Studio;
