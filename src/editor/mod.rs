//! The box editor, and live reload. Only `ui` and `studio` know of egui.

mod boxes;
mod cursor;
mod document;
mod drag;
mod fit;
mod frames;
mod grid;
mod history;
mod range;
mod recovery;
mod reload;
mod rewind;
mod studio;
#[cfg(test)]
mod tests;
mod ui;

pub use recovery::Recovery;
pub use studio::Studio;
