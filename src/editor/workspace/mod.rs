//! The editor's window: its menus, its list of files and its dialogs, around the editor of whichever file is open.

mod answers;
mod bars;
mod browser;
mod dialog;
mod editor;
mod files;
mod help;
mod import_form;
mod layout;
mod new_sprite_form;
mod offered_files;
mod open_file;
mod prompt;
mod run_command;
mod thumbnail;
mod upkeep;

pub use editor::{Editor, EditorInput, Request};
