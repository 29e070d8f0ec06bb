//! The editor's window: its menus, its list of files and its dialogs, around the editor of whichever file shows.

mod answers;
mod bars;
mod browser;
mod browser_rows;
mod dialog;
mod editor;
mod exporting;
mod file_list;
mod files;
mod game_files;
mod game_font;
mod help;
mod import_form;
mod layout;
mod links;
mod new_asset_form;
mod new_file;
mod new_sprite_form;
mod offered_files;
mod open_file;
mod open_files;
mod previews;
mod project;
mod project_form;
mod prompt;
mod run_command;
mod saving;
mod sprite_chooser;
mod tabs;
mod thumbnail;
mod upkeep;

pub use editor::{Editor, EditorInput, Request};
pub use game_files::{check_has_editor, game_needed_by};
pub use previews::EditsVersion;
