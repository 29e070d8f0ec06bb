//! What the forms that make a file share: the rules for its name, and writing it.

use std::path::Path;

use crate::platform::{create_folder, is_taken, save_atomically};

/// Leaves out what a file's name cannot hold on every system.
pub fn remove_forbidden_characters(name: &mut String) {
    name.retain(|character| !character.is_control() && !r#"/\:*?"<>|"#.contains(character));
}

/// The name that has been typed for a file, with or without its extension.
pub fn typed_name(typed: &str) -> &str {
    typed.trim().trim_end_matches(".toml")
}

/// A game does not read a file whose name starts with a dot.
pub fn check_name(name: &str) -> Result<(), String> {
    if name.is_empty() || name.starts_with('.') {
        return Err("It needs a name that does not start with a dot.".to_owned());
    }
    Ok(())
}

/// Writes a file that is not there yet, with the folder that it lies in.
pub fn create_file(path: &Path, contents: &[u8]) -> Result<(), String> {
    if is_taken(path) {
        return Err(format!("{} exists already.", path.display()));
    }
    let written = create_folder(&path.with_file_name("")).and_then(|()| save_atomically(path, contents));
    written.map_err(|error| format!("{}: {error}", path.display()))
}
