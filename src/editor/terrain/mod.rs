//! The editor of terrain. `brush`, `document` and `editor` are its model, and the rest are its panels.

pub mod brush;
mod document;
pub mod editor;
mod layout;
mod map;
mod tools;
