//! What every kind of editor is built from: documents with their history and recovery, commands, and drawing.

pub mod commands;
pub mod data_fields;
pub mod dial;
pub mod document;
pub mod editable;
mod history;
pub mod paint;
pub mod panes;
pub mod recovery;
pub mod shapes;
pub mod sheet;
pub mod theme;
pub mod widgets;
