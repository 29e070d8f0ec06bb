//! The editor of a sprite's frames and boxes.

// The model, which knows nothing of egui.
pub mod boxes;
pub mod cursor;
mod document;
mod drag;
pub mod editor;
mod firing_range;
mod fit;
mod footprint;
pub mod form;
mod frames;
mod handles;
mod kind_filter;
mod lanes;
pub mod options;
mod range_edits;
pub mod second_sprite;
mod snap;
mod tool;
mod tween;
mod view;
mod windows;

// The panels.
mod across_frames;
mod box_fields;
mod canvas;
mod canvas_drawing;
mod canvas_notes;
mod context_menus;
mod firing_range_drawing;
mod firing_range_panel;
mod fit_panel;
mod inspector;
mod kinds_menu;
mod lanes_panel;
mod layout;
mod panels;
mod properties;
mod run_command;
mod second_sprite_panel;
mod strip;
mod timeline;
mod toolbar;
mod warnings;
mod whole_sheet;

#[cfg(test)]
mod form_tests;
#[cfg(test)]
mod range_tests;
#[cfg(test)]
mod tests;
