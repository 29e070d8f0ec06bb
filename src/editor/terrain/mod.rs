//! The editor of terrain. `brush`, `document` and `editor` are its model, and `map` and `tools` its panels.

pub mod brush;
mod document;
pub mod editor;
mod layout;
mod map;
mod tools;
