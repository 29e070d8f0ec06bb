//! The editor of a sprite's frames and boxes.

// The model, which knows nothing of egui.
pub mod boxes;
pub mod cursor;
mod document;
pub mod drag;
pub mod editor;
mod fit;
mod footprint;
mod frames;
pub mod options;
mod range;

// The panels.
mod canvas;
mod canvas_drawing;
mod inspector;
mod layout;
mod panels;
mod properties;
mod range_panel;
mod run_command;
mod timeline;
mod whole_sheet;

#[cfg(test)]
mod tests;
