//! What every kind of editor is built from: documents with their history and recovery, commands, and drawing.

pub mod commands;
pub mod context;
pub mod data_fields;
pub mod dial;
pub mod document;
pub mod editable;
pub mod enemy_list;
pub mod field;
mod history;
pub mod move_form;
pub mod paint;
pub mod panes;
pub mod pick;
pub mod preview;
pub mod recovery;
pub mod shapes;
pub mod sheet;
pub mod theme;
pub mod trial;
pub mod widgets;
pub mod words;
