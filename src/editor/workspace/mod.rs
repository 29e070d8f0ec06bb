//! The editor's window: its menus, its list of files and its dialogs, around the editor of whichever file is open.

mod answers;
mod bars;
mod browser;
mod dialog;
mod editor;
mod exporting;
mod file_list;
mod files;
mod help;
mod import_form;
mod layout;
mod new_sprite_form;
mod offered_files;
mod open_file;
mod project;
mod project_form;
mod prompt;
mod run_command;
mod sprite_chooser;
mod thumbnail;
mod upkeep;

pub use editor::{Editor, EditorInput, Request};
