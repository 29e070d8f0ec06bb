//! Reads a sprite file. The library parses the format, and this module gives it the files through the platform.

use std::path::Path;

use hitframe_core::files::{Kinds, Problems, parse_sprite_in};
use hitframe_core::sprite::Sprite;

use super::file::{Images, read_text};
use super::project::FoundProject;
use crate::platform::is_built_in;

/// Reads a sprite file, its project's kinds, and the size of its image. Data is as the file has it, with no defaults.
pub fn load_sprite(path: &Path) -> Result<Sprite, Problems> {
    parse_sprite(path, &read_text(path)?)
}

/// Reads `text` as though it were the file at `path`.
pub fn parse_sprite(path: &Path, text: &str) -> Result<Sprite, Problems> {
    let measure = |image: &Path| Images::Measured.measure(image);
    if is_built_in(path) {
        // Built-in assets were checked before they were packed, and their project may have lain above them.
        return parse_sprite_in(Kinds::Any, path, text, measure);
    }
    parse_sprite_in(Kinds::Declared(&FoundProject::for_file(path)?.project), path, text, measure)
}

/// Reads a text that has no image or project beside it, such as one in a replay.
pub fn parse_sprite_alone(path: &Path, text: &str) -> Result<Sprite, Problems> {
    parse_sprite_in(Kinds::Any, path, text, |_| Ok(None))
}

/// The problems that the sprite file at `path` would have if this were its project.
#[cfg(feature = "editor")]
pub fn sprite_problems_in(project: &hitframe_core::files::Project, path: &Path) -> Option<Problems> {
    parse_sprite_in(Kinds::Declared(project), path, &read_text(path).ok()?, |_| Ok(None)).err()
}

/// Reads a text that is about to be written to `path`. Whatever has happened to its picture or to its project's file
/// meanwhile must not keep it from being saved.
#[cfg(feature = "play")]
pub fn read_back_sprite(path: &Path, text: &str) -> Result<Sprite, Problems> {
    match FoundProject::for_file(path) {
        Ok(found) if !is_built_in(path) => parse_sprite_in(Kinds::Declared(&found.project), path, text, |_| Ok(None)),
        _ => parse_sprite_alone(path, text),
    }
}
