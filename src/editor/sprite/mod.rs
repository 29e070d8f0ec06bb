//! The editor of a sprite's frames and boxes.

// The model, which knows nothing of egui.
pub mod boxes;
pub mod cursor;
mod document;
mod drag;
pub mod editor;
mod fit;
mod footprint;
pub mod form;
mod frames;
mod handles;
pub mod options;
mod range;
mod snap;
mod tool;
mod tween;
mod view;

// The panels.
mod across_frames;
mod box_fields;
mod canvas;
mod canvas_drawing;
mod canvas_notes;
mod fit_panel;
mod inspector;
mod layout;
mod panels;
mod properties;
mod range_panel;
mod run_command;
mod timeline;
mod toolbar;
mod whole_sheet;
mod windows;

#[cfg(test)]
mod form_tests;
#[cfg(test)]
mod tests;
